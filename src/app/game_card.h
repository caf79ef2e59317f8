#pragma once

#include "learn/progress.h"

#include <QWidget>

namespace lastpick {

class Button;
class Label;

/// One of the more games: its pieces on its felt, its rule, its star and the three ways in.
class GameCard : public QWidget {
    Q_OBJECT

public:
    /// Follows a player's progress, which must outlive it.
    GameCard(GameKind kind, const Progress& progress, QWidget* parent);

signals:
    /// The player wants a game.
    void playWanted();
    /// The player wants the chart.
    void secretWanted();
    /// The player wants the Challenge.
    void challengeWanted();

protected:
    /// Draws the card, the picture and the star.
    void paintEvent(QPaintEvent* event) override;
    /// Follows a new language or size.
    bool event(QEvent* event) override;

private:
    /// Sets the texts.
    void present();
    /// Whether the player has won the game's Challenge.
    [[nodiscard]] bool hasStar() const;

    GameKind m_kind;
    const Progress& m_progress;
    Label* m_title;
    Label* m_rule;
    Button* m_play;
    Button* m_secret;
    Button* m_challenge;
};

} // namespace lastpick
