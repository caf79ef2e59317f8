#pragma once

#include "learn/lesson.h"
#include "text/keys.h"

#include <variant>

namespace lastpick {

/// What a player can choose in a round: who starts, or a move. The player is side One.
using Answer = std::variant<Side, Move>;

/// One thing that the player chose, and where.
struct Decision {
    Position position;
    Answer answer;
    std::optional<Move> lastMove; ///< The robot's move that left the position, if it made one.
    /// Whether a worth was marked on a chart. Then the answer says only whether that was right.
    bool isWorthMark = false;

    /// Whether the choice leaves the robot a win.
    [[nodiscard]] bool isMiss() const;
    /// All that could have been chosen instead, and the choice itself.
    [[nodiscard]] std::vector<Answer> options() const;
};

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

/// What a teacher sees of a pupil's work: a slip, a round that was won, or a mark on a chart.
struct Try {
    /// So many of the latest tries at one lesson are judged.
    static constexpr int kept = 30;

    Decision decision;
    /// What else the pupil chose unaided since the try before. It shows what they believe.
    std::vector<Decision> others;
    /// Used if the decision says nothing of that: it obeyed the lights, or followed a rewind.
    Help help = Help::None;
    bool wasShared = false; ///< Whether a pair made it, as version 2.0 noted. Now its log says so.

    /// Whether the decision was wrong.
    [[nodiscard]] bool isMiss() const { return decision.isMiss(); }
};

/// What a teacher is told of a pupil who is stuck.
struct Struggle {
    int missed = 0;
    int of = 0;
    std::optional<WrongRule> rule; ///< What they seem to believe.
};

/// Judges the latest tries, oldest first, at a lesson that is not passed. Nothing unless they show
/// that the pupil is stuck. docs/learn.md has the measured figures.
[[nodiscard]] std::optional<Struggle> struggleIn(const std::vector<Try>& tries,
                                                 const Lesson& lesson);
/// The miss to talk about: the one with the fewest pieces, of those that follow the rule if any do.
[[nodiscard]] std::optional<Decision> missToDiscuss(const std::vector<Try>& tries,
                                                    std::optional<WrongRule> rule);

} // namespace lastpick
