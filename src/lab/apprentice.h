#pragma once

// The opponent that learns by losing, and the games in which it is trained.

#include "nim/scores.h"

#include <set>

namespace lastpick {

/// One move from one pile, as it lies in that pile's cup.
struct Token {
    int pile = 0;
    int take = 0;

    /// By pile and then by take, so that tokens can be kept in a set.
    bool operator<(const Token& other) const
    {
        return std::pair(pile, take) < std::pair(other.pile, other.take);
    }

    bool operator==(const Token&) const = default;
};

/// One game as the Apprentice saw it.
struct TrainingGame {
    std::vector<Token> drawn;
    std::optional<int> emptyCup;    ///< The pile at which it resigned.
    std::optional<Outcome> outcome; ///< Nothing while the game goes on.

    /// What the game cost: after a loss the last token drawn, if there was one.
    [[nodiscard]] std::optional<Token> thrownAway() const;
};

/// All that an Apprentice has learned under one set of rules. It holds for every start.
struct Experience {
    static constexpr std::size_t recentLimit = 500;

    std::set<Token> thrownAway;
    int won = 0;
    int lost = 0;
    std::vector<Outcome> recent; ///< Oldest first.

    /// Counts one more finished game.
    void add(const TrainingGame& game);

    bool operator==(const Experience&) const = default;
};

/// An opponent for one pile that knows nothing but the rules, and learns by losing: Michie's
/// MENACE as Gardner simplified it. It never asks the solver.
class Apprentice {
public:
    /// Every cup holds a token for each allowed move, but for those thrown away before.
    explicit Apprentice(const Rules& rules, Experience experience = {});

    /// What the Apprentice has learned so far.
    [[nodiscard]] const Experience& experience() const { return m_experience; }
    /// The takes whose tokens are left in a pile's cup, in rising order.
    [[nodiscard]] std::vector<int> cup(int pile) const;
    /// The game that the Apprentice is playing.
    [[nodiscard]] const TrainingGame& game() const { return m_game; }

    /// Draws a token from the pile's cup, or resigns if that is empty.
    [[nodiscard]] std::optional<Move> choose(const Position& position, Dice& dice);
    /// Ends the game, and adds it to the Apprentice's experience.
    TrainingGame learn(Outcome outcome);

private:
    Rules m_rules;
    Experience m_experience;
    TrainingGame m_game;
};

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
