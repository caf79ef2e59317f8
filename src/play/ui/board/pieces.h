#pragma once

// A board's pieces: their buttons, their rows and their animation.

#include "nim/position.h"
#include "play/ui/board/game_art.h"

#include <QAbstractButton>
#include <QPointer>
#include <QRegion>
#include <QVariantAnimation>

#include <functional>

namespace lastpick {

/// A piece's place: its row, and its index from the left.
struct Place {
    int row = 0;
    int index = 0;
};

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
    /// Where the piece lies now, or lay last if it has gone.
    [[nodiscard]] Place place() const { return {m_look.row, m_index}; }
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
    /// Makes the piece the one at that index in its row, with that name for screen readers.
    void setIndex(int index, QString name);

protected:
    /// Draws the piece or its outline, with its marks.
    void paintEvent(QPaintEvent* event) override;
    /// Keeps Space for itself and leaves other keys to the board.
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The part of the button that the marks surround.
    [[nodiscard]] QRectF markBox() const;

    PieceLook m_look;
    int m_index = 0;
    States m_states;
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
    /// The piece nearest a place in the nearest row that has any; or null.
    [[nodiscard]] PieceButton* nearest(Place place) const;
    /// The taken pieces as a move. Its count is 0 for an empty hand.
    [[nodiscard]] Move hand() const;

    /// Adds and removes pieces to match a position, and returns the removed ones. Those in the
    /// hand go first, and then those at a row's end.
    [[nodiscard]] std::vector<PieceButton*> match(const Position& position, const Maker& make);
    /// Puts every taken piece back.
    void emptyHand() const;
    /// Moves the taken pieces to the end of their row, so that the others can be grouped.
    void setTakenApart();
    /// Marks the last pieces that the move still needs, with the hand counted in.
    void mark(const Move& move) const;
    /// Tells every piece its place, after pieces have come, gone or changed their order.
    void renumber();

private:
    std::vector<std::vector<PieceButton*>> m_rows;
    GameKind m_kind = GameKind::Sticks;
};

/// Where a piece goes when it leaves the table.
enum class Departure { ToHand, Away };

/// The board's one animation: some pieces leave, and the rest glide to their new places.
/// It is decoration only. Nothing waits for it, and finish() may cut it short at any time.
class BoardMotion {
public:
    /// An animation that repaints the board.
    explicit BoardMotion(QWidget& board);

    /// Adds a piece that leaves from where it stands.
    void addLeaver(const PieceButton& piece, Departure departure);
    /// Adds a piece that glides to a new place.
    void addGlide(PieceButton& piece, const QRect& target);
    /// Adds a part of the board in which something fades in.
    void addFade(const QRect& area) { m_changingArea += area; }
    /// Plays what has been added, or carries on if it is playing.
    void start();
    /// Puts everything in its final place at once.
    void finish();

    /// How far the gliding has come, from 0 to 1. What belongs to the new places fades in with it.
    [[nodiscard]] qreal settled() const;
    /// Draws the leaving pieces.
    void paintLeavers(QPainter& painter) const;

private:
    struct Leaver {
        QPixmap picture;
        QRect box;
        Departure departure = Departure::Away;
        bool fallsOver = false;
    };
    struct Glide {
        QPointer<PieceButton> piece;
        QPoint from;
        QPoint to;
    };

    /// Whether pieces are leaving for good, which the others wait a moment for.
    [[nodiscard]] bool showsAMove() const;
    /// Moves everything to where it is at that share of the time.
    void advanceTo(qreal progress);

    QWidget& m_board;
    QVariantAnimation m_animation{&m_board};
    std::vector<Leaver> m_leavers;
    std::vector<Glide> m_glides;
    QRegion m_changingArea; ///< Gliding pieces, being widgets, repaint their own ways.
    qreal m_progress = 1;
};

} // namespace lastpick
