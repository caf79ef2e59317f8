#include "play/ui/door_art.h"

#include "play/ui/board/piece_art.h"
#include "widgets/marks.h"

namespace lastpick {
namespace {

/// A game's felt, and on it a design of 170 by 120 about the origin.
Drawing onFeltOf(GameKind kind, const std::function<void(QPainter&)>& design)
{
    return [kind, design](QPainter& painter, const QRectF& box) {
        const PainterState state(painter);
        paintFelt(painter, box.toRect(), artOf(kind).felt, 0.7 * theme().radius());
        fitDesign(painter, {170, 120}, box);
        design(painter);
    };
}

} // namespace

Drawing secretDoor(GameKind kind)
{
    return onFeltOf(kind, [kind](QPainter& painter) {
        // Tall pieces stand side by side, and wide ones lie above each other.
        const bool isTall = artOf(kind).design.height() > artOf(kind).design.width();
        for (int index = 0; index < 3; ++index)
            paintPiece(painter, PieceLook::at(kind, index % 2, index),
                       isTall ? QRectF(-68 + 30 * index, -42, 30, 84)
                              : QRectF(-62, -48 + 32 * index, 70, 32));
        QFont font = theme().font(TextRole::Headline);
        font.setPixelSize(80);
        painter.setFont(font);
        painter.setPen(theme().gold);
        painter.drawText(QRectF(20, -60, 56, 120), Qt::AlignCenter, QStringLiteral("?"));
    });
}

Drawing slipDoor(GameKind kind)
{
    return onFeltOf(kind, [](QPainter& painter) {
        paintPill(painter, {-40, -40, 80, 80}, theme().trap);
        paintMark(painter, Mark::Exclamation, {-32, -32, 64, 64}, theme().onGold);
    });
}

Drawing starterDoor(GameKind kind)
{
    return onFeltOf(kind, [](QPainter& painter) {
        paintMark(painter, Mark::Diamond, {-50, -50, 100, 100}, theme().trap);
    });
}

Drawing robotDoor(GameKind kind, Level level)
{
    return onFeltOf(kind, [level](QPainter& painter) {
        paintAvatar(painter, {characterOf(level)}, {-50, -50, 100, 100});
    });
}

} // namespace lastpick
