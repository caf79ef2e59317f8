// The pictures that Learn adds to the games' own: the animals, the stickers and the aids.
#pragma once

#include "learn/progress.h"
#include "play/ui/board/board.h"
#include "widgets/avatar.h"

namespace lastpick {

/// What an animal is called.
[[nodiscard]] QString animalName(Animal animal);
/// Draws an animal's face in the largest square that fits the middle of the box.
void paintAnimal(Animal animal, Mood mood, QPainter& painter, const QRectF& box);
/// Draws the sticker that a lesson leaves on the map: a robot or, for a Challenge, the cup.
void paintSticker(QPainter& painter, const Lesson& lesson, const QRectF& box);

// These draw around the pieces of a bare board. The painter's origin is the board's.

/// Draws each row's lane, and to its left the count that the hand would leave.
void paintLanes(QPainter& painter, const Board& board);
/// Draws an arrow over each piece that is lit.
void paintPointers(QPainter& painter, const Board& board);
/// Draws a lesson's picture over the pieces, as the hand would leave them.
void paintAid(QPainter& painter, const Board& board, Aid aid);

} // namespace lastpick
