#pragma once

#include "play/ui/game_scene.h"

#include <QWidget>

namespace lastpick {

class CardButton;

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
