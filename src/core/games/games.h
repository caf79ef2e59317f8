#pragma once

#include "core/game_spec.h"

namespace lastpick {

/// One pile, with a few allowed takes.
[[nodiscard]] const GameSpec& matchsticksSpec();
/// Nim.
[[nodiscard]] const GameSpec& candyTrailSpec();
/// Two rows, and a queen's moves.
[[nodiscard]] const GameSpec& wythoffSpec();

} // namespace lastpick
