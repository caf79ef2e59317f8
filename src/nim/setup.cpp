#include "nim/setup.h"

#include "nim/solver.h"

#include <algorithm>

namespace lastpick {
namespace {

/// The game's own surprising sizes, or bigger ones if the rows are bigger already.
Range surprisingSizes(const Position& start)
{
    const GameSpec& spec = specOf(start.rules.kind);
    const bool isBigger = std::ranges::max(start.rows) > spec.surprisingSize.most;
    return {spec.surprisingSize.least, isBigger ? spec.rowSize.most : spec.surprisingSize.most};
}

} // namespace

Position surpriseStart(const Setup& setup, Dice& dice)
{
    const Range sizes = surprisingSizes(setup.start);
    const bool firstMoverMustWin = setup.lineup.first == Side::One;
    Position start = setup.start;
    const auto isDull = [&] {
        return start == setup.start || start.isOver() || std::ranges::max(start.heaps()) < 2;
    };
    while (isDull() || isWinning(start) != firstMoverMustWin)
        start.rows = specOf(start.rules.kind).rollRows(start.rowCount(), sizes, dice);
    return start;
}

} // namespace lastpick
