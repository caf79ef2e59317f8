#pragma once

#include "play/ui/board/board.h"

class QKeyEvent;

namespace lastpick {

/// Turns clicks, drags, hovering and the arrow keys into calls on a board.
class BoardInput : public QObject {
    Q_OBJECT

public:
    /// Watches a board, which owns it.
    explicit BoardInput(Board& board);

    /// Takes the board's mouse and key events.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// A press that is being held.
    struct Drag {
        QPoint lastPoint;
        Position position;     ///< The drag ends if the table changes under it.
        bool putsBack = false; ///< It began on an outline.
        QPointer<PieceButton> lastPiece;
    };

    /// Begins a drag, and picks the piece under it.
    void press(QPoint point);
    /// Picks every piece on the way to a point, however fast the pointer came.
    void dragTo(QPoint point);
    /// Picks the piece at a point, if the drag has just entered it.
    void touch(QPoint point);
    /// Lights the piece under the pointer, if a click on it would work.
    void hover(std::optional<QPoint> point);
    /// Moves the cursor for an arrow, Home or End. Says whether the key was one of those.
    bool navigate(const QKeyEvent& event);
    /// The pieces in the cursor's row and those that stand level with it, in reading order.
    [[nodiscard]] std::vector<PieceButton*> cursorLine() const;
    /// The piece nearest the cursor on the next line up (-1) or down (1), or null.
    [[nodiscard]] PieceButton* pieceOnNextLine(int direction) const;

    Board& m_board;
    std::optional<Drag> m_drag;
};

} // namespace lastpick
