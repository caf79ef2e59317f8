#include "games/kayles/kayles_rules.h"

#include "games/games.h"
#include "nim/game_spec.h"
#include "nim/puzzle.h"

#include <algorithm>
#include <set>

namespace lastpick {
namespace {

/// A row in which every pin stands.
Position fullRow(int pins)
{
    return {{GameKind::Kayles, {1, 2}}, std::vector(static_cast<std::size_t>(pins), 1)};
}

/// The worth of every group: the smallest that none of its moves leaves.
std::vector<int> allWorths()
{
    std::vector<int> worths;
    for (int pins = 0; pins <= kayles::pinCount.most; ++pins) {
        std::set<int> reached;
        for (const int rest : {pins - 1, pins - 2}) {
            for (int left = 0; left <= rest; ++left)
                reached.insert(worths.at(left) ^ worths.at(rest - left));
        }
        worths.push_back(0);
        while (reached.contains(worths.back()))
            ++worths.back();
    }
    return worths;
}

/// Whether the ending changes who wins. Sibert and Conway (1992) found all such positions.
bool isMisereException(const std::vector<int>& groups)
{
    const auto among = [&](std::initializer_list<int> sizes) {
        return std::ranges::count_if(groups,
                                     [&](int size) { return std::ranges::count(sizes, size) > 0; });
    };
    const auto hasOnly = [&](std::initializer_list<int> sizes) {
        return among(sizes) == std::ssize(groups);
    };
    const auto isOdd = [&](std::initializer_list<int> sizes) { return among(sizes) % 2 == 1; };
    // The positions that are left out here need more pins than we allow.
    return (hasOnly({5, 4, 1}) && (!isOdd({5}) || isOdd({4, 1})))
           || (hasOnly({17, 12, 9, 20, 4, 1}) && !isOdd({17, 12, 9}))
           || (hasOnly({9, 4, 1}) && !isOdd({4, 1}))
           || (hasOnly({12, 4, 1}) && among({12}) == 1 && !isOdd({4, 1}))
           || (hasOnly({25, 4, 1}) && isOdd({4, 1}));
}

/// A row of pins. A turn knocks down one, or two neighbours.
class KaylesSpec : public GameSpec {
public:
    /// Sets the usual start, the limits of other starts, and a chart of the groups' worths.
    KaylesSpec()
        : GameSpec({.classicStart = fullRow(9),
                    .rowCount = kayles::pinCount,
                    .rowSize = {0, 1},
                    .surprisingSize = {0, 1}})
    {
        chart = {.columns = kayles::chartedPins, .worthOf = kayles::worthOf};
        for (int pins = 1; pins <= kayles::chartedPins; ++pins)
            chart.cells.push_back(fullRow(pins));
    }

    /// Puzzles get harder through longer rows.
    [[nodiscard]] std::array<Recipe, 3> puzzles() const override
    {
        return {rows({7, 10}), rows({10, 12}), rows({12, 13})};
    }

    /// The rule: knock down one pin, or two neighbours.
    [[nodiscard]] std::vector<Move> legalMoves(const Position& position) const override
    {
        std::vector<Move> moves;
        for (const Range group : kayles::groupsOf(position)) {
            for (int pin = group.least; pin <= group.most; ++pin) {
                moves.emplace_back(pin, 1);
                if (pin < group.most)
                    moves.push_back(moveFrom(pin, 2));
            }
        }
        return moves;
    }

    /// The strategy: that of Candy Trail, with each group's worth in place of a row's size.
    [[nodiscard]] bool isWinning(const Position& position) const override
    {
        const bool isTurned =
            position.rules.lastPiece == LastPiece::Loses && isMisereException(heaps(position));
        return (kayles::worthOf(position) != 0) != isTurned;
    }

    /// The heaps are the groups of pins that stand side by side.
    [[nodiscard]] std::vector<int> heaps(const Position& position) const override
    {
        std::vector<int> sizes;
        for (const Range group : kayles::groupsOf(position))
            sizes.push_back(group.most - group.least + 1);
        return sizes;
    }

    /// A random row in which most pins stand. One shorter than seven would hold no surprise.
    [[nodiscard]] std::vector<int> rollRows(int pins, Range /*sizes*/, Dice& dice) const override
    {
        std::vector<int> rolled(static_cast<std::size_t>(std::max(pins, 7)));
        std::ranges::generate(rolled, [&] { return dice.chance(80) ? 1 : 0; });
        return rolled;
    }

    /// The key 2 knocks down a pin and its right neighbour.
    [[nodiscard]] Move moveFrom(int pin, int count) const override
    {
        return count == 2 ? Move(pin, 1).with(pin + 1) : Move(pin, count);
    }

private:
    /// Won rows with places for so many pins.
    static Recipe rows(Range pins)
    {
        return {.kind = GameKind::Kayles, .rowCount = pins, .rowSize = {0, 1}};
    }
};

} // namespace

std::vector<Range> kayles::groupsOf(const Position& position)
{
    std::vector<Range> groups;
    for (int pin = 0; pin < position.rowCount(); ++pin) {
        if (position.piecesIn(pin) == 0)
            continue;
        if (groups.empty() || groups.back().most < pin - 1)
            groups.push_back({pin, pin});
        groups.back().most = pin;
    }
    return groups;
}

bool kayles::isMirror(const Position& position)
{
    const std::vector<int> groups = position.heaps();
    return std::ranges::all_of(groups,
                               [&](int size) { return std::ranges::count(groups, size) % 2 == 0; });
}

int kayles::worthOf(int pins)
{
    static const std::vector<int> worths = allWorths();
    return worths.at(pins);
}

int kayles::worthOf(const Position& position)
{
    int worth = 0;
    for (const int pins : position.heaps())
        worth ^= worthOf(pins);
    return worth;
}

/// The game's rules, for the list in games/games.h.
const GameSpec& kaylesSpec()
{
    static const KaylesSpec spec;
    return spec;
}

} // namespace lastpick
