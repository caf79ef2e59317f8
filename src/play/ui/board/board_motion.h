#pragma once

#include "play/ui/board/pieces.h"

#include <QPointer>
#include <QRegion>
#include <QVariantAnimation>

namespace lastpick {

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
