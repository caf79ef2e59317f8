#pragma once

#include "nim/chart.h"
#include "nim/dice.h"
#include "nim/hint.h"

namespace lastpick {

/// Whether the players may choose which amounts a turn takes.
enum class Takes { Chosen, Any };

/// The tables from which a game may start.
struct StartLimits {
    Position classicStart; ///< The start until someone changes it.
    Range rowCount;
    Range rowSize;
    Range surprisingSize; ///< Rows of these sizes last a few turns.
    Takes takes = Takes::Any;

    /// Whether a move has to name its row.
    [[nodiscard]] bool hasRows() const { return rowCount.most > 1; }
};

/// All that sets one game's rules apart. Each game derives from it in core/games, and overrides
/// what it needs.
class GameSpec : public StartLimits {
public:
    /// A game with those limits.
    explicit GameSpec(StartLimits starts) : StartLimits(std::move(starts)) {}
    /// Games are used through this class.
    virtual ~GameSpec() = default;

    /// How to make puzzles for paper, from easy to hard. Each must allow 24 different ones.
    [[nodiscard]] virtual std::array<Recipe, 3> puzzles() const = 0;
    /// The starts of its Challenge, if it has no course: won and lost ones. By default, hard
    /// puzzles.
    [[nodiscard]] virtual Recipe challenge() const { return puzzles().back(); }
    /// Its "Find the secret". By default it has no cells, and is not offered.
    [[nodiscard]] virtual Chart chart() const { return {}; }
    /// By default, each allowed amount from each row.
    [[nodiscard]] virtual std::vector<Move> legalMoves(const Position& position) const;
    /// Whether there are none. By default, that is when too few pieces are left for any take.
    [[nodiscard]] virtual bool isOver(const Position& position) const;
    /// By default, a search of every move. A game with thousands of tables brings its own rule.
    [[nodiscard]] virtual bool isWinning(const Position& position) const;
    /// The groups that show who is winning. By default, none.
    [[nodiscard]] virtual Secret secretOf(const Position& /*position*/) const { return {}; }
    /// The sizes that decide the game, whatever their order. By default, those of the rows.
    [[nodiscard]] virtual std::vector<int> heaps(const Position& position) const
    {
        return position.rows;
    }
    /// The rows of a puzzle or a surprise. By default, each has any of the sizes.
    [[nodiscard]] virtual std::vector<int> rollRows(int rows, Range sizes, Dice& dice) const;
    /// The move that a digit stands for in a row. By default, it takes that many from there.
    [[nodiscard]] virtual Move moveFrom(int row, int count) const { return {row, count}; }
};

/// The rules of a game. core/games/games.cpp has the list.
[[nodiscard]] const GameSpec& specOf(GameKind kind);

/// A game's usual start, such as 21 sticks.
[[nodiscard]] Position classicStart(GameKind kind);

} // namespace lastpick
