#include "app/work_desk.h"

#include "school/lastpick_file.h"
#include "school/ui/collect_dialog.h"
#include "school/ui/plans_dialog.h"
#include "school/ui/set_work_dialog.h"
#include "text/rules_text.h"
#include "widgets/prompts.h"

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
    withName([this](const QString& name) {
        if (!save(name, folderToOffer(m_session.settings())))
            askWhere(name);
    });
}

void WorkDesk::askToHandIn()
{
    withName([this](const QString& name) { askWhere(name); });
}

void WorkDesk::collect(const QStringList& paths)
{
    auto* dialog = new CollectDialog(m_session, m_pages.window());
    dialog->add(paths);
    // Queued, since a file from the command line comes before the window is on show.
    QMetaObject::invokeMethod(
        dialog, [dialog] { openDialog(dialog); }, Qt::QueuedConnection);
}

void WorkDesk::withName(const std::function<void(const QString&)>& use)
{
    if (!m_session.who().name.isEmpty()) {
        use(m_session.who().name);
        return;
    }
    auto* dialog = new QInputDialog(m_pages.window());
    dialog->setWindowTitle(tr("Hand in"));
    dialog->setLabelText(tr("Your work needs your name. What is it?"));
    const auto name = [this, use](const QString& typed) {
        Roster& roster = m_session.roster();
        // A pupil who is on the list, and forgot to choose their tile, can still hand in.
        if (const std::optional<PlayerInfo> listed = roster.find(typed))
            use(listed->name);
        else if (const std::optional<Failure> failure = roster.rename(firstPlayerId, typed))
            m_bar.post({Notice::Topic::Input, failure->message});
        else
            use(m_session.who().name);
    };
    connect(dialog, &QInputDialog::textValueSelected, this, name, Qt::QueuedConnection);
    openDialog(dialog);
}

void WorkDesk::askWhere(const QString& name)
{
    askForFolder(m_pages, m_session.settings(), tr("Hand in"), [this, name](const QString& folder) {
        if (save(name, folder))
            m_session.settings().set(choices::lastFolder, folder);
    });
}

bool WorkDesk::save(const QString& name, const QString& folder)
{
    QList<PlayerInfo> seated{{m_session.who().id, name}};
    if (const std::optional<PlayerInfo> partner = m_session.partner())
        seated << *partner;
    QStringList files;
    for (const PlayerInfo& player : std::as_const(seated)) {
        const HandIn work = Collection(m_session).handIn(player);
        const QString path = LastpickFile::pathFor(work, folder);
        files << QFileInfo(path).fileName();
        if (const std::optional<Failure> failure = work.save(path)) {
            m_bar.post({Notice::Topic::Input, failure->about(files.last()).message});
            return false;
        }
    }
    m_bar.post({Notice::Topic::Input,
                [files, place = QDir::toNativeSeparators(folder)] {
                    //: %1 is a file or two, and %2 a folder.
                    return tr("Give your teacher %1, from the folder %2.")
                        .arg(RulesText::list(files), place);
                },
                [] { return tr("Show the folder"); },
                [folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); }});
    return true;
}

} // namespace lastpick
