#pragma once

#include "lab/apprentice.h"

namespace lastpick {

namespace limits {
constexpr Range apprenticeSticks{1, 30};
} // namespace limits

/// Who makes the first move of the Apprentice's games.
enum class Opener { Apprentice, Trainer };

/// The game that the Apprentice practises: one pile with an allowed move, and who starts.
struct TrainingSetup {
    Position start = sticks(8);
    Opener opener = Opener::Trainer;

    bool operator==(const TrainingSetup&) const = default;
};

/// How far an Apprentice has come with a setup.
enum class Mastery {
    Learning,
    Unbeatable, ///< It wins whichever tokens it draws, whatever the other player does.
    Hopeless,   ///< Perfect play beats anybody from this start.
};

/// What came of some games of training.
struct TrainingReport {
    int games = 0;
    int losses = 0;
    std::optional<int> unbeatableAfter; ///< 0 if it was so before the first game.
};

/// A small game under some rules that the Apprentice can learn to win: its trainer starts on a
/// trap.
[[nodiscard]] TrainingSetup firstSetupFor(const Rules& rules);
/// The piles from which a new Apprentice may have to move. The setup needs no other cups.
[[nodiscard]] std::set<int> cupsOf(const TrainingSetup& setup);
/// The solver's verdict on the start, and on every token that the Apprentice can come to draw.
[[nodiscard]] Mastery masteryOf(const Apprentice& apprentice, const TrainingSetup& setup);

/// Plays one game against a level, and lets the Apprentice learn from it.
TrainingGame trainOnce(Apprentice& apprentice, const TrainingSetup& setup, Level level, Dice& dice);
/// Plays that many games against a level.
TrainingReport train(Apprentice& apprentice, const TrainingSetup& setup, Level level, int games,
                     Dice& dice);

} // namespace lastpick
