#include "lab/training.h"

#include "lab/pattern.h"

#include <algorithm>

namespace lastpick {
namespace {

/// The piles from which the Apprentice may have to move, with the tokens that it has now.
std::set<int> pilesFaced(const Apprentice& apprentice, const Drill& drill)
{
    const Rules& rules = drill.start.rules;
    const int start = drill.start.piecesLeft();
    std::set<int> piles;
    const auto addReplies = [&](int pile) {
        std::ranges::copy(pilesReached(rules, pile), std::inserter(piles, piles.end()));
    };
    if (drill.opener == Opener::Apprentice)
        piles.insert(start);
    else
        addReplies(start);
    for (int pile = start; pile > 0; --pile) {
        for (const int take : piles.contains(pile) ? apprentice.cup(pile) : std::vector<int>())
            addReplies(pile - take);
    }
    std::erase_if(piles, [&](int pile) { return pile < rules.takes.least(); });
    return piles;
}

} // namespace

std::set<int> cupsOf(const Drill& drill)
{
    return pilesFaced(Apprentice(drill.start.rules), drill);
}

Mastery masteryOf(const Apprentice& apprentice, const Drill& drill)
{
    if (isWinning(drill.start) != (drill.opener == Opener::Apprentice))
        return Mastery::Hopeless;
    const auto holdsOnlyWins = [&](int pile) {
        const auto keepsTheWin = [&](int take) {
            return judge({drill.start.rules, {pile}}, {0, take}) == Verdict::Kept;
        };
        const std::vector<int> cup = apprentice.cup(pile);
        return !cup.empty() && std::ranges::all_of(cup, keepsTheWin);
    };
    return std::ranges::all_of(pilesFaced(apprentice, drill), holdsOnlyWins) ? Mastery::Unbeatable
                                                                             : Mastery::Learning;
}

Bout trainOnce(Apprentice& apprentice, const Drill& drill, Level level, Dice& dice)
{
    const std::unique_ptr<Opponent> trainer = opponentAt(level);
    Opponent* mover = &apprentice;
    Opponent* waiter = trainer.get();
    if (drill.opener == Opener::Trainer)
        std::swap(mover, waiter);
    Position position = drill.start;
    while (!position.isOver()) {
        const std::optional<Move> move = mover->choose(position, dice);
        if (!move)
            return apprentice.learn(Outcome::Lost);
        position = position.after(*move);
        std::swap(mover, waiter);
    }
    const Opponent* winner = position.isWonByLastMover() ? waiter : mover;
    return apprentice.learn(winner == &apprentice ? Outcome::Won : Outcome::Lost);
}

TrainingReport train(Apprentice& apprentice, const Drill& drill, Level level, int games, Dice& dice)
{
    TrainingReport report;
    if (masteryOf(apprentice, drill) == Mastery::Unbeatable)
        report.unbeatableAfter = 0;
    while (report.games < games) {
        const Bout bout = trainOnce(apprentice, drill, level, dice);
        ++report.games;
        report.losses += bout.outcome == Outcome::Lost ? 1 : 0;
        if (bout.thrownAway() && masteryOf(apprentice, drill) == Mastery::Unbeatable)
            report.unbeatableAfter = report.games;
    }
    return report;
}

} // namespace lastpick
