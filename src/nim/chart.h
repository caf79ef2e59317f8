#pragma once

#include "nim/puzzle.h"

#include <map>

namespace lastpick {

/// One square of a chart: a table, and the mark that it should get.
struct ChartCell {
    Position table;
    int mark = 0;
};

/// How a player finds a game's secret: some first steps, a chart to fill in, and a proof.
struct Chart {
    std::vector<Position> firstSteps; ///< Won tables to solve before the chart.
    std::vector<ChartCell> cells;     ///< In the order in which they can be worked out.
    int markCount = 2;                ///< Marks run from 0, and the game's words name them.
    Recipe beyond;                    ///< The tables of the proof.
};

/// A chart as far as one player has marked it. Tables with the same heaps share their mark.
class ChartWork {
public:
    /// A blank chart, at its first cell.
    explicit ChartWork(Chart chart = {}) : m_chart(std::move(chart)) {}

    /// What is to be marked.
    [[nodiscard]] const Chart& chart() const { return m_chart; }
    /// The index of the cell that is being asked about.
    [[nodiscard]] int selected() const { return m_selected; }
    /// Its table.
    [[nodiscard]] const Position& position() const { return m_chart.cells.at(m_selected).table; }
    /// The mark that the player gave a table, if any.
    [[nodiscard]] std::optional<int> markOf(const Position& table) const;
    /// The cells whose marks are wrong, in order, and without those that share an earlier one's.
    [[nodiscard]] std::vector<int> wrongCells() const;
    /// Whether every cell has a mark.
    [[nodiscard]] bool isFull() const;
    /// The same with every mark right.
    [[nodiscard]] ChartWork revealed() const;

    /// Turns to a cell.
    void select(int cell) { m_selected = cell; }
    /// Turns to the next blank cell from here on, or else the first. It stays if there is none.
    void selectBlank();
    /// Gives a table a mark.
    void mark(const Position& table, int mark) { m_marks[table.sortedHeaps()] = mark; }

private:
    Chart m_chart;
    std::map<std::vector<int>, int> m_marks;
    int m_selected = 0;
};

} // namespace lastpick
