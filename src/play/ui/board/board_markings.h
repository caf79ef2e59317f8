#pragma once

// What a board draws around and under the pieces of any game, and the winner's emblem.

#include "play/ui/board/board_layout.h"
#include "play/ui/board/game_art.h"

#include <QRectF>

class QPainter;

namespace lastpick {

/// Captions every group: in words if those fit side by side, or else by its size.
void addCaptions(BoardLayout& layout, GameKind kind, Picture picture);

/// Draws the faint shapes of the gone pieces, and the caption.
void paintGone(const BoardCanvas& view);

/// Draws the secret's groups. New ones fade in.
void paintGroups(const BoardCanvas& view, qreal newOpacity);

/// Draws the winner's emblem, as large as fits the box.
void paintEmblem(QPainter& painter, const BoardScene& scene, const QRectF& box);

} // namespace lastpick
