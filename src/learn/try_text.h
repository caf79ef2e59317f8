#pragma once

#include "learn/struggle.h"

#include <QCoreApplication>

namespace lastpick {

/// What a teacher or a parent reads about a pupil's tries.
class TryText {
    Q_DECLARE_TR_FUNCTIONS(TryText)

public:
    /// The position and what the pupil did, such as "22: took 3".
    [[nodiscard]] static QString deed(const Try& attempt);
    /// What would have been right after a miss, or the help that a success had.
    [[nodiscard]] static QString remark(const Try& attempt);
    /// A wrong rule, as its believer would put it.
    [[nodiscard]] static QString belief(WrongRule rule);
    /// How many tries were missed, as a sentence.
    [[nodiscard]] static QString misses(const Struggle& struggle);
    /// All that is known of a pupil who is stuck, on one line.
    [[nodiscard]] static QString stuck(const QString& name, const QString& lesson,
                                       const Struggle& struggle);
    /// A question that lets the pupil find the flaw in a miss.
    [[nodiscard]] static QString question(const Decision& miss);
    /// The Lab's rules in a few signs, such as "1, 3, 4".
    [[nodiscard]] static QString labRules(const Rules& rules);
    /// A position, with whatever is unusual in its rules.
    [[nodiscard]] static QString positionOf(const Position& position);
};

} // namespace lastpick
