#include "nim/opponent.h"

#include "nim/solver.h"

#include <algorithm>
#include <cstdlib>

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

/// Knows the rules and nothing else.
class RandomOpponent : public Opponent {
public:
    /// Every legal move is as likely as any other.
    std::optional<Move> choose(const Position& position, Dice& dice) override
    {
        return dice.pick(position.legalMoves());
    }
};

/// Plays perfectly on some of its turns, and at random on the others.
class SlippingOpponent : public Opponent {
public:
    /// Finds the best move that many times in a hundred.
    explicit SlippingOpponent(int perfectPercent) : m_perfectPercent(perfectPercent) {}

    /// Never overlooks a win on the spot, which would look like letting the person win.
    std::optional<Move> choose(const Position& position, Dice& dice) override
    {
        const Move best = bestMove(position);
        const bool findsIt = winsOnTheSpot(position, best) || dice.chance(m_perfectPercent);
        return findsIt ? best : dice.pick(position.legalMoves());
    }

private:
    int m_perfectPercent;
};

} // namespace

std::unique_ptr<Opponent> opponentAt(Level level)
{
    switch (level) {
    case Level::Random: return std::make_unique<RandomOpponent>();
    case Level::Casual:
    case Level::Sharp: return std::make_unique<SlippingOpponent>(robotAt(level).strength);
    case Level::Perfect: return std::make_unique<VariedPerfect>();
    }
    std::abort();
}

std::optional<Move> VariedPerfect::choose(const Position& position, Dice& dice)
{
    return isWinning(position) ? bestMove(position) : dice.pick(position.legalMoves());
}

} // namespace lastpick
