#include "learn/struggle.h"

#include "learn/diagnosis.h"
#include "nim/review.h"

#include <algorithm>
#include <functional>

namespace lastpick {
namespace {

constexpr int missedPuzzlesToBeStuck = 5;
// One slip loses a whole game, so even a pupil who knows loses many.
constexpr int lostGamesToBeStuck = 7;
constexpr int streakToRecover = 3;

constexpr int missesForABelief = 4;
/// How often a child answers against their own rule. One such answer must not hide the rule.
constexpr double strayShare = 0.1;
/// A belief must make the answers so many times likelier than guessing, and than any other rule.
constexpr double oddsOverGuessing = 100;
constexpr double oddsOverRivals = 1.5;

/// How much likelier a rule makes all the answers than guessing does; 0 if it explains few misses.
double oddsFor(WrongRule rule, const std::vector<Try>& tries)
{
    double odds = 1;
    int explained = 0;
    for (const Try& each : tries) {
        const double fit = oddsOf(rule, each.question, each.answer);
        odds *= strayShare + (1 - strayShare) * fit;
        explained += fit > 0 && each.isMiss() ? 1 : 0;
    }
    return explained >= missesForABelief ? odds : 0;
}

/// The one wrong rule that explains the answers to some puzzles, if one does.
std::optional<WrongRule> beliefIn(const std::vector<Try>& tries)
{
    std::vector<std::pair<double, WrongRule>> ranking;
    ranking.reserve(wrongRules.size());
    for (const WrongRule rule : wrongRules)
        ranking.emplace_back(oddsFor(rule, tries), rule);
    std::ranges::sort(ranking, std::greater{});
    const auto [odds, rule] = ranking.front();
    const bool isClear = odds >= oddsOverGuessing && odds >= oddsOverRivals * ranking.at(1).first;
    return isClear ? std::optional(rule) : std::nullopt;
}

} // namespace

std::optional<Struggle> struggleIn(std::vector<Try> tries, Goal goal)
{
    if (tries.size() > Try::kept)
        tries.erase(tries.begin(), tries.end() - Try::kept);
    // Copying an answer that is on show says nothing of what the pupil thinks.
    std::erase_if(tries, [](const Try& each) {
        return each.question.support == Support::Worked && !each.isMiss();
    });
    const auto missed = static_cast<int>(std::ranges::count_if(tries, &Try::isMiss));
    // A proof asks for no moves, and of a game only one is kept: too little to tell a rule by.
    const bool showsRule = goal == Goal::Puzzles && missed > 0 && tries[0].question.wantsAMove();
    const std::optional<WrongRule> rule = showsRule ? beliefIn(tries) : std::nullopt;
    const int tooMany = goal == Goal::Puzzles ? missedPuzzlesToBeStuck : lostGamesToBeStuck;
    if ((missed < tooMany && !rule) || streakIn(tries) >= streakToRecover)
        return std::nullopt;
    return Struggle{missed, static_cast<int>(tries.size()), rule};
}

int streakIn(const std::vector<Try>& tries)
{
    int streak = 0;
    for (const Try& each : tries) {
        if (each.isMiss())
            streak = 0;
        else if (each.question.support == Support::None && !each.question.lastMove)
            ++streak;
    }
    return streak;
}

std::optional<Try> missToDiscuss(std::vector<Try> tries, std::optional<WrongRule> rule)
{
    std::erase_if(tries, [](const Try& each) { return !each.isMiss(); });
    if (tries.empty())
        return std::nullopt;
    const Try miss = std::ranges::min(
        tries, {}, [](const Try& each) { return each.question.table.piecesLeft(); });
    const std::optional<CounterExample> example =
        rule ? smallestCounterExample(*rule, miss.question.table) : std::nullopt;
    return example ? Try{example->question, example->move} : miss;
}

Try decidingTry(const Match& match)
{
    const Game& game = match.game;
    const std::vector<int> slips = peoplesMistakes(game, match.lineup);
    if (slips.empty()) {
        return {{game.start(), Ask::FirstOrSecond},
                match.lineup.first == Side::One ? Answer(game.moveAt(0)) : GoSecond{}};
    }
    return {{game.positionAt(slips.front()), Ask::WinningMove}, game.moveAt(slips.front())};
}

} // namespace lastpick
