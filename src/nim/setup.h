#pragma once

// What is chosen before a game: who plays, who begins, and from which position.

#include "nim/dice.h"
#include "nim/game_spec.h"
#include "nim/opponent.h"

#include <string>

namespace lastpick {

/// Against the computer, the person sits on side One.
enum class Side { One, Two };

/// The side across the table.
[[nodiscard]] Side otherSide(Side side);

/// What sentences call a player: "you" and "the computer", or else Player 1 and Player 2.
enum class Actor { You, Computer, PlayerOne, PlayerTwo };

/// Who makes one side's moves: a robot, which has a level, or a person, who has none.
struct Mover {
    std::optional<Level> level;
    std::string friendId; ///< Which of the named players a friend is. Empty for a guest.

    /// Whether a person makes this side's moves.
    [[nodiscard]] bool isPerson() const { return !level.has_value(); }

    bool operator==(const Mover&) const = default;
};

/// Who plays a game, and who begins. A "ply" is a move's index in the game, from 0.
struct Lineup {
    Mover one;
    Mover two{Level::Perfect};
    Side first = Side::One;

    /// Whose move the ply is.
    [[nodiscard]] Side sideAt(int ply) const;
    /// Who sits on a side.
    [[nodiscard]] const Mover& moverOn(Side side) const { return side == Side::One ? one : two; }
    /// Who makes the move of that ply.
    [[nodiscard]] const Mover& moverAt(int ply) const { return moverOn(sideAt(ply)); }
    /// What sentences call the player on a side.
    [[nodiscard]] Actor actorOn(Side side) const;
    /// What sentences call the player of that ply.
    [[nodiscard]] Actor actorAt(int ply) const { return actorOn(sideAt(ply)); }
    /// Whether exactly one person plays, which is what the scoreboard counts.
    [[nodiscard]] bool isAgainstComputer() const;

    bool operator==(const Lineup&) const = default;
};

/// Seats two players, given in the order in which they move.
[[nodiscard]] Lineup lineupOf(const Mover& firstMover, const Mover& secondMover);

/// Whether the same side begins every game.
enum class Starting { Fixed, InTurns };

/// Two friends can agree to play without hints and without the secret.
enum class Hints { On, Off };

/// Everything that the person chooses before a game.
struct Setup {
    Position start = classicStart(GameKind::Sticks);
    Lineup lineup;
    Starting starting = Starting::Fixed;
    Hints hints = Hints::On;

    bool operator==(const Setup&) const = default;
};

/// A different start under the same rules, which side One can win whoever begins.
[[nodiscard]] Position surpriseStart(const Setup& setup, Dice& dice);

} // namespace lastpick
