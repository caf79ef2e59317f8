#pragma once

#include "nim/game_spec.h"

namespace lastpick {

/// A start, a list of legal moves and a cursor. Undo, redo, review and saving all read this list.
class Game {
public:
    /// A game in which nobody has moved.
    explicit Game(Position start = classicStart(GameKind::Sticks));

    /// The position before the first move.
    [[nodiscard]] const Position& start() const { return m_start; }
    /// The position at the cursor.
    [[nodiscard]] Position position() const { return positionAt(m_ply); }
    /// The position after that many moves of the list.
    [[nodiscard]] Position positionAt(int ply) const;
    /// The move of that ply, which may lie past the cursor.
    [[nodiscard]] const Move& moveAt(int ply) const;
    /// The cursor: how many moves are played and not undone.
    [[nodiscard]] int ply() const { return m_ply; }
    /// How many moves the list holds, undone ones included.
    [[nodiscard]] int length() const { return static_cast<int>(m_moves.size()); }
    /// Whether no allowed move is left at the cursor.
    [[nodiscard]] bool isOver() const { return position().isOver(); }
    /// A ply that belongs to the winner. The game must be over.
    [[nodiscard]] int winnersPly() const;

    /// Plays a legal move and forgets the undone ones, or says why the move is illegal.
    std::optional<MoveError> play(const Move& move);
    /// Moves the cursor, within the list.
    void seek(int ply);

    bool operator==(const Game&) const = default;

private:
    Position m_start;
    std::vector<Move> m_moves;
    int m_ply = 0;
};

} // namespace lastpick
