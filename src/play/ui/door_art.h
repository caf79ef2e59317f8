#pragma once

// The pictures on the cards that a loss offers. Each lies on the felt of its game.

#include "nim/opponent.h"
#include "widgets/painting.h"

namespace lastpick {

/// Three of the game's pieces, and a question mark.
[[nodiscard]] Drawing secretDoor(GameKind kind);
/// The review's mark of a mistake.
[[nodiscard]] Drawing slipDoor(GameKind kind);
/// The chart's mark of a trap.
[[nodiscard]] Drawing starterDoor(GameKind kind);
/// A robot's face.
[[nodiscard]] Drawing robotDoor(GameKind kind, Level level);

} // namespace lastpick
