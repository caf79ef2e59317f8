// What the words and the art of Wythoff's game need to know of its secret.
#pragma once

#include "nim/position.h"

namespace lastpick::wythoff {

/// The chart has the positions from 0-0 to 7-10, line by line.
constexpr int chartColumns = 11;
constexpr int chartLines = 8;

/// How much longer one row is than the other.
[[nodiscard]] int gapOf(const Position& position);

/// The one trap that has the same gap, with its short row first.
[[nodiscard]] Position trapWithGapOf(const Position& position);

} // namespace lastpick::wythoff
