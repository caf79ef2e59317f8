#pragma once

#include "learn/lesson.h"
#include "learn/wrong_rule.h"
#include "nim/match.h"

namespace lastpick {

/// One counted answer: to a puzzle, in a proof, or the one that decided a game of a Challenge.
struct Try {
    /// So many of the latest tries at one lesson are kept and judged.
    static constexpr int kept = 10;

    Question question;
    Answer answer;
    bool wasShared = false; ///< Whether a pair gave it.

    /// Whether the answer was wrong.
    [[nodiscard]] bool isMiss() const { return !isRight(question, answer); }
};

/// What a teacher is told of a pupil who is stuck.
struct Struggle {
    int missed = 0;
    int of = 0;
    std::optional<WrongRule> rule; ///< What they seem to believe.
};

/// Judges the latest tries, oldest first, at a lesson that is not passed. Nothing unless they show
/// that the pupil is stuck. docs/learn.md has the measured figures.
[[nodiscard]] std::optional<Struggle> struggleIn(std::vector<Try> tries, Goal goal);
/// How many of the latest tries in a row were right, with no help.
[[nodiscard]] int streakIn(const std::vector<Try>& tries);
/// The miss to talk about: the smallest on which their rule fails, or else their own smallest.
[[nodiscard]] std::optional<Try> missToDiscuss(std::vector<Try> tries,
                                               std::optional<WrongRule> rule);
/// The first move by which side One gave a finished game away, or else the choice of who starts.
[[nodiscard]] Try decidingTry(const Match& match);

} // namespace lastpick
