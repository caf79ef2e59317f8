#pragma once

#include "play/ui/game_view.h"
#include "play/ui/play_controller.h"
#include "play/ui/review_controller.h"

namespace lastpick {

class Appearance;

/// One game's page in the window's stack. A GameView fills it, which the PlayController and the
/// ReviewController take turns to control.
class GamePage : public Page {
    Q_OBJECT

public:
    /// Shows the current player's game of that kind.
    GamePage(Session& session, GameKind kind, const Appearance& appearance, QWidget* parent);

    /// The view, which fills the page.
    [[nodiscard]] GameView* gameView() const override { return m_view; }
    /// Gives the keyboard to the view.
    void takeFocus() override;
    /// The controller of the game in progress.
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
    /// Holds the computer's move back, so that nobody misses it.
    void hideEvent(QHideEvent* event) override;

private:
    GameModel& m_model;
    PlayController m_play;
    ReviewController m_review;
    GameView* m_view;
};

} // namespace lastpick
