#include "lab/pattern.h"

#include <algorithm>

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
    for (const auto& [pile, standing] : rightMarks(rules, pattern.start + pattern.period - 1)) {
        if (standing == Standing::Trap)
            (pile < pattern.start ? pattern.earlyTraps : pattern.firstTraps).push_back(pile);
    }
    return pattern;
}

std::vector<TakeSet> goodTakeSets()
{
    return {{1, 2, 4}, {1, 3, 5}, {2, 3, 4}, {1, 3, 4}, {2, 4, 7}};
}

int lastChartedPile(const Rules& rules)
{
    const Pattern pattern = patternOf(rules);
    const int tens = (pattern.start + 2 * pattern.period + 9) / 10;
    return 10 * std::max(tens, 3) - 1;
}

Marks rightMarks(const Rules& rules, int lastPile)
{
    Marks marks;
    int pile = 0;
    for (const Standing standing : pileChart(rules, lastPile))
        marks[pile++] = standing;
    return marks;
}

std::vector<int> wrongPiles(const Rules& rules, const Marks& marks)
{
    std::vector<int> wrong;
    for (const auto& [pile, standing] : marks) {
        if (standing != pileChart(rules, pile).back())
            wrong.push_back(pile);
    }
    return wrong;
}

std::vector<int> pilesReached(const Rules& rules, int pile)
{
    std::vector<int> piles;
    for (const Move& move : Position{rules, {pile}}.legalMoves())
        piles.push_back(pile - move.count());
    return piles;
}

int pileBeyondChart(const Rules& rules, Dice& dice)
{
    const Standing wanted = dice.chance(50) ? Standing::Win : Standing::Trap;
    const int lastCharted = lastChartedPile(rules);
    std::vector<int> piles;
    for (const auto& [pile, standing] : rightMarks(rules, limits::sticks.most)) {
        if (pile > lastCharted && standing == wanted)
            piles.push_back(pile);
    }
    return dice.pick(piles);
}

} // namespace lastpick
