#pragma once

#include "play/ui/board/board_scene.h"

#include <QRectF>

class QPainter;

namespace lastpick {

/// Draws the winner's emblem, as large as fits the box.
void paintEmblem(QPainter& painter, const BoardScene& scene, const QRectF& box);

} // namespace lastpick
