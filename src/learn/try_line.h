#pragma once

// A pupil's answers and tries at a Challenge, as the lines in which they are stored.

#include "learn/challenge.h"
#include "learn/struggle.h"
#include "text/keys.h"

namespace lastpick {

template <>
inline constexpr auto enumKeys<WrongRule> =
    std::array{std::pair{WrongRule::Copy, "copy"},
               std::pair{WrongRule::MakeFour, "make-four"},
               std::pair{WrongRule::TakeMost, "take-most"},
               std::pair{WrongRule::LeaveEven, "leave-even"},
               std::pair{WrongRule::EvenUpTwo, "even-up-two"},
               std::pair{WrongRule::IgnoreMisere, "ignore-misere"}};
static_assert(enumKeys<WrongRule>.size() == wrongRules.size(), "Each rule needs its word");

/// A question and its answer as words.
[[nodiscard]] QString tryLine(const Try& attempt);
/// The try that a line stands for, if it makes sense.
[[nodiscard]] std::optional<Try> tryFromLine(const QString& line);

/// How far a Challenge has come, as JSON: its game, and the cases that are still open.
[[nodiscard]] QString challengeLine(const ChallengeTry& attempt);
/// What can be read of such a line.
[[nodiscard]] ChallengeTry challengeFromLine(const QString& line);

} // namespace lastpick
