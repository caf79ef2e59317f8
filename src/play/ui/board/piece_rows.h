#pragma once

#include "nim/position.h"
#include "play/ui/board/piece_button.h"

#include <functional>

namespace lastpick {

/// A piece's place: its row, and its index from the left.
struct Place {
    int row = 0;
    int index = 0;
};

/// The piece buttons of a board, row by row, and which of them are in the hand.
class PieceRows {
public:
    /// Makes the button for a new piece.
    using Maker = std::function<PieceButton*(PieceLook)>;

    /// Every piece, in reading order.
    [[nodiscard]] std::vector<PieceButton*> all() const;
    /// The piece at a place, or null.
    [[nodiscard]] PieceButton* at(Place place) const;
    /// Where a piece is, if it is still on the board.
    [[nodiscard]] std::optional<Place> placeOf(const PieceButton* piece) const;
    /// The piece nearest a place in the nearest row that has any; or null.
    [[nodiscard]] PieceButton* nearest(Place place) const;
    /// The taken pieces as a move. Its count is 0 for an empty hand.
    [[nodiscard]] Move hand() const;

    /// Adds and removes pieces to match a position, and returns the removed ones. Those in the
    /// hand go first, and then those at a row's end.
    [[nodiscard]] std::vector<PieceButton*> match(const Position& position, const Maker& make);
    /// Puts every taken piece back.
    void emptyHand();
    /// Moves the taken pieces to the end of their row, so that the others can be grouped.
    void setTakenApart();
    /// Marks the last pieces that the move still needs, with the hand counted in.
    void mark(const Move& move) const;
    /// Gives every piece the name of its place.
    void rename();

private:
    std::vector<std::vector<PieceButton*>> m_rows;
    GameKind m_kind = GameKind::Sticks;
};

} // namespace lastpick
