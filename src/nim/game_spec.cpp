#include "nim/game_spec.h"

#include <algorithm>
#include <map>

namespace lastpick {
namespace {

using Known = std::map<std::vector<int>, bool>;

/// Whether some move leaves a trap. What it finds out on the way is kept in `known`.
bool search(const Position& position, Known& known) // NOLINT(*-recursion)
{
    if (const auto found = known.find(position.rows); found != known.end())
        return found->second;
    const std::vector<Move> moves = position.legalMoves();
    bool wins = moves.empty() && position.rules.lastPiece == LastPiece::Loses;
    for (const Move& move : moves)
        wins = wins || !search(position.after(move), known);
    return known[position.rows] = wins;
}

} // namespace

Move GameSpec::winningMove(const Position& position) const
{
    return std::ranges::max(winningMoves(position), {}, &Move::count);
}

bool GameSpec::isOver(const Position& position) const
{
    return position.piecesLeft() < position.rules.takes.least();
}

bool GameSpec::isWinning(const Position& position) const
{
    Known known;
    return search(position, known);
}

std::vector<int> GameSpec::rollRows(int rows, Range sizes, Dice& dice) const
{
    std::vector<int> rolled(static_cast<std::size_t>(rows));
    std::ranges::generate(rolled, [&] { return dice.roll(sizes); });
    return rolled;
}

Position classicStart(GameKind kind)
{
    return specOf(kind).classicStart;
}

} // namespace lastpick
