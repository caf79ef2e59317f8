#pragma once

#include <QColor>
#include <QRectF>

class QPainter;

namespace lastpick {

/// Small signs that differ in shape, so that none relies on its colour.
enum class Mark { None, Tick, Cross, Exclamation, Dot, Diamond, Star, Play, Plus, Down };

/// Draws a mark in the largest square that fits the middle of the box.
void paintMark(QPainter& painter, Mark mark, const QRectF& box, const QColor& colour);
/// The point at an angle, in whole turns clockwise from the top, and a distance from the origin.
[[nodiscard]] QPointF polar(qreal turns, qreal radius);

} // namespace lastpick
