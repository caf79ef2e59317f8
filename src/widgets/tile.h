#pragma once

#include "widgets/avatar.h"
#include "widgets/button.h"

namespace lastpick {

/// Draws the ring and the tick that single one card out from the others.
void paintAsChosen(QPainter& painter, const QRectF& card);

/// What a tile shows, from top to bottom.
struct TileFace {
    std::vector<Avatar> avatars; ///< One, or two that overlap.
    QString title;
    QString line;
};

/// A large card to press, with a face and two lines of plain text. A checked one has a tick.
class Tile : public Button {
    Q_OBJECT

public:
    using Button::Button;

    /// Shows a face, and names the tile by it for screen readers.
    void present(const TileFace& face);
    /// Big enough for a child to want to touch.
    [[nodiscard]] QSize sizeHint() const override;

protected:
    /// Draws the card.
    void paintEvent(QPaintEvent* event) override;

private:
    /// Draws the avatars side by side in the middle of a box.
    void paintAvatars(QPainter& painter, const QRectF& box) const;

    TileFace m_face;
};

} // namespace lastpick
