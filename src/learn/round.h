#pragma once

#include "nim/match.h"

#include <QString>

#include <variant>

namespace lastpick {

/// What a player can choose in a round: who starts, or a move. The player is side One.
using Answer = std::variant<Side, Move>;

/// One thing that the player chose, and where.
struct Decision {
    Position position;
    Answer answer;
    std::optional<Move> lastMove; ///< The robot's move that left the position, if it made one.

    /// Whether the choice leaves the robot a win.
    [[nodiscard]] bool isMiss() const;
    /// All that could have been chosen instead, and the choice itself.
    [[nodiscard]] std::vector<Answer> options() const;
};

/// A position's heaps from small to big, without the empty ones, such as "2-2". With its rules it
/// tells one trap from another.
[[nodiscard]] QString trapName(const Position& position);

/// A short game against Perfect, in which the player chooses who starts.
class Round {
public:
    /// A round that waits for that choice.
    explicit Round(const Position& start) : m_game(start) {}
    /// A round that goes on from a stored game.
    explicit Round(const Match& match) : m_game(match.game), m_first(match.lineup.first) {}

    /// The moves so far.
    [[nodiscard]] const Game& game() const { return m_game; }
    /// The round as a game that can be stored, once it has begun.
    [[nodiscard]] std::optional<Match> match() const;
    /// Who must move. Nobody, before the start and after the end.
    [[nodiscard]] std::optional<Side> mover() const;
    /// The mover, if they are in a trap.
    [[nodiscard]] std::optional<Side> trapped() const;
    /// Who has won, once no move is left.
    [[nodiscard]] std::optional<Side> winner() const;
    /// The latest move, if there is one.
    [[nodiscard]] std::optional<Move> lastMove() const;
    /// Who made the latest move. There must be one.
    [[nodiscard]] Side lastMover() const { return sideAt(m_game.ply() - 1); }
    /// What the player has chosen so far, beginning with who starts.
    [[nodiscard]] std::vector<Decision> decisions() const;

    /// Says who starts.
    void begin(Side first) { m_first = first; }
    /// Makes the mover's move, if it is legal.
    void play(const Move& move) { m_game.play(move); }
    /// Takes back the player's latest decision, and the robot's answer to it.
    void rewind();

private:
    /// Whose move a ply is. The round must have begun.
    [[nodiscard]] Side sideAt(int ply) const;

    Game m_game;
    std::optional<Side> m_first;
};

} // namespace lastpick
