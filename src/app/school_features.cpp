#include "app/school_features.h"

#include "school/lastpick_file.h"
#include "school/ui/pin_sheet.h"
#include "school/ui/teacher_page.h"
#include "school/ui/teacher_widgets.h"
#include "school/work_board.h"
#include "text/rules_text.h"
#include "widgets/prompts.h"

#include <QDesktopServices>
#include <QUrl>

namespace lastpick {

SchoolFeatures::SchoolFeatures(Session& session, const Appearance& appearance, Pages& pages,
                               NoticeBar& bar, Seed seed)
    : m_session(session), m_appearance(appearance), m_pages(pages), m_bar(bar), m_seed(seed)
{
    connect(&pages, &Pages::handInWanted, this, &SchoolFeatures::handIn);
    connect(&session, &Session::switched, this, [this] {
        // The next child must not be told where the last one's work is.
        m_bar.withdraw(Notice::Topic::Input);
        if (const std::optional<SetWork> work = std::exchange(m_waitingWork, {}))
            openSetWork(*work);
    });
}

void SchoolFeatures::openTeacherPage(const QStringList& handIns)
{
    if (m_pinSheet && !m_pinSheet->isHidden()) {
        m_handIns << handIns;
        return;
    }
    m_handIns = handIns;
    // A list that cannot be read may hold a PIN.
    if (const std::optional<Failure> failure = m_session.roster().unreadable()) {
        m_bar.post({Notice::Topic::Input, failure->message});
        return;
    }
    const bool hasPin = Pin(m_session).isSet();
    if (isTeacherPageOpen() || (!hasPin && !m_session.roster().isSchool())) {
        showTeacherPage();
        return;
    }
    closeSheets(*m_pages.parentWidget());
    auto* sheet =
        new PinSheet(m_session, hasPin ? PinSheet::Purpose::Enter : PinSheet::Purpose::Choose,
                     m_pages.parentWidget());
    connect(sheet, &PinSheet::accepted, this, &SchoolFeatures::showTeacherPage);
    m_pinSheet = sheet;
    emit sheetOpened(sheet);
}

void SchoolFeatures::openSetWork(const SetWork& work)
{
    // In a school the file is opened before anybody has said who they are.
    if (m_session.roster().isSchool() && m_session.who().name.isEmpty())
        m_waitingWork = work;
    WorkBoard(m_session).open(work);
    m_pages.showMap();
}

void SchoolFeatures::handIn()
{
    withName([this] {
        if (!save(folderToOffer(m_session.settings())))
            askWhere();
    });
}

void SchoolFeatures::askToHandIn()
{
    withName([this] { askWhere(); });
}

void SchoolFeatures::showTeacherPage()
{
    if (!isTeacherPageOpen()) {
        closeSheets(*m_pages.parentWidget());
        m_teacherPage = new TeacherPage(m_session, m_appearance, ++m_seed, m_pages.parentWidget());
        connect(m_teacherPage, &Sheet::closed, this, [this] { m_teacherPage = nullptr; });
        emit sheetOpened(m_teacherPage);
    }
    if (!m_handIns.isEmpty())
        m_teacherPage->collect(std::exchange(m_handIns, {}));
}

void SchoolFeatures::withName(const std::function<void()>& goOn)
{
    if (!m_session.who().name.isEmpty()) {
        goOn();
        return;
    }
    askForName(m_pages, tr("Your work needs your name. What is it?"), {},
               [this, goOn](const QString& name) {
                   const QString partnerId = m_session.player().work().partnerId();
                   const Expected<PlayerInfo> claimed = m_session.claimWork(name);
                   if (!claimed) {
                       m_bar.post({Notice::Topic::Input, claimed.failure().message});
                   } else if (claimed->id == m_session.player().id()) {
                       goOn();
                   } else {
                       // A listed pupil forgot to choose their tile, and has earlier work that is
                       // being read.
                       m_session.dataFolder().whenIdle(this, [this, partnerId, goOn] {
                           m_session.pairWith(partnerId);
                           m_session.dataFolder().whenIdle(this, goOn);
                       });
                   }
               });
}

void SchoolFeatures::askWhere()
{
    askForFolder(m_pages, m_session.settings(), tr("Hand in"), [this](const QString& folder) {
        if (save(folder))
            m_session.settings().set(choices::lastFolder, folder);
    });
}

bool SchoolFeatures::save(const QString& folder)
{
    PlayerSession& player = m_session.player();
    QList<HandIn> handIns{HandIn::of(player.work(), m_session.roster())};
    if (const std::optional<PlayerInfo> partner = m_session.partner()) {
        HandIn& theirs =
            handIns.emplace_back(HandIn::of(player.workOf(partner->id), m_session.roster()));
        theirs.className =
            theirs.className.isEmpty() ? handIns.first().className : theirs.className;
    }
    QStringList files;
    for (const HandIn& handIn : std::as_const(handIns)) {
        const QString path = LastpickFile::pathFor(handIn, folder);
        files << QFileInfo(path).fileName();
        if (const std::optional<Failure> failure = handIn.save(path)) {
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
