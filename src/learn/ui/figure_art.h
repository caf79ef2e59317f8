// The pictures that Learn adds to the games' own: the players' animals, and the stickers.
#pragma once

#include "learn/progress.h"
#include "widgets/avatar.h"

namespace lastpick {

/// Draws an animal's face in the largest square that fits the middle of the box.
void paintAnimal(QPainter& painter, Animal animal, Mood mood, const QRectF& box);

/// Draws the sticker that a lesson leaves on the map: a robot or, for a Challenge, the cup.
void paintSticker(QPainter& painter, const Lesson& lesson, const QRectF& box);

} // namespace lastpick
