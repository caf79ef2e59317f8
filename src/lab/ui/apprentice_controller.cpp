#include "lab/ui/apprentice_controller.h"

#include "play/ui/match_scene.h"
#include "text/play_text.h"
#include "text/rules_text.h"

namespace lastpick {
namespace {

constexpr int gamesInLongTraining = 100;
/// More cups than this would be too small to read above the sticks.
constexpr std::size_t cupsAboveTheSticks = 12;

} // namespace

ApprenticeController::ApprenticeController(Session& session, LabBook& book, Seed seed)
    : m_book(book), m_dice(seed), m_drill(book.drill()), m_apprentice(m_drill.start.rules),
      m_game(*this, session, m_apprentice, seed)
{
    // One game at a time keeps the window alive, and is slow enough to watch the cups empty.
    m_trainingTimer.setInterval(session.replyDelay() / 16);
    connect(&m_trainingTimer, &QTimer::timeout, this, &ApprenticeController::trainNext);
    connect(&m_game.model(), &GameModel::changed, this, &ApprenticeController::follow);
    connect(&book.folder(), &DataFolder::changed, this, &ApprenticeController::reload);
    reload();
}

GameScene ApprenticeController::scene()
{
    return m_activity == Activity::Playing ? playingScene() : rackScene();
}

CupScene ApprenticeController::cups() const
{
    CupScene scene{.bout = m_apprentice.bout()};
    for (const int pile : cupsOf(m_drill))
        scene.cups[pile] = m_apprentice.cup(pile);
    if (m_activity == Activity::Playing) {
        const int biggest = scene.bout.drawn.empty() ? m_game.position().piecesLeft()
                                                     : scene.bout.drawn.back().pile;
        while (scene.cups.size() > cupsAboveTheSticks) {
            const auto last = std::prev(scene.cups.end());
            scene.cups.erase(last->first > biggest ? last : scene.cups.begin());
        }
        return scene;
    }
    // At the speed of a long training, single tokens would only flicker.
    if (m_bouts.size() == 1)
        scene.bout = m_bouts.front();
    if (masteryOf(m_apprentice, m_drill) == Mastery::Unbeatable)
        scene.marks = rightMarks(m_drill.start.rules, m_drill.start.piecesLeft());
    return scene;
}

void ApprenticeController::open(const Drill& drill)
{
    stopTraining();
    m_drill = drill;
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
        rest();
}

GameScene ApprenticeController::playingScene()
{
    GameScene scene = m_game.scene(seat());
    scene.middle = Middle::Both;
    const std::vector<Token>& drawn = m_apprentice.bout().drawn;
    if (!drawn.empty() && m_game.model().match().isPersonsTurn()) {
        scene.note = ApprenticeText::draw(drawn.back());
        scene.tone = Tone::Teaching;
        scene.speaker = seat().avatar;
    }
    scene.leftActions = {{tr("Leave the game"), [this] { open(m_drill); }}};
    return scene;
}

GameScene ApprenticeController::rackScene()
{
    GameScene scene{.headline = headline(),
                    .subline = ApprenticeText::drill(m_drill),
                    .leftSeat = m_rival.level ? seatOf(*m_rival.level) : m_game.playersSeat(),
                    .rightSeat = seat(),
                    .middle = Middle::Panel,
                    .board = UnscoredGame::noBoard(),
                    .tone = Tone::Teaching,
                    .speaker = seat().avatar};
    // A single game has a story of its own. Otherwise the verdict matters most.
    std::vector<Message> speeches;
    if (!m_bouts.empty())
        speeches.push_back(news());
    if (const std::optional<Message> verdict = ApprenticeText::verdict(m_apprentice, m_drill))
        speeches.insert(m_bouts.size() == 1 || m_activity == Activity::Training ? speeches.end()
                                                                                : speeches.begin(),
                        *verdict);
    const Message speech =
        speeches.empty() ? ApprenticeText::greeting(experience()) : speeches.front();
    scene.note = speech.headline;
    scene.aside = speech.line;
    if (speeches.size() > 1)
        scene.subline = paragraph({speeches.back().headline, speeches.back().line});
    addRackActions(scene);
    return scene;
}

QString ApprenticeController::headline() const
{
    if (m_bouts.empty() || m_rival.level)
        return tr("Teach the Apprentice");
    //: %1 is the name of the Apprentice.
    return m_bouts.front().outcome == Outcome::Won ? tr("%1 wins").arg(ApprenticeText::name())
                                                   : tr("You win!");
}

void ApprenticeController::addRackActions(GameScene& scene)
{
    if (m_activity == Activity::Training) {
        scene.mainActions = {{tr("Stop"), [this] { stopTraining(); }, Emphasis::Strong}};
        return;
    }
    //: A button. %1 is a number of games.
    const QString train = tr("Train %1");
    scene.leftActions = {{tr("Reset…")}};
    if (!experience().recent.empty())
        scene.leftActions.front().run = [this] { emit resetWanted(); };
    scene.mainActions = {{m_bouts.empty() || m_rival.level ? tr("Play a game") : tr("Play again"),
                          [this] { startGame(); }, Emphasis::Strong}};
    scene.rightActions = {
        {train.arg(1), [this] { startTraining(1); }, Emphasis::Plain, QuickClicks::Two},
        {train.arg(gamesInLongTraining), [this] { startTraining(gamesInLongTraining); }}};
}

Message ApprenticeController::news() const
{
    // It says the same throughout, or a screen reader would be told of every single game.
    if (m_activity == Activity::Training)
        return {tr("I am training…"),
                tr("Watch my cups: when I lose, I throw away the last token that I drew.")};
    if (m_rival.level && m_bouts.size() > 1)
        return ApprenticeText::afterTraining(m_bouts, *m_rival.level);
    Message speech = ApprenticeText::afterGame(m_bouts.front());
    // The sticks have left the table, so the move that ended the game has to be told.
    if (m_rival.isPerson() && m_game.position().isOver())
        speech.line = paragraph(
            {PlayText::lastMove(m_game.match(), {.two = ApprenticeText::name()}), speech.line});
    return speech;
}

SeatScene ApprenticeController::seat() const
{
    int tokens = 0;
    for (const int pile : cupsOf(m_drill))
        tokens += static_cast<int>(m_apprentice.cup(pile).size());
    Mood mood = m_activity == Activity::Training ? Mood::Thinking : Mood::Calm;
    if (m_activity == Activity::Resting && !m_bouts.empty())
        mood = m_bouts.back().outcome == Outcome::Won ? Mood::Won : Mood::Lost;
    return {
        ApprenticeText::name(), tr("%n token(s)", nullptr, tokens), {RobotFace::Apprentice, mood}};
}

void ApprenticeController::startGame()
{
    m_rival = {};
    begin(Activity::Playing);
    m_game.start(m_drill.start, m_drill.opener == Opener::Apprentice ? Side::Two : Side::One);
}

void ApprenticeController::follow(Change change)
{
    const Match& match = m_game.match();
    if (change != Change::Resigned && !match.game.isOver()) {
        emit sceneChanged();
        return;
    }
    const bool hasWon = match.game.isOver() && match.winner() == Actor::Computer;
    m_bouts = {m_apprentice.learn(hasWon ? Outcome::Won : Outcome::Lost)};
    rest();
    if (!hasWon)
        emit celebrationDue();
}

void ApprenticeController::startTraining(int games)
{
    m_rival = {m_trainer};
    m_gamesWanted = games;
    begin(Activity::Training);
    m_trainingTimer.start();
    trainNext();
}

void ApprenticeController::trainNext()
{
    m_bouts.push_back(trainOnce(m_apprentice, m_drill, m_trainer, m_dice));
    if (std::ssize(m_bouts) == m_gamesWanted)
        rest();
    else
        emit sceneChanged();
}

void ApprenticeController::begin(Activity activity)
{
    m_game.stop();
    m_bouts.clear();
    m_activity = activity;
    emit positionReplaced();
}

void ApprenticeController::rest()
{
    m_trainingTimer.stop();
    m_activity = Activity::Resting;
    const Rules& rules = m_drill.start.rules;
    const Mastery before = masteryOf(Apprentice(rules, m_book.experience(rules)), m_drill);
    m_book.record(rules, m_bouts);
    if (before != masteryOf(m_apprentice, m_drill))
        emit celebrationDue();
}

void ApprenticeController::reload()
{
    if (m_activity != Activity::Resting)
        return;
    m_apprentice = Apprentice(m_drill.start.rules, m_book.experience(m_drill.start.rules));
    emit sceneChanged();
}

} // namespace lastpick
