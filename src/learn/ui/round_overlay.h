#pragma once

#include "learn/progress.h"
#include "learn/ui/trap_strip.h"
#include "play/ui/board/board.h"

#include <QPointer>
#include <QVariantAnimation>

namespace lastpick {

/// Where the parts of a round lie in a view of some size.
struct RoundLayout {
    /// Shares the room out.
    explicit RoundLayout(QSize size);

    QRect headline;
    QRect line;
    QRect stars;
    QRect player; ///< The animal's cage.
    QRect robot;  ///< The robot's cage.
    QRect board;
    QRect strip;
    QRect buttons;
};

/// A piece on its way between the board and whoever took it.
struct Flight {
    QPointer<PieceButton> piece; ///< One that returns is unseen until it has landed.
    QPixmap picture;
    QRect place; ///< On the board, in the view's coordinates.
    Side taker = Side::One;
    bool isReturning = false;
};

/// All of a round that lies over the pieces: the animal, the robot, the cage, the stars and the
/// pieces in flight. Its motion is decoration: nothing waits for it, and every click goes through.
class RoundOverlay : public QWidget {
    Q_OBJECT

public:
    /// An overlay for a board and the strip under it, over the whole of their parent.
    RoundOverlay(Board& board, const TrapStrip& strip);

    /// Shows a run, which must outlive the overlay or be replaced. With motion, the change is acted
    /// out.
    void present(const LessonRun& run, Animal animal, std::vector<Flight> flights, Motion motion);

protected:
    /// Draws everything where it is now.
    void paintEvent(QPaintEvent* event) override;

private:
    /// What is compared between two steps of a round, to act the change out.
    struct Snapshot {
        std::optional<Side> caged;
        int stars = 0;
    };

    /// How far the part of the motion between two moments has come, from 0 to 1.
    [[nodiscard]] qreal phase(qreal begin, qreal end,
                              QEasingCurve::Type curve = QEasingCurve::Linear) const;
    /// The face that one side makes.
    [[nodiscard]] Mood moodOf(Side side) const;
    /// Draws the animal or the robot, which leans in to take and hops for a win.
    void paintFigure(QPainter& painter, Side side, const QRect& place) const;
    /// Draws the cage that drops on a side, stands there, or lifts.
    void paintCageOf(QPainter& painter, Side side, const QRect& place) const;
    /// Draws what the robot says.
    void paintBubble(QPainter& painter, const QRect& robot) const;
    /// Draws the pieces in the hand under the animal, with a place for each that may still come.
    void paintHand(QPainter& painter, const QRect& player) const;
    /// Draws the stars. One that is won swells, and one that is lost falls.
    void paintStars(QPainter& painter, const QRect& row) const;
    /// Draws what stands in place of the pieces: the cage to be placed, or the trophy.
    void paintMiddle(QPainter& painter, const QRect& room) const;
    /// Draws the pieces in flight.
    void paintFlights(QPainter& painter, const RoundLayout& places) const;

    Board& m_board;
    const TrapStrip& m_strip;
    const LessonRun* m_run = nullptr;
    Animal m_animal = Animal::Fox;
    Snapshot m_before;
    Snapshot m_now;
    std::vector<Flight> m_flights;
    QVariantAnimation m_animation{this};
};

} // namespace lastpick
