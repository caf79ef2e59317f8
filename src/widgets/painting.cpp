#include "widgets/painting.h"

#include "text/rules_text.h"
#include "widgets/style.h"

#include <QPainterPath>
#include <QPixmapCache>
#include <QWidget>

#include <cmath>
#include <numbers>

namespace lastpick {
namespace {

constexpr int smallestPixelSize = 7;

/// Draws a box with round corners so that all of its line lies inside.
void drawInside(QPainter& painter, const QRectF& box, qreal radius, const QPen& pen,
                const QBrush& brush)
{
    const PainterState state(painter);
    const qreal inset = pen.style() == Qt::NoPen ? 0 : pen.widthF() / 2;
    painter.setPen(pen);
    painter.setBrush(brush);
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius - inset,
                            radius - inset);
}

/// Five points about the origin.
QPolygonF starShape()
{
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner)
        star << polar(corner / 10.0, corner % 2 == 0 ? 6.8 : 2.9) + QPointF(0, 0.5);
    return star;
}

} // namespace

PainterState::PainterState(QPainter& painter) : m_painter(painter)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
}

QFont fittedFont(const QString& text, QSizeF room, const TextLook& look)
{
    QFont font = theme().font(look.role);
    while (font.pixelSize() > smallestPixelSize) {
        const QSizeF needed =
            QFontMetricsF(font).boundingRect(QRectF({}, room), look.flags, text).size();
        if (needed.width() <= room.width() + 1 && needed.height() <= room.height() + 1)
            break;
        // One line shrinks in proportion. Text that wraps may fit sooner, in other lines.
        const qreal share =
            (look.flags & Qt::TextWordWrap) != 0
                ? 15 / 16.0
                : std::min(room.width() / needed.width(), room.height() / needed.height());
        font.setPixelSize(std::max(smallestPixelSize, static_cast<int>(font.pixelSize() * share)));
    }
    return font;
}

void paintText(QPainter& painter, const QRectF& box, const QString& text, const TextLook& look)
{
    const PainterState state(painter);
    painter.setFont(fittedFont(text, box.size(), look));
    painter.setPen(look.colour);
    painter.drawText(box, look.flags, text);
}

void paintCount(QPainter& painter, const QRectF& box, const QString& number, const QColor& colour)
{
    const PainterState state(painter);
    painter.translate(box.topLeft());
    painter.scale(countZoom, countZoom);
    paintText(painter, {{}, box.size() / countZoom}, number, {TextRole::Headline, colour});
}

void paintRounded(QPainter& painter, const QRectF& box, qreal radius, const QColor& face,
                  const QColor& edge)
{
    drawInside(painter, box, radius, edge.alpha() == 0 ? Qt::NoPen : QPen(edge, theme().stroke()),
               face);
}

QRectF paintCard(QPainter& painter, const QRectF& box, Hover hover)
{
    const QRectF card = insideFocusMark(box);
    paintRounded(painter, card, theme().radius(), theme().card,
                 hover == Hover::On ? theme().accent : theme().line);
    return card;
}

void paintAsChosen(QPainter& painter, const QRectF& card)
{
    const Theme& look = theme();
    const QRectF badge(card.right() - look.em(2), card.top() + look.em(0.5), look.em(1.5),
                       look.em(1.5));
    paintRing(painter, card, look.radius(), look.accent);
    paintPill(painter, badge, look.accent);
    paintMark(painter, Mark::Tick, insideFocusMark(badge), look.onAccent);
}

void paintPill(QPainter& painter, const QRectF& box, const QColor& face, const QColor& edge)
{
    paintRounded(painter, box, std::min(box.width(), box.height()) / 2, face, edge);
}

void paintRing(QPainter& painter, const QRectF& box, qreal radius, const QColor& colour,
               qreal strokes)
{
    drawInside(painter, box, radius, QPen(colour, strokes * theme().stroke()), Qt::NoBrush);
}

void paintFocusMark(QPainter& painter, const QRectF& box, qreal radius, const QPalette& palette)
{
    paintRing(painter, box, radius, palette.color(QPalette::WindowText));
}

QRectF insideFocusMark(const QRectF& box)
{
    const qreal room = 2.7 * theme().stroke();
    return box.adjusted(room, room, -room, -room);
}

bool isKeyboardInUse()
{
    return installedStyle() != nullptr && installedStyle()->showsFocus();
}

bool showsFocus(const QWidget& widget)
{
    return widget.hasFocus() && isKeyboardInUse();
}

void paintFelt(QPainter& painter, const QRect& box, const Felt& dye, qreal radius)
{
    const Felt felt = theme().felt(dye);
    QRadialGradient light(box.center(), (box.width() + box.height()) * 0.38);
    light.setStops({{0, felt.centre}, {1, felt.edge}});
    drawInside(painter, box, radius, Qt::NoPen, light);
}

void fitDesign(QPainter& painter, QSizeF design, const QRectF& box)
{
    const qreal scale = std::min(box.width() / design.width(), box.height() / design.height());
    painter.translate(box.center());
    painter.scale(scale, scale);
}

QPixmap cachedPicture(const QString& name, QSize size, const QWidget& widget, const Drawing& draw)
{
    const qreal ratio = widget.devicePixelRatio();
    const QString key =
        name + u' ' + numerals({size.width(), size.height(), qRound(100 * ratio)}).join(u' ');
    QPixmap picture;
    if (size.isEmpty() || QPixmapCache::find(key, &picture))
        return picture;
    picture = QPixmap(size * ratio);
    picture.setDevicePixelRatio(ratio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    draw(painter, QRectF({}, size));
    painter.end();
    QPixmapCache::insert(key, picture);
    return picture;
}

void paintMark(QPainter& painter, Mark mark, const QRectF& box, const QColor& colour)
{
    using Lines = QList<QLineF>;
    const PainterState state(painter);
    fitDesign(painter, {16, 16}, box);
    const bool isSolid = mark == Mark::Star || mark == Mark::Play || mark == Mark::Dot;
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
    case Mark::Cage: paintCage(painter, {-8, -8, 16, 16}, colour); break;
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
