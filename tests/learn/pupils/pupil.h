#pragma once

#include "learn/lesson_run.h"

namespace lastpick {

/// How a simulated pupil comes by its answers. None of them learns.
enum class Mind {
    Guesses,  ///< Picks any option.
    Believes, ///< Follows a wrong rule, and guesses where that has nothing to say.
    Unsure,   ///< Is right, but guesses one choice in five.
    Knows,    ///< Is right, but for one choice in twenty.
};

/// A simulation of somebody who plays the real rounds. It presses the yellow button whenever there
/// is one, takes what is lit, and after a rewind tries something else.
struct Pupil {
    QString name;
    Mind mind = Mind::Guesses;
    WrongRule rule = WrongRule::Copy; ///< What it believes, if it does.
};

/// What came of one pupil's many runs at a lesson, or at a whole course, as shares of the runs.
struct Figures {
    double passed = 0;    ///< Within 30 rounds of each lesson.
    int choices = 0;      ///< The median of the choices of those that passed.
    double stuckSoon = 0; ///< Shown as stuck within ten rounds.
    double ruleSoon = 0;  ///< Shown with its own rule within ten rounds.
    double stuck = 0;     ///< Shown as stuck at any time.
    double believes = 0;  ///< Shown with any rule at any time.
};

/// One who guesses, one for each wrong rule, one who is unsure and one who knows.
[[nodiscard]] std::vector<Pupil> allPupils();

/// Sends a pupil through the lessons in turn, once for each seed from 1 up.
[[nodiscard]] Figures simulate(const Pupil& pupil, const std::vector<Lesson>& lessons, int runs);

/// Whether the pupil's habit is the right rule in a lesson, so that it should pass.
[[nodiscard]] bool isRightRule(const Pupil& pupil, const Lesson& lesson);
/// Whether the pupil has a rule that speaks of a lesson's positions, and is wrong there.
[[nodiscard]] bool canBeNamed(const Pupil& pupil, const Lesson& lesson);

} // namespace lastpick
