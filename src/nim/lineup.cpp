#include "nim/lineup.h"

namespace lastpick {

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

} // namespace lastpick
