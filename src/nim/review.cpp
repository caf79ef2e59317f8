#include "nim/review.h"

namespace lastpick {

ReviewedMove reviewMove(const Game& game, int ply)
{
    const Position before = game.positionAt(ply);
    return {ply, before, game.moveAt(ply), judge(before, game.moveAt(ply))};
}

std::vector<ReviewedMove> review(const Game& game)
{
    std::vector<ReviewedMove> moves;
    moves.reserve(static_cast<std::size_t>(game.ply()));
    for (int ply = 0; ply < game.ply(); ++ply)
        moves.push_back(reviewMove(game, ply));
    return moves;
}

std::vector<int> peoplesMistakes(const Game& game, const Lineup& lineup)
{
    std::vector<int> plies;
    for (const ReviewedMove& move : review(game)) {
        if (move.verdict == Verdict::Mistake && lineup.moverAt(move.ply).isPerson())
            plies.push_back(move.ply);
    }
    return plies;
}

Story storyOf(const Game& game, const Lineup& lineup)
{
    if (!peoplesMistakes(game, lineup).empty())
        return Story::Mistakes;
    // Whoever loses without giving a win away never had one.
    const bool computerWon = lineup.actorAt(game.winnersPly()) == Actor::Computer;
    return computerWon ? Story::LostFromTheStart : Story::Flawless;
}

} // namespace lastpick
