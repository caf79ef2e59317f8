#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <initializer_list>
#include <limits>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace lastpick {

/// The whole numbers from `least` to `most`, both included.
struct Range {
    int least = 0;
    int most = 0;

    /// Whether the value lies between the ends, or on one.
    [[nodiscard]] constexpr bool contains(int value) const
    {
        return least <= value && value <= most;
    }
};

/// The amounts that one turn may take, such as 1, 3 and 4.
class TakeSet {
public:
    static constexpr Range possible{1, 20};

    /// Allows exactly these amounts, which must be possible ones.
    TakeSet(std::initializer_list<int> amounts = {});
    /// Allows every amount from 1 to the limit.
    [[nodiscard]] static TakeSet upTo(int limit);

    /// Whether a turn may take that many. Any number may be asked about.
    [[nodiscard]] bool allows(int amount) const;
    /// The allowed amounts in rising order.
    [[nodiscard]] std::vector<int> amounts() const;
    /// How many different amounts are allowed.
    [[nodiscard]] int size() const { return static_cast<int>(m_allowed.count()); }
    /// Whether the set has enough amounts for a game: with one, nobody has a choice.
    [[nodiscard]] bool offersAChoice() const { return size() > 1; }
    /// The smallest take. The set must not be empty.
    [[nodiscard]] int least() const { return std::countr_zero(m_allowed.to_ulong()); }
    /// The biggest take. The set must not be empty.
    [[nodiscard]] int most() const
    {
        return std::numeric_limits<unsigned long>::digits - 1
               - std::countl_zero(m_allowed.to_ulong());
    }
    /// The biggest take of a set that runs from 1 without a gap, such as 3 for "1, 2, 3". A set
    /// with gaps has no limit.
    [[nodiscard]] std::optional<int> limit() const;

    /// Allows one more of the possible amounts.
    void add(int amount) { m_allowed.set(static_cast<std::size_t>(amount)); }

    bool operator==(const TakeSet&) const = default;

private:
    std::bitset<possible.most + 1> m_allowed;
};

/// The games. What sets one apart is in its folder in src/games.
enum class GameKind { Sticks, Candy, Wythoff, Kayles };

/// Every game, with its word in codes, files and JSON, which never changes.
inline constexpr std::array gameKeys{
    std::pair{GameKind::Sticks, "sticks"},
    std::pair{GameKind::Candy, "candy"},
    std::pair{GameKind::Wythoff, "wythoff"},
    std::pair{GameKind::Kayles, "kayles"},
};

/// Every game, in the order of GameKind.
inline constexpr auto gameKinds = [] {
    std::array<GameKind, gameKeys.size()> kinds{};
    std::ranges::transform(gameKeys, kinds.begin(), [](const auto& game) { return game.first; });
    return kinds;
}();

/// The games that have a tab each in the window, and those that share the page "More games".
inline constexpr auto frontGames = std::span(gameKinds).first<2>();
inline constexpr auto moreGames = std::span(gameKinds).subspan<2>();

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
