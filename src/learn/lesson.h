#pragma once

#include "learn/question.h"
#include "nim/puzzle.h"

#include <string>

namespace lastpick {

/// How a lesson is passed.
enum class Goal {
    Puzzles,   ///< A puzzle of each case, all right in a row. LessonRun deals them.
    Challenge, ///< A whole game of each case, all won in a row. Challenge deals them.
};

/// The picture with which a lesson helps. The early ones have none: it would tell the secret.
enum class Aid { None, Chart, Groups };

/// A lesson is data. LessonText has its words, under the same key.
struct Lesson {
    std::string key; ///< Stored with the work and typed after --lesson, so it never changes.
    Goal goal = Goal::Puzzles;
    Aid aid = Aid::None;
    Position openingPicture;      ///< Stands beside the introduction.
    Position closingPicture;      ///< Shows the rule, and is then played against Perfect.
    std::vector<Question> warmUp; ///< Asked once and in order. They teach, and prove nothing.
    std::vector<Recipe> cases;    ///< Every kind of case, so that no habit gets them all right.
    Recipe easier;                ///< The small cases that follow two misses.

    /// The game that it belongs to.
    [[nodiscard]] GameKind kind() const { return openingPicture.rules.kind; }
    /// The key of all that it can earn. A Challenge earns a star as well as its tick, because a
    /// stored tick may stand for a single game, which a habit can win.
    [[nodiscard]] std::string rewardKey() const;
};

/// Both courses, in the order in which they are taught.
[[nodiscard]] std::vector<Lesson> courseLessons();

/// The Challenge that one of the more games has in place of a course.
[[nodiscard]] Lesson challengeOf(GameKind kind);

/// The courses, and then those Challenges.
[[nodiscard]] std::vector<Lesson> allLessons();
/// The lesson with that key, if there is one.
[[nodiscard]] std::optional<Lesson> findLesson(const std::string& key);

/// How far a player has come.
struct LessonSummary {
    int passed = 0;
    int total = 0;
    std::vector<GameKind> challengesWon;
    std::vector<std::string> lessons; ///< The keys of those passed, in the order of the courses.
};

/// Sums up the stored keys. Those that it does not know count for nothing.
[[nodiscard]] LessonSummary summaryOf(const std::vector<std::string>& doneKeys);
/// The first lesson with something left to earn, in the course that was begun if only one was.
[[nodiscard]] std::optional<Lesson> nextLesson(const std::vector<std::string>& doneKeys);

} // namespace lastpick
