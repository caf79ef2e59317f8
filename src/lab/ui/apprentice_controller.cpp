#include "lab/ui/apprentice_controller.h"

#include "games/matchsticks/pattern.h"
#include "play/ui/match_scene.h"
#include "text/play_text.h"
#include "text/rules_text.h"
#include "widgets/prompts.h"

namespace lastpick {
namespace {

constexpr int gamesInLongTraining = 100;
/// A long training is too quick to follow, so it waits until so many games have been watched.
constexpr std::size_t gamesBeforeLongTraining = 3;
/// More cups than this would be too small to read above the sticks.
constexpr std::size_t cupsAboveTheSticks = 12;

} // namespace

ApprenticeController::ApprenticeController(Session& session, LabBook& book, Seed seed,
                                           QWidget& page)
    : m_session(session), m_book(book), m_page(page), m_dice(seed), m_setup(book.setup()),
      m_apprentice(m_setup.start.rules), m_model({}, session.replyDelay(), seed)
{
    m_model.useOpponent(std::bind_front(&Apprentice::choose, &m_apprentice));
    connect(&session, &Session::paired, this, &GameController::sceneChanged);
    connect(this, &GameController::visibilityChanged, this, [this](Visibility visibility) {
        m_visibility = visibility;
        allowReplies();
    });
    // One game at a time keeps the window alive, and is slow enough to watch the cups empty.
    m_trainingTimer.setInterval(session.replyDelay() / 16);
    connect(&m_trainingTimer, &QTimer::timeout, this, &ApprenticeController::trainNext);
    connect(&m_model, &GameModel::changed, this, &ApprenticeController::follow);
    connect(&book.work(), &PlayerWork::changed, this, &ApprenticeController::reload);
    reload();
}

GameScene ApprenticeController::scene()
{
    return isPlaying() ? playingScene() : cupsScene();
}

CupScene ApprenticeController::cups() const
{
    CupScene scene{.game = m_apprentice.game()};
    for (const int pile : cupsOf(m_setup))
        scene.cups[pile] = m_apprentice.cup(pile);
    if (isPlaying()) {
        const int biggest = scene.game.drawn.empty() ? m_model.position().piecesLeft()
                                                     : scene.game.drawn.back().pile;
        while (scene.cups.size() > cupsAboveTheSticks) {
            const auto last = std::prev(scene.cups.end());
            scene.cups.erase(last->first > biggest ? last : scene.cups.begin());
        }
        return scene;
    }
    // At the speed of a long training, single tokens would only flicker.
    if (m_games.size() == 1)
        scene.game = m_games.front();
    if (masteryOf(m_apprentice, m_setup) == Mastery::Unbeatable)
        scene.traps = patternOf(m_setup.start.rules).trapsUpTo(m_setup.start.piecesLeft());
    return scene;
}

void ApprenticeController::reopen()
{
    stopTraining();
    m_setup = m_book.setup();
    begin(Activity::Resting);
    reload();
}

void ApprenticeController::setTrainer(Level level)
{
    stopTraining();
    m_trainer = level;
}

void ApprenticeController::stopTraining()
{
    if (m_activity == Activity::Training)
        finishActivity();
}

GameScene ApprenticeController::playingScene()
{
    GameScene scene = sceneOfMatch(m_model.match(), playersSeat(), seat());
    scene.history = {}; // The cups need its room.
    scene.middle = Middle::Both;
    const std::vector<Token>& drawn = m_apprentice.game().drawn;
    if (!drawn.empty() && m_model.match().isPersonsTurn()) {
        scene.note = tr("I drew a %1 from cup %2.").arg(drawn.back().take).arg(drawn.back().pile);
        scene.tone = Tone::Teaching;
        scene.speaker = seat().avatar;
    }
    scene.leftActions = {Action{"leaveGame", tr("Leave the game"), [this] { reopen(); }}};
    return scene;
}

GameScene ApprenticeController::cupsScene()
{
    GameScene scene{.headline = headline(),
                    .subline = ApprenticeText::setup(m_setup),
                    .leftSeat = m_opponent.level ? seatOf(*m_opponent.level) : playersSeat(),
                    .rightSeat = seat(),
                    .middle = Middle::Panel,
                    .board = {.whyLocked = tr("There is no game on the table now.")},
                    .tone = Tone::Teaching,
                    .speaker = seat().avatar};
    // A single game has a story of its own. Otherwise the verdict matters most.
    std::vector<Message> messages;
    if (!m_games.empty())
        messages.push_back(report());
    if (const std::optional<Message> verdict = ApprenticeText::verdict(m_apprentice, m_setup))
        messages.insert(m_games.size() == 1 || m_activity == Activity::Training ? messages.end()
                                                                                : messages.begin(),
                        *verdict);
    const Message message =
        messages.empty() ? ApprenticeText::greeting(experience()) : messages.front();
    scene.note = message.headline;
    scene.aside = message.line;
    if (messages.size() > 1)
        scene.subline = paragraph({messages.back().headline, messages.back().line});
    if (m_setup.start.rules != m_book.chartRules())
        scene.subline = paragraph({tr("My rules are not those of your chart."), scene.subline});
    addCupsActions(scene);
    return scene;
}

QString ApprenticeController::headline() const
{
    if (m_games.empty() || m_opponent.level)
        return tr("Teach the Apprentice");
    //: %1 is the name of the Apprentice.
    return m_games.front().outcome == Outcome::Won ? tr("%1 wins").arg(ApprenticeText::name())
                                                   : tr("You win!");
}

void ApprenticeController::addCupsActions(GameScene& scene)
{
    if (m_activity == Activity::Training) {
        scene.mainActions = {
            Action{"stop", tr("Stop"), [this] { stopTraining(); }, Emphasis::Strong}};
        return;
    }
    //: A button. %1 is a number of games.
    const QString train = tr("Train %1");
    scene.leftActions = {Action{"reset", tr("Reset…")}};
    if (!experience().recent.empty())
        scene.leftActions.front().run = [this] { askToReset(); };
    scene.mainActions = {Action{
        "playGame", m_games.empty() || m_opponent.level ? tr("Play a game") : tr("Play again"),
        [this] { startGame(); }, Emphasis::Strong}};
    scene.rightActions = {Action{"trainOnce", train.arg(1), [this] { startTraining(1); },
                                 Emphasis::Plain, QuickClicks::Two}};
    if (experience().recent.size() >= gamesBeforeLongTraining)
        scene.rightActions.push_back({"trainLong", train.arg(gamesInLongTraining),
                                      [this] { startTraining(gamesInLongTraining); }});
}

Message ApprenticeController::report() const
{
    // It says the same throughout, or a screen reader would be told of every single game.
    if (m_activity == Activity::Training)
        return {tr("I am training…"),
                tr("Watch my cups: when I lose, I throw away the last token that I drew.")};
    if (m_opponent.level && m_games.size() > 1)
        return ApprenticeText::afterTraining(m_games, *m_opponent.level);
    Message message = ApprenticeText::afterGame(m_games.front());
    // The sticks are no longer shown, so the move that ended the game has to be told.
    if (m_opponent.isPerson() && m_model.position().isOver())
        message.line = paragraph(
            {PlayText::lastMove(m_model.match(), {.two = ApprenticeText::name()}), message.line});
    return message;
}

SeatScene ApprenticeController::playersSeat() const
{
    SeatScene seat = seatOf(m_session.who());
    if (const std::optional<PlayerInfo> partner = m_session.partner())
        //: Two players at one seat.
        seat.name = tr("%1 and %2").arg(seat.name, partner->name);
    return seat;
}

SeatScene ApprenticeController::seat() const
{
    int tokens = 0;
    for (const int pile : cupsOf(m_setup))
        tokens += static_cast<int>(m_apprentice.cup(pile).size());
    Mood mood = m_activity == Activity::Training ? Mood::Thinking : Mood::Calm;
    if (m_activity == Activity::Resting && !m_games.empty())
        mood = m_games.back().outcome == Outcome::Won ? Mood::Won : Mood::Lost;
    return {
        ApprenticeText::name(), tr("%n token(s)", nullptr, tokens), {RobotFace::Apprentice, mood}};
}

void ApprenticeController::allowReplies()
{
    const bool isWatched = isPlaying() && m_visibility == Visibility::Shown;
    m_model.setReplies(isWatched ? Replies::Automatic : Replies::Held);
}

void ApprenticeController::startGame()
{
    m_opponent = {};
    const Side first = m_setup.opener == Opener::Apprentice ? Side::Two : Side::One;
    m_model.load({.game = Game(m_setup.start), .lineup = {.first = first}});
    begin(Activity::Playing);
    emit sceneChanged();
}

void ApprenticeController::follow(Change change)
{
    const Match& match = m_model.match();
    if (change != Change::Resigned && !match.game.isOver()) {
        emit sceneChanged();
        return;
    }
    const bool hasWon = match.game.isOver() && match.winner() == Actor::Computer;
    m_games = {m_apprentice.learn(hasWon ? Outcome::Won : Outcome::Lost)};
    finishActivity();
    if (!hasWon)
        emit celebrationDue();
}

void ApprenticeController::startTraining(int games)
{
    m_opponent = {m_trainer};
    m_gamesWanted = games;
    begin(Activity::Training);
    m_trainingTimer.start();
    trainNext();
}

void ApprenticeController::trainNext()
{
    m_games.push_back(trainOnce(m_apprentice, m_setup, m_trainer, m_dice));
    if (std::ssize(m_games) == m_gamesWanted)
        finishActivity();
    else
        emit sceneChanged();
}

void ApprenticeController::begin(Activity activity)
{
    m_games.clear();
    m_activity = activity;
    allowReplies();
    emit positionReplaced();
}

void ApprenticeController::finishActivity()
{
    m_trainingTimer.stop();
    m_activity = Activity::Resting;
    allowReplies();
    const Rules& rules = m_setup.start.rules;
    const Mastery before = masteryOf(Apprentice(rules, m_book.experience(rules)), m_setup);
    m_book.record(rules, m_games);
    if (before != masteryOf(m_apprentice, m_setup))
        emit celebrationDue();
}

void ApprenticeController::reload()
{
    if (m_activity != Activity::Resting)
        return;
    m_apprentice = Apprentice(m_setup.start.rules, m_book.experience(m_setup.start.rules));
    emit sceneChanged();
}

void ApprenticeController::askToReset()
{
    const auto goAhead = [this] {
        m_book.forget(m_book.setup().start.rules);
        reopen();
    };
    askToChoose(m_page,
                {tr("Start again with a new Apprentice?"),
                 tr("It will forget all that it has learned under these rules.")},
                {{tr("Reset"), goAhead}});
}

} // namespace lastpick
