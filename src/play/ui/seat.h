#pragma once

// The widgets that stand for a player: the seat, and the hand.

#include "nim/position.h"
#include "play/ui/game_scene.h"

#include <QWidget>

namespace lastpick {

/// One player's place at the table: a face, a name and a line of figures.
class Seat : public QWidget {
    Q_OBJECT

public:
    /// An empty seat, which still takes its room, so that the headline stays in the middle.
    explicit Seat(QWidget* parent = nullptr);

    /// Shows who sits here. A right-to-left seat has the face on the right.
    void present(const SeatScene& scene);
    /// What is being shown.
    [[nodiscard]] const SeatScene& scene() const { return m_scene; }
    /// The same size whoever sits here.
    [[nodiscard]] QSize sizeHint() const override;

protected:
    /// Draws the card.
    void paintEvent(QPaintEvent* event) override;
    /// Offers to seat someone else, if the scene allows that.
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    SeatScene m_scene;
};

/// A picture of the pieces in the hand.
class HandStrip : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Shows the pieces of a move.
    void setHand(GameKind kind, const Move& hand);
    /// The words that say what the strip is for, while it is empty.
    [[nodiscard]] QString caption() const;
    /// One size however many it holds, so that the buttons beside it stay where they are.
    [[nodiscard]] QSize sizeHint() const override;

protected:
    /// Draws the pieces side by side, overlapping if there are many.
    void paintEvent(QPaintEvent* event) override;

private:
    GameKind m_kind = GameKind::Sticks;
    Move m_hand;
};

} // namespace lastpick
