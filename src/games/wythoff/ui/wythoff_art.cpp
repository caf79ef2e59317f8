#include "games/games.h"
#include "play/ui/board/game_art.h"
#include "widgets/painting.h"

#include <cmath>

namespace lastpick {
namespace {

constexpr int shellRibs = 7;
constexpr QPointF shellHinge(0, 30);
constexpr std::array<QRgb, 2> shellColours{0xffa995, 0xffd873};

/// A point on a shell's rim, counted in ribs from its left end, or that much further out.
QPointF shellRim(qreal rib, qreal bulge = 0)
{
    const qreal turns = (rib / shellRibs - 0.5) * 0.27;
    return shellHinge + polar(turns, 54 + bulge + 11 * std::cos(turns * 11));
}

/// Scallops on the sea's blue.
class WythoffArt : public GameArt {
public:
    /// Shells lie as the tide left them.
    WythoffArt()
        : GameArt(
            {.felt = {0x21608c, 0x112e48}, .design = {98, 88}, .sample = {3, 5}, .leanDegrees = 6})
    {}

    /// The hinge, and the fan with its wavy rim.
    [[nodiscard]] std::array<QPainterPath, 2> parts() const override
    {
        QPainterPath hinge;
        hinge.addRoundedRect(QRectF(-15, 20, 30, 15), 4, 4);
        QPainterPath fan(shellHinge + QPointF(0, 3));
        fan.lineTo(shellRim(0));
        for (int rib = 0; rib < shellRibs; ++rib)
            fan.quadTo(shellRim(rib + 0.5, 8), shellRim(rib + 1));
        fan.closeSubpath();
        return {hinge, fan};
    }

    /// Draws a pink or a yellow shell, with its ribs.
    void paint(QPainter& painter, int row) const override
    {
        const QColor colour(shellColours.at(static_cast<std::size_t>(row)));
        const auto [hinge, fan] = parts();
        QRadialGradient pearl(shellHinge, 68);
        pearl.setStops({{0, colour.darker(118)}, {0.55, colour}, {1, colour.lighter(122)}});
        painter.fillPath(hinge, colour.darker(122));
        painter.fillPath(fan, pearl);
        painter.setPen(QPen(colour.darker(128), 1.5, Qt::SolidLine, Qt::RoundCap));
        for (int rib = 1; rib < shellRibs; ++rib)
            painter.drawLine(shellHinge + (shellRim(rib) - shellHinge) / 6, shellRim(rib, -1));
    }
};

} // namespace

/// The game's pictures, for the list in games/games.h.
const GameArt& wythoffArt()
{
    static const WythoffArt art;
    return art;
}

} // namespace lastpick
