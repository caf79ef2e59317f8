#pragma once

#include "learn/wrong_rule.h"
#include "nim/dice.h"

#include <string>

namespace lastpick {

/// How a simulated pupil comes by its answers. None of them learns.
enum class Mind {
    Guesses,  ///< Tosses a coin for who starts, and makes any move.
    Believes, ///< Follows a wrong rule, and guesses where that has nothing to say.
    Knows,    ///< Is right, but for one answer or move in twenty.
};

/// A simulation of somebody who takes the lessons.
struct Pupil {
    std::string name;
    Mind mind = Mind::Guesses;
    WrongRule rule = WrongRule::Copy; ///< What it believes, if it does.

    /// Its answer to any question. For "first or second?" that is the choice and then the move.
    [[nodiscard]] Answer answer(const Question& question, Dice& dice) const;
    /// Whether it lets the computer start.
    [[nodiscard]] bool choosesSecond(const Position& table, Dice& dice) const;
    /// Its answer once it cannot go second.
    [[nodiscard]] Answer respond(const Question& question, Dice& dice) const;
};

/// One who guesses, one for each wrong rule, and one who knows.
[[nodiscard]] std::vector<Pupil> allPupils();

} // namespace lastpick
