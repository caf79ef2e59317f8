#pragma once

#include <QColor>
#include <QRectF>

class QPainter;

namespace lastpick {

/// Draws the cage, which is the one sign for a trap. It is 4 wide to 5 high, as large as fits the
/// box, and what it holds shows through its bars.
void paintCage(QPainter& painter, const QRectF& box, const QColor& colour);

} // namespace lastpick
