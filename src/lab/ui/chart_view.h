#pragma once

// The picture of a chart, and that of the allowed takes which stands above it.

#include "lab/chart.h"

#include <QWidget>

namespace lastpick {

/// All that a ChartView shows.
struct ChartScene {
    Chart chart;
    int columns = 10;
    int selected = 0; ///< The index of the cell whose moves are lit.
};

/// Draws any of the Lab's charts in whatever room it has, and takes the mouse and the keys.
class ChartView : public QWidget {
    Q_OBJECT

public:
    /// Shows a blank chart of piles.
    explicit ChartView(QWidget* parent);

    /// Shows a scene. Screen readers get the selected cell and the traps in words.
    void present(const ChartScene& scene);
    /// What is on show.
    [[nodiscard]] const ChartScene& scene() const { return m_scene; }
    /// Where each cell lies. A tall chart is cut into blocks that stand side by side.
    [[nodiscard]] std::vector<QRectF> cellBoxes() const;

signals:
    /// The player clicked a cell, or stepped to it with the keys.
    void cellChosen(int index);
    /// The player wants this mark on the selected cell.
    void markChosen(lastpick::Worth worth);

protected:
    /// Draws the cells, and what the selected one's moves reach.
    void paintEvent(QPaintEvent* event) override;
    /// Selects the cell under the pointer, or toggles the cage of the selected one.
    void mousePressEvent(QMouseEvent* event) override;
    /// Steps with the arrows, Home and End. Space toggles a cage, and a digit gives a worth.
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The position of the selected cell.
    [[nodiscard]] const Position& selectedCell() const;
    /// Asks for a cage on the selected cell, or for none if it has one.
    void toggleCage();
    /// Draws, below the worths, each row of pins that a move can leave of the selected group.
    void paintMovesOfGroup(QPainter& painter) const;

    ChartScene m_scene;
};

/// Draws the allowed takes as handfuls of sticks, with the amounts between them crossed out, so
/// that nobody fills in the chart by the rule of the lessons.
void paintTakes(const Rules& rules, QPainter& painter, const QRectF& room);

} // namespace lastpick
