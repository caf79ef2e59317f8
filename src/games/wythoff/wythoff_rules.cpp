#include "games/wythoff/wythoff_rules.h"

#include "games/games.h"
#include "nim/game_spec.h"

#include <algorithm>
#include <bitset>

namespace lastpick {
namespace {

constexpr int longestShore = 20;

/// Two rows of shells.
Position shells(int first, int second)
{
    return {{GameKind::Wythoff, TakeSet::upTo(longestShore)}, {first, second}};
}

/// Two rows. A turn takes any number from one, or the same number from both.
class WythoffSpec : public GameSpec {
public:
    /// Sets the usual start, the limits of other starts, and a chart from 0-0 to 7-10.
    WythoffSpec()
        : GameSpec({.classicStart = shells(6, 8),
                    .rowCount = {2, 2},
                    .rowSize = {0, longestShore},
                    .surprisingSize = {3, 13}})
    {
        chart.columns = 11;
        for (int cell = 0; cell < 8 * chart.columns; ++cell)
            chart.cells.push_back(shells(cell / chart.columns, cell % chart.columns));
    }

    /// Puzzles get harder through longer rows.
    [[nodiscard]] std::array<Recipe, 3> puzzles() const override
    {
        return {twoRows({1, 8}), twoRows({3, 11}), twoRows({6, 14})};
    }

    /// The rule: take any number from one row, or the same number from both.
    [[nodiscard]] std::vector<Move> legalMoves(const Position& position) const override
    {
        std::vector<Move> moves;
        for (const int row : {0, 1}) {
            for (int count = 1; count <= position.piecesIn(row); ++count)
                moves.emplace_back(row, count);
        }
        for (int count = 1; count <= std::ranges::min(position.rows); ++count)
            moves.push_back(Move(0, count).with(1, count));
        return moves;
    }

    /// The strategy: each gap between the rows has one trap, and all else is won.
    [[nodiscard]] bool isWinning(const Position& position) const override
    {
        return position.sortedHeaps() != wythoff::trapWithGapOf(position).rows;
    }

    /// The picture of the strategy: what the rows have in common, and the gap.
    [[nodiscard]] Secret secretOf(const Position& position) const override
    {
        const int common = std::ranges::min(position.rows);
        Secret secret;
        for (int row = 0; row < position.rowCount(); ++row) {
            secret.groups.push_back({row, common, GroupRole::Settled});
            secret.groups.push_back({row, position.piecesIn(row) - common, GroupRole::LeftOver});
        }
        std::erase_if(secret.groups, [](const Group& group) { return group.size == 0; });
        return secret;
    }

private:
    /// Won positions with rows of these sizes.
    static Recipe twoRows(Range size)
    {
        return {.kind = GameKind::Wythoff, .rowCount = {2, 2}, .rowSize = size};
    }
};

} // namespace

int wythoff::gapOf(const Position& position)
{
    return std::abs(position.rows.front() - position.rows.back());
}

Position wythoff::trapWithGapOf(const Position& position)
{
    const int gap = gapOf(position);
    // When the last shell loses, 2-2 and 0-1 take the places of 0-0 and 1-2.
    if (position.rules.lastPiece == LastPiece::Loses && gap < 2)
        return {position.rules, gap == 0 ? std::vector{2, 2} : std::vector{0, 1}};
    // Each trap begins with the smallest number that no trap with a smaller gap has.
    std::bitset<64> isUsed;
    int shortRow = 0;
    for (int smallerGap = 0; smallerGap < gap; ++smallerGap) {
        isUsed.set(shortRow).set(shortRow + smallerGap);
        while (isUsed.test(shortRow))
            ++shortRow;
    }
    return {position.rules, {shortRow, shortRow + gap}};
}

/// The game's rules, for the list in games/games.h.
const GameSpec& wythoffSpec()
{
    static const WythoffSpec spec;
    return spec;
}

} // namespace lastpick
