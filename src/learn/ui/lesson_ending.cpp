// What follows a lesson's tick: its rule as a picture, and a game against Perfect that it wins.

#include "learn/lesson_text.h"
#include "learn/ui/lesson_controller.h"
#include "learn/ui/question_scenes.h"
#include "text/rules_text.h"

namespace lastpick {

GameScene LessonController::closingScene()
{
    const LessonWords words = lessonWords(m_lesson.key);
    const Position& table = m_lesson.closingPicture;
    const Aid aid = m_lesson.kind() == GameKind::Sticks ? Aid::Groups : m_lesson.aid;
    GameScene scene = QuestionScenes::picture(table, aid, words.rule);
    QuestionScenes::mark(scene.board, bestMove(table));
    //: %1 is the title of a lesson.
    scene.headline = m_run.isComplete() ? tr("%1: done!").arg(words.title) : words.title;
    scene.middle = m_lesson.aid == Aid::Chart ? Middle::Panel : Middle::Pieces;
    scene.tone = Tone::Done;
    scene.pips = course();
    scene.mainActions = {beatPerfect(), nextLessonAction()};
    // The lesson that wins the usual game is what the player came for.
    const bool winsUsualGame = table == classicStart(m_lesson.kind());
    (winsUsualGame ? scene.mainActions.front() : scene.mainActions.back()).emphasis =
        Emphasis::Strong;
    scene.rightActions = {{tr("Once more"), [this] { open(); }}};
    return scene;
}

GameScene LessonController::applyingScene()
{
    GameScene scene = gameScene();
    const Match& match = model().match();
    scene.aside = scene.note;
    scene.note = lessonWords(m_lesson.key).rule.headline;
    const Position& table = scene.board.position;
    if (m_lesson.kind() == GameKind::Sticks && scene.board.isPlayable()
        && table.piecesLeft() <= table.rules.takes.most())
        scene.note = lessonPrompt(m_lesson, {table, Ask::WinningMove}).headline;
    scene.tone = Tone::Teaching;
    Action next = nextLessonAction();
    if (!match.game.isOver()) {
        scene.rightActions = {next};
    } else if (match.winner() == Actor::You) {
        scene.note = tr("You beat Perfect with your new rule!");
        scene.tone = Tone::Done;
        next.emphasis = Emphasis::Strong;
        scene.mainActions = {next};
    } else {
        scene.mainActions = {{tr("Read the rule"), [this] { enter(Stage::Closing); }},
                             {tr("Try again"), [this] { applyRule(); }, Emphasis::Strong}};
        scene.rightActions = {next};
    }
    return scene;
}

Action LessonController::beatPerfect()
{
    //: A button. %1 is what is on the table, such as "21" or "5-5-5".
    return {tr("Now beat Perfect at %1").arg(sizesOf(m_lesson.closingPicture)),
            [this] { applyRule(); }};
}

Action LessonController::nextLessonAction()
{
    // A course ends with its Challenge, so another lesson always follows.
    const std::vector<Lesson> lessons = courseLessons();
    const std::string next = std::next(std::ranges::find(lessons, m_lesson.key, &Lesson::key))->key;
    return {tr("Next lesson"), [this, next] { emit lessonWanted(next); }};
}

Pips LessonController::course() const
{
    Pips pips;
    for (const Lesson& lesson : courseLessons()) {
        if (lesson.kind() != m_lesson.kind())
            continue;
        const bool isDone = progress().isDone(lesson.rewardKey());
        pips.stops.push_back({isDone, lesson.key == m_lesson.key});
        pips.done += isDone ? 1 : 0;
        ++pips.goal;
    }
    //: For screen readers.
    pips.spoken = tr("Lessons done: %1 of %2").arg(pips.done).arg(pips.goal);
    return pips;
}

} // namespace lastpick
