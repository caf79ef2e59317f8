#pragma once

#include "nim/dice.h"
#include "nim/hint.h"
#include "nim/puzzle.h"

namespace lastpick {

/// Whether the players may choose which amounts a turn takes.
enum class Takes { Chosen, Any };

/// The positions from which a game may start.
struct StartLimits {
    Position classicStart; ///< The start until someone changes it.
    Range rowCount;
    Range rowSize;
    Range surprisingSize; ///< Rows of these sizes last a few turns.
    Takes takes = Takes::Any;

    /// Whether a move has to name its row.
    [[nodiscard]] bool hasRows() const { return rowCount.most > 1; }
};

/// A game's small positions, laid out so that a player can find its secret by marking them.
struct ChartSpec {
    std::vector<Position> cells; ///< Each comes after all those that its moves reach.
    int columns = 10;
    /// The row of candies that a cell plays like, if that is asked and not only "Is it a trap?".
    int (*worthOf)(const Position&) = nullptr;
};

/// One game's rule and strategy. Each game derives from it in games/NAME/NAME_rules.cpp, and
/// overrides what it needs.
class GameSpec : public StartLimits {
public:
    /// A game with those limits.
    explicit GameSpec(StartLimits starts) : StartLimits(std::move(starts)) {}
    /// Games are used through this class.
    virtual ~GameSpec() = default;

    ChartSpec chart; ///< By default it has no cells, and the game no chart of its own.

    /// The rule: every move that the player to move may make.
    [[nodiscard]] virtual std::vector<Move> legalMoves(const Position& position) const = 0;
    /// The strategy: the biggest move that leaves a trap, in a position that is not over and has
    /// one. By default, each move is tried. Ties go to the first.
    [[nodiscard]] virtual Move winningMove(const Position& position) const;
    /// How to make puzzles for paper, from easy to hard. Each must allow 24 different ones.
    [[nodiscard]] virtual std::array<Recipe, 3> puzzles() const = 0;
    /// Whether no legal move is left. By default, that is when too few pieces are left for any
    /// take.
    [[nodiscard]] virtual bool isOver(const Position& position) const;
    /// Whether the player to move can force a win. By default, every move is searched, which is too
    /// slow for a game with thousands of positions.
    [[nodiscard]] virtual bool isWinning(const Position& position) const;
    /// The groups that show who is winning. By default, none.
    [[nodiscard]] virtual Secret secretOf(const Position& /*position*/) const { return {}; }
    /// The sizes that decide the game, whatever their order. By default, those of the rows.
    [[nodiscard]] virtual std::vector<int> heaps(const Position& position) const
    {
        return position.rows;
    }
    /// Random rows for a puzzle or for "Surprise me". By default, each has any of the sizes.
    [[nodiscard]] virtual std::vector<int> rollRows(int rows, Range sizes, Dice& dice) const;
    /// The move that a digit key makes in a row. By default, it takes that many from there.
    [[nodiscard]] virtual Move moveFrom(int row, int count) const { return {row, count}; }
};

/// The rules of a game. games/all_rules.cpp has the list.
[[nodiscard]] const GameSpec& specOf(GameKind kind);

/// A game's usual start, such as 21 sticks.
[[nodiscard]] Position classicStart(GameKind kind);

} // namespace lastpick
