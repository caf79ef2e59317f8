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
    /// Shows the current player's game of that kind. A loss offers a lesson while there is one.
    GamePage(Session& session, GameKind kind, const Appearance& appearance,
             const std::function<bool()>& hasLesson, QWidget* parent);

    /// The view, which fills the page.
    [[nodiscard]] GameView* gameView() const override { return m_view; }
    /// Gives the keyboard to the view.
    void takeFocus() override { m_view->takeFocus(); }
    /// The controller of the game in progress.
    [[nodiscard]] PlayController& play() { return m_play; }

private:
    PlayController m_play;
    ReviewController m_review;
    GameView* m_view;
};

} // namespace lastpick
