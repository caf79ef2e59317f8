#pragma once

#include "nim/rules.h"

#include <optional>
#include <vector>

namespace lastpick {

/// Some pieces of one row. Rows count from 0 here, and from 1 wherever people read them.
struct Take {
    int row = 0;
    int count = 0;

    bool operator==(const Take&) const = default;
};

/// The pieces that one turn takes, or that a hand holds. Those of a row are alike, so it says how
/// many of each row. A piece whose place matters, such as a pin, is a row by itself.
class Move {
public:
    /// No pieces.
    Move() = default;
    /// Pieces of one row.
    Move(int row, int count) : m_takes{{row, count}} {}

    /// What it takes from each row that it names, in the order of the rows.
    [[nodiscard]] const std::vector<Take>& takes() const { return m_takes; }
    /// The first row that the move takes from, or 0.
    [[nodiscard]] int row() const { return m_takes.empty() ? 0 : m_takes.front().row; }
    /// How many pieces the move takes in all.
    [[nodiscard]] int count() const;
    /// How many pieces the move takes from one row.
    [[nodiscard]] int from(int row) const;
    /// Whether the move takes all that another does, and perhaps more.
    [[nodiscard]] bool contains(const Move& part) const;
    /// A copy of the move that takes more pieces of a row.
    [[nodiscard]] Move with(int row, int count = 1) const;

    bool operator==(const Move&) const = default;

private:
    std::vector<Take> m_takes;
};

/// Why a move is refused. Each game has its own words for the last four.
enum class MoveError { GameOver, OutOfTurn, NoSuchRow, NothingTaken, NotEnough, NotAllowed };

/// The pieces that are left, and the rules that they are played by. Callers ask it what is legal,
/// and it asks its game's GameSpec.
struct Position {
    Rules rules;
    std::vector<int> rows;

    /// How many rows there are, empty ones included.
    [[nodiscard]] int rowCount() const;
    /// How many pieces one row holds. The row must exist.
    [[nodiscard]] int piecesIn(int row) const;
    /// How many pieces the whole position holds.
    [[nodiscard]] int piecesLeft() const;
    /// Whether the last piece has gone, which is only one way for a game to be over.
    [[nodiscard]] bool isEmpty() const;
    /// Whether no allowed move is left.
    [[nodiscard]] bool isOver() const;
    /// Whether the game is over, and won by the player who moved last.
    [[nodiscard]] bool isWonByLastMover() const;
    /// The heaps: the sizes that decide the game, in the order in which they lie. They are the
    /// rows, except in Kayles, where they are the groups of pins.
    [[nodiscard]] std::vector<int> heaps() const;
    /// The heaps from small to big. Positions that agree in these are the same puzzle.
    [[nodiscard]] std::vector<int> sortedHeaps() const;
    /// Whether a hand is a legal move, or on the way to one.
    [[nodiscard]] bool mayHold(const Move& hand) const;
    /// Why the move is illegal, or nothing if it is legal.
    [[nodiscard]] std::optional<MoveError> errorIn(const Move& move) const;
    /// Every legal move, in the order in which its game lists them.
    [[nodiscard]] std::vector<Move> legalMoves() const;
    /// The position that the move leaves. Its pieces must be on the table.
    [[nodiscard]] Position after(const Move& move) const;
    /// The position from which the move left this one.
    [[nodiscard]] Position before(const Move& move) const;

    bool operator==(const Position&) const = default;
};

/// A Matchsticks pile from which a turn takes 1 to the limit.
[[nodiscard]] Position sticks(int count, int takeLimit = limits::classicTakeLimit,
                              LastPiece lastPiece = LastPiece::Wins);
/// A Matchsticks pile from which a turn takes exactly one of these amounts.
[[nodiscard]] Position sticks(int count, TakeSet takes, LastPiece lastPiece = LastPiece::Wins);
/// A Candy Trail position, one size for each row.
[[nodiscard]] Position candy(std::vector<int> rows, LastPiece lastPiece = LastPiece::Wins);

} // namespace lastpick
