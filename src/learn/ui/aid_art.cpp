#include "learn/ui/aid_art.h"

#include "widgets/painting.h"

#include <bit>
#include <map>

namespace lastpick {
namespace {

/// A line with round ends, so many strokes wide.
QPen linePen(const QColor& colour, qreal strokes, Qt::PenStyle style = Qt::SolidLine)
{
    return {colour, strokes * theme().stroke(), style, Qt::RoundCap, Qt::RoundJoin};
}

/// Draws a line round a group.
void paintFrame(QPainter& painter, const QRectF& box, const QPen& pen)
{
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    const qreal radius = std::min(box.width() / 4, theme().radius());
    painter.drawRoundedRect(box.adjusted(2, 2, -2, -2), radius, radius);
}

/// Draws a ribbon with a bow round a bundle.
void paintRibbon(QPainter& painter, const QRectF& bundle)
{
    const QColor colour(0x5fc2f7);
    const qreal size = bundle.height() / 14;
    const QPointF knot = bundle.center() + QPointF(0, size);
    paintPill(painter, {bundle.left(), knot.y() - size / 2, bundle.width(), size},
              colour.darker(115));
    painter.setPen(linePen(colour, 2));
    painter.setBrush(colour);
    painter.drawPolygon(
        QPolygonF(
            {{-1.4 * size, -size}, {1.4 * size, size}, {1.4 * size, -size}, {-1.4 * size, size}})
            .translated(knot));
}

/// Frames each group in the colour of its size, and joins it to its partner.
void paintPartners(QPainter& painter, const std::vector<GroupFrame>& frames)
{
    constexpr std::array<QRgb, 4> colours{0xffffff, 0x8fe3ff, 0xa5f5a0, 0xffb0e0};
    std::map<int, QRectF> waiting;
    for (const GroupFrame& frame : frames) {
        const int size = frame.group.size;
        if (frame.group.role != GroupRole::Settled)
            continue;
        const QColor colour(
            colours.at(std::countr_zero(static_cast<unsigned>(size)) % colours.size()));
        const QRectF box = frame.box;
        paintFrame(painter, box, linePen(colour, 2));
        if (const auto partner = waiting.extract(size)) {
            const QPointF from(partner.mapped().center().x(), partner.mapped().bottom() - 2);
            painter.setPen(linePen(colour, 3));
            painter.drawLine(from, QPointF(box.center().x(), box.top() + 2));
        } else {
            waiting[size] = box;
        }
    }
}

/// Joins each candy of two rows to the one opposite.
void paintMirror(QPainter& painter, const Board& board)
{
    const Position left = board.scene().position.after(board.hand());
    painter.setPen(linePen(theme().feltText, 3));
    for (int index = 0; index < std::ranges::min(left.rows); ++index) {
        const QRectF upper = board.boxOf({0, index});
        const QRectF lower = board.boxOf({1, index});
        const QPointF inset(0, upper.height() * 0.36);
        painter.drawLine(upper.center() + inset, lower.center() - inset);
    }
}

} // namespace

void paintLanes(QPainter& painter, const Board& board)
{
    const Theme& look = theme();
    int row = 0;
    for (const QRect& lane : board.boardLayout().lanes) {
        const int held = board.hand().from(row);
        const QString count = QString::number(board.scene().position.piecesIn(row++) - held);
        paintPill(painter, lane, look.feltShade);
        paintText(painter, QRect(lane.left() - look.em(3.4), lane.top(), look.em(3), lane.height()),
                  count, {TextRole::Headline, held > 0 ? look.gold : look.feltText});
    }
}

void paintPointers(QPainter& painter, const Board& board)
{
    const qreal side = theme().em(2.2);
    for (const PieceButton* piece : board.pieces().all()) {
        if (!piece->isMarked())
            continue;
        const PainterState state(painter);
        painter.translate(QRectF(piece->geometry()).center().x(), piece->y() - side / 3);
        painter.rotate(90);
        paintMark(painter, Mark::Play, {-side / 2, -side / 2, side, side}, theme().gold);
    }
}

void paintAid(QPainter& painter, const Board& board, Aid aid)
{
    const PainterState state(painter);
    const std::vector<GroupFrame>& frames = board.boardLayout().frames;
    if (aid == Aid::Mirror)
        paintMirror(painter, board);
    else if (aid == Aid::Groups)
        paintPartners(painter, frames);
    for (const GroupFrame& frame : frames) {
        if (frame.group.role == GroupRole::LeftOver)
            paintFrame(painter, frame.box, linePen(theme().gold, 2, Qt::DashLine));
        else if (aid == Aid::Bundles)
            paintRibbon(painter, frame.box);
        if (aid == Aid::Gap && frame.group.role == GroupRole::LeftOver)
            paintText(painter, frame.captionBox, frame.caption, {TextRole::Strong, theme().gold});
    }
}

} // namespace lastpick
