#pragma once

#include "core/take_set.h"

#include <array>

namespace lastpick {

/// Each layer has one switch over this, in its games/games.cpp, and no other code asks which it is.
enum class GameKind { Sticks, Candy };
inline constexpr std::array gameKinds{GameKind::Sticks, GameKind::Candy};

/// What making the game's last move does to the player who makes it.
enum class LastPiece { Wins, Loses };

namespace limits {
constexpr Range sticks{1, 100};
constexpr Range take{1, 9};
constexpr Range takeLimit{2, 9};

constexpr Range rowCount{2, 6};
constexpr Range rowSize{0, 15};
constexpr Range classicRowSize{1, 7};
constexpr int classicTakeLimit = 3;
} // namespace limits

/// Which game is played, and with which house rules.
struct Rules {
    GameKind kind = GameKind::Sticks;
    TakeSet takes = TakeSet::upTo(limits::classicTakeLimit);
    LastPiece lastPiece = LastPiece::Wins;

    bool operator==(const Rules&) const = default;
};

} // namespace lastpick
