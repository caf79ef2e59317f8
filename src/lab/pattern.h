#pragma once

#include "nim/dice.h"
#include "nim/solver.h"

#include <map>

namespace lastpick {

/// How the traps of one pile's rules go on for ever.
struct Pattern {
    int start = 0;               ///< The piles below this are a beginning that does not repeat.
    int period = 0;              ///< From the start on, piles this far apart are alike.
    std::vector<int> earlyTraps; ///< The traps of the beginning.
    std::vector<int> firstTraps; ///< The traps of the first period.

    /// Every trap from 0 to the biggest pile, in rising order.
    [[nodiscard]] std::vector<int> trapsUpTo(int biggestPile) const;
};

/// What a player believes of some piles.
using Marks = std::map<int, Standing>;

/// The shortest pattern with the shortest beginning.
[[nodiscard]] Pattern patternOf(const Rules& rules);
/// Take-sets whose patterns are worth finding, from easy to hard.
[[nodiscard]] std::vector<TakeSet> goodTakeSets();
/// Where a chart ends that shows the pattern twice. It has whole tens, to give no period away.
[[nodiscard]] int lastChartedPile(const Rules& rules);
/// The right mark for every pile from 0 to the last.
[[nodiscard]] Marks rightMarks(const Rules& rules, int lastPile);
/// The piles that are marked wrongly, in rising order.
[[nodiscard]] std::vector<int> wrongPiles(const Rules& rules, const Marks& marks);
/// The piles that one move can leave, in the order of the takes.
[[nodiscard]] std::vector<int> pilesReached(const Rules& rules, int pile);
/// A pile beyond the chart that is as often a trap as a win, so that no habit finds out which.
[[nodiscard]] int pileBeyondChart(const Rules& rules, Dice& dice);

} // namespace lastpick
