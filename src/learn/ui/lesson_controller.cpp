// How a lesson moves from stage to stage. lesson_scenes.cpp has what each stage looks like.

#include "learn/ui/lesson_controller.h"

namespace lastpick {

LessonController::LessonController(const Lesson& lesson, Session& session, Seed seed)
    : LearnController(session, seed), m_lesson(lesson),
      m_run(lesson, rollSeed(), progress().stepsDone(lesson.key))
{
    connect(&model(), &GameModel::changed, this, [this] {
        const Match& match = model().match();
        if (m_stage == Stage::Applying && match.game.isOver() && match.winner() == Actor::You)
            emit celebrationDue();
    });
    connect(&mending(), &Mending::solved, this, [this] {
        progress().addSolved(m_lesson.key);
        m_run.noteMended();
    });
}

void LessonController::open()
{
    if (m_run.isComplete())
        restart(m_run.stepsDone());
    enter(Stage::Opening);
}

void LessonController::play(const Move& move)
{
    if (mending().isOn())
        mending().answer(move);
    else if (m_stage == Stage::PlayingOut || m_stage == Stage::Refuting
             || m_stage == Stage::Applying)
        model().play(move);
    else
        answer(move);
}

void LessonController::enter(Stage stage)
{
    m_stage = stage;
    mending().stop();
    if (m_lesson.aid == Aid::Chart)
        emit chartChanged(chart());
    redraw();
}

void LessonController::restart(int stepsDone)
{
    m_run = LessonRun(m_lesson, rollSeed(), stepsDone);
    m_bestStreak = 0;
    m_answer.reset();
    m_stepJustDone.reset();
}

void LessonController::answer(const Answer& given)
{
    const Question question = m_run.question();
    const bool wasRight = isRight(question, given);
    m_answer = given;
    m_stepJustDone.reset();
    m_run.answer(given);
    m_bestStreak = std::max(m_bestStreak, m_run.streak());
    if (m_run.isWarmingUp())
        progress().setStepsDone(m_lesson.key, m_run.stepsDone());
    else
        progress().noteTry(m_lesson.key, {question, given});
    if (wasRight)
        progress().addSolved(m_lesson.key);
    if (m_run.isComplete())
        progress().markDone(m_lesson.key);
    if (!wasRight && question.wantsAMove())
        progress().noteMistake(question.table);

    // The last step of a warm-up stays on show, since it completes the chart.
    if (wasRight && !question.wantsAMove() && m_run.stepsDone() < std::ssize(m_lesson.warmUp)) {
        m_stepJustDone = question;
        advance();
    } else {
        enter(Stage::Answered);
        mending().follow(question, given);
    }
}

void LessonController::advance()
{
    if (m_run.isComplete()) {
        enter(Stage::Closing);
        emit celebrationDue();
        return;
    }
    if (std::exchange(m_answer, std::nullopt))
        m_run.deal();
    enter(m_run.counterExample() && m_stage != Stage::Refuting ? Stage::Naming : Stage::Asking);
}

void LessonController::applyRule()
{
    const Position& start = m_lesson.closingPicture;
    if (start == classicStart(m_lesson.kind())) {
        sendToPerfect(start);
    } else {
        beginGame(start, Side::One);
        enter(Stage::Applying);
    }
}

void LessonController::playOut(const Answer& given, Stage stage)
{
    const Move* move = std::get_if<Move>(&given);
    beginGame(m_run.question().table, move ? Side::One : Side::Two);
    if (move)
        model().play(*move);
    enter(stage);
}

} // namespace lastpick
