#pragma once

#include "store/roster.h"
#include "widgets/button.h"

namespace lastpick {

/// The player's face and name in the bar. Pressing it asks who is playing.
class PlayerChip : public Button {
    Q_OBJECT

public:
    using Button::Button;

    /// Shows a player.
    void present(const PlayerInfo& player);
    /// Room for the face, the arrow and a name of ordinary length.
    [[nodiscard]] QSize sizeHint() const override;

protected:
    /// Draws the face, the name and the arrow.
    void paintEvent(QPaintEvent* event) override;

private:
    PlayerInfo m_player;
    QString m_name;
};

} // namespace lastpick
