#include "learn/struggle.h"

#include "nim/game_spec.h"
#include "nim/puzzle.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace lastpick {
namespace {

/// A position as if it belonged to the game learnt first: the usual Matchsticks, or Candy Trail.
Position asOldGame(const Position& position)
{
    return specOf(position.rules.kind).hasRows() ? candy(position.heaps())
                                                 : sticks(position.piecesLeft());
}

/// Whether a rule has anything to say in a position.
bool appliesTo(WrongRule rule, const Position& position)
{
    const bool isNewGame = asOldGame(position).rules.takes != position.rules.takes;
    switch (rule) {
    case WrongRule::MakeFour: return specOf(position.rules.kind).takes == Takes::Chosen;
    case WrongRule::EvenUpTwo: return !isNewGame && position.rowCount() > 1;
    case WrongRule::OldRule: return isNewGame;
    default: return true;
    }
}

/// Whether somebody who believes a rule takes a position for a trap.
bool looksLikeATrap(WrongRule rule, Position position)
{
    switch (rule) {
    case WrongRule::GoSecond:
    case WrongRule::Copy:
    case WrongRule::MakeFour: return true;
    case WrongRule::TakeMost: return false;
    case WrongRule::LeaveEven: return position.piecesLeft() % 2 == 0;
    case WrongRule::EvenUpTwo: return !hasDifferentRows(position);
    case WrongRule::IgnoreMisere:
        position.rules.lastPiece = LastPiece::Wins;
        return !isWinning(position);
    case WrongRule::OldRule: return !isWinning(asOldGame(position));
    }
    std::abort();
}

/// Whether a rule allows one of a decision's options.
bool allows(WrongRule rule, const Decision& decision, const Answer& option, int biggestTake)
{
    const Position& position = decision.position;
    const Move* move = std::get_if<Move>(&option);
    if (!move)
        return looksLikeATrap(rule, position) == (option == Answer(Side::Two));
    const int lastTake = decision.lastMove.value_or(Move{}).count();
    if (rule == WrongRule::Copy)
        return move->count() == lastTake;
    if (rule == WrongRule::MakeFour)
        return move->count() + lastTake == bundleSize(position.rules);
    if (rule == WrongRule::TakeMost)
        return move->count() == biggestTake;
    return rule != WrongRule::GoSecond && looksLikeATrap(rule, position.after(*move));
}

constexpr int triesCounted = 10;
constexpr int missesToBeStuck = 6;
// One slip loses a whole game, so even a pupil who knows loses many.
constexpr int lostGamesToBeStuck = 7;
constexpr int streakToRecover = 3;

// Two slips can look alike. Three hardly ever do.
constexpr int missesForABelief = 3;
/// How often a child answers against their own rule. One such answer must not hide the rule.
constexpr double strayShare = 0.1;
/// A belief must make the answers so many times likelier than guessing does.
constexpr double oddsOverGuessing = 20;

/// How much likelier a rule makes a decision than guessing does: 0 if it forbids the decision, and
/// 1 if it has nothing to say.
double oddsOf(WrongRule rule, const Decision& decision)
{
    const std::vector<Answer> allowed = answersBy(rule, decision);
    if (allowed.empty())
        return 1;
    return static_cast<double>(std::ranges::count(allowed, decision.answer)
                               * std::ssize(decision.options()))
           / static_cast<double>(allowed.size());
}

/// How likely a rule is before any answer is seen, beside the others.
double priorOf(WrongRule rule, const Lesson& lesson)
{
    // Nearly every pupil comes to a new chart with the pattern that they have just learnt. Its
    // marks are no moves, and cannot show any other rule.
    if (lesson.type == Lesson::Type::Chart)
        return rule == WrongRule::OldRule ? 5 : 0;
    // Until a move tells them apart, this is the safer name for the rules that go second.
    if (rule == WrongRule::GoSecond)
        return 2.5;
    // Where the last piece loses, the other rules often make the same moves.
    return rule == WrongRule::IgnoreMisere ? 2 : 1;
}

/// How much likelier a rule makes all the tries than guessing does; 0 if it explains few misses.
double oddsFor(WrongRule rule, const std::vector<Try>& tries)
{
    const auto isExplainedMiss = [rule](const Try& each) {
        return each.isMiss() && oddsOf(rule, each.decision) > 1;
    };
    if (std::ranges::count_if(tries, isExplainedMiss) < missesForABelief)
        return 0;
    double odds = 1;
    for (const Try& each : tries) {
        if (each.help == Help::None)
            odds *= std::lerp(oddsOf(rule, each.decision), 1.0, strayShare);
        for (const Decision& other : each.others)
            odds *= std::lerp(oddsOf(rule, other), 1.0, strayShare);
    }
    return odds;
}

/// The wrong rule that explains some tries best, if one explains them well.
std::optional<WrongRule> beliefIn(const std::vector<Try>& tries, const Lesson& lesson)
{
    std::optional<WrongRule> best;
    double bestOdds = oddsOverGuessing;
    for (const auto& [rule, key] : enumKeys<WrongRule>) {
        if (const double odds = priorOf(rule, lesson) * oddsFor(rule, tries); odds > bestOdds) {
            best = rule;
            bestOdds = odds;
        }
    }
    return best;
}

} // namespace

