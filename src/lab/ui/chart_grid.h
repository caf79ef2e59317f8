#pragma once

#include "nim/rules.h"

#include <QPolygonF>
#include <QRectF>

#include <vector>

namespace lastpick {

/// Where the piles of a chart lie. A chart with few columns would be tall and tiny, so it is cut
/// into blocks that stand side by side, like the columns of a newspaper.
class ChartGrid {
public:
    /// Centres the piles in the room, in as many blocks as makes them biggest.
    ChartGrid(Range piles, int columns, const QRectF& room, qreal biggestCell);

    /// A pile's cell, including half of the gap on each side.
    [[nodiscard]] QRectF cell(int pile) const;
    /// The outline of each block.
    [[nodiscard]] std::vector<QRectF> blocks() const;
    /// A way from the middle of one cell to the middle of another that crosses no third.
    [[nodiscard]] QPolygonF route(int from, int to) const;

private:
    /// How many cells wide that many blocks are, with the gaps between them.
    [[nodiscard]] qreal cellsAcross(int blockCount) const;

    int m_firstPile;
    int m_columns;
    int m_blockCount = 1;
    int m_blockRows = 1;
    QSizeF m_cell{0, 0};
    QPointF m_origin;
};

} // namespace lastpick
