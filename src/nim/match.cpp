#include "nim/match.h"

#include "nim/solver.h"

namespace lastpick {
namespace {

/// How often side One had a win, and how often it kept it.
Accuracy accuracyOfSideOne(const Game& game, const Lineup& lineup)
{
    Accuracy accuracy;
    for (int ply = 0; ply < game.ply(); ++ply) {
        const Verdict verdict = judge(game.positionAt(ply), game.moveAt(ply));
        if (lineup.sideAt(ply) != Side::One || verdict == Verdict::NoWin)
            continue;
        ++accuracy.winnable;
        if (verdict == Verdict::Kept)
            ++accuracy.kept;
    }
    return accuracy;
}

} // namespace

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

} // namespace lastpick
