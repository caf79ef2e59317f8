#pragma once

// The widgets that show a scene's actions: as plain buttons, or as cards with a picture.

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

/// A card to press, with a picture above two lines of plain text. A checked one has a tick.
class CardButton : public Button {
    Q_OBJECT

public:
    /// A blank card, which does its action when it is pressed.
    explicit CardButton(QWidget* parent);

    /// Shows a card, and names the button by it for tests and screen readers.
    void present(const Card& card);
    /// Big enough for a child to want to touch.
    [[nodiscard]] QSize sizeHint() const override { return {theme().em(10), theme().em(10.4)}; }

protected:
    /// Draws the paper, the picture, the title, and the line or the figures.
    void paintEvent(QPaintEvent* event) override;

private:
    Card m_card;
};

/// Some cards side by side in the middle of its room. It hides while it has none.
class CardRow : public QWidget {
    Q_OBJECT

public:
    /// A row without cards.
    explicit CardRow(QWidget* parent = nullptr);

    /// Shows these cards. The buttons are reused, so the focus can stay on one.
    void present(const std::vector<Card>& cards);

protected:
    /// Fits the cards to the new room.
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Gives the cards equal shares of the room, up to a size.
    void arrange();

    std::vector<CardButton*> m_buttons;
    int m_shown = 0;
};

} // namespace lastpick
