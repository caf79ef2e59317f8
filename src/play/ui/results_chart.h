#pragma once

#include "nim/scores.h"

#include <QWidget>

namespace lastpick {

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

} // namespace lastpick
