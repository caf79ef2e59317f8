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

/// The best move so many times in a hundred, and otherwise any.
Move moveWithSlips(int strength, const Position& position, Dice& dice)
{
    const Move best = bestMove(position);
    // Overlooking a win on the spot would look like letting the person win.
    const bool findsIt = winsOnTheSpot(position, best) || dice.chance(strength);
    return findsIt ? best : dice.pick(position.legalMoves());
}

} // namespace

Move robotMove(Level level, const Position& position, Dice& dice)
{
    switch (level) {
    case Level::Random: return dice.pick(position.legalMoves());
    case Level::Casual:
    case Level::Sharp: return moveWithSlips(robotAt(level).strength, position, dice);
    case Level::Perfect: break;
    }
    // Without a win it moves at random, so that a game against it cannot be learned by heart.
    return isWinning(position) ? bestMove(position) : dice.pick(position.legalMoves());
}

} // namespace lastpick
