// What the words and the art of Wythoff's game need to know of its secret.
#pragma once

#include "nim/position.h"

namespace lastpick::wythoff {

/// How much longer one row is than the other.
[[nodiscard]] int gapOf(const Position& position);

/// The one trap that has the same gap, with its short row first.
[[nodiscard]] Position trapWithGapOf(const Position& position);

} // namespace lastpick::wythoff
