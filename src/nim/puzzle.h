#pragma once

#include "nim/dice.h"
#include "nim/recipe.h"
#include "nim/solver.h"

namespace lastpick {

/// Whether two positions differ at most in the order of their heaps.
[[nodiscard]] bool isSamePuzzle(const Position& one, const Position& other);
/// Whether a list holds the puzzle, with its rows in any order.
[[nodiscard]] bool isAmong(const Position& puzzle, const std::vector<Position>& others);
/// Whether two rows that are not empty hold equally many.
[[nodiscard]] bool hasEqualRows(const Position& position);

/// A puzzle unlike those to avoid. The recipe must allow more puzzles than are avoided.
[[nodiscard]] Position dealPuzzle(const Recipe& recipe, const std::vector<Position>& avoid,
                                  Dice& dice);

} // namespace lastpick
