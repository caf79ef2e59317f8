#pragma once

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
    EqualRows,          ///< Two rows are equal, so the table looks like a mirror.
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

} // namespace lastpick
