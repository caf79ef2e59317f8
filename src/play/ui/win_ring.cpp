#include "play/ui/win_ring.h"

#include "text/rules_text.h"
#include "widgets/accessibility.h"
#include "widgets/painting.h"

namespace lastpick {

WinRing::WinRing(QWidget* parent) : QWidget(parent)
{
    setAccessibleRole(*this, QAccessible::Chart);
}

void WinRing::setTally(const Tally& tally)
{
    m_tally = tally;
    const QString share = tr("%1 won").arg(RulesText::percentage(tally.percentage()));
    setAccessibleName(SpokenText::titled(totals(), tally.played() > 0 ? share : QString()));
    update();
}

void WinRing::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& look = theme();
    const QRectF card = insideFocusMark(rect());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintRounded(painter, card, look.radius(), look.card, look.line);
    const QRectF line(card.left() + look.unit, card.bottom() - look.em(3.2),
                      card.width() - look.em(2), look.em(2.4));
    paintText(painter, line, totals(), {TextRole::Title, look.text});

    const qreal side = 0.72 * std::min(card.width(), line.top() - card.top());
    QRectF ring(0, 0, side, side);
    ring.moveCenter({card.center().x(), (card.top() + line.top()) / 2 + side / 20});
    painter.setPen(QPen(look.line, side / 7));
    painter.drawEllipse(ring);
    painter.setPen(QPen(look.accent, side / 7, Qt::SolidLine, Qt::FlatCap));
    constexpr int wholeTurn = 360 * 16;
    painter.drawArc(ring, wholeTurn / 4,
                    -qRound(wholeTurn * m_tally.percentage().value_or(0) / 100));
    paintText(painter, ring.adjusted(side / 7, side / 4, -side / 7, -side / 4),
              RulesText::percentage(m_tally.percentage()), {TextRole::Count, look.text});
}

QString WinRing::totals() const
{
    //: The games that each side has won.
    return m_tally.played() > 0 ? tr("You %L1, the robots %L2").arg(m_tally.won).arg(m_tally.lost)
                                : tr("No games played yet");
}

} // namespace lastpick
