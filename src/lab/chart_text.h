#pragma once

#include "lab/chart.h"

#include <QCoreApplication>

namespace lastpick {

/// The sentences about a chart, for the screen and for paper.
class ChartText {
    Q_DECLARE_TR_FUNCTIONS(ChartText)

public:
    /// What the chart asks about a cell.
    [[nodiscard]] static QString question(const Chart& chart, const Position& cell);
    /// What a button calls a mark.
    [[nodiscard]] static QString markName(const Chart& chart, Worth worth);
    /// How a cell's mark follows from those of the cells that its moves reach.
    [[nodiscard]] static QString method(const Chart& chart);
    /// What a cell's moves reach, by the player's own marks. It does not tell the answer.
    [[nodiscard]] static QString moves(const Chart& chart, const Position& cell);
    /// A cell's right mark, and why that is right.
    [[nodiscard]] static QString reason(const Chart& chart, const Position& cell);
    /// The pattern that the full chart shows.
    [[nodiscard]] static QString pattern(const Rules& rules);
    /// A cell and the player's mark on it, for screen readers.
    [[nodiscard]] static QString spokenCell(const Chart& chart, const Position& cell);

private:
    /// The rows of candies that a group's moves leave, by the player's own marks.
    static QString worthsReached(const Chart& chart, const Position& group);
};

} // namespace lastpick
