#include "nim/solver.h"

#include "nim/game_spec.h"

#include <algorithm>
#include <functional>

namespace lastpick {

bool isWinning(const Position& position)
{
    return specOf(position.rules.kind).isWinning(position);
}

std::vector<Move> winningMoves(const Position& position)
{
    std::vector<Move> moves = position.legalMoves();
    std::erase_if(moves, [&](const Move& move) { return isWinning(position.after(move)); });
    return moves;
}

Move bestMove(const Position& position)
{
    if (isWinning(position))
        return specOf(position.rules.kind).winningMove(position);

    std::vector<Move> smallest = position.legalMoves();
    const int fewest = std::ranges::min(smallest, {}, &Move::count).count();
    std::erase_if(smallest, [&](const Move& move) { return move.count() > fewest; });
    const auto replyCount = [&](const Move& move) {
        return winningMoves(position.after(move)).size();
    };
    return *std::ranges::min_element(smallest, {}, replyCount);
}

Verdict judge(const Position& position, const Move& move)
{
    if (!isWinning(position))
        return Verdict::NoWin;
    return isWinning(position.after(move)) ? Verdict::Mistake : Verdict::Kept;
}

std::vector<Standing> pileChart(const Rules& rules, int biggestPile)
{
    const std::vector<int> takes = rules.takes.amounts();
    std::vector<Standing> chart;
    for (int pile = 0; pile <= biggestPile; ++pile) {
        const auto leavesATrap = [&](int take) {
            return take <= pile && chart[static_cast<std::size_t>(pile - take)] == Standing::Trap;
        };
        const bool isWin = pile < takes.front() ? rules.lastPiece == LastPiece::Loses
                                                : std::ranges::any_of(takes, leavesATrap);
        chart.push_back(isWin ? Standing::Win : Standing::Trap);
    }
    return chart;
}

} // namespace lastpick
