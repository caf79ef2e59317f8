#pragma once

#include "nim/position.h"

namespace lastpick {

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
    /// Whether this step regroups the table.
    [[nodiscard]] bool showsSecret() const;
};

/// The hint for the first, second or later press; the last step repeats. The game must go on.
[[nodiscard]] Hint hintFor(const Position& position, int presses);

} // namespace lastpick
