#include "gui/window/work_desk.h"

#include "app/formats/player_name.h"
#include "app/session/lastpick_file.h"
#include "gui/theme/prompts.h"
#include "gui/work/collect_dialog.h"
#include "gui/work/plans_dialog.h"
#include "gui/work/set_work_dialog.h"

#include <QDesktopServices>
#include <QInputDialog>
#include <QUrl>

namespace lastpick {

WorkDesk::WorkDesk(Session& session, Pages& pages, NoticeBar& bar)
    : m_session(session), m_pages(pages), m_bar(bar)
{
    connect(&pages, &Pages::handInWanted, this, &WorkDesk::handIn);
    // The next child must not be told where the last one's work is.
    connect(&session, &Session::switched, this, [&bar] { bar.withdraw(Notice::Topic::Input); });
}

void WorkDesk::showPlans()
{
    auto* plans = new PlansDialog(m_pages.window());
    connect(plans, &PlansDialog::workWanted, this, [this](const SetWork& work) {
        auto* dialog = new SetWorkDialog(m_session, m_pages.window());
        dialog->load(work);
        openDialog(dialog);
    });
    openDialog(plans);
}

void WorkDesk::askToSetWork()
{
    openDialog(new SetWorkDialog(m_session, m_pages.window()));
}

void WorkDesk::open(const SetWork& work)
{
    m_session.workBoard().openHere(work);
    m_pages.openLesson({});
}

void WorkDesk::handIn()
{
    withNamedWork([this](const HandIn& work) {
        if (!save(work, LastpickFile::pathFor(work, m_session.settings().lastFolder())))
            askWhere(work);
    });
}

void WorkDesk::askToHandIn()
{
    withNamedWork([this](const HandIn& work) { askWhere(work); });
}

void WorkDesk::collect(const QStringList& paths)
{
    auto* dialog = new CollectDialog(m_session, m_pages.window());
    dialog->add(paths);
    // Queued, since a file from the command line comes before the window is on show.
    QMetaObject::invokeMethod(
        dialog, [dialog] { openDialog(dialog); }, Qt::QueuedConnection);
}

void WorkDesk::withNamedWork(const std::function<void(const HandIn&)>& use)
{
    if (!m_session.who().name.isEmpty()) {
        use(Collection(m_session).handIn());
        return;
    }
    auto* dialog = new QInputDialog(m_pages.window());
    dialog->setWindowTitle(tr("Hand in"));
    dialog->setLabelText(tr("Your work needs your name. What is it?"));
    const auto name = [this, use](const QString& typed) {
        if (const std::optional<Failure> failure = m_session.roster().rename(firstPlayerId, typed))
            m_bar.post({Notice::Topic::Input, failure->message});
        else
            use(Collection(m_session).handIn());
    };
    connect(dialog, &QInputDialog::textValueSelected, this, name, Qt::QueuedConnection);
    openDialog(dialog);
}

void WorkDesk::askWhere(const HandIn& work)
{
    askForFileToSave(
        m_pages, m_session.settings(), {tr("Hand in"), tr("Last Pick files"), "lastpick"},
        PlayerName::forFile(work.name), [this, work](const QString& path) { save(work, path); });
}

bool WorkDesk::save(const HandIn& work, const QString& path)
{
    const QFileInfo file(path);
    if (const std::optional<Failure> failure = work.save(path)) {
        m_bar.post({Notice::Topic::Input, failure->about(file.fileName()).message});
        return false;
    }
    m_bar.post({Notice::Topic::Input,
                [name = file.fileName(), folder = QDir::toNativeSeparators(file.absolutePath())] {
                    //: %1 is a file, and %2 a folder.
                    return tr("Your work is in %1, in %2. Give that file to your teacher.")
                        .arg(name, folder);
                },
                [] { return tr("Show the folder"); },
                [file] { QDesktopServices::openUrl(QUrl::fromLocalFile(file.absolutePath())); }});
    return true;
}

} // namespace lastpick
