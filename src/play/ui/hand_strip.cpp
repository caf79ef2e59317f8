#include "play/ui/hand_strip.h"

#include "play/ui/board/game_art.h"
#include "widgets/painting.h"

namespace lastpick {

void HandStrip::setHand(GameKind kind, const Move& hand)
{
    m_kind = kind;
    m_hand = hand;
    update();
}

QString HandStrip::caption() const
{
    //: Names the dish that the picked pieces go to. Keep it very short.
    return m_hand.count() == 0 ? tr("Your hand") : QString();
}

QSize HandStrip::sizeHint() const
{
    return {theme().em(7), theme().controlHeight()};
}

void HandStrip::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRectF dish = insideFocusMark(rect());
    paintPill(painter, dish, theme().feltShade);
    paintText(painter, dish.adjusted(theme().em(0.6), 0, -theme().em(0.6), 0), caption(),
              {TextRole::Body, theme().feltSoftText});

    const QSizeF piece =
        artOf(m_kind).design.scaled(dish.height() * 1.2, dish.height(), Qt::KeepAspectRatio);
    const qreal room = dish.width() - dish.height() * 1.3;
    const qreal step =
        std::min(piece.width() + theme().em(0.4), room / std::max(1, m_hand.count() - 1));
    std::vector<int> rows;
    for (const Take take : m_hand.takes())
        rows.insert(rows.end(), take.count, take.row);
    for (int index = 0; index < m_hand.count(); ++index) {
        const PainterState state(painter);
        painter.translate(dish.center() + QPointF(step * (index - (m_hand.count() - 1) / 2.0), 0));
        painter.rotate(20);
        paintPiece(painter, PieceLook::at(m_kind, rows[index], index),
                   {QPointF(-piece.width(), -piece.height()) / 2, piece});
    }
}

} // namespace lastpick
