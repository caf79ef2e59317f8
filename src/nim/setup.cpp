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

Side otherSide(Side side)
{
    return side == Side::One ? Side::Two : Side::One;
}

Side Lineup::sideAt(int ply) const
{
    return ply % 2 == 0 ? first : otherSide(first);
}

Actor Lineup::actorOn(Side side) const
{
    if (isAgainstComputer())
        return side == Side::One ? Actor::You : Actor::Computer;
    return side == Side::One ? Actor::PlayerOne : Actor::PlayerTwo;
}

bool Lineup::isAgainstComputer() const
{
    return one.isPerson() && !two.isPerson();
}

Lineup lineupOf(const Mover& firstMover, const Mover& secondMover)
{
    if (!firstMover.isPerson() && secondMover.isPerson())
        return {secondMover, firstMover, Side::Two};
    return {firstMover, secondMover, Side::One};
}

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
