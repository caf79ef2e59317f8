#pragma once

#include "play/ui/board/game_art.h"

#include <QPixmap>

namespace lastpick {

/// What sets one piece's picture apart from another's.
struct PieceLook {
    static constexpr int leanCount = 3;

    GameKind kind = GameKind::Sticks;
    int row = 0;  ///< Each row of candies has its own colour and pattern.
    int lean = 0; ///< From 0 to leanCount - 1, so that pieces do not stand like soldiers.

    /// The look of the piece at a place. The leans have no rhythm that could pass for groups.
    [[nodiscard]] static PieceLook at(GameKind kind, int row, int index)
    {
        return {kind, row, (index + index * index / 7 + 2 * row) % leanCount};
    }
};

/// How much of a piece is there.
enum class PieceForm {
    Whole,
    InHand, ///< Only a golden outline is left.
    Gone,   ///< The other player took it, and a faint shape is left.
};

/// Draws a piece in colour, as large as fits the box.
void paintPiece(QPainter& painter, PieceLook look, const QRectF& box);
/// Draws a piece in black lines, for paper.
void paintPieceInInk(QPainter& painter, PieceLook look, const QRectF& box);
/// A piece as a kept picture, which is much quicker to draw again.
[[nodiscard]] QPixmap pictureOfPiece(PieceLook look, PieceForm form, QSize size,
                                     const QWidget& widget);

} // namespace lastpick
