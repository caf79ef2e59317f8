#pragma once

#include "nim/take_set.h"

#include <array>
#include <span>
#include <utility>

namespace lastpick {

/// Each layer has one switch over this, in its games/games.cpp, and no other code asks which it is.
enum class GameKind { Sticks, Candy, Wythoff, Kayles };
inline constexpr std::array gameKinds{GameKind::Sticks, GameKind::Candy, GameKind::Wythoff,
                                      GameKind::Kayles};

/// The word for each game in codes, files and JSON. It never changes.
inline constexpr std::array gameKeys{
    std::pair{GameKind::Sticks, "sticks"},
    std::pair{GameKind::Candy, "candy"},
    std::pair{GameKind::Wythoff, "wythoff"},
    std::pair{GameKind::Kayles, "kayles"},
};
static_assert(gameKeys.size() == gameKinds.size(), "Each game needs its word");

/// The first two have a tab and a course each. The others share the page "More games".
inline constexpr auto frontGames = std::span(gameKinds).first<2>();
inline constexpr auto moreGames = std::span(gameKinds).subspan<2>();

/// Whether a game is one of the first two.
[[nodiscard]] constexpr bool isFrontGame(GameKind kind)
{
    return kind <= frontGames.back();
}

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
