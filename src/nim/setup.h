#pragma once

#include "nim/dice.h"
#include "nim/game_spec.h"
#include "nim/lineup.h"

namespace lastpick {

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
