#pragma once

#include "nim/puzzle.h"
#include "text/failure.h"

#include <QCoreApplication>

#include <string>

namespace lastpick {

/// Chooses the start of a round.
using StartPicker = std::function<Position(Dice&)>;

/// One kind of round in a lesson.
struct RoundCase {
    StartPicker pickStart;
    /// If there are any, the player picks the start: the one of these piles that is a trap.
    std::optional<Range> guesses;
    /// Whether the start is a trap that nobody can know yet. Until it is met, a slip costs no star.
    bool introducesTrap = false;
};

/// The picture with which a lesson helps, until its last star.
enum class Aid {
    None,
    Bundles, ///< The player ties the sticks into bundles.
    Mirror,  ///< Lines join the candies of two rows.
    Groups,  ///< Groups find their partners, or groups of pins show their candies.
    Gap,     ///< What one of two rows has more than the other is framed and counted.
};

/// Anything that a player can pass and a teacher can set. All of them are played as rounds.
struct Lesson {
    Q_DECLARE_TR_FUNCTIONS(Lesson)

public:
    enum class Type {
        Guided,     ///< A level of a course, with cages, pictures and help.
        Challenge,  ///< The end of a course: whole games, with none of those.
        Chart,      ///< The proof of a chart in the Lab.
        SingleGame, ///< One position to win.
        Practice,   ///< The player's own mistakes.
    };

    std::string key; ///< Stored with the work and typed after --lesson, so it never changes.
    Type type = Type::Guided;
    Position position; ///< The start of a single game. Of other types only its rules count.
    LazyText title;    ///< Its name within its course, such as "Big piles".
    LazyText rule;     ///< What it teaches, if anything, in at most ten words. Told at its end.
    LazyText tip;      ///< How to read the pieces, in at most ten words. Told until the last star.
    Aid aid = Aid::None;
    /// One for each star, in the order of play. Every habit must lose one of them.
    std::vector<RoundCase> cases;
    StartPicker easier; ///< The small starts that follow repeated slips, if it has any.

    /// The proof of the chart for some rules. The Lab gives it its cases.
    [[nodiscard]] static Lesson chart(const Rules& rules);
    /// One round from a position.
    [[nodiscard]] static Lesson singleGame(const Position& start);
    /// A round from each of some positions, of which there is at least one.
    [[nodiscard]] static Lesson practice(const std::vector<Position>& starts);

    /// The game that the lesson belongs to.
    [[nodiscard]] GameKind game() const { return position.rules.kind; }
    /// Whether the lesson proves a chart of piles, of which there is one for each set of takes.
    [[nodiscard]] bool isPileChart() const { return key.starts_with("lab-"); }
    /// How many stars pass the lesson: one for each case.
    [[nodiscard]] int stars() const { return static_cast<int>(cases.size()); }
    /// The key of all that the lesson can earn. A Challenge has one beside its own, because an
    /// early release gave its tick for a single game, which a habit can win.
    [[nodiscard]] std::string rewardKey() const;
    /// The name of the lesson's game, or of the Lab.
    [[nodiscard]] QString course() const;
    /// The lesson's name among all, such as "Matchsticks: Big piles".
    [[nodiscard]] QString fullTitle() const;

    /// Lessons with one key are the same.
    bool operator==(const Lesson& other) const { return key == other.key; }
};

/// Every game's course, in the order of teaching. Each ends with its Challenge, which is all that
/// a game has until somebody writes lessons for it. courses.cpp has them.
[[nodiscard]] const std::vector<Lesson>& allLessons();
/// The lessons of one game's course.
[[nodiscard]] std::vector<Lesson> courseOf(GameKind game);
/// How to make the starts of a game's Challenge: won and lost ones that only its rule tells apart.
[[nodiscard]] Recipe challengeRecipe(GameKind game);
/// What a turn may take, in five words if the game's course has them.
[[nodiscard]] QString briefTurnRule(const Rules& rules);
/// The lesson of a course that has the key, if there is one.
[[nodiscard]] std::optional<Lesson> findLesson(const std::string& key);

/// How far a player has come through the courses.
struct LessonSummary {
    int passed = 0;
    int total = 0;
    std::vector<GameKind> challengesWon;
    std::vector<std::string> lessons; ///< The keys of those passed, in the order of the courses.
};

/// Sums up the stored keys of passed lessons. Those that no course has count for nothing.
[[nodiscard]] LessonSummary summaryOf(const std::vector<std::string>& doneKeys);
/// The first lesson with something left to earn, from the one last played on, and then round again.
[[nodiscard]] std::optional<Lesson> nextLesson(const std::vector<std::string>& doneKeys,
                                               const std::string& lastPlayed);

/// The part of a key that stands for the takes of a chart, such as "134" or "134-misere".
[[nodiscard]] QString rulesKey(const Rules& rules);
/// The rules of a key such as "lab-134", if it is one.
[[nodiscard]] std::optional<Rules> rulesOfLabKey(const QString& key);

} // namespace lastpick
