#include "play/ui/action_row.h"

#include "widgets/input.h"

#include <QHBoxLayout>

#include <algorithm>

namespace lastpick {
namespace {

/// A button that leaves Enter to the GameView, which knows whether it was meant.
class ActionButton : public Button {
public:
    using Button::Button;

protected:
    /// Lets Enter travel on.
    void keyPressEvent(QKeyEvent* event) override
    {
        if (isEnter(*event))
            event->ignore();
        else
            Button::keyPressEvent(event);
    }
};

} // namespace

ActionRow::ActionRow(QWidget* parent) : QWidget(parent)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    addButton(); // It holds the row's place in the Tab order.
}

void ActionRow::present(const std::vector<Action>& actions)
{
    m_actions = actions;
    while (m_buttons.size() < actions.size())
        addButton();
    for (std::size_t index = 0; index < m_buttons.size(); ++index) {
        Button& button = *m_buttons[index];
        button.setVisible(index < actions.size());
        if (index >= actions.size())
            continue;
        button.setObjectName(actions[index].name);
        button.setPlainText(actions[index].text);
        button.setEnabled(actions[index].run != nullptr);
        button.setDefault(actions[index].emphasis == Emphasis::Strong);
        button.setQuickClicks(actions[index].quickClicks);
    }
}

Button* ActionRow::mainButton() const
{
    Button* best = nullptr;
    for (std::size_t index = 0; index < m_actions.size(); ++index) {
        Button* button = m_buttons[index];
        if (button->isEnabled() && (!best || (button->isDefault() && !best->isDefault())))
            best = button;
    }
    return best;
}

void ActionRow::addButton()
{
    auto* button = new ActionButton(this);
    layout()->addWidget(button);
    button->hide();
    if (!m_buttons.empty())
        setTabOrder(m_buttons.back(), button);
    connect(button, &Button::clicked, this, [this, index = m_buttons.size()] {
        // A screen reader's press arrives late, and the action may have gone meanwhile.
        if (index >= m_actions.size() || !m_actions[index].run)
            return;
        // A copy, because what follows replaces the list that holds it.
        const Action action = m_actions[index];
        emit pressed();
        action.run();
    });
    m_buttons.push_back(button);
}

CardButton::CardButton(QWidget* parent) : Button(parent)
{
    setAttribute(Qt::WA_Hover);
    connect(this, &Button::clicked, this, [this] {
        // A copy runs, because what follows replaces the card that holds it.
        if (const auto run = m_card.action.run)
            run();
    });
}

void CardButton::present(const Card& card)
{
    m_card = card;
    setEnabled(card.action.run || isCheckable());
    setObjectName(card.action.name);
    setPlainText(card.action.text);
    setAccessibleDescription(card.line);
    update();
}

void CardButton::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& look = theme();
    QPainter painter(this);
    const QRectF card =
        paintCard(painter, rect(), underMouse() && isEnabled() ? Hover::On : Hover::Off);
    if (m_card.action.emphasis == Emphasis::Strong)
        paintRing(painter, card, look.radius(), look.gold, 3);
    if (isChecked())
        paintAsChosen(painter, card);
    if (showsFocus(*this))
        paintFocusMark(painter, rect(), 1.2 * look.radius(), palette());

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
