#pragma once

// The help that a position can give: its secret as a picture, and a hint in steps.

#include "nim/position.h"

namespace lastpick {

/// The picture that explains a position.
enum class Picture {
    Plain,     ///< One that only its own game's words explain.
    Bundles,   ///< Sticks in bundles of the take limit plus one.
    Traps,     ///< The piles to leave, for a take-set that bundles do not solve.
    Matching,  ///< Whole rows of candies, where at most two are left or each has its like.
    Partners,  ///< Candies in groups of 8, 4, 2 and 1.
    OneBigRow, ///< Whole rows, where the last candy loses and one move can leave only singles.
    OddOrEven, ///< Single candies only, where the last one loses.
};

/// What a group of pieces means in its picture.
enum class GroupRole {
    Settled,  ///< A full bundle, a group with a partner, or a single that is not in the way.
    LeftOver, ///< It upsets the balance.
    LastOne,  ///< The piece that loses, set aside before the others are grouped.
};

/// Some pieces of one row that belong together.
struct Group {
    int row = 0;
    int size = 0;
    GroupRole role = GroupRole::Settled;
};

/// A position regrouped so that one can see who is winning. A picture with groups has every
/// piece in exactly one.
struct Secret {
    Picture picture = Picture::Plain;
    std::vector<Group> groups; ///< By row, and from left to right.
    std::vector<int> traps;    ///< The lost piles up to this one, in the picture of traps.

    /// The groups that upset the balance, biggest first.
    [[nodiscard]] std::vector<Group> leftOvers() const;
    /// Whether nothing is left over. In a picture with groups, the player to move is then lost.
    [[nodiscard]] bool isBalanced() const { return leftOvers().empty(); }
};

/// How many sticks a turn and its answer can always add up to, where takes run from 1 up.
[[nodiscard]] int bundleSize(const Rules& rules);

/// Regroups a position.
[[nodiscard]] Secret secretOf(const Position& position);

/// How much a hint gives away.
enum class HintStep {
    WinExists,
    WhereToLook,
    TheMove,
    WhyItWorks,
    NoWin,
    PlayForTime,
    WhyNoWin,
};

/// One step of the advice for a position.
struct Hint {
    HintStep step = HintStep::NoWin;
    std::optional<Move> move; ///< The winning move that the steps lead to, if there is one.

    /// The move, once this step shows it on the pieces.
    [[nodiscard]] std::optional<Move> markedMove() const;
    /// Whether this step regroups the position.
    [[nodiscard]] bool showsSecret() const;
};

/// The hint for the first, second or later press; the last step repeats. The game must go on.
[[nodiscard]] Hint hintFor(const Position& position, int presses);

} // namespace lastpick
