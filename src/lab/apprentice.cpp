#include "lab/apprentice.h"

#include "games/matchsticks/pattern.h"
#include "nim/solver.h"

#include <algorithm>
#include <utility>

namespace lastpick {
namespace {

/// The piles from which the Apprentice may have to move, with the tokens that it has now.
std::set<int> pilesFaced(const Apprentice& apprentice, const TrainingSetup& setup)
{
    const Rules& rules = setup.start.rules;
    const int start = setup.start.piecesLeft();
    std::set<int> piles;
    const auto addReplies = [&](int pile) {
        std::ranges::copy(pilesReached(rules, pile), std::inserter(piles, piles.end()));
    };
    if (setup.opener == Opener::Apprentice)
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

std::optional<Token> TrainingGame::thrownAway() const
{
    return outcome == Outcome::Lost && !drawn.empty() ? std::optional(drawn.back()) : std::nullopt;
}

void Experience::add(const TrainingGame& game)
{
    if (const std::optional<Token> token = game.thrownAway())
        thrownAway.insert(*token);
    ++(game.outcome == Outcome::Won ? won : lost);
    recent.push_back(game.outcome.value_or(Outcome::Lost));
    if (recent.size() > recentLimit)
        recent.erase(recent.begin());
}

Apprentice::Apprentice(const Rules& rules, Experience experience)
    : m_rules(rules), m_experience(std::move(experience))
{}

std::vector<int> Apprentice::cup(int pile) const
{
    std::vector<int> takes = m_rules.takes.amounts();
    std::erase_if(takes, [&](int take) {
        return take > pile || m_experience.thrownAway.contains({pile, take});
    });
    return takes;
}

std::optional<Move> Apprentice::choose(const Position& position, Dice& dice)
{
    const int pile = position.piecesLeft();
    const std::vector<int> takes = cup(pile);
    if (takes.empty()) {
        m_game.emptyCup = pile;
        return std::nullopt;
    }
    m_game.drawn.push_back({pile, dice.pick(takes)});
    return Move{0, m_game.drawn.back().take};
}

TrainingGame Apprentice::learn(Outcome outcome)
{
    m_game.outcome = outcome;
    m_experience.add(m_game);
    return std::exchange(m_game, {});
}

TrainingSetup firstSetupFor(const Rules& rules)
{
    TrainingSetup setup;
    setup.start.rules = rules;
    while (isWinning(setup.start) || setup.start.isOver())
        ++setup.start.rows.front();
    return setup;
}

std::set<int> cupsOf(const TrainingSetup& setup)
{
    return pilesFaced(Apprentice(setup.start.rules), setup);
}

Mastery masteryOf(const Apprentice& apprentice, const TrainingSetup& setup)
{
    if (isWinning(setup.start) != (setup.opener == Opener::Apprentice))
        return Mastery::Hopeless;
    const auto holdsOnlyWins = [&](int pile) {
        const auto keepsTheWin = [&](int take) {
            return judge({setup.start.rules, {pile}}, {0, take}) == Verdict::Kept;
        };
        const std::vector<int> cup = apprentice.cup(pile);
        return !cup.empty() && std::ranges::all_of(cup, keepsTheWin);
    };
    return std::ranges::all_of(pilesFaced(apprentice, setup), holdsOnlyWins) ? Mastery::Unbeatable
                                                                             : Mastery::Learning;
}

TrainingGame trainOnce(Apprentice& apprentice, const TrainingSetup& setup, Level level, Dice& dice)
{
    bool isItsTurn = setup.opener != Opener::Trainer;
    Position position = setup.start;
    for (; !position.isOver(); isItsTurn = !isItsTurn) {
        const std::optional<Move> move =
            isItsTurn ? apprentice.choose(position, dice) : robotMove(level, position, dice);
        if (!move)
            return apprentice.learn(Outcome::Lost);
        position = position.after(*move);
    }
    return apprentice.learn(isItsTurn == position.isWonByLastMover() ? Outcome::Lost
                                                                     : Outcome::Won);
}

TrainingReport train(Apprentice& apprentice, const TrainingSetup& setup, Level level, int games,
                     Dice& dice)
{
    TrainingReport report;
    if (masteryOf(apprentice, setup) == Mastery::Unbeatable)
        report.unbeatableAfter = 0;
    while (report.games < games) {
        const TrainingGame game = trainOnce(apprentice, setup, level, dice);
        ++report.games;
        report.losses += game.outcome == Outcome::Lost ? 1 : 0;
        if (game.thrownAway() && masteryOf(apprentice, setup) == Mastery::Unbeatable)
            report.unbeatableAfter = report.games;
    }
    return report;
}

} // namespace lastpick
