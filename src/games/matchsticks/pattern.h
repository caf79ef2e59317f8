#pragma once

#include "nim/rules.h"

#include <QString>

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

/// The shortest pattern with the shortest beginning.
[[nodiscard]] Pattern patternOf(const Rules& rules);
/// Says where all the traps are, including a beginning that does not repeat.
[[nodiscard]] QString describePattern(const Rules& rules);
/// The piles that one move can leave, in the order of the takes.
[[nodiscard]] std::vector<int> pilesReached(const Rules& rules, int pile);

} // namespace lastpick
