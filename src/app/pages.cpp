#include "app/pages.h"

#include "app/more_page.h"
#include "lab/ui/lab_page.h"
#include "learn/ui/learn_page.h"
#include "play/ui/game_page.h"
#include "school/ui/work_card.h"
#include "widgets/accessibility.h"

namespace lastpick {
namespace {

// The next child at this computer must not be dealt the puzzles that they have just watched.
constexpr Seed seedsForEachPlayer = 1000;
// A shared drive tells nobody of a change, so a pupil who waits for work has to look.
constexpr std::chrono::seconds timeBetweenLooksForWork{4};
/// Where in Learn the player was, or nothing if they were on another page.
constexpr Memo shownLesson{"window/lesson"};

} // namespace

Pages::Pages(Session& session, const Appearance& appearance, Seed seed, QWidget* parent)
    : QStackedWidget(parent), m_session(session), m_appearance(appearance), m_seed(seed)
{
    setAccessibleRole(*this, QAccessible::Client); // Or else Orca says "layered pane".
    connect(&session, &Session::aboutToSwitch, this, &Pages::dropAll);
    connect(&session.roster(), &Roster::changed, this, &Pages::followSetWork, Qt::QueuedConnection);
    connect(this, &Pages::turned, this, &Pages::lookForSetWork);
    connect(&m_lookTimer, &QTimer::timeout, &session.roster().folder(), &CachedFolder::sync);
    connect(&session, &Session::switched, this, [this] {
        m_seed += seedsForEachPlayer;
        m_lastGame = m_session.player().settings().get(choices::shownGame);
        // Whoever was in Learn last time goes on there. Anybody else takes over the page on show.
        if (m_wasPlaying || !m_session.player().settings().get(shownLesson).isEmpty())
            reopen();
        else
            turnTo(m_id);
    });
}

GamePage* Pages::gamePage() const
{
    return qobject_cast<GamePage*>(currentWidget());
}

Page& Pages::page() const
{
    return *qobject_cast<Page*>(currentWidget());
}

void Pages::turnTo(PageId id)
{
    if (id < PageId::More) {
        turnTo(static_cast<GameKind>(id));
        return;
    }
    // A game can be shown before its scores have been read, but a lesson goes on from its stars.
    if (!window()->isVisible())
        m_session.dataFolder().waitUntil([this] { return m_session.player().work().isLoaded(); });
    if (!m_pages.contains(id))
        addWidget(m_pages[id] = build(id));
    showPage(id, m_pages[id]);
}

void Pages::turnTo(GameKind kind)
{
    m_lastGame = kind;
    m_session.player().settings().set(choices::shownGame, kind);
    if (!m_games.contains(kind)) {
        const auto hasLesson = [this, kind] { return !nextLesson(kind).isEmpty(); };
        addWidget(m_games[kind] = new GamePage(m_session, kind, m_appearance, hasLesson, this));
        const PlayController& play = m_games[kind]->play();
        connect(&play, &PlayController::setupWanted, this, &Pages::setupWanted);
        connect(&play, &PlayController::playersWanted, this, &Pages::playersWanted);
        connect(&play, &PlayController::lessonWanted, this,
                [this, kind] { openLesson(nextLesson(kind)); });
    }
    // The games that come after those with a tab of their own share the next tab.
    showPage(std::min(static_cast<PageId>(kind), PageId::More), m_games[kind]);
}

void Pages::openLesson(const QString& key)
{
    turnTo(PageId::Learn);
    if (const std::optional<Lesson> lesson = findLesson(key.toStdString()))
        openTask(*lesson);
}

void Pages::showMap()
{
    turnTo(PageId::Learn);
    qobject_cast<LearnPage*>(&page())->showMap();
}

void Pages::showTopOfTab()
{
    if (m_id == PageId::Learn)
        showMap();
    else
        turnTo(m_id);
}

void Pages::reopen()
{
    const Settings& settings = m_session.player().settings();
    m_lastGame = settings.get(choices::shownGame);
    if (const QString lesson = settings.get(shownLesson); !lesson.isEmpty())
        openLesson(lesson);
    else
        turnTo(m_lastGame);
}

void Pages::openTask(const Lesson& task)
{
    if (task.type != Lesson::Type::Chart) {
        turnTo(PageId::Learn);
        qobject_cast<LearnPage*>(&page())->openLesson(task);
    } else {
        turnTo(PageId::Lab);
        qobject_cast<LabPage*>(&page())->openChart(task.position.rules);
    }
}

QString Pages::nextLesson(GameKind kind) const
{
    for (const Lesson& lesson : allLessons()) {
        if (lesson.game() == kind && !Progress(m_session.player().work()).isDone(lesson.key))
            return QString::fromStdString(lesson.key);
    }
    return {};
}

Page* Pages::build(PageId id)
{
    if (id == PageId::Learn)
        return buildLearn();
    if (id == PageId::Lab)
        return new LabPage(m_session, m_appearance, m_seed, this);
    auto* more = new MorePage(this);
    connect(more, &MorePage::gameWanted, this, qOverload<GameKind>(&Pages::turnTo));
    return more;
}

Page* Pages::buildLearn()
{
    auto* learn = new LearnPage(m_session, m_appearance, m_seed, this);
    auto* card = new WorkCard(m_session, learn);
    learn->putOnTop(*card);
    const auto assign = [learn, card] { learn->setAssignedLessons(card->tasks()); };
    assign();
    connect(card, &WorkCard::tasksChanged, learn, assign, Qt::QueuedConnection);
    connect(card, &WorkCard::taskChosen, this, &Pages::openTask);
    connect(card, &WorkCard::handInWanted, this, &Pages::handInWanted);
    connect(learn, &LearnPage::lessonWanted, this, &Pages::openTask);
    connect(learn, &LearnPage::turned, this, &Pages::rememberPlace);
    return learn;
}

void Pages::rememberPlace()
{
    const auto* learn = qobject_cast<LearnPage*>(currentWidget());
    const QString place = learn ? learn->place() : QString();
    if (Settings& settings = m_session.player().settings(); settings.get(shownLesson) != place)
        settings.set(shownLesson, place);
}

void Pages::showPage(PageId id, Page* page)
{
    m_id = id;
    setCurrentWidget(page);
    rememberPlace();
    emit turned();
}

void Pages::lookForSetWork()
{
    m_lookTimer.stop();
    if ((m_id == PageId::Learn || m_id == PageId::Lab) && m_session.roster().list().size() > 1) {
        m_session.roster().folder().sync();
        m_lookTimer.start(timeBetweenLooksForWork);
    }
    followSetWork();
}

void Pages::followSetWork()
{
    auto* lab = qobject_cast<LabPage*>(currentWidget());
    if (!lab)
        return;
    WorkBoard board(m_session);
    lab->setRevealAllowed(board.reveal() == Reveal::On);
    if (const std::optional<Rules> rules = board.takeLabRules())
        lab->openChart(*rules);
}

void Pages::dropAll()
{
    m_wasPlaying = gamePage() != nullptr;
    // Hidden first, so that no page comes to the front and lets its computer move.
    hide();
    for (const auto& [id, page] : std::exchange(m_pages, {}))
        delete page;
    for (const auto& [kind, page] : std::exchange(m_games, {}))
        delete page;
    show();
}

} // namespace lastpick
