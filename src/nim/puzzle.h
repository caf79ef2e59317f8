#pragma once

#include "nim/dice.h"
#include "nim/solver.h"

namespace lastpick {

/// What a puzzle must look like, beyond its sizes.
enum class Shape {
    Any,
    TakesOne,           ///< The winning move takes one piece.
    TakesSome,          ///< It takes more than one, and less than the limit.
    TakesMost,          ///< It takes as many as the rules allow.
    EvenTotal,          ///< The pieces add up to an even number, as they do in many traps.
    AllDifferent,       ///< No two rows are equal, so mirroring is not enough.
    EqualRows,          ///< Two rows are equal, so the position looks like a mirror.
    LeadsToOneTwoThree, ///< The winning move leaves rows of 1, 2 and 3.
    ThreeOfASize,       ///< Three rows have a group of the size that lacks a partner.
    OneBigRow,          ///< All rows but one are single candies.
};

/// How to make puzzles of one sort.
struct Recipe {
    GameKind kind = GameKind::Sticks;
    Range rowCount{1, 1};
    Range rowSize;
    Range takeLimit{limits::classicTakeLimit, limits::classicTakeLimit};
    int lastPieceLosesPercent = 0;
    Shape shape = Shape::Any;
    std::optional<Standing> standing = Standing::Win; ///< Empty to toss a coin for it.
    int longestRow = 0;                               ///< One row holds at least this many.
    bool (*suits)(const Position&) = nullptr;         ///< A further wish, of its own game.
};

/// Whether two positions differ at most in the order of their heaps.
[[nodiscard]] bool isSamePuzzle(const Position& one, const Position& other);
/// Whether a list holds the puzzle, with its rows in any order.
[[nodiscard]] bool isAmong(const Position& puzzle, const std::vector<Position>& others);
/// Whether two rows that are not empty hold equally many.
[[nodiscard]] bool hasEqualRows(const Position& position);

/// A puzzle unlike those to avoid. The recipe must allow more puzzles than are avoided.
[[nodiscard]] Position randomPuzzle(const Recipe& recipe, const std::vector<Position>& avoid,
                                    Dice& dice);

} // namespace lastpick
