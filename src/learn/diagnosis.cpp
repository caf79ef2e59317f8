#include "learn/diagnosis.h"

#include <algorithm>

namespace lastpick {
namespace {

// Two slips can look alike. Three in a row hardly ever do.
constexpr int missesToName = 3;

} // namespace

double oddsOf(WrongRule rule, const Question& question, const Answer& answer)
{
    const Move* move = std::get_if<Move>(&answer);
    if (!move)
        return goesSecond(rule, question.table) ? 2 : 0;
    // Many children go first whatever they believe. Only a win shows that they saw past the rule.
    if (question.ask == Ask::FirstOrSecond && goesSecond(rule, question.table)
        && isRight(question, answer))
        return 0;
    const std::vector<Move> allowed = movesBy(rule, question);
    if (std::ranges::count(allowed, *move) == 0)
        return 0;
    return static_cast<double>(question.table.legalMoves().size())
           / static_cast<double>(allowed.size());
}

void Diagnosis::observe(const Question& question, const Answer& answer)
{
    const int miss = isRight(question, answer) ? 0 : 1;
    for (const WrongRule rule : wrongRules) {
        Evidence& evidence = m_evidence[rule];
        const double odds = oddsOf(rule, question, answer);
        evidence = odds > 0 ? Evidence{evidence.misses + miss, evidence.odds * odds} : Evidence{};
    }
}

std::optional<WrongRule> Diagnosis::suspect() const
{
    std::optional<WrongRule> best;
    for (const auto& [rule, evidence] : m_evidence) {
        if (evidence.misses > 0 && (!best || evidence.odds > m_evidence.at(*best).odds))
            best = rule;
    }
    return best;
}

std::optional<WrongRule> Diagnosis::finding() const
{
    const std::optional<WrongRule> rule = suspect();
    if (!rule || m_evidence.at(*rule).misses < missesToName)
        return std::nullopt;
    const auto fitsAsWell = [&](const auto& other) {
        return other.first != rule && other.second.misses > 0
               && other.second.odds >= m_evidence.at(*rule).odds;
    };
    return std::ranges::any_of(m_evidence, fitsAsWell) ? std::nullopt : rule;
}

bool Diagnosis::isTestedBy(const Question& question) const
{
    const std::optional<WrongRule> rule = suspect();
    if (!rule)
        return true;
    if (question.ask == Ask::FirstOrSecond && goesSecond(*rule, question.table))
        return !needsLastMove(*rule) && isWinning(question.table);
    const std::vector<Move> moves = movesBy(*rule, question);
    return !moves.empty() && std::ranges::none_of(moves, [&](const Move& move) {
        return isRight(question, move);
    });
}

} // namespace lastpick
