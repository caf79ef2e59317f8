#include "widgets/marks.h"

#include "widgets/painting.h"

#include <cmath>
#include <numbers>

namespace lastpick {
namespace {

/// Five points about the origin.
QPolygonF starShape()
{
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner)
        star << polar(corner / 10.0, corner % 2 == 0 ? 6.8 : 2.9) + QPointF(0, 0.5);
    return star;
}

} // namespace

void paintMark(QPainter& painter, Mark mark, const QRectF& box, const QColor& colour)
{
    using Lines = QList<QLineF>;
    const PainterState state(painter);
    fitDesign(painter, {16, 16}, box);
    const bool isSolid =
        mark == Mark::Diamond || mark == Mark::Star || mark == Mark::Play || mark == Mark::Dot;
    painter.setPen(isSolid ? Qt::NoPen
                           : QPen(colour, 2.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colour);
    switch (mark) {
    case Mark::None: break;
    case Mark::Tick:
        painter.drawPolyline(QPolygonF({{-4.5, 0.5}, {-1.5, 3.5}, {4.5, -3.5}}));
        break;
    case Mark::Cross: painter.drawLines(Lines{{-4, -4, 4, 4}, {-4, 4, 4, -4}}); break;
    case Mark::Exclamation: painter.drawLines(Lines{{0, -5, 0, 1}, {0, 4.9, 0, 5}}); break;
    case Mark::Dot: painter.drawEllipse(QPointF(), 2.2, 2.2); break;
    case Mark::Diamond: painter.drawPolygon(QPolygonF({{0, -8}, {8, 0}, {0, 8}, {-8, 0}})); break;
    case Mark::Star: painter.drawPolygon(starShape()); break;
    case Mark::Play: painter.drawPolygon(QPolygonF({{-3.5, -5.5}, {5.5, 0}, {-3.5, 5.5}})); break;
    case Mark::Plus: painter.drawLines(Lines{{-5, 0, 5, 0}, {0, -5, 0, 5}}); break;
    case Mark::Down: painter.drawPolyline(QPolygonF({{-4.5, -2}, {0, 2.5}, {4.5, -2}})); break;
    }
}

QPointF polar(qreal turns, qreal radius)
{
    const qreal angle = 2 * std::numbers::pi * turns;
    return {radius * std::sin(angle), -radius * std::cos(angle)};
}

} // namespace lastpick
