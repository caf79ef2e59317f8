#include "learn/struggle.h"

#include <algorithm>
#include <functional>

namespace lastpick {
namespace {

constexpr int triesCounted = 10;
constexpr int missesToBeStuck = 5;
// One slip loses a whole game, so even a pupil who knows loses many.
constexpr int lostGamesToBeStuck = 6;
constexpr int streakToRecover = 3;

// Two slips can look alike. Three hardly ever do.
constexpr int missesForABelief = 3;
/// How often a child answers against their own rule. One such answer must not hide the rule.
constexpr double strayShare = 0.1;
/// A belief must make the answers so many times likelier than guessing, and than any other rule.
constexpr double oddsOverGuessing = 100;
constexpr double oddsOverRivals = 1.5;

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
    // Nearly every pupil comes to a new chart with the pattern that they have just learnt.
    if (rule == WrongRule::OldRule && lesson.type == Lesson::Type::Chart)
        return 20;
    // Until a move tells them apart, this is the safer name for the rules that go second.
    return rule == WrongRule::GoSecond ? 2 : 1;
}

/// How much likelier a rule makes all the tries than guessing does; 0 if it explains few misses.
double oddsFor(WrongRule rule, const std::vector<Try>& tries)
{
    double odds = 1;
    int explained = 0;
    for (const Try& each : tries) {
        const double fit = oddsOf(rule, each.decision);
        explained += fit > 1 && each.isMiss() ? 1 : 0;
        if (each.help == Help::None)
            odds *= std::lerp(fit, 1.0, strayShare);
        for (const Decision& other : each.others)
            odds *= std::lerp(oddsOf(rule, other), 1.0, strayShare);
    }
    return explained >= missesForABelief ? odds : 0;
}

/// The one wrong rule that explains some tries, if one does.
std::optional<WrongRule> beliefIn(const std::vector<Try>& tries, const Lesson& lesson)
{
    std::vector<std::pair<double, WrongRule>> ranking;
    for (const auto& [rule, key] : enumKeys<WrongRule>)
        ranking.emplace_back(priorOf(rule, lesson) * oddsFor(rule, tries), rule);
    std::ranges::sort(ranking, std::greater{});
    const auto [odds, rule] = ranking.front();
    const bool isClear = odds >= oddsOverGuessing && odds >= oddsOverRivals * ranking.at(1).first;
    return isClear ? std::optional(rule) : std::nullopt;
}

} // namespace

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
    // On a chart, most marks are right by any rule, so a few in a row prove nothing.
    if (struggle.missed < missesForABelief
        || (streak >= streakToRecover && lesson.type != Lesson::Type::Chart))
        return std::nullopt;
    struggle.rule = beliefIn(tries, lesson);
    const int tooMany = lesson.type == Lesson::Type::Challenge ? lostGamesToBeStuck : missesToBeStuck;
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
