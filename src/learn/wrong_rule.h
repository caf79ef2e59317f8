#pragma once

#include "learn/round.h"
#include "text/keys.h"

namespace lastpick {

/// The rules that beginners make up, each of which works just often enough to be believed.
enum class WrongRule {
    GoSecond,     ///< Always let the other start.
    Copy,         ///< Go second, and take what the opponent took.
    MakeFour,     ///< Go second, and top each turn up to a bundle, whatever the pile.
    TakeMost,     ///< Go first, and take as many as possible.
    LeaveEven,    ///< Leave an even number of pieces.
    EvenUpTwo,    ///< Make two rows equal, and ignore the others.
    IgnoreMisere, ///< Play to take the last piece, even where that loses.
    OldRule,      ///< Leave 4, 8 or 12 whatever the takes, or play any game as Candy Trail.
};

template <>
inline constexpr auto enumKeys<WrongRule> =
    std::array{std::pair{WrongRule::GoSecond, "go-second"},
               std::pair{WrongRule::Copy, "copy"},
               std::pair{WrongRule::MakeFour, "make-four"},
               std::pair{WrongRule::TakeMost, "take-most"},
               std::pair{WrongRule::LeaveEven, "leave-even"},
               std::pair{WrongRule::EvenUpTwo, "even-up-two"},
               std::pair{WrongRule::IgnoreMisere, "ignore-misere"},
               std::pair{WrongRule::OldRule, "old-rule"}};

/// The options of a decision that a rule allows. There are none where it has nothing to say.
[[nodiscard]] std::vector<Answer> answersBy(WrongRule rule, const Decision& decision);

} // namespace lastpick
