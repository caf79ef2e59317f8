#include "nim/match.h"

#include <algorithm>
#include <utility>

namespace lastpick {
namespace {

/// How often side One had a win, and how often it kept it.
Accuracy accuracyOfSideOne(const Game& game, const Lineup& lineup)
{
    Accuracy accuracy;
    for (const ReviewedMove& move : review(game)) {
        if (lineup.sideAt(move.ply) == Side::One) {
            accuracy.winnable += move.verdict == Verdict::NoWin ? 0 : 1;
            accuracy.kept += move.verdict == Verdict::Kept ? 1 : 0;
        }
    }
    return accuracy;
}

} // namespace

Game::Game(Position start) : m_start(std::move(start)) {}

Position Game::positionAt(int ply) const
{
    Position position = m_start;
    for (int played = 0; played < ply; ++played)
        position = position.after(moveAt(played));
    return position;
}

const Move& Game::moveAt(int ply) const
{
    return m_moves.at(static_cast<std::size_t>(ply));
}

int Game::winnersPly() const
{
    return position().isWonByLastMover() ? m_ply - 1 : m_ply;
}

std::optional<MoveError> Game::play(const Move& move)
{
    if (const std::optional<MoveError> error = position().errorIn(move))
        return error;
    m_moves.resize(static_cast<std::size_t>(m_ply));
    m_moves.push_back(move);
    ++m_ply;
    return std::nullopt;
}

void Game::seek(int ply)
{
    m_ply = std::clamp(ply, 0, length());
}

bool Match::isPersonsTurn() const
{
    return !game.isOver() && lineup.moverAt(game.ply()).isPerson();
}

bool Match::isUnfinished() const
{
    return !game.isOver() && scoring != Scoring::Untouched && game.length() > 0;
}

std::optional<Result> Match::result() const
{
    const std::optional<Level> level = lineup.two.level;
    if (!level || !lineup.one.isPerson())
        return std::nullopt;
    Outcome outcome = Outcome::GivenUp;
    if (game.isOver())
        outcome = winningSide() == Side::One ? Outcome::Won : Outcome::Lost;
    return Result{id, kind(), *level, outcome, help, accuracyOfSideOne(game, lineup)};
}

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
