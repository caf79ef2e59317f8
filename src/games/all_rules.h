#pragma once

#include "nim/game_spec.h"

namespace lastpick {

/// One pile, with a few allowed takes.
[[nodiscard]] const GameSpec& matchsticksSpec();
/// Nim.
[[nodiscard]] const GameSpec& candyTrailSpec();
/// Two rows, and a queen's moves.
[[nodiscard]] const GameSpec& wythoffSpec();
/// A row of pins.
[[nodiscard]] const GameSpec& kaylesSpec();

} // namespace lastpick
