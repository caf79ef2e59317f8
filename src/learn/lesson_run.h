#pragma once

#include "learn/diagnosis.h"
#include "learn/lesson.h"

namespace lastpick {

/// One go at a lesson: its warm-up, and then puzzles until each case is solved in one run.
class LessonRun {
public:
    /// Stands at the first question after the steps of the warm-up that are done already.
    LessonRun(Lesson lesson, Seed seed, int stepsDone = 0);

    /// The lesson being played.
    [[nodiscard]] const Lesson& lesson() const { return m_lesson; }
    /// What is being asked, or was just answered.
    [[nodiscard]] const Question& question() const { return m_question; }
    /// The wrong rule that this question was dealt to refute, if it was.
    [[nodiscard]] const std::optional<CounterExample>& counterExample() const
    {
        return m_counterExample;
    }
    /// How many questions of the warm-up have been answered.
    [[nodiscard]] int stepsDone() const { return m_stepsDone; }
    /// Whether the question belongs to the warm-up.
    [[nodiscard]] bool isWarmingUp() const { return m_part == Part::WarmUp; }
    /// The cases solved on the plain table since the latest miss.
    [[nodiscard]] int streak() const;
    /// Whether every case is among them.
    [[nodiscard]] bool isComplete() const { return m_openCases.empty(); }

    /// Counts the one answer that a question gets.
    void answer(const Answer& answer);
    /// Hears that the missed table was solved at another try. After a lone miss that is practice
    /// enough, so the next puzzle counts.
    void noteMended();
    /// Moves on to the next question. The lesson must not be complete.
    void deal();

private:
    enum class Part { WarmUp, Puzzles };

    /// Moves the warm-up on, in the row that the player chose if that was a right one.
    void finishStep(const Answer& answer);
    /// A puzzle of an open case or, after misses, an easier one. It tests a suspected rule.
    void dealPuzzleQuestion();
    /// One candidate for that, which is never the table that was just missed.
    [[nodiscard]] Question rollFreshQuestion();
    /// Any candidate.
    [[nodiscard]] Question rollQuestion();

    Lesson m_lesson;
    Dice m_dice;
    Part m_part = Part::WarmUp;
    int m_stepsDone;
    Question m_question;
    std::vector<Recipe> m_openCases;
    int m_caseAsked = 0;    ///< The question's place among the open cases.
    int m_misses = 0;       ///< Since help was last taken away.
    int m_missesInARow = 0; ///< Since a case was last solved.
    bool m_isMended = false;
    std::vector<Position> m_latestTables;
    Diagnosis m_diagnosis;
    std::optional<CounterExample> m_counterExample;
};

} // namespace lastpick
