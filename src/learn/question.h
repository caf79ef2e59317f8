#pragma once

#include "nim/solver.h"

#include <variant>

namespace lastpick {

/// What a question wants to know. The last four are the steps of the method for Candy Trail.
enum class Ask {
    FirstOrSecond, ///< A winning move, or GoSecond if there is none.
    WinningMove,   ///< A winning move, of which there is at least one.
    WinOrTrap,     ///< The Standing of a pile in the chart.
    NextGroup,     ///< The size of the biggest group that fits into the rest of a row.
    LoneGroup,     ///< The size of the biggest group without a partner.
    RowToChange,   ///< A row that has that group.
    NewRow,        ///< The move that turns that row into what the other rows need.
};

/// How much a question gives away. Only an answer with no support proves anything.
enum class Support {
    None,   ///< The plain table.
    Eased,  ///< A small table, with the lesson's picture if it has one.
    Worked, ///< The same, with the answer and its reason.
};

/// One thing that a lesson asks.
struct Question {
    Position table;
    Ask ask = Ask::FirstOrSecond;
    Support support = Support::None;
    std::optional<Move> lastMove; ///< The computer's move that left this table, if it made one.
    int row = 0;                  ///< The row that a step of the method is about.
    int grouped = 0;              ///< How many of that row's candies are in groups so far.

    /// Whether it is answered at the table, rather than by choosing a word or a number.
    [[nodiscard]] bool wantsAMove() const;
};

/// The answer that lets the computer start.
struct GoSecond {
    bool operator==(const GoSecond&) const = default;
};

/// What a player can say. The number is a group's size or a row, as the question asks.
using Answer = std::variant<Move, GoSecond, Standing, int>;

/// Every answer that the question allows, right or wrong.
[[nodiscard]] std::vector<Answer> possibleAnswers(const Question& question);
/// Judges one of the possible answers.
[[nodiscard]] bool isRight(const Question& question, const Answer& answer);
/// The answer to show. Some questions have other right ones too.
[[nodiscard]] Answer solutionOf(const Question& question);

/// The groups of 8, 4, 2 and 1 that make up a number, biggest first.
[[nodiscard]] std::vector<int> groupsIn(int size);
/// The size of the biggest group without a partner, or 0 if each has one.
[[nodiscard]] int loneGroup(const Position& table);

/// Asks about every pile from 1 up, which fills the chart.
[[nodiscard]] std::vector<Question> chartSteps(int biggestPile);
/// Has the player split every row, one group at a time.
[[nodiscard]] std::vector<Question> splittingSteps(const Position& table);
/// Leads from a won table's groups to its move.
[[nodiscard]] std::vector<Question> methodSteps(const Position& table, Support support);

} // namespace lastpick
