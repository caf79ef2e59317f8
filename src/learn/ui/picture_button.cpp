#include "learn/ui/picture_button.h"

#include <QStyleOptionButton>
#include <QStylePainter>

namespace lastpick {

PictureButton::PictureButton(QWidget* parent) : Button(parent)
{
    connect(this, &Button::clicked, this, [this] {
        // A copy, since the action may give the button another card.
        if (const std::function<void()> run = m_card.action.run)
            run();
    });
}

void PictureButton::present(const Card& card)
{
    m_card = card;
    setObjectName(card.action.name);
    setText(card.action.text);
    setDefault(card.action.emphasis == Emphasis::Strong);
    update();
}

void PictureButton::paintEvent(QPaintEvent* /*event*/)
{
    QStylePainter painter(this);
    QStyleOptionButton pill;
    initStyleOption(&pill);
    pill.text.clear();
    // Not isDefault(): a dialog allows one default button, and two may be yellow.
    const bool isYellow = m_card.action.emphasis == Emphasis::Strong;
    pill.features.setFlag(QStyleOptionButton::DefaultButton, isYellow);
    painter.drawControl(QStyle::CE_PushButton, pill);
    const qreal side = 0.7 * height();
    const QRectF picture(text().isEmpty() ? (width() - side) / 2 : 0.3 * height(),
                         (height() - side) / 2, side, side);
    if (m_card.picture)
        m_card.picture(painter, picture);
    const QRectF words(QPointF(m_card.picture ? picture.right() : picture.left(), 0),
                       QPointF(width() - 0.4 * height(), height()));
    paintText(painter, words, text(),
              {TextRole::Title, isYellow ? theme().onGold : palette().color(QPalette::ButtonText)});
}

} // namespace lastpick
