#pragma once

#include "nim/rules.h"

#include <QCoreApplication>

namespace lastpick {

/// The chart of one pile in words, for the Lab and for the key of a printed chart.
class PatternText {
    Q_DECLARE_TR_FUNCTIONS(PatternText)

public:
    /// Where all the traps are, including a beginning that does not repeat.
    [[nodiscard]] static QString pattern(const Rules& rules);
    /// Whether a pile is a win or a trap, and why, from the piles that its moves reach.
    [[nodiscard]] static QString reason(const Rules& rules, int pile);
    /// The moves from a pile, as its arrows show them. It does not tell which one wins.
    [[nodiscard]] static QString moves(const Rules& rules, int pile);
};

} // namespace lastpick
