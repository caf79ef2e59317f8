#pragma once

#include "play/ui/board/board_layout.h"
#include "play/ui/board/pieces.h"
#include "store/settings.h"

#include <QDeadlineTimer>
#include <QWidget>

namespace lastpick {

/// Draws a BoardScene and keeps the hand. It knows the rules of one turn, and nothing of games.
/// BoardInput turns the mouse and the keys into calls on it.
class Board : public QWidget {
    Q_OBJECT

public:
    /// An empty board.
    explicit Board(QWidget* parent = nullptr);

    /// What is being drawn.
    [[nodiscard]] const BoardScene& scene() const { return m_scene; }
    /// The piece buttons.
    [[nodiscard]] const PieceRows& pieces() const { return m_pieces; }
    /// The pieces in the hand, as a move.
    [[nodiscard]] Move hand() const { return m_pieces.hand(); }
    /// Where the keyboard is.
    [[nodiscard]] Place cursorPlace() const { return m_cursor; }
    /// The box of a place; empty if there is no such place.
    [[nodiscard]] QRect boxOf(Place place) const;
    /// The piece whose place covers a point, wherever an animation has it now; or null.
    [[nodiscard]] PieceButton* pieceAt(QPoint point) const;
    /// Why a piece cannot be taken or put back now; empty if it can.
    [[nodiscard]] QString whyNot(const PieceButton& piece) const;

    /// Where the pieces, lanes and groups are.
    [[nodiscard]] const BoardLayout& boardLayout() const { return m_layout; }

    /// Draws another scene. The hand stays if the position does.
    void present(const BoardScene& scene);
    /// Lets later changes be animated, or not.
    void setMotion(Motion motion) { m_motion = motion; }
    /// Takes a piece into the hand or puts it back, or else emits refused(). A hand that wins by
    /// emptying the board is a move at once.
    void toggle(PieceButton& piece);
    /// Emits moveMade() for a legal move, and refused() for any other.
    void attempt(const Move& move);
    /// Attempts the whole move that a digit stands for in the cursor's row.
    void attemptDigit(int digit);
    /// Whether an Enter came out of habit, just after a move that needed none. Only the first does.
    [[nodiscard]] bool consumeStrayEnter() { return !std::exchange(m_strayEnter, {}).hasExpired(); }
    /// Puts all of the hand back.
    void emptyHand();
    /// Gives the keyboard to the piece at the cursor, or to the board itself if it is empty.
    void takeFocus();
    /// Moves the keyboard to a piece.
    void setCursorPiece(PieceButton& piece);
    /// Keeps the pieces from regrouping, so that they do not slide under a drag.
    void holdStill() { m_isHeldStill = true; }
    /// Ends holdStill().
    void release();

signals:
    /// A piece was taken or put back.
    void handChanged();
    /// The person has made a move, which is legal in the scene's position.
    void moveMade(const lastpick::Move& move);
    /// An attempt changed nothing, for this reason.
    void refused(const QString& reason);

protected:
    /// Draws what lies under the pieces.
    void paintEvent(QPaintEvent* event) override;
    /// Lays the pieces out for the new size.
    void resizeEvent(QResizeEvent* event) override;
    /// Passes the focus on to the piece at the cursor.
    void focusInEvent(QFocusEvent* event) override;
    /// Follows a new language or font.
    void changeEvent(QEvent* event) override;

private:
    /// Makes the button for a new piece.
    PieceButton* makePiece(PieceLook look);
    /// The secret to draw, which follows the hand or else the marked move.
    [[nodiscard]] std::optional<Secret> shownSecret() const;
    /// Works out where the pieces and the groups go.
    void layOut(const std::optional<Secret>& secret);
    /// Notes where the hand's pieces stand, if the next scene shows those as the ones just taken.
    void rememberClickedPlaces(const BoardScene& next);
    /// Where the cup, tick or robot stands once the pieces are gone.
    [[nodiscard]] QRect emblemBox() const;
    /// Brings marks, names and places up to date with the scene and the hand.
    void arrange(Motion motion);
    /// Makes the piece at the cursor the board's one stop for Tab.
    void settleCursor();

    BoardScene m_scene;
    PieceRows m_pieces;
    BoardLayout m_layout;
    BoardMotion m_animation{*this};
    Motion m_motion = Motion::Off;
    Place m_cursor;
    std::vector<Place> m_clickedPlaces; ///< Where the gone pieces stood, if the hand took them.
    QDeadlineTimer m_strayEnter;
    bool m_isHeldStill = false;
};

} // namespace lastpick
