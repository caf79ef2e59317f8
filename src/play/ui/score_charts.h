#pragma once

// The scores as pictures.

#include "nim/scores.h"
#include "play/ui/game_scene.h"

#include <QCoreApplication>
#include <QWidget>

namespace lastpick {

/// The share of games won, as a ring around its percentage, above both sides' totals.
class WinRing : public QWidget {
    Q_OBJECT

public:
    /// A ring of no games.
    explicit WinRing(QWidget* parent = nullptr);

    /// Shows these counters.
    void setTally(const Tally& tally);

protected:
    /// Draws the card.
    void paintEvent(QPaintEvent* event) override;

private:
    /// The line under the ring.
    [[nodiscard]] QString totals() const;

    Tally m_tally;
};

/// The share of winning moves that the player found, game by game. A won game has a tick.
class ResultsChart : public QWidget {
    Q_OBJECT

public:
    /// A chart of no games.
    explicit ResultsChart(QWidget* parent = nullptr);

    /// Shows the latest of these games, given oldest first, that had a winning move to find.
    void setGames(std::vector<Result> games);

protected:
    /// Draws the card, its scale and the curve.
    void paintEvent(QPaintEvent* event) override;

private:
    /// Draws the line through the games, and a disc on each.
    void paintCurve(QPainter& painter, const QRectF& plot) const;

    std::vector<Result> m_games;
};

/// A card for each robot: those that the player has beaten are in colour, and wear a medal.
class RobotCards {
    Q_DECLARE_TR_FUNCTIONS(RobotCards)

public:
    /// A card for each level, with the score in one game or in all. A press asks to play it;
    /// without that function, the cards are only pictures.
    [[nodiscard]] static std::vector<Card> of(const Scores& scores, std::optional<GameKind> kind,
                                              const std::function<void(Level)>& play);

private:
    /// What a card's picture and figures say.
    static QString spoken(const Tally& tally);
    /// Draws both sides' wins over a bar, or an invitation before the first game.
    static void paintScore(QPainter& painter, const QRectF& box, const Tally& tally);
};

} // namespace lastpick
