#pragma once

#include "text/game_words.h"

namespace lastpick {

/// One pile, with a few allowed takes.
[[nodiscard]] const GameWords& matchsticksWords();
/// Nim.
[[nodiscard]] const GameWords& candyTrailWords();
/// Two rows, and a queen's moves.
[[nodiscard]] const GameWords& wythoffWords();
/// A row of pins.
[[nodiscard]] const GameWords& kaylesWords();

} // namespace lastpick
