#pragma once

#include "learn/question.h"

namespace lastpick {

/// The rules that beginners make up, each of which works just often enough to be believed.
enum class WrongRule {
    Copy,         ///< Go second, and take what the opponent took.
    MakeFour,     ///< Go second, and top each turn up to a bundle, whatever the pile.
    TakeMost,     ///< Go first, and take as many as possible.
    LeaveEven,    ///< Leave an even number of pieces.
    EvenUpTwo,    ///< Make two rows equal, and ignore the others.
    IgnoreMisere, ///< Play to take the last piece, even where that loses.
};
inline constexpr std::array wrongRules{WrongRule::Copy,      WrongRule::MakeFour,
                                       WrongRule::TakeMost,  WrongRule::LeaveEven,
                                       WrongRule::EvenUpTwo, WrongRule::IgnoreMisere};

/// Whether the rule chooses its move by the opponent's last one.
[[nodiscard]] bool needsLastMove(WrongRule rule);
/// Whether somebody who believes the rule would let the opponent start.
[[nodiscard]] bool goesSecond(WrongRule rule, const Position& table);
/// The moves that the rule allows. There are none where it has nothing to say.
[[nodiscard]] std::vector<Move> movesBy(WrongRule rule, const Question& question);

/// A won table, and the move by which a wrong rule throws that win away.
struct CounterExample {
    WrongRule rule = WrongRule::Copy;
    Question question;
    Move move;
};

/// The smallest one with a table's rules and as many rows, if the rule can fail there at all.
[[nodiscard]] std::optional<CounterExample> smallestCounterExample(WrongRule rule,
                                                                   const Position& like);

} // namespace lastpick
