// What each stage of a lesson looks like. lesson_controller.cpp moves between the stages.

#include "app/wording/coach_text.h"
#include "app/wording/game_words.h"
#include "app/wording/lesson_text.h"
#include "app/wording/play_text.h"
#include "app/wording/puzzle_text.h"
#include "app/wording/rules_text.h"
#include "gui/learn/lesson_controller.h"
#include "gui/learn/question_scenes.h"
#include "gui/table/match_scene.h"

namespace lastpick {

ChartScene LessonController::chart() const
{
    const Rules& rules = m_lesson.openingPicture.rules;
    const auto lastPile = static_cast<int>(m_lesson.warmUp.size());
    // Only beside the rule do the traps line up in one column.
    if (m_stage == Stage::Closing)
        return {.rules = rules, .lastPile = 20, .columns = 8, .marks = rightMarks(rules, 20)};
    ChartScene chart{.rules = rules,
                     .lastPile = lastPile,
                     .columns = lastPile + 1,
                     .marks = rightMarks(rules, m_run.stepsDone())};
    if (m_run.isWarmingUp())
        chart.selected = m_run.question().table.piecesLeft();
    return chart;
}

TableScene LessonController::stageScene()
{
    TableScene scene;
    switch (m_stage) {
    case Stage::Opening: return openingScene();
    case Stage::Closing: return closingScene();
    case Stage::Asking:
    case Stage::GoingFirst: scene = questionScene(); break;
    case Stage::Answered:
    case Stage::Shown: scene = answerScene(); break;
    case Stage::Naming: scene = namingScene(); break;
    case Stage::PlayingOut:
    case Stage::Refuting: scene = playingScene(); break;
    }
    scene.leftSeat = playersSeat(standing());
    scene.leftSeat.name = lessonWords(m_lesson.key).title;
    if (!m_run.isWarmingUp())
        scene.pips = {m_run.streak(), static_cast<int>(m_lesson.cases.size()), Mark::Tick,
                      standing()};
    return scene;
}

TableScene LessonController::openingScene()
{
    const LessonWords words = lessonWords(m_lesson.key);
    TableScene scene = QuestionScenes::picture(m_lesson.openingPicture, m_lesson.aid);
    scene.headline = words.title;
    scene.note = words.opening;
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

QString LessonController::advice() const
{
    const Question& question = m_run.question();
    const bool isPuzzle = question.ask == Ask::FirstOrSecond || question.ask == Ask::WinningMove;
    if (!isPuzzle || question.support == Support::Worked)
        return {};
    QString nudge = lessonWords(m_lesson.key).nudge;
    // The lessons without an aid are the first ones, where the table itself is new.
    if (m_lesson.aid != Aid::None || m_run.streak() > 0)
        return nudge;
    const bool isChoosing = question.ask == Ask::FirstOrSecond && m_stage == Stage::Asking;
    if (isChoosing)
        return paragraph(
            {tr("Go first if you can win. At a trap, let the computer go first."), nudge});
    return paragraph({nudge, wordsOf(m_lesson.kind()).howToPick()});
}

TableScene LessonController::questionScene()
{
    const Question& question = m_run.question();
    TableScene scene = QuestionScenes::asking(question, m_lesson.aid);
    scene.note = paragraph({scene.note, advice()});
    if (m_stepJustDone && !question.wantsAMove())
        scene.note.prepend(
            paragraph({tr("Right!"), PuzzleText::solution(*m_stepJustDone, m_lesson.aid)}) + u'\n');
    else if (m_stepJustDone)
        scene.note = paragraph({tr("Right!"), scene.note});
    if (m_stage == Stage::GoingFirst) {
        scene.headline = tr("Your move");
        scene.rightActions = {{tr("Go second after all"), [this] { answer(GoSecond{}); }}};
    } else {
        scene.mainActions = answerActions();
    }
    return scene;
}

std::vector<Action> LessonController::answerActions()
{
    const Question& question = m_run.question();
    if (question.ask == Ask::FirstOrSecond) {
        return firstOrSecond([this](Side first) {
            if (first == Side::One)
                enter(Stage::GoingFirst);
            else
                answer(GoSecond{});
        });
    }
    std::vector<Action> actions;
    if (!question.wantsAMove()) {
        for (const Answer& choice : possibleAnswers(question))
            actions.push_back(
                {PuzzleText::choice(question, choice), [this, choice] { answer(choice); }});
    }
    return actions;
}

TableScene LessonController::answerScene()
{
    const Question& question = m_run.question();
    const Answer given = m_answer.value_or(GoSecond{});
    TableScene scene = m_stage == Stage::Shown
                           ? QuestionScenes::solution(question, m_lesson.aid)
                           : QuestionScenes::verdict(question, given, m_lesson.aid);
    scene.mainActions = {onwards()};
    if (m_stage == Stage::Shown || !question.wantsAMove())
        return scene;
    if (!isRight(question, given))
        scene.mainActions.insert(scene.mainActions.begin(),
                                 {tr("Show me"), [this] { enter(Stage::Shown); }});
    if (!scene.board.position.isOver())
        scene.rightActions = {
            {tr("Play it out"), [this, given] { playOut(given, Stage::PlayingOut); }}};
    return scene;
}

TableScene LessonController::namingScene()
{
    const CounterExample example = m_run.counterExample().value_or(CounterExample{});
    const Position& table = example.question.table;
    TableScene scene = QuestionScenes::picture(table, Aid::None);
    scene.headline = tr("Let's test a rule");
    scene.board.marked = example.move;
    scene.note = paragraph(
        {PuzzleText::wrongRule(example), PuzzleText::prompt(example.question),
         //: %1 is a sentence such as "Take 3 sticks."
         tr("Here that rule says: %1").arg(CoachText::take(example.move, table.rules.kind))});
    scene.mainActions = {{tr("Try it"),
                          [this, move = example.move] { playOut(move, Stage::Refuting); },
                          Emphasis::Strong}};
    return scene;
}

TableScene LessonController::playingScene()
{
    TableScene scene = gameScene();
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
        scene.note = paragraph({PlayText::moveAt(match, std::max(0, match.game.ply() - 2)),
                                PlayText::lastMove(match), PuzzleText::remedy(example->rule)});
    }
    scene.mainActions = {onwards()};
    return scene;
}

TableScene LessonController::closingScene()
{
    const LessonWords words = lessonWords(m_lesson.key);
    TableScene scene = QuestionScenes::picture(m_lesson.closingPicture, m_lesson.aid);
    scene.headline = m_run.isComplete() ? tr("Lesson done!") : words.title;
    scene.middle = m_lesson.aid == Aid::Chart ? Middle::Exhibit : Middle::Pieces;
    scene.note = words.rule;
    scene.tone = Tone::Done;
    // A course ends with its Challenge, so another lesson always follows.
    const std::vector<Lesson> lessons = allLessons();
    const std::string next = std::next(std::ranges::find(lessons, m_lesson.key, &Lesson::key))->key;
    scene.mainActions = {
        {tr("Once more"), [this] { open(); }},
        {tr("Next lesson"), [this, next] { emit lessonWanted(next); }, Emphasis::Strong}};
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

QString LessonController::standing() const
{
    if (m_run.isWarmingUp())
        return tr("Warm-up: %1 of %2")
            .arg(m_run.stepsDone() + (m_answer ? 0 : 1))
            .arg(m_lesson.warmUp.size());
    if (m_run.question().support != Support::None)
        return tr("One with help");
    if (m_run.question().lastMove)
        return tr("An extra one");
    return tr("%1 of %2 in a row").arg(m_run.streak()).arg(m_lesson.cases.size());
}

} // namespace lastpick
