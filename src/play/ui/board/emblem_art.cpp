#include "play/ui/board/emblem_art.h"

#include "widgets/marks.h"
#include "widgets/painting.h"

#include <QPainter>
#include <QPainterPath>

namespace lastpick {
namespace {

/// Shading from left to right, as on polished metal.
QLinearGradient metal(const QColor& colour)
{
    QLinearGradient gradient(-36, 0, 36, 0);
    gradient.setStops({{0, colour}, {0.3, colour.lighter(125)}, {1, colour.darker(125)}});
    return gradient;
}

/// Draws a golden cup with a star on it.
void paintCup(QPainter& painter)
{
    const QColor gold = theme().gold;
    painter.setPen(QPen(gold.darker(112), 5));
    painter.drawEllipse(QPointF(-28, -23), 13, 13);
    painter.drawEllipse(QPointF(28, -23), 13, 13);
    QPainterPath cup({-29, -42});
    cup.cubicTo({-30, -8}, {-20, 6}, {-5, 11});
    cup.quadTo({-3, 26}, {-16, 32});
    cup.lineTo(16, 32);
    cup.quadTo({3, 26}, {5, 11});
    cup.cubicTo({20, 6}, {30, -8}, {29, -42});
    painter.setPen(Qt::NoPen);
    painter.setBrush(metal(gold));
    painter.drawPath(cup);
    painter.drawRoundedRect(QRectF(-33, -46, 66, 7), 3, 3);
    painter.setBrush(metal(QColor(0x9a6234)));
    painter.drawRoundedRect(QRectF(-24, 32, 48, 13), 3, 3);
    paintMark(painter, Mark::Star, {-15, -34, 30, 30}, Qt::white);
}

} // namespace

void paintEmblem(QPainter& painter, const BoardScene& scene, const QRectF& box)
{
    const PainterState state(painter);
    fitDesign(painter, {100, 100}, box);
    switch (scene.emblem) {
    case Emblem::None: break;
    case Emblem::Cup: paintCup(painter); break;
    case Emblem::Robot: paintAvatar(painter, {scene.robot, Mood::Won}, {-50, -50, 100, 100}); break;
    case Emblem::Tick:
        paintPill(painter, {-32, -32, 64, 64}, theme().win);
        paintMark(painter, Mark::Tick, {-24, -24, 48, 48}, theme().onGold);
        break;
    }
}

} // namespace lastpick
