#include "school/ui/headway_art.h"

#include "widgets/painting.h"

namespace lastpick {
namespace {

// The signs are designed around the origin, with room for a badge on either side.
constexpr QSizeF signDesign(64, 36);
constexpr QRectF signDisc(-13, -13, 26, 26);

/// Draws a ring.
void paintAtWork(QPainter& painter)
{
    const QRectF ring = signDisc.adjusted(2, 2, -2, -2);
    painter.setPen(QPen(theme().accent, 1.4));
    painter.setBrush(theme().card);
    painter.drawEllipse(ring.adjusted(-1, -1, 1, 1));
}

/// A warning triangle.
void paintStuck(QPainter& painter)
{
    painter.setPen(QPen(theme().warning, 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(theme().warning);
    painter.drawPolygon(QPolygonF({{0, -12}, {13, 10.5}, {-13, 10.5}}));
    paintMark(painter, Mark::Exclamation, {-9, -7.5, 18, 18}, theme().card);
}

/// Two small figures, at the right of the sign.
void paintPairBadge(QPainter& painter)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().softText);
    for (const qreal middle : {20.5, 28.0}) {
        painter.drawEllipse(QPointF(middle, -2.5), 2.4, 2.4);
        painter.drawPie(QRectF(middle - 3.5, 0.8, 7, 10), 0, 180 * 16);
    }
}

/// A small eye, at the left of the sign.
void paintRevealBadge(QPainter& painter)
{
    const QPointF middle(-23.5, 0);
    painter.setPen(QPen(theme().softText, 1.4));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(middle, 7, 4.3);
    painter.setBrush(theme().softText);
    painter.drawEllipse(middle, 1.8, 1.8);
}

} // namespace

void paintHeadway(QPainter& painter, const SubjectReport& report, const QRectF& box)
{
    const Theme& look = theme();
    const PainterState state(painter);
    fitDesign(painter, signDesign, box);
    switch (report.headway) {
    case Headway::NotBegun: paintMark(painter, Mark::Dot, {-10, -10, 20, 20}, look.line); break;
    case Headway::AtWork: paintAtWork(painter); break;
    case Headway::Stuck: paintStuck(painter); break;
    case Headway::Passed:
        paintPill(painter, signDisc, report.hasStar ? look.gold : look.accent);
        paintMark(painter, report.hasStar ? Mark::Star : Mark::Tick,
                  signDisc.adjusted(3, 3, -3, -3), report.hasStar ? look.onGold : look.onAccent);
    }
    if (report.isShared)
        paintPairBadge(painter);
    if (report.wasRevealed)
        paintRevealBadge(painter);
}

} // namespace lastpick
