// What a board draws around and under the pieces of any game.
#pragma once

#include "play/ui/board/game_art.h"

namespace lastpick {

/// Captions every group: in words if those fit side by side, or else by its size.
void addCaptions(BoardLayout& layout, GameKind kind, Picture picture);

/// Draws the faint shapes of the gone pieces, and the caption.
void paintGone(const BoardView& view);

/// Draws the secret's groups. New ones fade in.
void paintGroups(const BoardView& view, qreal newOpacity);

} // namespace lastpick
