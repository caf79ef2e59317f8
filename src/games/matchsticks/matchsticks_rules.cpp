#include "games/games.h"
#include "nim/game_spec.h"

namespace lastpick {
namespace {

/// Full bundles, then the sticks left over, then the last stick if that one loses.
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
    /// 21 sticks, or up to 100.
    MatchsticksSpec()
        : GameSpec({.classicStart = sticks(21),
                    .rowCount = {1, 1},
                    .rowSize = limits::sticks,
                    .surprisingSize = {11, 40},
                    .takes = Takes::Chosen})
    {}

    /// Bigger piles, and then bigger limits.
    [[nodiscard]] std::array<Recipe, 3> puzzles() const override
    {
        return {{{.rowSize = {4, 22}, .takeLimit = {2, 3}},
                 {.rowSize = {13, 30}, .takeLimit = {3, 5}},
                 {.rowSize = {21, 40}, .takeLimit = {3, 9}, .lastPieceLosesPercent = 50}}};
    }

    /// By the chart that players fill in.
    [[nodiscard]] bool isWinning(const Position& position) const override
    {
        return pileChart(position.rules, position.piecesLeft()).back() == Standing::Win;
    }

    /// Bundles where a turn can always be topped up to one, and otherwise the traps themselves.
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

/// Its entry in the list of games.
const GameSpec& matchsticksSpec()
{
    static const MatchsticksSpec spec;
    return spec;
}

} // namespace lastpick
