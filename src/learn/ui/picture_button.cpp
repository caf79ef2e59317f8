#include "learn/ui/picture_button.h"

#include "widgets/painting.h"

#include <QStyleOptionButton>
#include <QStylePainter>

namespace lastpick {

void PictureButton::setPicture(Drawing picture)
{
    m_picture = std::move(picture);
    update();
}

void PictureButton::paintRewindArrow(QPainter& painter, const QRectF& box)
{
    const PainterState state(painter);
    fitDesign(painter, {24, 24}, box);
    painter.scale(-1, 1);
    paintMark(painter, Mark::Play, {-12, -8, 16, 16}, theme().onGold);
    paintMark(painter, Mark::Play, {-3, -8, 16, 16}, theme().onGold);
}

void PictureButton::paintEvent(QPaintEvent* /*event*/)
{
    QStylePainter painter(this);
    QStyleOptionButton pill;
    initStyleOption(&pill);
    pill.text.clear();
    painter.drawControl(QStyle::CE_PushButton, pill);
    const qreal side = 0.7 * height();
    const QRectF picture(text().isEmpty() ? (width() - side) / 2 : 0.3 * height(),
                         (height() - side) / 2, side, side);
    if (m_picture)
        m_picture(painter, picture);
    const QRectF words(QPointF(m_picture ? picture.right() : picture.left(), 0),
                       QPointF(width() - 0.4 * height(), height()));
    paintText(
        painter, words, text(),
        {TextRole::Title, isDefault() ? theme().onGold : palette().color(QPalette::ButtonText)});
}

} // namespace lastpick
