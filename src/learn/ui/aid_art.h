// What a round draws around the pieces of a bare board. The painter's origin is the board's.
#pragma once

#include "learn/lesson.h"
#include "play/ui/board/board.h"

namespace lastpick {

/// Draws each row's lane, and to its left the count that the hand would leave.
void paintLanes(QPainter& painter, const Board& board);

/// Draws an arrow over each piece that is lit.
void paintPointers(QPainter& painter, const Board& board);

/// Draws a lesson's picture over the pieces, as the hand would leave them.
void paintAid(QPainter& painter, const Board& board, Aid aid);

} // namespace lastpick
