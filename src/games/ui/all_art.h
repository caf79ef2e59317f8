#pragma once

#include "play/ui/board/game_art.h"

namespace lastpick {

/// One pile, with a few allowed takes.
[[nodiscard]] const GameArt& matchsticksArt();
/// Nim.
[[nodiscard]] const GameArt& candyTrailArt();
/// Two rows, and a queen's moves.
[[nodiscard]] const GameArt& wythoffArt();
/// A row of pins.
[[nodiscard]] const GameArt& kaylesArt();

} // namespace lastpick
