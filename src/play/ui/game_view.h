#pragma once

#include "play/ui/game_scene.h"
#include "ui_game_view.h"
#include "widgets/appearance.h"
#include "widgets/felt_widget.h"

#include <QPointer>
#include <QTimer>

namespace lastpick {

class Confetti;

/// The view of a game. It shows a controller's scene, and says in place why an attempt is refused.
/// At End turn it makes a move of the hand: the pieces that were picked in this turn but not yet
/// played.
class GameView : public FeltWidget {
    Q_OBJECT

public:
    /// A view that shows nothing until it has a controller.
    explicit GameView(QWidget* parent = nullptr);

    /// Gives the view the settings that say whether to animate. Without them, it does not.
    void setAppearance(const Appearance& appearance) { m_appearance = &appearance; }
    /// Hands the view to another controller, with an empty hand.
    void setController(GameController& controller);
    /// Adopts the panel: the widget that scenes can show above the pieces, or in their place.
    void setPanel(QWidget* panel);
    /// Adopts a widget that stands above the panel. Its page shows and hides it.
    void putAbovePanel(QWidget* widget);
    /// Fetches the controller's scene, shows it and has it spoken.
    void refresh();
    /// What is being shown.
    [[nodiscard]] const GameScene& scene() const { return m_scene; }

    /// Plays the hand as a move, or says why not.
    void endTurn();
    /// Makes the whole move that a digit stands for. Says whether the key was a digit.
    bool playDigit(const QKeyEvent& key);
    /// Puts the hand back.
    void cancel();
    /// Shows a remark under the pieces, until something changes.
    void say(const QString& remark);
    /// Gives the keyboard to the pieces or, if they cannot be played, to what leads on.
    void takeFocus();

protected:
    /// Tells screen readers what is on the table.
    void showEvent(QShowEvent* event) override;
    /// Lets the controller hold back a move that nobody would see.
    void hideEvent(QHideEvent* event) override;
    /// Enter ends the turn, Esc cancels it, and a digit makes a whole move.
    void keyPressEvent(QKeyEvent* event) override;
    /// Follows a new language.
    void changeEvent(QEvent* event) override;

private:
    /// Hands each part of the scene to its widget.
    void showScene();
    /// Shows the note and the main buttons, which depend on the hand as well as the scene.
    void showHand();
    /// Animates the change from an earlier scene, if animations are on.
    void animate(const GameScene& before);
    /// Ignores clicks for a moment when buttons have replaced the pieces, or End turn.
    void guardAgainstStrayClicks(const GameScene& before);
    /// Makes the cards and the main buttons ignore the mouse for as long as m_strayClicks runs.
    void followClickGuard();
    /// Whether the keyboard can stay on a widget that had it before the scene changed.
    [[nodiscard]] bool keepsFocus(const QWidget& widget) const;
    /// Reacts to a piece being taken or put back.
    void followHand();
    /// Does what Enter means where the focus is.
    void pressEnter();
    /// Tells the controller, if there is one, whether its scene can be seen.
    void reportVisibility(Visibility visibility);
    /// Throws confetti, if animations are on.
    void celebrate();
    /// Whether animations are on.
    [[nodiscard]] Motion motion() const;

    Ui::GameView m_ui{};
    const Appearance* m_appearance = nullptr;
    QPointer<GameController> m_controller;
    GameScene m_scene;
    QWidget* m_panel = nullptr;
    Confetti* m_confetti;
    QTimer m_strayClicks{this}; ///< Runs while the cards and the main buttons ignore the mouse.
    QString m_lastNews;
};

/// One of the window's pages. It is built when first shown, and dropped when the player changes.
class Page : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// The view on show, which gets the digits and the Move menu's commands; or null.
    [[nodiscard]] virtual GameView* gameView() const = 0;
    /// Gives the keyboard to whatever the person would use next.
    virtual void takeFocus() = 0;
};

} // namespace lastpick
