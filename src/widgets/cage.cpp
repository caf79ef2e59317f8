#include "widgets/cage.h"

#include "widgets/painting.h"

#include <QPainterPath>

#include <cmath>

namespace lastpick {

void paintCage(QPainter& painter, const QRectF& box, const QColor& colour)
{
    constexpr qreal radius = 36;
    constexpr qreal shoulder = -10; // where the dome meets the walls
    constexpr qreal floor = 46;
    const PainterState state(painter);
    fitDesign(painter, {80, 100}, box);
    // A small cage needs fewer and thicker bars to be seen as one.
    const bool isSmall = std::min(box.width() * 1.25, box.height()) < 64;
    const int gaps = isSmall ? 4 : 5;
    QPainterPath frame({radius, floor});
    frame.arcTo(-radius, shoulder - radius, 2 * radius, 2 * radius, 0, 180);
    frame.lineTo(-radius, floor);
    frame.closeSubpath();
    QPen pen(colour, isSmall ? 7 : 3.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    painter.strokePath(frame, pen);
    pen.setWidthF(isSmall ? 5 : 1.9);
    painter.setPen(pen);
    for (int bar = 1; bar < gaps; ++bar) {
        const qreal x = radius * (2.0 * bar / gaps - 1);
        painter.drawLine(QLineF(x, shoulder - std::sqrt(radius * radius - x * x), x, floor));
    }
}

} // namespace lastpick
