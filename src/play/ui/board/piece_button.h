#pragma once

#include "play/ui/board/piece_art.h"

#include <QAbstractButton>

namespace lastpick {

/// One piece of any game. Being a button gives it focus, a name and a press action.
class PieceButton : public QAbstractButton {
    Q_OBJECT

public:
    enum class State { Taken = 1, Marked = 2, Hovered = 4 };
    Q_DECLARE_FLAGS(States, State)

    /// A piece on the table.
    PieceButton(PieceLook look, QWidget* board);

    /// How it is drawn.
    [[nodiscard]] PieceLook look() const { return m_look; }
    /// Its picture, at its present size.
    [[nodiscard]] QPixmap picture(PieceForm form = PieceForm::Whole) const
    {
        return pictureOfPiece(m_look, form, size(), *this);
    }
    /// Whether it is in the hand, with only its outline on the table.
    [[nodiscard]] bool isTaken() const { return m_states.testFlag(State::Taken); }
    /// Whether a hint or the review points at it.
    [[nodiscard]] bool isMarked() const { return m_states.testFlag(State::Marked); }

    /// Turns one state on or off.
    void setState(State state, bool isOn);
    /// Names it for screen readers, as the piece at that index among so many in its row.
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

} // namespace lastpick
