#pragma once

#include "nim/position.h"
#include "play/ui/board/game_art.h"

#include <QAbstractButton>

#include <functional>

namespace lastpick {

/// One piece of any game. Being a button gives it focus, a name and a press action.
class PieceButton : public QAbstractButton {
    Q_OBJECT

public:
    enum class State { Taken = 1, Marked = 2, Hovered = 4 };
    Q_DECLARE_FLAGS(States, State)

    /// A piece on the table.
    PieceButton(PieceLook look, QWidget* board);

    /// How the piece is drawn.
    [[nodiscard]] PieceLook look() const { return m_look; }
    /// The piece's picture, at its present size.
    [[nodiscard]] QPixmap picture(PieceForm form = PieceForm::Whole) const
    {
        return pictureOfPiece(m_look, form, size(), *this);
    }
    /// Whether the piece is in the hand, with only its outline left on the board.
    [[nodiscard]] bool isTaken() const { return m_states.testFlag(State::Taken); }
    /// Whether a hint or the review points at the piece.
    [[nodiscard]] bool isMarked() const { return m_states.testFlag(State::Marked); }

    /// Turns one state on or off.
    void setState(State state, bool isOn);
    /// Names the piece for screen readers, as the one at that index among so many in its row.
    void nameAs(int index, int count);

protected:
    /// Draws the piece or its outline, with its marks.
    void paintEvent(QPaintEvent* event) override;
    /// Keeps Space for itself and leaves other keys to the board.
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The part of the button that the marks surround.
    [[nodiscard]] QRectF markBox() const;

    PieceLook m_look;
    States m_states;
};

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
