// What each stage of a lesson looks like. lesson_controller.cpp moves between the stages, and
// lesson_ending.cpp has those that follow the tick.

#include "learn/lesson_text.h"
#include "learn/puzzle_text.h"
#include "learn/ui/lesson_controller.h"
#include "learn/ui/question_scenes.h"
#include "play/coach_text.h"
#include "text/game_words.h"
#include "text/play_text.h"
#include "text/rules_text.h"

namespace lastpick {

ChartScene LessonController::chart() const
{
    const Rules& rules = m_lesson.openingPicture.rules;
    const auto lastPile = static_cast<int>(m_lesson.warmUp.size());
    // Only beside the rule do the traps line up in one column.
    if (m_stage == Stage::Closing)
        return {.rules = rules, .lastPile = 20, .columns = 8, .marks = rightMarks(rules, 20)};
    const int pile = m_run.question().table.piecesLeft();
    if (carriesChartOn() && pile > lastPile)
        return {.rules = rules,
                .lastPile = pile,
                .columns = lastPile,
                .marks = rightMarks(rules, pile),
                .selected = pile};
    ChartScene chart{.rules = rules,
                     .lastPile = lastPile,
                     .columns = lastPile + 1,
                     .marks = rightMarks(rules, m_run.stepsDone())};
    if (pile <= lastPile)
        chart.selected = pile;
    return chart;
}

GameScene LessonController::stageScene()
{
    if (m_stage == Stage::Opening)
        return openingScene();
    if (m_stage == Stage::Closing)
        return closingScene();
    if (m_stage == Stage::Applying)
        return applyingScene();
    GameScene scene = workScene();
    scene.leftSeat = playersSeat(standing());
    scene.leftSeat.name = lessonWords(m_lesson.key).title;
    if (m_run.isWarmingUp()) {
        if (m_lesson.aid == Aid::Chart && m_run.stepsDone() == std::ssize(m_lesson.warmUp))
            tellPattern(scene);
        return scene;
    }
    scene.pips = ticks(scene.tone);
    if (isPractice() && scene.tone == Tone::Right)
        scene.headline = tr("Right! One more solved, for practice");
    if (carriesChartOn() && scene.tone == Tone::Wrong)
        tellPattern(scene);
    return scene;
}

Pips LessonController::ticks(Tone tone) const
{
    const auto goal = static_cast<int>(m_lesson.cases.size());
    const bool areLost = tone == Tone::Wrong && m_run.streak() == 0 && m_bestStreak > 0;
    return {.done = m_run.streak(),
            .goal = goal,
            .spoken = tr("%1 of %2 in a row").arg(m_run.streak()).arg(goal),
            .best = m_bestStreak,
            .caption =
                areLost ? tr("Never mind! The ticks start again. Your best: %1").arg(m_bestStreak)
                        : tr("Get %1 right in a row").arg(goal)};
}

void LessonController::tellPattern(GameScene& scene) const
{
    const QString pattern = lessonWords(m_lesson.key).rule.headline;
    if (scene.tone == Tone::Wrong && !isWinning(m_run.question().table)) {
        scene.aside = paragraph({pattern, scene.aside});
    } else {
        scene.aside = paragraph({scene.note, scene.aside});
        scene.note = pattern;
    }
}

GameScene LessonController::workScene()
{
    GameScene scene;
    if (mending().isOn())
        scene = mending().scene(m_lesson.aid, onwards());
    else if (m_stage == Stage::Asking || m_stage == Stage::GoingFirst)
        scene = questionScene();
    else if (m_stage == Stage::Answered)
        return answerScene();
    else
        return m_stage == Stage::Naming ? namingScene() : playingScene();
    if (scene.note.isEmpty()) {
        const Message prompt = lessonPrompt(m_lesson, m_run.question());
        scene.note = prompt.headline;
        scene.aside = paragraph({scene.aside, prompt.line});
    }
    return scene;
}

GameScene LessonController::openingScene()
{
    const LessonWords words = lessonWords(m_lesson.key);
    const Aid aid = m_lesson.aid == Aid::Groups ? Aid::Groups : Aid::None;
    GameScene scene = QuestionScenes::picture(m_lesson.openingPicture, aid, words.opening);
    scene.headline = words.title;
    const bool isBegun = m_run.stepsDone() > 0 || m_run.streak() > 0;
    scene.mainActions = {
        {isBegun ? tr("Go on") : tr("Start"), [this] { advance(); }, Emphasis::Strong}};
    if (isBegun) {
        scene.mainActions.push_back({tr("Start again"), [this] {
                                         restart(0);
                                         advance();
                                     }});
    }
    if (progress().isDone(m_lesson.key))
        scene.rightActions = {{tr("Read the rule"), [this] { enter(Stage::Closing); }}};
    return scene;
}

GameScene LessonController::questionScene()
{
    const Question& question = m_run.question();
    GameScene scene = QuestionScenes::asking(question, m_lesson.aid);
    if (m_stepJustDone)
        scene.subline =
            paragraph({tr("Right!"), PuzzleText::solution(*m_stepJustDone, m_lesson.aid).headline});
    if (question.ask == Ask::FirstOrSecond) {
        const auto chosen = m_stage == Stage::GoingFirst ? std::optional(Side::One) : std::nullopt;
        if (chosen && m_lesson.aid == Aid::None)
            scene.aside = paragraph({scene.aside, wordsOf(m_lesson.kind()).howToPick()});
        QuestionScenes::offerChoice(scene, question, chosen, [this](Side first) {
            if (first == Side::One)
                enter(Stage::GoingFirst);
            else
                answer(GoSecond{});
        });
    } else if (!question.wantsAMove()) {
        for (const Answer& choice : possibleAnswers(question))
            scene.mainActions.push_back(
                {PuzzleText::choice(question, choice), [this, choice] { answer(choice); }});
    }
    return scene;
}

GameScene LessonController::answerScene()
{
    const Question& question = m_run.question();
    const Answer given = m_answer.value_or(GoSecond{});
    GameScene scene = QuestionScenes::verdict(question, given, m_lesson.aid);
    scene.mainActions = {onwards()};
    if (!question.wantsAMove())
        return scene;
    if (!scene.board.position.isOver())
        scene.rightActions = {
            {tr("Play it out"), [this, given] { playOut(given, Stage::PlayingOut); }}};
    if (!isRight(question, given)) {
        scene.mainActions = mending().offers(question);
        scene.rightActions.push_back({onwards().text, onwards().run});
    }
    return scene;
}

GameScene LessonController::namingScene()
{
    const CounterExample example = m_run.counterExample().value_or(CounterExample{});
    const Position& table = example.question.table;
    GameScene scene = QuestionScenes::picture(table, Aid::None);
    scene.headline = tr("Let's test a rule");
    QuestionScenes::mark(scene.board, example.move);
    scene.note = PuzzleText::wrongRule(example);
    scene.aside = paragraph(
        {PuzzleText::prompt(example.question).line,
         //: %1 is a sentence such as "Take 3 sticks."
         tr("Here that rule says: %1").arg(CoachText::take(example.move, table.rules.kind))});
    scene.mainActions = {{tr("Try it"),
                          [this, move = example.move] { playOut(move, Stage::Refuting); },
                          Emphasis::Strong}};
    return scene;
}

GameScene LessonController::playingScene()
{
    GameScene scene = gameScene();
    if (!model().match().game.isOver()) {
        scene.rightActions = {onwards()};
        scene.rightActions.front().emphasis = Emphasis::Plain;
        return scene;
    }
    if (scene.board.emblem == Emblem::Cup)
        scene.board.emblem = Emblem::Tick;
    if (const auto& example = m_run.counterExample(); example && m_stage == Stage::Refuting) {
        const Match& match = model().match();
        scene.headline = tr("That rule lost");
        scene.note = PuzzleText::remedy(example->rule);
        scene.aside = paragraph({PlayText::moveAt(match, std::max(0, match.game.ply() - 2)),
                                 PlayText::lastMove(match)});
        scene.tone = Tone::Teaching;
    }
    scene.mainActions = {onwards()};
    return scene;
}

Action LessonController::onwards()
{
    QString text = m_run.isWarmingUp() ? tr("Go on") : tr("Next puzzle");
    if (m_stage == Stage::Refuting)
        text = tr("Find a better move");
    if (m_run.isComplete())
        text = tr("Show the rule");
    return {text, [this] { advance(); }, Emphasis::Strong};
}

QString LessonController::standing()
{
    if (m_run.isWarmingUp())
        return tr("Warm-up: %1 of %2")
            .arg(m_run.stepsDone() + (m_answer ? 0 : 1))
            .arg(m_lesson.warmUp.size());
    const QString solved = solvedText(progress().solvedIn(m_lesson.key));
    //: Keep it very short. %1 is "3 solved".
    return isPractice() ? tr("%1 · practice").arg(solved) : solved;
}

bool LessonController::isPractice()
{
    const Question& question = m_run.question();
    return mending().isOn() || question.support != Support::None || question.lastMove
           || m_run.counterExample();
}

bool LessonController::carriesChartOn() const
{
    return m_lesson.aid == Aid::Chart && !m_run.isWarmingUp() && m_answer
           && !isRight(m_run.question(), *m_answer);
}

} // namespace lastpick
