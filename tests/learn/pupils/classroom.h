#pragma once

#include "learn/lesson.h"
#include "pupil.h"
#include "teacher.h"

namespace lastpick {

/// What came of one pupil's many runs at a lesson, or at a whole course.
struct Figures {
    double passed = 0;          ///< The share that passed within 30 puzzles, or 10 tries.
    std::optional<int> answers; ///< The median of the answers and moves of those that passed.
    double named = 0;           ///< The share told of the pupil's own rule within 8 puzzles.
    double told = 0;            ///< The share told of any wrong rule at any time.
    Sightings seen;             ///< What the class view showed.
};

/// Sends a pupil through the lessons in turn, once for each seed from 1 up.
[[nodiscard]] Figures simulate(const Pupil& pupil, const std::vector<Lesson>& lessons, int runs);

/// The lessons of one game, with its Challenge.
[[nodiscard]] std::vector<Lesson> courseOf(GameKind kind);
/// Whether the pupil's habit is the right rule in that lesson, so that it should pass.
[[nodiscard]] bool isRightRule(const Pupil& pupil, const Lesson& lesson);
/// Whether the pupil's rule can show itself, and fail, in that lesson's puzzles.
[[nodiscard]] bool canBeNamed(const Pupil& pupil, const Lesson& lesson);

} // namespace lastpick