bool Decision::isMiss() const
{
    if (const Move* move = std::get_if<Move>(&answer))
        return isWinning(position.after(*move));
    return isWinning(position) != (answer == Answer(Side::One));
}

std::vector<Answer> Decision::options() const
{
    if (std::holds_alternative<Side>(answer))
        return {Side::One, Side::Two};
    const std::vector<Move> moves = position.legalMoves();
    return {moves.begin(), moves.end()};
}

std::vector<Answer> answersBy(WrongRule rule, const Decision& decision)
{
    if (!appliesTo(rule, decision.position))
        return {};
    std::vector<Answer> answers = decision.options();
    int biggestTake = 0;
    for (const Answer& option : answers) {
        if (const Move* move = std::get_if<Move>(&option))
            biggestTake = std::max(biggestTake, move->count());
    }
    std::erase_if(answers, [&](const Answer& option) {
        return !allows(rule, decision, option, biggestTake);
    });
    return answers;
}

std::optional<Struggle> struggleIn(const std::vector<Try>& tries, const Lesson& lesson)
{
    Struggle struggle;
    int streak = 0;
    for (auto each = tries.rbegin(); each != tries.rend() && struggle.of < triesCounted; ++each) {
        // A win with help says nothing of what the pupil can do.
        const bool isMiss = each->isMiss();
        if (!isMiss && each->help != Help::None)
            continue;
        ++struggle.of;
        struggle.missed += isMiss ? 1 : 0;
        streak += struggle.missed == 0 ? 1 : 0;
    }
    // On a chart, most marks are right by any rule: a few misses say much, and a streak nothing.
    const bool isChart = lesson.type == Lesson::Type::Chart;
    if (struggle.missed < (isChart ? missesForABelief : missesForABelief + 1)
        || (streak >= streakToRecover && !isChart))
        return std::nullopt;
    struggle.rule = beliefIn(tries, lesson);
    const int tooMany =
        lesson.type == Lesson::Type::Challenge ? lostGamesToBeStuck : missesToBeStuck;
    return struggle.missed >= tooMany || struggle.rule ? std::optional(struggle) : std::nullopt;
}

std::optional<Decision> missToDiscuss(const std::vector<Try>& tries, std::optional<WrongRule> rule)
{
    const auto rank = [rule](const Try& each) {
        return std::tuple(!each.isMiss(), rule && oddsOf(*rule, each.decision) <= 1,
                          each.decision.position.piecesLeft());
    };
    const auto best = std::ranges::min_element(tries, {}, rank);
    return best != tries.end() && best->isMiss() ? std::optional(best->decision) : std::nullopt;
}

} // namespace lastpick
