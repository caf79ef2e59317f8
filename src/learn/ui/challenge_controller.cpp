#include "learn/ui/challenge_controller.h"

#include "learn/lesson_text.h"
#include "learn/struggle.h"
#include "learn/ui/question_scenes.h"
#include "play/ui/match_scene.h"
#include "text/rules_text.h"

namespace lastpick {

ChallengeController::ChallengeController(const Lesson& lesson, Session& session, Seed seed)
    : LearnController(session, seed), m_lesson(lesson), m_challenge(lesson, rollSeed())
{
    if (const std::optional<ChallengeTry> earlier = progress().challengeTry(lesson.key))
        resume(*earlier);
    connect(&model(), &GameModel::changed, this, &ChallengeController::follow);
}

void ChallengeController::open()
{
    const bool isBetweenTries = m_challenge.gamesWon() == 0 || m_challenge.isWon();
    if (m_stage != Stage::Playing && isBetweenTries) {
        nextGame();
        enter(Stage::Opening);
    }
}

void ChallengeController::play(const Move& move)
{
    if (m_stage == Stage::Choosing)
        choose(Side::One);
    if (mending().isOn())
        mending().answer(move);
    else
        model().play(move);
}

void ChallengeController::resume(const ChallengeTry& earlier)
{
    if (!m_challenge.resume(earlier))
        return;
    m_stage = earlier.game ? Stage::Playing : Stage::Choosing;
    if (earlier.game) {
        beginGame(m_challenge.start(), earlier.game->lineup.first);
        model().load(*earlier.game);
    }
}

void ChallengeController::keepTry()
{
    ChallengeTry attempt = m_challenge.standing();
    if (m_stage == Stage::Playing)
        attempt.game = model().match();
    const bool goesOn = attempt.game || (m_challenge.gamesWon() > 0 && !m_challenge.isWon());
    progress().setChallengeTry(m_lesson.key, goesOn ? std::optional(attempt) : std::nullopt);
}

void ChallengeController::enter(Stage stage)
{
    m_stage = stage;
    mending().stop();
    redraw();
}

void ChallengeController::nextGame()
{
    if (m_stage == Stage::Over)
        m_challenge.deal();
    enter(Stage::Choosing);
}

void ChallengeController::choose(Side first)
{
    beginGame(m_challenge.start(), first);
    enter(Stage::Playing);
    keepTry();
}

void ChallengeController::follow()
{
    if (m_stage != Stage::Playing)
        return;
    if (model().match().game.isOver())
        countGame();
    keepTry();
}

void ChallengeController::countGame()
{
    const bool hasWon = model().match().winner() == Actor::You;
    m_challenge.count(hasWon ? Outcome::Won : Outcome::Lost);
    progress().noteTry(m_lesson.key, decidingTry(model().match()));
    if (!hasWon)
        progress().noteMistake(turningPoint().table);
    enter(Stage::Over);
    if (m_challenge.isWon()) {
        progress().markDone(m_lesson.key);
        progress().markDone(m_lesson.rewardKey());
        emit celebrationDue();
    }
}

Question ChallengeController::turningPoint()
{
    // Perfect gives no win back, so a game that was lost without a mistake was lost at the choice.
    return decidingTry(model().match()).question;
}

GameScene ChallengeController::stageScene()
{
    GameScene scene;
    switch (m_stage) {
    case Stage::Opening: scene = openingScene(); break;
    case Stage::Choosing: scene = choosingScene(); break;
    case Stage::Playing: scene = gameScene(); break;
    case Stage::Over: scene = mending().isOn() ? explainingScene() : overScene();
    }
    const QString stars = tr("%1 of %2 won").arg(m_challenge.gamesWon()).arg(m_challenge.games());
    if (scene.leftSeat.name.isEmpty()) {
        scene.leftSeat = playersSeat({});
        scene.rightSeat = seatOf(Level::Perfect);
    }
    scene.leftSeat.detail = stars;
    scene.rightSeat.detail = tr("No hints");
    scene.pips = {m_challenge.gamesWon(), m_challenge.games(), Mark::Star, stars};
    return scene;
}

GameScene ChallengeController::openingScene()
{
    const LessonWords words = lessonWords(m_lesson.key);
    GameScene scene = QuestionScenes::picture(m_lesson.openingPicture, Aid::None, words.opening);
    scene.headline = words.title;
    // The picture's limit is not the one that the games will have.
    if (m_lesson.kind() == GameKind::Sticks)
        scene.subline = RulesText::winRule(m_lesson.openingPicture.rules);
    scene.mainActions = {{tr("Start"), [this] { nextGame(); }, Emphasis::Strong}};
    if (progress().isDone(m_lesson.rewardKey())) {
        scene.note = paragraph({words.rule.headline, tr("Can you win it again?")});
        scene.aside = words.rule.line;
        scene.rightActions = {certificate(Emphasis::Plain)};
    }
    return scene;
}

GameScene ChallengeController::choosingScene()
{
    GameScene scene = QuestionScenes::asking({m_challenge.start()}, Aid::None);
    // The rule changes from game to game, and a game must not be lost for overlooking that.
    scene.note = scene.subline;
    scene.subline = tr("Game %1 of %2").arg(m_challenge.gamesWon() + 1).arg(m_challenge.games());
    scene.mainActions = firstOrSecond([this](Side first) { choose(first); });
    return scene;
}

GameScene ChallengeController::overScene()
{
    GameScene scene = gameScene();
    scene.mainActions = {onwards()};
    if (m_challenge.isWon()) {
        scene.headline = tr("Challenge won!");
        scene.note = lessonWords(m_lesson.key).rule.headline;
        scene.aside = lessonWords(m_lesson.key).rule.line;
        scene.tone = Tone::Done;
        scene.mainActions = {{tr("Play again"), [this] { nextGame(); }},
                             certificate(Emphasis::Strong)};
    } else if (m_challenge.gamesWon() == 0) {
        scene.note = turningPoint().ask == Ask::FirstOrSecond
                         ? tr("This game was lost when you chose who starts.")
                         : tr("You chose well who starts, but then a move gave the win away.");
        scene.tone = Tone::Wrong;
        scene.mainActions.insert(scene.mainActions.begin(),
                                 {tr("Show me"), [this] { mending().show(turningPoint()); }});
    }
    return scene;
}

GameScene ChallengeController::explainingScene()
{
    GameScene scene = mending().scene(Aid::Groups, onwards());
    if (scene.board.isPlayable() && scene.board.position == turningPoint().table)
        scene.headline = tr("Here you had a win");
    return scene;
}

Action ChallengeController::onwards()
{
    const bool isAfterALoss = m_challenge.gamesWon() == 0 && !mending().isOn();
    return {isAfterALoss ? tr("Try again") : tr("Next game"), [this] { nextGame(); },
            Emphasis::Strong};
}

Action ChallengeController::certificate(Emphasis emphasis)
{
    return {tr("Certificate…"), [this] { emit certificateWanted(m_lesson.kind()); }, emphasis};
}

} // namespace lastpick
