#pragma once

#include <QTableView>

namespace lastpick {

/// Gives a table that has its columns the look of the statistics: a wide first column, and rows
/// that are so many units high.
void setUpFigureTable(QTableView& table, qreal rowUnits);

} // namespace lastpick
