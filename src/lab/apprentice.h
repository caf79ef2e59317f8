#pragma once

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
class Apprentice : public Opponent {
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
    [[nodiscard]] std::optional<Move> choose(const Position& position, Dice& dice) override;
    /// Ends the game, and adds it to the Apprentice's experience.
    TrainingGame learn(Outcome outcome);

private:
    Rules m_rules;
    Experience m_experience;
    TrainingGame m_game;
};

} // namespace lastpick
