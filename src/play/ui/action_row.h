#pragma once

#include "play/ui/game_scene.h"

#include <QWidget>

namespace lastpick {

/// Some actions as buttons side by side. The buttons are reused, so the focus can stay on one.
class ActionRow : public QWidget {
    Q_OBJECT

public:
    /// A row without buttons.
    explicit ActionRow(QWidget* parent = nullptr);

    /// Shows a button for each action.
    void present(const std::vector<Action>& actions);
    /// The first strong button that is enabled, or else the first enabled one, or null.
    [[nodiscard]] Button* mainButton() const;

signals:
    /// A button was pressed, and its action is about to run.
    void pressed();

private:
    /// Adds the button for one more action.
    void addButton();

    std::vector<Action> m_actions;
    std::vector<Button*> m_buttons;
};

} // namespace lastpick
