#include "lab/ui/chart_grid.h"

namespace lastpick {
namespace {

constexpr qreal gapBetweenBlocks = 0.4; // In cells.

} // namespace

ChartGrid::ChartGrid(Range piles, int columns, const QRectF& room, qreal biggestCell)
    : m_firstPile(piles.least), m_columns(columns)
{
    const int rows = (piles.most - piles.least) / columns + 1;
    for (int blockRows = rows; blockRows >= std::min(rows, 3); --blockRows) {
        const int blockCount = (rows - 1) / blockRows + 1;
        const qreal width = room.width() / cellsAcross(blockCount);
        const qreal height = std::min({width, room.height() / blockRows, biggestCell});
        // One block is easier to read, so another has to be worth it.
        if (height > m_cell.height() * (blockCount > m_blockCount ? 1.25 : 1)) {
            m_blockCount = blockCount;
            m_blockRows = blockRows;
            m_cell = {std::min(width, 1.4 * height), height};
        }
    }
    const QPointF size(cellsAcross(m_blockCount) * m_cell.width(), m_blockRows * m_cell.height());
    m_origin = room.center() - size / 2;
}

QRectF ChartGrid::cell(int pile) const
{
    const auto [row, column] = std::div(pile - m_firstPile, m_columns);
    const auto [block, blockRow] = std::div(row, m_blockRows);
    const qreal across = block * (m_columns + gapBetweenBlocks) + column;
    return {m_origin + QPointF(across * m_cell.width(), blockRow * m_cell.height()), m_cell};
}

std::vector<QRectF> ChartGrid::blocks() const
{
    std::vector<QRectF> outlines;
    const int piles = m_blockRows * m_columns;
    for (int first = m_firstPile; first < m_firstPile + m_blockCount * piles; first += piles)
        outlines.push_back(cell(first).united(cell(first + piles - 1)));
    return outlines;
}

QPolygonF ChartGrid::route(int from, int to) const
{
    const QRectF start = cell(from);
    const QPointF end = cell(to).center();
    if (to == from - 1 && std::abs(end.y() - start.center().y()) < 1)
        return QList{start.center(), end};
    // The lane is the gap between two rows that lies next to the end.
    const qreal lane = end.y() < start.top() ? cell(to).bottom() : cell(to).top();
    const qreal exit = lane < start.center().y() ? start.top() : start.bottom();
    QPolygonF way = QList{start.center(), QPointF(start.center().x(), exit)};
    if (std::abs(lane - exit) > 1) {
        const qreal side = end.x() > start.right() ? start.right() : start.left();
        way << QPointF(side, exit) << QPointF(side, lane);
    }
    return way << QPointF(end.x(), lane) << end;
}

qreal ChartGrid::cellsAcross(int blockCount) const
{
    return blockCount * (m_columns + gapBetweenBlocks) - gapBetweenBlocks;
}

} // namespace lastpick
