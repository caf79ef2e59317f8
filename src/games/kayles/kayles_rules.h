// What the words and the art of Kayles need to know of its secret. Each pin is a row of its own,
// which holds 1 while the pin stands.
#pragma once

#include "nim/position.h"

namespace lastpick::kayles {

constexpr Range pinCount{1, 30};
/// Players learn the worths of the groups of 1 to so many pins.
constexpr int chartedPins = 12;

/// The pins that stand side by side, from left to right, and counted from 0.
[[nodiscard]] std::vector<Range> groupsOf(const Position& position);

/// Whether each group has a twin, so that the second player can copy every move.
[[nodiscard]] bool isMirror(const Position& position);

/// The row of candies that a group of so many pins plays like: its Sprague-Grundy value.
[[nodiscard]] int worthOf(int pins);

/// What the groups' rows of candies leave without partners.
[[nodiscard]] int worthOf(const Position& position);

} // namespace lastpick::kayles
