#include "app/files_and_codes.h"

#include "play/ui/game_view.h"
#include "school/lastpick_file.h"
#include "school/ui/teacher_page.h"
#include "store/game_file.h"
#include "text/codes.h"
#include "text/rules_text.h"
#include "widgets/prompts.h"

#include <QClipboard>
#include <QDropEvent>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>

#include <utility>

namespace lastpick {

FilesAndCodes::FilesAndCodes(Session& session, Pages& pages, NoticeBar& bar, SchoolFeatures& school)
    : m_session(session), m_pages(pages), m_bar(bar), m_school(school)
{
    pages.window()->setAcceptDrops(true);
    QCoreApplication::instance()->installEventFilter(this);
}

void FilesAndCodes::askToOpen()
{
    askForFileToOpen(m_pages, m_session.settings(),
                     {tr("Open a game or work"), tr("Last Pick files"), QStringLiteral("lastpick")},
                     [this](const QString& path) { open(path); });
}

void FilesAndCodes::askToSave()
{
    askForFileToSave(m_pages, m_session.settings(),
                     {tr("Save this game"), tr("Last Pick games"), QStringLiteral("lastpick")},
                     keyOf(m_pages.model().kind()), [this](const QString& path) { save(path); });
}

std::optional<Failure> FilesAndCodes::open(const QString& path)
{
    const Expected<LastpickFile::Content> content = LastpickFile::open(path);
    if (!content) {
        complain(
            [name = QFileInfo(path).fileName()] { return tr("%1 cannot be opened.").arg(name); },
            content.failure());
        return content.failure();
    }
    m_bar.withdraw(Notice::Topic::Input);
    if (const auto* match = std::get_if<Match>(&*content))
        show(*match);
    else if (const auto* work = std::get_if<SetWork>(&*content))
        m_school.openSetWork(*work);
    else
        m_school.openTeacherPage({path});
    return std::nullopt;
}

void FilesAndCodes::start(const Position& position)
{
    Setup setup = m_session.player().model(position.rules.kind).setup();
    setup.start = position;
    show(beginMatch(setup));
}

void FilesAndCodes::copyPosition()
{
    GameView& view = *m_pages.page().gameView();
    const BoardScene& shown = view.scene().board;
    // A finished game has no code, and its start is what one passes on.
    const QString code =
        PositionCode::write(shown.position.isOver() ? shown.start : shown.position);
    QGuiApplication::clipboard()->setText(code);
    view.say(tr("Copied “%1”.").arg(code));
}

void FilesAndCodes::take(const QMimeData* data)
{
    const QStringList paths = data ? pathsIn(*data) : QStringList();
    if (!paths.isEmpty())
        openAll(paths);
    else if (const Expected<Position> position =
                 PositionCode::read(data ? data->text() : QString()))
        start(*position);
    else
        complain([] { return tr("That cannot be played."); }, position.failure());
}

bool FilesAndCodes::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FileOpen)
        m_systemFiles << static_cast<QFileOpenEvent*>(event)->file();
    // Queued, so that a sheet or dialog that is closing has finished its work.
    if (!m_systemFiles.isEmpty()
        && (event->type() == QEvent::FileOpen || event->type() == QEvent::Hide))
        QMetaObject::invokeMethod(this, &FilesAndCodes::openSystemFiles, Qt::QueuedConnection);
    const bool isDrag = event->type() == QEvent::DragEnter || event->type() == QEvent::Drop;
    if (!isDrag || watched != m_pages.window())
        return false;
    auto* drop = static_cast<QDropEvent*>(event);
    // Never a move, which would make a file manager delete the file.
    drop->setDropAction(Qt::CopyAction);
    drop->setAccepted(m_pages.isEnabled()
                      && (drop->mimeData()->hasUrls() || drop->mimeData()->hasText()));
    if (event->type() == QEvent::Drop)
        take(drop->mimeData());
    return true;
}

void FilesAndCodes::openSystemFiles()
{
    // A Mac sends one event for each of several files, and the first may have opened a sheet.
    const bool isFree = m_pages.isEnabled() && QGuiApplication::modalWindow() == nullptr;
    for (const QString& path : std::exchange(m_systemFiles, {})) {
        if (LastpickFile::openHandIn(path))
            m_school.openTeacherPage({path});
        else if (isFree)
            open(path);
        else
            m_systemFiles << path;
    }
}

void FilesAndCodes::openAll(const QStringList& paths)
{
    if (paths.size() == 1 && !QFileInfo(paths.first()).isDir())
        open(paths.first());
    else
        m_school.openTeacherPage(paths);
}

void FilesAndCodes::save(const QString& path)
{
    const QString name = QFileInfo(path).fileName();
    if (const std::optional<Failure> failure = GameFile::save(m_pages.model().match(), path)) {
        complain([name] { return tr("%1 cannot be saved.").arg(name); }, *failure);
        return;
    }
    m_bar.withdraw(Notice::Topic::Input);
    if (GameView* view = m_pages.page().gameView())
        view->say(tr("Saved as %1.").arg(name));
}

void FilesAndCodes::show(const Match& match)
{
    m_bar.withdraw(Notice::Topic::Input);
    m_session.player().model(match.kind()).load(match);
    m_pages.turnTo(match.kind());
}

void FilesAndCodes::complain(const LazyText& what, const Failure& failure)
{
    m_bar.post({Notice::Topic::Input, [what, failure] {
                    return paragraph({what(), failure.message()});
                }});
}

} // namespace lastpick
