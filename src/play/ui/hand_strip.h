#pragma once

#include "nim/position.h"

#include <QWidget>

namespace lastpick {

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
