#pragma once

#include "nim/position.h"
#include "widgets/avatar.h"

namespace lastpick {

/// Whether the table shows who is winning: in groups, or by the piles to leave.
enum class Grouping { Off, On };

/// What stands on the table in place of the pieces, once they are gone.
enum class Emblem { None, Tick, Cup, Robot };

/// All that the board draws, apart from the hand, which is its own.
struct BoardScene {
    Position position = sticks(0);
    Position start = sticks(0); ///< The game's start. It sets the pieces' size until half are gone.
    QString whyLocked;          ///< What a pick is answered with; empty while picks are welcome.
    std::optional<Move> marked; ///< Pieces to point at. The groups leave them out.
    std::optional<Move> gone;   ///< Pieces that were just taken, which stay as faint shapes.
    QString caption;            ///< A few words beside the marked pieces, or else the gone ones.
    Grouping grouping = Grouping::Off;
    std::size_t groupLimit = SIZE_MAX; ///< Only so many of the groups are set apart.
    bool isBare = false; ///< Whether it shows pieces alone, and leaves the rest to its view.
    Emblem emblem = Emblem::None;
    RobotFace robot = RobotFace::Perfect; ///< Whose face Emblem::Robot shows.

    /// Whether a person may take pieces.
    [[nodiscard]] bool isPlayable() const { return whyLocked.isEmpty(); }
    /// The table with the gone pieces back in their row.
    [[nodiscard]] Position beforeGone() const { return gone ? position.before(*gone) : position; }
};

} // namespace lastpick
