#include "nim/chart.h"

#include <algorithm>
#include <set>

namespace lastpick {

std::optional<int> ChartWork::markOf(const Position& table) const
{
    const auto found = m_marks.find(table.sortedHeaps());
    return found == m_marks.end() ? std::nullopt : std::optional(found->second);
}

std::vector<int> ChartWork::wrongCells() const
{
    std::vector<int> wrong;
    std::set<std::vector<int>> counted;
    for (int index = 0; index < std::ssize(m_chart.cells); ++index) {
        const ChartCell& cell = m_chart.cells[index];
        if (markOf(cell.table).value_or(cell.mark) != cell.mark
            && counted.insert(cell.table.sortedHeaps()).second)
            wrong.push_back(index);
    }
    return wrong;
}

bool ChartWork::isFull() const
{
    return std::ranges::all_of(
        m_chart.cells, [this](const ChartCell& cell) { return markOf(cell.table).has_value(); });
}

ChartWork ChartWork::revealed() const
{
    ChartWork right = *this;
    for (const ChartCell& cell : m_chart.cells)
        right.mark(cell.table, cell.mark);
    return right;
}

void ChartWork::selectBlank()
{
    const auto cells = static_cast<int>(m_chart.cells.size());
    for (int step = 0; step < cells && markOf(position()); ++step)
        m_selected = (m_selected + 1) % cells;
}

} // namespace lastpick
