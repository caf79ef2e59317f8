#include "games/games.h"
#include "play/ui/board/game_art.h"

namespace lastpick {
namespace {

/// Red bricks on grey felt.
class StairsArt : public GameArt {
public:
    /// Sets the felt, the size of the box that a brick is drawn in, and the rows on its card.
    StairsArt() : GameArt({.felt = {0x4a5560, 0x232a31}, .design = {100, 64}, .sample = {1, 2, 3}})
    {}

    /// A brick's shape, around the origin. It has no second part.
    [[nodiscard]] std::array<QPainterPath, 2> parts() const override
    {
        QPainterPath brick;
        brick.addRoundedRect(QRectF(-45, -25, 90, 50), 6, 6);
        return {brick, {}};
    }

    /// Draws a brick.
    void paint(QPainter& painter, int /*row*/) const override
    {
        painter.fillPath(parts().front(), QColor(0xe0704a));
    }
};

} // namespace

/// The game's pictures, for the list in games/games.h.
const GameArt& stairsArt()
{
    static const StairsArt art;
    return art;
}

} // namespace lastpick
