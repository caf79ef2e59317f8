#include "play/ui/seat.h"

#include "play/ui/board/game_art.h"
#include "widgets/accessibility.h"
#include "widgets/painting.h"

#include <QMouseEvent>
#include <QStyle>

namespace lastpick {
namespace {

/// Draws the arrow of a drop-down box on the corner of a face.
void paintChangeBadge(QPainter& painter, const QRectF& face)
{
    QRectF badge(0, 0, theme().em(1.4), theme().em(1.4));
    badge.moveBottomRight(face.bottomRight() + QPointF(-theme().em(0.1), theme().em(0.2)));
    paintPill(painter, badge, theme().gold);
    paintMark(painter, Mark::Down, badge.adjusted(2, 2, -2, -2), theme().onGold);
}

} // namespace

Seat::Seat(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setAccessibleRole(*this, QAccessible::StaticText);
}

void Seat::present(const SeatScene& scene)
{
    m_scene = scene;
    setCursor(scene.change ? Qt::PointingHandCursor : Qt::ArrowCursor);
    const QString purpose = isRightToLeft() ? tr("Choose another opponent") : tr("Who is playing?");
    setToolTip(scene.change ? purpose : QString());
    if (const QString spoken =
            SpokenText::titled(scene.name, scene.isTrapped ? tr("In a cage.") : scene.detail);
        spoken != accessibleName())
        setAccessibleName(spoken);
    update();
}

QSize Seat::sizeHint() const
{
    return {theme().em(14), theme().em(5.2)};
}

void Seat::paintEvent(QPaintEvent* /*event*/)
{
    if (m_scene.name.isEmpty())
        return;
    const Theme& look = theme();
    QPainter painter(this);
    painter.setLayoutDirection(Qt::LeftToRight);
    paintRounded(painter, rect(), look.radius(), look.feltShade);
    if (m_scene.highlight == Highlight::On)
        paintRing(painter, rect(), look.radius(), look.gold);

    const auto placed = [this](const QRect& box) {
        return QStyle::visualRect(layoutDirection(), rect(), box);
    };
    const QRect face(look.em(0.6), look.em(0.5), look.em(4.1), look.em(4.1));
    const QRect name(look.em(5.1), look.em(0.8), look.em(8.3), look.em(1.9));
    const int flags = (isRightToLeft() ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter;
    // A long name may shrink by a third before it loses its end.
    const QString shortName = QFontMetrics(look.font(TextRole::Title))
                                  .elidedText(m_scene.name, Qt::ElideRight, name.width() * 3 / 2);
    paintAvatar(painter, m_scene.avatar, placed(face));
    if (m_scene.isTrapped)
        paintCage(painter, placed(face) + QMargins(1, 1, 1, 1) * look.em(0.3), look.gold);
    else if (m_scene.change)
        paintChangeBadge(painter, placed(face));
    paintText(painter, placed(name), shortName, {TextRole::Title, look.feltText, flags});
    paintText(painter, placed(name.translated(0, look.em(1.7))), m_scene.detail,
              {TextRole::Body, look.feltSoftText, flags});
}

void Seat::mouseReleaseEvent(QMouseEvent* event)
{
    // A copy, because what follows may replace the scene that holds it.
    if (const auto change = m_scene.change;
        change && event->button() == Qt::LeftButton && rect().contains(event->pos()))
        change();
}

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
