#pragma once

#include "play/ui/game_scene.h"

namespace lastpick {

/// A large button whose picture says what its words do, for a child who does not read them.
class PictureButton : public Button {
    Q_OBJECT

public:
    /// A blank button, which does nothing.
    explicit PictureButton(QWidget* parent);

    /// Shows a card's picture and text, either of which may be empty. A press runs its action.
    void present(const Card& card);

protected:
    /// Draws the pill, the picture and the text.
    void paintEvent(QPaintEvent* event) override;

private:
    Card m_card;
};

} // namespace lastpick
