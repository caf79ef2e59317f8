#pragma once

#include "nim/dice.h"
#include "nim/solver.h"

namespace lastpick {

/// How to make puzzles of one sort.
struct Recipe {
    GameKind kind = GameKind::Sticks;
    Range rowCount{1, 1};
    Range rowSize;
    Range takeLimit{limits::classicTakeLimit, limits::classicTakeLimit};
    int lastPieceLosesPercent = 0;
    std::optional<Standing> standing = Standing::Win; ///< Empty to toss a coin for it.
    int longestRow = 0;                               ///< One row holds at least this many.
    bool (*suits)(const Position&) = nullptr;         ///< Any further wish.
};

/// Whether two positions differ at most in the order of their heaps.
[[nodiscard]] bool isSamePuzzle(const Position& one, const Position& other);
/// Whether a list holds the puzzle, with its rows in any order.
[[nodiscard]] bool isAmong(const Position& puzzle, const std::vector<Position>& others);
/// Whether no two rows hold equally many, empty ones aside, so that mirroring is not enough.
[[nodiscard]] bool hasDifferentRows(const Position& position);

/// A puzzle unlike those to avoid. The recipe must allow more puzzles than are avoided.
[[nodiscard]] Position randomPuzzle(const Recipe& recipe, const std::vector<Position>& avoid,
                                    Dice& dice);

} // namespace lastpick
