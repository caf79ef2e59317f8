#include "games/matchsticks/pattern.h"

#include "nim/solver.h"
#include "text/rules_text.h"

#include <map>

namespace lastpick {

std::vector<int> Pattern::trapsUpTo(int biggestPile) const
{
    std::vector<int> traps = earlyTraps;
    for (int shift = 0; start + shift <= biggestPile; shift += period) {
        for (const int trap : firstTraps)
            traps.push_back(trap + shift);
    }
    std::erase_if(traps, [&](int trap) { return trap > biggestPile; });
    return traps;
}

Pattern patternOf(const Rules& rules)
{
    // A pile depends only on the run of piles that its biggest take spans. So once such a run
    // comes a second time, all that follows it does too. There are only 2^span different runs.
    const int span = rules.takes.most();
    const std::vector<Standing> chart = pileChart(rules, (1 << span) + span);
    std::map<std::vector<Standing>, int> firstSeenAt;
    Pattern pattern;
    for (int pile = 0; pattern.period == 0; ++pile) {
        const auto run = chart.begin() + pile;
        pattern.start = firstSeenAt.try_emplace({run, run + span}, pile).first->second;
        pattern.period = pile - pattern.start;
    }
    for (int pile = 0; pile < pattern.start + pattern.period; ++pile) {
        if (chart.at(pile) == Standing::Trap)
            (pile < pattern.start ? pattern.earlyTraps : pattern.firstTraps).push_back(pile);
    }
    return pattern;
}

QString describePattern(const Rules& rules)
{
    const Pattern pattern = patternOf(rules);
    const QString first = RulesText::list(numerals(pattern.firstTraps));
    const QString period = QString::number(pattern.period);
    const auto named = std::ssize(pattern.earlyTraps) + std::ssize(pattern.firstTraps);
    //: Stands between the numbers of a list such as "7, 9, 14, 16 and so on".
    const QString comma = QCoreApplication::translate("Pattern", ", ");
    const QString next = numerals(pattern.trapsUpTo(limits::sticks.most)).mid(named, 4).join(comma);
    if (!pattern.earlyTraps.empty()) {
        //: %1, %2 and %4 are lists of one or more numbers. %3 is at least 2.
        return QCoreApplication::translate(
                   "Pattern",
                   "The traps begin with %1, but this beginning does not repeat. They go on with "
                   "%2, and from there they repeat every %3 piles: %4 and so on.")
            .arg(RulesText::list(numerals(pattern.earlyTraps)), first, period, next);
    }
    //: %1 and %3 are lists of one or more numbers. %2 is at least 2.
    return QCoreApplication::translate(
               "Pattern", "The traps begin with %1, and repeat every %2 piles: %3 and so on.")
        .arg(first, period, next);
}

std::vector<int> pilesReached(const Rules& rules, int pile)
{
    std::vector<int> piles;
    for (const Move& move : Position{rules, {pile}}.legalMoves())
        piles.push_back(pile - move.count());
    return piles;
}

} // namespace lastpick
