// The rule of Candy Trail, which is the game of Nim, and how the computer wins it.

#include "games/games.h"
#include "nim/game_spec.h"

#include <algorithm>
#include <numeric>

namespace lastpick {
namespace {

constexpr std::array groupSizes{8, 4, 2, 1};

/// The nim-sum: the exclusive or of the rows' sizes. Split each row into groups of 8, 4, 2 and 1,
/// which are its binary digits, and the nim-sum has the sizes of which one group has no partner.
int nimSum(const Position& position)
{
    return std::accumulate(position.rows.begin(), position.rows.end(), 0, std::bit_xor{});
}

/// How many rows hold more than one candy.
int bigRowCount(const Position& position)
{
    return static_cast<int>(
        std::ranges::count_if(position.rows, [](int size) { return size > 1; }));
}

/// Marks one group of that size as left over. Any would do; one in the row to play in points at the
/// move.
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

/// Whether comparing whole rows tells who wins: at most two are left, or they match in pairs.
bool isDecidedByMatching(const Position& position)
{
    std::vector<int> rows = position.rows;
    std::erase(rows, 0);
    const auto hasItsLike = [&](int size) { return std::ranges::count(rows, size) % 2 == 0; };
    return rows.size() <= 2 || std::ranges::all_of(rows, hasItsLike);
}

/// Each row as one group. Of two unequal rows, the longer one's extra candies are left over.
std::vector<Group> matchingRows(const Position& position)
{
    const int longest = std::ranges::max(position.rows);
    const int surplus = nimSum(position) == 0 ? 0 : 2 * longest - position.piecesLeft();
    std::vector<Group> groups;
    for (int row = 0; row < position.rowCount(); ++row) {
        const int extra = position.piecesIn(row) == longest ? surplus : 0;
        groups.push_back({row, position.piecesIn(row) - extra, GroupRole::Settled});
        groups.push_back({row, extra, GroupRole::LeftOver});
    }
    std::erase_if(groups, [](const Group& group) { return group.size == 0; });
    return groups;
}

/// Each row as one group, with the big one marked. It is for the end of a misère game, where
/// partners would point at the losing move.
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
    /// Sets the usual start, and the limits of other starts.
    CandyTrailSpec()
        : GameSpec({.classicStart = candy({5, 5, 5}),
                    .rowCount = limits::rowCount,
                    .rowSize = limits::rowSize,
                    .surprisingSize = limits::classicRowSize})
    {}

    /// The rule: take any number of candies, all from one row.
    [[nodiscard]] std::vector<Move> legalMoves(const Position& position) const override
    {
        std::vector<Move> moves;
        for (int row = 0; row < position.rowCount(); ++row) {
            for (int count = 1; count <= position.piecesIn(row); ++count)
                moves.emplace_back(row, count);
        }
        return moves;
    }

    /// The player to move wins unless the nim-sum is 0, as Bouton proved in 1901.
    [[nodiscard]] bool isWinning(const Position& position) const override
    {
        // Whether the last candy wins or loses matters only once no row has more than one.
        if (position.rules.lastPiece == LastPiece::Loses && bigRowCount(position) == 0)
            return position.piecesLeft() % 2 == 0;
        return nimSum(position) != 0;
    }

    /// The strategy: shorten a row so that the nim-sum becomes 0.
    [[nodiscard]] Move winningMove(const Position& position) const override
    {
        if (position.rules.lastPiece == LastPiece::Loses && bigRowCount(position) <= 1)
            return GameSpec::winningMove(position); // It leaves an odd number of single candies.
        Move biggest;
        for (int row = 0; row < position.rowCount(); ++row) {
            const int sizeToLeave = position.piecesIn(row) ^ nimSum(position);
            if (const int count = position.piecesIn(row) - sizeToLeave; count > biggest.count())
                biggest = {row, count};
        }
        return biggest;
    }

    /// Puzzles get harder through more rows.
    [[nodiscard]] std::array<Recipe, 3> puzzles() const override
    {
        const GameKind kind = GameKind::Candy;
        return {
            {{.kind = kind, .rowCount = {2, 2}, .rowSize = {1, 8}},
             {.kind = kind, .rowCount = {3, 3}, .rowSize = {1, 7}, .suits = hasDifferentRows},
             {.kind = kind, .rowCount = {4, 4}, .rowSize = {1, 10}, .lastPieceLosesPercent = 50}}};
    }

    /// The picture of the strategy: matching rows where those are enough, and otherwise groups with
    /// partners, until the end of a game in which the last candy loses.
    [[nodiscard]] Secret secretOf(const Position& position) const override
    {
        if (position.rules.lastPiece == LastPiece::Wins && isDecidedByMatching(position))
            return {Picture::Matching, matchingRows(position)};
        if (position.rules.lastPiece == LastPiece::Wins || bigRowCount(position) > 1)
            return {Picture::Partners, partners(position)};
        if (bigRowCount(position) == 1)
            return {Picture::OneBigRow, wholeRows(position)};
        return {Picture::OddOrEven, singles(position)};
    }
};

} // namespace

/// The game's rules, for the list in games/games.h.
const GameSpec& candyTrailSpec()
{
    static const CandyTrailSpec spec;
    return spec;
}

} // namespace lastpick
