#include "play/ui/action_row.h"

#include "widgets/keys.h"

#include <QHBoxLayout>

namespace lastpick {
namespace {

/// A button that leaves Enter to the table, which knows whether it was meant.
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

} // namespace lastpick
