#include "widgets/tile.h"

#include "widgets/painting.h"

namespace lastpick {

void paintAsChosen(QPainter& painter, const QRectF& card)
{
    const Theme& look = theme();
    const QRectF badge(card.right() - look.em(2), card.top() + look.em(0.5), look.em(1.5),
                       look.em(1.5));
    paintRing(painter, card, look.radius(), look.accent);
    paintPill(painter, badge, look.accent);
    paintMark(painter, Mark::Tick, insideFocusMark(badge), look.onAccent);
}

void Tile::present(const TileFace& face)
{
    m_face = face;
    setPlainText(face.title);
    setAccessibleDescription(face.line);
    update();
}

QSize Tile::sizeHint() const
{
    return {theme().em(10), theme().em(10.4)};
}

void Tile::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& look = theme();
    const qreal unit = look.unit;
    QPainter painter(this);
    const QRectF card = paintCard(painter, rect(), underMouse() ? Hover::On : Hover::Off);
    if (isChecked())
        paintAsChosen(painter, card);
    if (showsFocus(*this))
        paintFocusMark(painter, rect(), 1.2 * look.radius(), palette());

    const QRectF line(card.left() + unit / 2, card.bottom() - 2.3 * unit, card.width() - unit,
                      2 * unit);
    const QRectF title(line.left(), line.top() - 1.4 * unit, line.width(), 1.5 * unit);
    paintAvatars(painter, {QPointF(card.left(), card.top() + 0.6 * unit),
                           QPointF(card.right(), title.top() - 0.3 * unit)});
    paintText(painter, title, m_face.title, {TextRole::Strong, look.text});
    paintText(painter, line, m_face.line,
              {TextRole::Small, look.softText, Qt::AlignCenter | Qt::TextWordWrap});
}

void Tile::paintAvatars(QPainter& painter, const QRectF& box) const
{
    const auto others = static_cast<qreal>(m_face.avatars.size()) - 1;
    const qreal side = std::min(box.height(), box.width()) / (1 + 0.4 * others);
    QRectF place(0, 0, side, side);
    place.moveCenter(box.center() - QPointF(0.33 * side * others, 0));
    for (const Avatar& avatar : m_face.avatars) {
        paintAvatar(painter, avatar, place);
        place.translate(0.66 * side, 0);
    }
}

} // namespace lastpick
