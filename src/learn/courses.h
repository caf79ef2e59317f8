// What a game's course says of the game itself. lesson.h has the lessons.
#pragma once

#include "learn/lesson.h"
#include "nim/puzzle.h"

namespace lastpick {

/// How to make the starts of a game's Challenge: won and lost ones that only its rule tells apart.
[[nodiscard]] Recipe challengeRecipe(GameKind game);

/// What a turn may take, in five words if the game's course has them.
[[nodiscard]] QString briefTurnRule(const Rules& rules);

} // namespace lastpick
