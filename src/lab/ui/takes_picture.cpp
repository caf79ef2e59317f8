#include "lab/ui/takes_picture.h"

#include "play/ui/board/game_art.h"
#include "text/game_words.h"
#include "widgets/accessibility.h"
#include "widgets/painting.h"

namespace lastpick {
namespace {

// In units.
constexpr qreal takeNumberWidth = 3;
constexpr qreal takeStickWidth = 0.95;
constexpr qreal takeCardGap = 0.7;

} // namespace

TakesPicture::TakesPicture(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setAccessibleRole(*this, QAccessible::StaticText);
}

void TakesPicture::present(const Rules& rules)
{
    m_takes = rules.takes;
    setAccessibleName(wordsOf(rules.kind).turnRule(rules));
    update();
}

QSize TakesPicture::sizeHint() const
{
    return {theme().em(30), theme().em(4.2)};
}

void TakesPicture::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& look = theme();
    const bool isUsual = m_takes == Rules().takes;
    //: Both stand before pictures of 1, 2, 4 and so on sticks.
    const QString caption = isUsual ? tr("You may take") : tr("New rule: take");
    const qreal gap = takeCardGap * look.unit;
    const qreal captionWidth =
        QFontMetricsF(look.font(TextRole::Headline)).horizontalAdvance(caption) + gap;
    QSizeF design(captionWidth, height());
    for (int amount = 1; amount <= m_takes.most(); ++amount)
        design.rwidth() += gap + widthOf(amount);

    QPainter painter(this);
    const PainterState state(painter);
    fitDesign(painter, design, rect());
    QRectF box(-design.width() / 2, -design.height() / 2, captionWidth, design.height());
    paintText(painter, box, caption, {TextRole::Headline, look.gold});
    for (int amount = 1; amount <= m_takes.most(); ++amount) {
        box = {box.right() + gap, box.top(), widthOf(amount), box.height()};
        paintAmount(painter, amount, box);
    }
}

qreal TakesPicture::widthOf(int amount) const
{
    const qreal sticksWidth = m_takes.allows(amount) ? amount * takeStickWidth + takeCardGap : 0;
    return (takeNumberWidth + sticksWidth) * theme().unit;
}

void TakesPicture::paintAmount(QPainter& painter, int amount, const QRectF& card) const
{
    const Theme& look = theme();
    const QRectF number(card.topLeft(), QSizeF(takeNumberWidth * look.unit, card.height()));
    if (!m_takes.allows(amount)) {
        paintText(painter, number, QString::number(amount), {TextRole::Headline, look.feltText});
        painter.setPen({look.trap, 0.2 * look.unit, Qt::SolidLine, Qt::RoundCap});
        painter.setBrush(Qt::NoBrush);
        const qreal radius = 1.35 * look.unit;
        painter.drawEllipse(number.center(), radius, radius);
        painter.drawLine(number.center() + polar(0.125, radius),
                         number.center() - polar(0.125, radius));
        return;
    }
    paintRounded(painter, card, look.radius(), look.feltShade, look.gold);
    paintText(painter, number, QString::number(amount), {TextRole::Headline, look.gold});
    QRectF stick(number.right(), card.top() + 0.35 * look.unit, takeStickWidth * look.unit,
                 card.height() - 0.7 * look.unit);
    for (int index = 0; index < amount; ++index, stick.translate(stick.width(), 0))
        paintPiece(painter, PieceLook::at(GameKind::Sticks, 0, index), stick);
}

} // namespace lastpick
