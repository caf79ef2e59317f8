#include "lab/chart.h"

#include "games/matchsticks/pattern.h"
#include "nim/puzzle.h"

#include <algorithm>

namespace lastpick {
namespace {

/// How many piles show the pattern twice. They are whole tens, to give no period away.
int chartedPileCount(const Rules& rules)
{
    const Pattern pattern = patternOf(rules);
    const int tens = (pattern.start + 2 * pattern.period + 9) / 10;
    return 10 * std::max(tens, 3);
}

} // namespace

bool hasOneChart(GameKind kind)
{
    return !specOf(kind).chart.cells.empty();
}

std::vector<GameKind> chartedGames()
{
    std::vector games{Rules{}.kind};
    std::ranges::copy_if(gameKinds, std::back_inserter(games), hasOneChart);
    return games;
}

Chart::Chart(const Rules& rules) : m_spec(specOf(rules.kind).chart)
{
    const int piles = hasOneChart(rules.kind) ? 0 : chartedPileCount(rules);
    for (int pile = 0; pile < piles; ++pile)
        m_spec.cells.push_back({rules, {pile}});
}

Range Chart::worths() const
{
    Range worths;
    for (const Position& cell : cells())
        worths.most = std::max(worths.most, rightMark(cell));
    return worths;
}

Worth Chart::rightMark(const Position& cell) const
{
    if (asksForWorths())
        return m_spec.worthOf(cell);
    return isWinning(cell) ? winWorth : trapWorth;
}

std::optional<Worth> Chart::markOf(const Position& cell) const
{
    if (cell.isEmpty())
        return rightMark(cell);
    const auto found = m_marks.find(cell.sortedHeaps());
    return found == m_marks.end() ? std::nullopt : std::optional(found->second);
}

std::optional<Worth> Chart::worthOfGroups(const Position& position) const
{
    Worth nimSum = 0;
    for (const int heap : position.heaps()) {
        const auto found = m_marks.find({heap});
        if (found == m_marks.end())
            return std::nullopt;
        nimSum ^= found->second;
    }
    return nimSum;
}

bool Chart::isWrong(const Position& cell) const
{
    return markOf(cell) && markOf(cell) != rightMark(cell);
}

int Chart::markCount() const
{
    return static_cast<int>(m_marks.size());
}

int Chart::wrongMarkCount() const
{
    const Chart key = solved();
    return static_cast<int>(std::ranges::count_if(
        m_marks, [&](const auto& mark) { return key.m_marks.at(mark.first) != mark.second; }));
}

std::optional<int> Chart::nextOpenCell(int from) const
{
    const auto count = static_cast<int>(cells().size());
    for (int step = 0; step < count; ++step) {
        const int index = (from + step) % count;
        if (markOf(cells()[index]) != rightMark(cells()[index]))
            return index;
    }
    return std::nullopt;
}

Chart Chart::solved() const
{
    Chart key = *this;
    for (const Position& cell : cells())
        key.mark(cell, rightMark(cell));
    return key;
}

void Chart::mark(const Position& cell, Worth worth)
{
    if (!cell.isEmpty())
        m_marks[cell.sortedHeaps()] = worth;
}

Position randomStartBeyondChart(const Rules& rules, Standing standing, Dice& dice)
{
    if (hasOneChart(rules.kind)) {
        Recipe recipe = challengeRecipe(rules.kind);
        recipe.standing = standing;
        return randomPuzzle(recipe, {}, dice);
    }
    // One more period holds both traps and wins. Further out, the games would only be longer.
    const int first = chartedPileCount(rules);
    const int last = std::min(first + std::max(patternOf(rules).period, 20), limits::sticks.most);
    std::vector<Position> piles;
    for (int pile = first; pile <= last; ++pile) {
        if (isWinning({rules, {pile}}) == (standing == Standing::Win))
            piles.push_back({rules, {pile}});
    }
    return dice.pick(piles);
}

Lesson proofOf(const Rules& rules)
{
    const auto caseOf = [rules](const std::vector<Standing>& standings) {
        return RoundCase{
            [=](Dice& dice) { return randomStartBeyondChart(rules, dice.pick(standings), dice); }};
    };
    // A win and a trap are certain, so that no fixed answer passes. The others cannot be foreseen.
    const RoundCase either = caseOf({Standing::Win, Standing::Trap});
    Lesson proof = Lesson::chart(rules);
    proof.cases = {either, caseOf({Standing::Win}), either, caseOf({Standing::Trap}), either};
    return proof;
}

std::vector<Position> positionsReached(const Position& position)
{
    std::vector<Position> reached;
    for (const Move& move : position.legalMoves()) {
        if (!isAmong(position.after(move), reached))
            reached.push_back(position.after(move));
    }
    return reached;
}

std::vector<TakeSet> goodTakeSets()
{
    return {{1, 2, 4}, {1, 3, 5}, {2, 3, 4}, {1, 3, 4}, {2, 4, 7}};
}

} // namespace lastpick
