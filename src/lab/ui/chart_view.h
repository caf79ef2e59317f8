#pragma once

#include "nim/chart.h"

#include <QWidget>

namespace lastpick {

/// The chart of "Find the secret". Its game draws it, and this takes the mouse and the keys.
class ChartView : public QWidget {
    Q_OBJECT

public:
    /// Shows nothing until it is given a chart.
    explicit ChartView(QWidget* parent);

    /// Shows a chart. Screen readers get its selected cell in words.
    void present(const ChartWork& work);
    /// Where a cell lies now.
    [[nodiscard]] QRectF boxOf(int cell) const;

signals:
    /// The person clicked a cell, or stepped to it with the arrows.
    void cellChosen(int cell);
    /// The person wants this mark on the selected cell: by its digit, or as the next with Space.
    void markChosen(int mark);

protected:
    /// Has the game draw the chart, and rings the selected cell.
    void paintEvent(QPaintEvent* event) override;
    /// Chooses the cell under the pointer.
    void mousePressEvent(QMouseEvent* event) override;
    /// Steps with the arrows, and marks with Space or a digit.
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Chooses the cell at a point, if there is one.
    void chooseAt(QPointF point);

    ChartWork m_work;
};

} // namespace lastpick
