#include "games/games.h"
#include "nim/game_spec.h"

#include <algorithm>

namespace lastpick {
namespace {

constexpr std::array groupSizes{8, 4, 2, 1};

/// Marks one group of that size. Any would do; one in the row to play in points at the move.
void markLeftOver(std::vector<Group>& groups, int size, int rowToPlayIn)
{
    auto group = std::ranges::find_if(
        groups, [&](const Group& each) { return each.size == size && each.row == rowToPlayIn; });
    if (group == groups.end())
        group = std::ranges::find(groups, size, &Group::size);
    group->role = GroupRole::LeftOver;
}

/// Each row in groups of 8, 4, 2 and 1, with one left over of every size that cannot pair up.
std::vector<Group> partners(const Position& position)
{
    std::vector<Group> groups;
    for (int row = 0; row < position.rowCount(); ++row) {
        for (const int size : groupSizes) {
            if ((position.piecesIn(row) & size) != 0)
                groups.push_back({row, size, GroupRole::Settled});
        }
    }
    for (const int size : groupSizes) {
        if ((nimSum(position) & size) != 0)
            markLeftOver(groups, size, bestMove(position).row());
    }
    return groups;
}

/// Each row as one group, with the big one marked. Partners would point at the losing move here.
std::vector<Group> wholeRows(const Position& position)
{
    std::vector<Group> groups;
    for (int row = 0; row < position.rowCount(); ++row) {
        if (const int size = position.piecesIn(row); size > 0)
            groups.push_back({row, size, size > 1 ? GroupRole::LeftOver : GroupRole::Settled});
    }
    return groups;
}

/// Single candies: the last is set aside, and the others pair up or leave one over.
std::vector<Group> singles(const Position& position)
{
    std::vector<Group> groups;
    for (int row = 0; row < position.rowCount(); ++row) {
        if (position.piecesIn(row) == 1)
            groups.push_back({row, 1, GroupRole::Settled});
    }
    if (groups.empty())
        return groups;
    groups.back().role = GroupRole::LastOne;
    if (groups.size() % 2 == 0)
        groups.front().role = GroupRole::LeftOver;
    return groups;
}

/// Several rows, from one of which a turn takes any number.
class CandyTrailSpec : public GameSpec {
public:
    /// 5-5-5, or up to six rows of 15.
    CandyTrailSpec()
        : GameSpec({.classicStart = candy({5, 5, 5}),
                    .rowCount = limits::rowCount,
                    .rowSize = limits::rowSize,
                    .surprisingSize = limits::classicRowSize})
    {}

    /// Two rows, three and four.
    [[nodiscard]] std::array<Recipe, 3> puzzles() const override
    {
        const GameKind kind = GameKind::Candy;
        return {
            {{.kind = kind, .rowCount = {2, 2}, .rowSize = {1, 8}},
             {.kind = kind, .rowCount = {3, 3}, .rowSize = {1, 7}, .shape = Shape::AllDifferent},
             {.kind = kind, .rowCount = {4, 4}, .rowSize = {1, 10}, .lastPieceLosesPercent = 50}}};
    }

    /// By Bouton's rule.
    [[nodiscard]] bool isWinning(const Position& position) const override
    {
        // The two win rules agree until only single candies remain.
        if (position.rules.lastPiece == LastPiece::Loses && bigRowCount(position) == 0)
            return position.piecesLeft() % 2 == 0;
        return nimSum(position) != 0;
    }

    /// Partners, until the end of a game in which the last candy loses.
    [[nodiscard]] Secret secretOf(const Position& position) const override
    {
        if (position.rules.lastPiece == LastPiece::Wins || bigRowCount(position) > 1)
            return {Picture::Partners, partners(position)};
        if (bigRowCount(position) == 1)
            return {Picture::OneBigRow, wholeRows(position)};
        return {Picture::OddOrEven, singles(position)};
    }
};

} // namespace

/// Its entry in the list of games.
const GameSpec& candyTrailSpec()
{
    static const CandyTrailSpec spec;
    return spec;
}

} // namespace lastpick
