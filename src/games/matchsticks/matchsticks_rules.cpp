// The rule of Matchsticks, and how the computer wins it.

#include "games/games.h"
#include "nim/game_spec.h"

namespace lastpick {
namespace {

/// The sticks beyond the last full bundle. With takes of 1 to 3 a bundle is 4 sticks, so of 21 one
/// is left over. If the last stick loses, that one is not counted.
int sticksLeftOver(const Position& position)
{
    const int bundle = bundleSize(position.rules);
    const int lastStick = position.rules.lastPiece == LastPiece::Loses ? 1 : 0;
    return (position.piecesLeft() + bundle - lastStick) % bundle;
}

/// The pile as groups: full bundles, then the sticks left over, then the last stick if that one
/// loses.
std::vector<Group> bundles(const Position& position)
{
    const bool setsOneAside = position.rules.lastPiece == LastPiece::Loses && !position.isEmpty();
    const int size = bundleSize(position.rules);
    int loose = position.piecesLeft() - (setsOneAside ? 1 : 0);
    std::vector<Group> groups;
    for (; loose >= size; loose -= size)
        groups.push_back({0, size, GroupRole::Settled});
    if (loose > 0)
        groups.push_back({0, loose, GroupRole::LeftOver});
    if (setsOneAside)
        groups.push_back({0, 1, GroupRole::LastOne});
    return groups;
}

/// One pile, from which a turn takes one of a few amounts.
class MatchsticksSpec : public GameSpec {
public:
    /// Sets the usual start, and the limits of other starts.
    MatchsticksSpec()
        : GameSpec({.classicStart = sticks(21),
                    .rowCount = {1, 1},
                    .rowSize = limits::sticks,
                    .surprisingSize = {11, 40},
                    .takes = Takes::Chosen})
    {}

    /// The rule: take 1, 2 or 3 sticks, or what the house rules allow, but no more than are left.
    [[nodiscard]] std::vector<Move> legalMoves(const Position& position) const override
    {
        std::vector<Move> moves;
        for (const int count : position.rules.takes.amounts()) {
            if (count <= position.piecesLeft())
                moves.emplace_back(0, count);
        }
        return moves;
    }

    /// With the usual rules, the player to move wins unless the pile is a multiple of 4. From
    /// there, whatever they take, the other player takes the rest of that bundle.
    [[nodiscard]] bool isWinning(const Position& position) const override
    {
        if (position.rules.takes.limit())
            return sticksLeftOver(position) != 0;
        // Takes with gaps, such as 1, 3 and 4, make no bundles, so each pile is worked out.
        return pileChart(position.rules, position.piecesLeft()).back() == Standing::Win;
    }

    /// The strategy: leave whole bundles, which with the usual rules is a multiple of 4.
    [[nodiscard]] Move winningMove(const Position& position) const override
    {
        if (position.rules.takes.limit())
            return {0, sticksLeftOver(position)};
        return GameSpec::winningMove(position);
    }

    /// Puzzles get harder through bigger piles, and then bigger limits.
    [[nodiscard]] std::array<Recipe, 3> puzzles() const override
    {
        return {{{.rowSize = {4, 22}, .takeLimit = {2, 3}},
                 {.rowSize = {13, 30}, .takeLimit = {3, 5}},
                 {.rowSize = {21, 40}, .takeLimit = {3, 9}, .lastPieceLosesPercent = 50}}};
    }

    /// The picture of the strategy: bundles, or for takes with gaps the traps themselves.
    [[nodiscard]] Secret secretOf(const Position& position) const override
    {
        if (position.rules.takes.limit())
            return {Picture::Bundles, bundles(position)};
        Secret secret{Picture::Traps};
        int pile = 0;
        for (const Standing standing : pileChart(position.rules, position.piecesLeft())) {
            if (standing == Standing::Trap)
                secret.traps.push_back(pile);
            ++pile;
        }
        return secret;
    }
};

} // namespace

/// The game's rules, for the list in games/games.h.
const GameSpec& matchsticksSpec()
{
    static const MatchsticksSpec spec;
    return spec;
}

} // namespace lastpick
