#include "players/ui/player_chip.h"

#include "play/ui/match_scene.h"
#include "widgets/painting.h"

namespace lastpick {

void PlayerChip::present(const PlayerInfo& player)
{
    m_player = player;
    m_name = seatOf(player).name;
    setPlainText(m_name);
    setAccessibleDescription(tr("Who is playing?"));
    updateGeometry();
    update();
}

QSize PlayerChip::sizeHint() const
{
    const int name = QFontMetrics(theme().font(TextRole::Strong)).horizontalAdvance(m_name);
    return {std::min(name, theme().em(10)) + theme().em(5.6), theme().controlHeight()};
}

void PlayerChip::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& look = theme();
    const QRectF chip = insideFocusMark(rect());
    const QRectF face(chip.topLeft(), QSizeF(chip.height(), chip.height()));
    const QRectF arrow(chip.right() - look.em(1.7), chip.top(), look.em(1), chip.height());
    const QRectF name(QPointF(face.right() + look.em(0.2), chip.top()), arrow.bottomLeft());
    QPainter painter(this);
    paintPill(painter, chip, look.card, underMouse() ? look.accent : look.line);
    paintAvatar(painter, avatarOf(m_player), face.adjusted(2, 2, -2, -2));
    paintText(
        painter, name,
        QFontMetricsF(look.font(TextRole::Strong)).elidedText(m_name, Qt::ElideRight, name.width()),
        {TextRole::Strong, look.text, Qt::AlignLeft | Qt::AlignVCenter});
    paintMark(painter, Mark::Down, arrow, look.softText);
    if (showsFocus(*this))
        paintFocusMark(painter, rect(), height() / 2.0, palette());
}

} // namespace lastpick
