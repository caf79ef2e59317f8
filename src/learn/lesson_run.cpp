#include "learn/lesson_run.h"

#include <algorithm>
#include <utility>

namespace lastpick {
namespace {

constexpr int missesBeforeHelp = 2;
constexpr std::size_t tablesNotRepeated = 4;
// Some cases have only one table, so the wish for a new and telling one must give way in the end.
constexpr int candidatesPerPuzzle = 12;

/// More help with each further miss. A lesson without a picture has only the answer to help with.
Support supportAfter(int misses, Aid aid)
{
    if (misses < missesBeforeHelp)
        return Support::None;
    return misses == missesBeforeHelp && aid != Aid::None ? Support::Eased : Support::Worked;
}

} // namespace

LessonRun::LessonRun(Lesson lesson, Seed seed, int stepsDone)
    : m_lesson(std::move(lesson)), m_dice(seed),
      m_stepsDone(std::clamp(stepsDone, 0, static_cast<int>(m_lesson.warmUp.size()))),
      m_openCases(m_lesson.cases)
{
    deal();
}

int LessonRun::streak() const
{
    return static_cast<int>(m_lesson.cases.size() - m_openCases.size());
}

void LessonRun::answer(const Answer& answer)
{
    if (isWarmingUp()) {
        finishStep(answer);
        return;
    }
    m_diagnosis.observe(m_question, answer);
    if (!isRight(m_question, answer)) {
        ++m_misses;
        ++m_missesInARow;
        m_openCases = m_lesson.cases;
    } else if (m_question.support != Support::None) {
        m_misses = 0;
    } else if (m_question.ask == Ask::FirstOrSecond) {
        // A reply to the computer's move solves no case: it is known to have a winning move.
        m_openCases.erase(m_openCases.begin() + m_caseAsked);
        m_missesInARow = 0;
    }
}

void LessonRun::noteMended()
{
    if (m_missesInARow != 1)
        return;
    m_isMended = true;
    m_misses = 1;
}

void LessonRun::deal()
{
    m_part = m_stepsDone < std::ssize(m_lesson.warmUp) ? Part::WarmUp : Part::Puzzles;
    const std::optional<WrongRule> rule = m_diagnosis.finding();
    m_counterExample = rule ? smallestCounterExample(*rule, m_question.table) : std::nullopt;
    if (isWarmingUp()) {
        m_question = m_lesson.warmUp.at(m_stepsDone);
    } else if (m_counterExample) {
        m_question = m_counterExample->question;
        m_diagnosis = {};
    } else {
        dealPuzzleQuestion();
    }
    m_isMended = false;
    m_latestTables.push_back(m_question.table);
    if (m_latestTables.size() > tablesNotRepeated)
        m_latestTables.erase(m_latestTables.begin());
}

void LessonRun::finishStep(const Answer& answer)
{
    ++m_stepsDone;
    if (m_question.ask == Ask::RowToChange && isRight(m_question, answer))
        m_lesson.warmUp.at(m_stepsDone).row = std::get<int>(answer);
}

void LessonRun::dealPuzzleQuestion()
{
    for (int left = candidatesPerPuzzle; left > 0; --left) {
        m_question = rollFreshQuestion();
        const bool mayRepeat = left <= candidatesPerPuzzle / 2;
        if ((mayRepeat || !isAmong(m_question.table, m_latestTables))
            && m_diagnosis.isTestedBy(m_question))
            return;
    }
}

Question LessonRun::rollFreshQuestion()
{
    Question question = rollQuestion();
    // After a miss every case is open, so there is another table.
    while (m_missesInARow > 0 && isSamePuzzle(question.table, m_latestTables.back()))
        question = rollQuestion();
    return question;
}

Question LessonRun::rollQuestion()
{
    m_caseAsked = m_dice.roll({0, static_cast<int>(m_openCases.size()) - 1});
    Question question{.support = supportAfter(m_misses, m_lesson.aid)};
    const Recipe& recipe =
        question.support == Support::None ? m_openCases.at(m_caseAsked) : m_lesson.easier;
    question.table = randomPuzzle(recipe, {}, m_dice);
    // A rule that answers the opponent shows itself only once the opponent has moved.
    const std::optional<WrongRule> suspect = m_diagnosis.suspect();
    if (suspect && !m_isMended && needsLastMove(*suspect) && isWinning(question.table)) {
        question.ask = Ask::WinningMove;
        question.lastMove = Move{m_dice.roll({0, question.table.rowCount() - 1}),
                                 m_dice.roll({1, std::min(3, question.table.rules.takes.most())})};
    }
    return question;
}

} // namespace lastpick
