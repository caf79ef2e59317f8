#pragma once

#include "nim/rules.h"
#include "play/ui/game_view.h"

namespace lastpick {

class Label;

/// "More games": a card for each game that has no tab of its own.
class MorePage : public Page {
    Q_OBJECT

public:
    /// Lays the cards out side by side.
    explicit MorePage(QWidget* parent);

    /// Null, since the games are played on pages of their own.
    [[nodiscard]] GameView* gameView() const override { return nullptr; }
    /// Gives the keyboard to the first card.
    void takeFocus() override;

signals:
    /// The player chose a game.
    void gameWanted(lastpick::GameKind kind);

protected:
    /// Follows a new language or size.
    bool event(QEvent* event) override;

private:
    Label* m_title;
};

} // namespace lastpick
