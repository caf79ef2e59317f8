#pragma once

#include "play/ui/game_view.h"
#include "play/ui/play_controller.h"
#include "play/ui/review_controller.h"

namespace lastpick {

class Appearance;

/// One game's page: a table that fills it, and that play and the review take turns to control.
class GamePage : public Page {
    Q_OBJECT

public:
    /// Shows the current player's game of that kind.
    GamePage(Session& session, GameKind kind, const Appearance& appearance, QWidget* parent);

    /// The page is nothing but its table.
    [[nodiscard]] GameView* gameView() const override { return m_table; }
    /// Gives the keyboard to the table.
    void takeFocus() override;
    /// For the Move menu's hint.
    [[nodiscard]] PlayController& play() { return m_play; }

signals:
    /// The person wants to choose another opponent, start or rule.
    void setupWanted();
    /// The person wants to say who is playing.
    void playersWanted();
    /// The person wants to learn the game's secret.
    void lessonWanted();

protected:
    /// Lets the computer move.
    void showEvent(QShowEvent* event) override;
    /// Holds its move back, so that nobody misses it.
    void hideEvent(QHideEvent* event) override;

private:
    GameModel& m_model;
    PlayController m_play;
    ReviewController m_review;
    GameView* m_table;
};

} // namespace lastpick
