#pragma once

#include "learn/struggle.h"
#include "school/work_board.h"

namespace lastpick {

class Progress;

/// How a pupil stands with a lesson, in the order in which a teacher wants to know.
enum class LessonStatus { Stuck, AtWork, NotBegun, Passed };

/// One cell of the markbook.
struct LessonReport {
    Q_DECLARE_TR_FUNCTIONS(LessonReport)

public:
    Lesson lesson;
    LessonStatus status = LessonStatus::NotBegun;
    Struggle struggle; ///< Of one who is stuck.
    int stars = 0;     ///< Of one who is at work.
    bool hasChallengeStar = false;
    bool wasRevealed = false;
    /// The other's name, if a pair passed the lesson or last worked at it. Empty if it is unknown.
    std::optional<QString> partner;

    /// The report in a few words, such as "passed, with Finn".
    [[nodiscard]] QString summary() const;
};

/// One row of the markbook: what a player's work says of their learning.
struct PupilReport {
    PlayerWork* work = nullptr; ///< Whoever made the report owns it.
    PlayerInfo player;
    QString className;
    bool isLoaded = false;
    std::optional<Failure> failure; ///< Why the work could not be read whole.
    std::optional<QDateTime> seen;
    QList<LessonReport> begun;
    QList<WorkReport> setWork;

    /// The report on some work, as far as that has been read.
    [[nodiscard]] static PupilReport of(PlayerWork& work, Session& session);

    /// Whether the figures can be trusted.
    [[nodiscard]] bool isWhole() const { return isLoaded && !failure; }
    /// How the pupil stands with any lesson.
    [[nodiscard]] LessonReport on(const Lesson& lesson) const;
    /// How far the pupil is with a piece of set work.
    [[nodiscard]] WorkReport on(const SetWork& piece) const;
    /// Whether the pupil has begun any of some lessons.
    [[nodiscard]] bool hasBegun(const QList<Lesson>& lessons) const;
    /// Whether the pupil is stuck in any of some lessons.
    [[nodiscard]] bool isStuckIn(const QList<Lesson>& lessons) const;
    /// The lessons in which the pupil is stuck.
    [[nodiscard]] QList<LessonReport> stuck() const;
    /// The lessons that the pupil has passed, and the Challenges won.
    [[nodiscard]] LessonSummary passed() const;
};

/// Every lesson of the courses, with a further game's chart before its Challenge.
[[nodiscard]] QList<Lesson> courseLessons();
/// What is offered to a teacher: the lessons of the courses, and good rules for the Lab's chart.
[[nodiscard]] QList<Lesson> usualTasks();
/// A player's latest tries at a lesson, oldest first.
[[nodiscard]] std::vector<Try> triesAt(const Lesson& lesson, const Progress& progress);

} // namespace lastpick
