#pragma once

#include "nim/dice.h"
#include "nim/position.h"

namespace lastpick {

/// Which of a game's three recipes for puzzles a sheet uses.
enum class Difficulty { Easy, Medium, Hard };

namespace limits {
constexpr Range worksheetPuzzles{1, 24};
} // namespace limits

/// What a worksheet is to hold.
struct WorksheetOptions {
    std::optional<GameKind> kind; ///< Empty for an equal share of each front game.
    /// The takes of every pile and the ending of every puzzle. Without them, both vary with the
    /// difficulty.
    std::optional<Rules> rules;
    Difficulty difficulty = Difficulty::Medium;
    int count = 12;
};

/// One sheet as it is printed.
struct Worksheet {
    int number = 0;                ///< The key carries it too, so that they can be matched.
    std::vector<Position> puzzles; ///< Game by game, and shuffled.
};

/// A sheet whose puzzles all differ. A third are traps, as far as the difficulty has that many.
/// Their count is held within the limits.
[[nodiscard]] Worksheet randomWorksheet(const WorksheetOptions& options, Dice& dice);

} // namespace lastpick
