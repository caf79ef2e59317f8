#include "play/ui/card_row.h"

#include <algorithm>

namespace lastpick {

/// One card of a row.
class CardButton : public Button {
public:
    /// A card that does its action when it is pressed.
    explicit CardButton(QWidget* parent) : Button(parent)
    {
        setAttribute(Qt::WA_Hover);
        // A copy runs, because what follows replaces the card that holds it.
        connect(this, &Button::clicked, this, [this] { Action(m_card.action).run(); });
    }

    /// Shows a card, and names the button by it for screen readers.
    void present(const Card& card)
    {
        m_card = card;
        setEnabled(card.action.run != nullptr);
        setPlainText(card.action.text);
        setAccessibleDescription(card.line);
        update();
    }

    /// It takes whatever room the row has.
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, 0}; }

protected:
    /// Draws the picture, the title, and the line or the figures.
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& look = theme();
        const QRectF card = insideFocusMark(rect());
        QPainter painter(this);
        paintGround(painter, card);

        const qreal unit = std::min<qreal>(look.unit, card.height() / 11);
        QRectF rest = card.adjusted(0.8 * unit, 0.8 * unit, -0.8 * unit, -0.8 * unit);
        const auto cutOff = [&](qreal units) {
            rest.setHeight(rest.height() - units * unit);
            return QRectF(rest.bottomLeft(), QSizeF(rest.width(), units * unit));
        };
        if (m_card.figures)
            m_card.figures(painter, cutOff(3.4));
        else
            paintText(painter, cutOff(1.6), m_card.line, {TextRole::Body, look.softText});
        paintText(painter, cutOff(2.1), m_card.action.text, {TextRole::Title, look.text});
        m_card.picture(painter, rest.adjusted(0, 0, 0, -0.3 * unit));
    }

private:
    /// Draws the paper, with the ring of a strong card and the focus mark.
    void paintGround(QPainter& painter, const QRectF& card) const
    {
        const Theme& look = theme();
        const bool isStrong = m_card.action.emphasis == Emphasis::Strong;
        const qreal rim = isStrong ? 3 * look.stroke() : 0;
        if (isStrong)
            paintRounded(painter, card, look.radius(), look.gold);
        paintRounded(painter, card.adjusted(rim, rim, -rim, -rim), look.radius() - rim, look.card,
                     underMouse() && isEnabled() ? look.accent : look.line);
        if (showsFocus(*this))
            paintFocusMark(painter, rect(), 1.2 * look.radius(), palette());
    }

    Card m_card;
};

CardRow::CardRow(QWidget* parent) : QWidget(parent)
{
    hide();
}

void CardRow::present(const std::vector<Card>& cards)
{
    m_shown = static_cast<int>(cards.size());
    while (m_buttons.size() < cards.size()) {
        auto* button = new CardButton(this);
        button->followInTabOrder(m_buttons.empty() ? static_cast<QWidget&>(*this)
                                                   : *m_buttons.back());
        m_buttons.push_back(button);
    }
    for (int index = 0; index < std::ssize(m_buttons); ++index) {
        if (index < m_shown)
            m_buttons[index]->present(cards[index]);
        m_buttons[index]->setVisible(index < m_shown);
    }
    setVisible(m_shown > 0);
    arrange();
}

void CardRow::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void CardRow::arrange()
{
    const QSize share(std::min(width() / std::max(1, m_shown), theme().em(17)),
                      std::min(height(), theme().em(18)));
    QRect place({(width() - m_shown * share.width()) / 2, (height() - share.height()) / 2}, share);
    for (int index = 0; index < m_shown; ++index, place.translate(share.width(), 0))
        m_buttons[index]->setGeometry(place.adjusted(theme().em(0.2), 0, -theme().em(0.2), 0));
}

} // namespace lastpick
