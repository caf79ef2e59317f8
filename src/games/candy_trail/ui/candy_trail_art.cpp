#include "games/games.h"
#include "play/ui/board/game_art.h"
#include "widgets/painting.h"

namespace lastpick {
namespace {

constexpr QRectF candyBall(-26, -26, 52, 52);
constexpr std::array<QRgb, 6> flavours{0xf0558d, 0xffae26, 0x45b0f2, 0x62cc5c, 0xff7246, 0x2fd0c2};

/// The two twisted ends of a sweet's wrapper.
QPainterPath wrapperEnds()
{
    const QPolygonF right(
        {{21, -3}, {45, -18}, {43, -9}, {48, -4}, {44, 1}, {48, 7}, {43, 10}, {45, 18}, {21, 3}});
    QPainterPath path;
    for (const QPolygonF& end : {right, QTransform::fromScale(-1, -1).map(right)}) {
        path.addPolygon(end);
        path.closeSubpath();
    }
    return path;
}

/// Draws a row's white pattern: stripes, dots, a swirl, a star, rings or a zigzag.
void paintPattern(QPainter& painter, int row)
{
    painter.setPen(
        QPen(QColor(255, 255, 255, 215), 3.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    QPolygonF line;
    if (row == 0) {
        painter.drawLines(QList<QLineF>{{-16, -12, -8, 19}, {-5, -21, 5, 21}, {8, -19, 16, 12}});
    } else if (row == 1) {
        for (int dot = 0; dot < 7; ++dot)
            painter.drawEllipse(polar(dot / 6.0, dot == 6 ? 0 : 15), 1.7, 1.7);
    } else if (row == 2) {
        for (int step = 0; step <= 44; ++step)
            line << polar(step / 22.0, 1 + step * 0.41);
    } else if (row == 3) {
        for (int corner = 0; corner <= 10; ++corner)
            line << polar(corner / 10.0, corner % 2 == 0 ? 16 : 7.5);
    } else if (row == 4) {
        painter.drawEllipse(QPointF(), 16, 16);
        painter.drawEllipse(QPointF(), 6, 6);
    } else {
        line = QPolygonF({{-19, 5}, {-10, -7}, {0, 7}, {10, -7}, {19, 5}});
    }
    painter.drawPolyline(line);
}

/// Wrapped sweets on purple felt.
class CandyTrailArt : public GameArt {
public:
    /// They lie at more of an angle than matches stand.
    CandyTrailArt() : GameArt({.felt = {0x503672, 0x271a3f}, .design = {106, 72}, .leanDegrees = 8})
    {}

    /// The wrapper and the sweet, which overlap.
    [[nodiscard]] std::array<QPainterPath, 2> parts() const override
    {
        std::array<QPainterPath, 2> shapes{wrapperEnds(), {}};
        shapes[1].addEllipse(candyBall);
        return shapes;
    }

    /// Draws a wrapped sweet in its row's flavour.
    void paint(QPainter& painter, int row) const override
    {
        const QColor colour(flavours.at(static_cast<std::size_t>(row)));
        painter.fillPath(wrapperEnds(), colour.darker(112));
        painter.setPen(QPen(colour.lighter(130), 1.2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(
            QList<QLineF>{{27, -2, 41, -8}, {27, 2, 41, 8}, {-27, -2, -41, -8}, {-27, 2, -41, 8}});
        painter.setPen(Qt::NoPen);
        painter.setBrush(gloss(candyBall, colour));
        painter.drawEllipse(candyBall);
        paintPattern(painter, row);
    }
};

} // namespace

/// The game's pictures, for the list in games/games.h.
const GameArt& candyTrailArt()
{
    static const CandyTrailArt art;
    return art;
}

} // namespace lastpick
