#include "nim/opponent.h"

#include "nim/solver.h"

#include <algorithm>

namespace lastpick {
namespace {

/// Whether the move ends the game with a win, or leaves only moves that end it with a loss.
bool winsOnTheSpot(const Position& position, const Move& move)
{
    const Position left = position.after(move);
    if (left.isOver())
        return left.isWonByLastMover();
    return std::ranges::all_of(left.legalMoves(), [&](const Move& reply) {
        return left.after(reply).isOver() && !left.after(reply).isWonByLastMover();
    });
}

/// Whether a robot plays its best in this turn.
bool playsItsBest(Level level, const Position& position, Dice& dice)
{
    switch (level) {
    case Level::Random: return false;
    case Level::Casual:
    case Level::Sharp:
        // Overlooking a win on the spot would look like letting the person win.
        return winsOnTheSpot(position, bestMove(position)) || dice.chance(robotAt(level).strength);
    case Level::Perfect: break;
    }
    // Without a win it moves at random, so that a game against it cannot be learned by heart.
    return isWinning(position);
}

} // namespace

Move robotMove(Level level, const Position& position, Dice& dice)
{
    return playsItsBest(level, position, dice) ? bestMove(position)
                                               : dice.pick(position.legalMoves());
}

} // namespace lastpick
