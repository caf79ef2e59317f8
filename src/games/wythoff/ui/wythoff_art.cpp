#include "games/games.h"
#include "games/wythoff/wythoff_rules.h"
#include "play/ui/board/game_art.h"
#include "widgets/painting.h"

#include <numbers>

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

/// Scallops on the sea's blue, and a chart like a chessboard.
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

    /// 0-0 is in the lower left corner, with room for the numbers beside and below.
    [[nodiscard]] QRectF chartCell(int cell, const QRectF& room) const override
    {
        const qreal side = std::min(room.width() / (wythoff::chartColumns + 2),
                                    room.height() / (wythoff::chartLines + 0.6));
        const auto [line, column] = std::div(cell, wythoff::chartColumns);
        return {room.center().x() + (column - wythoff::chartColumns / 2.0) * side,
                room.top() + (wythoff::chartLines - 1 - line) * side, side, side};
    }

    /// Lights the squares that a queen would reach, and draws the rays once all is right.
    void paintChart(QPainter& painter, const QRectF& room, const ChartWork& work,
                    Reach reach) const override
    {
        std::vector<Position> reached;
        for (const Move& move :
             reach == Reach::Shown ? work.position().legalMoves() : std::vector<Move>())
            reached.push_back(work.position().after(move));
        if (work.isFull() && work.wrongCells().empty())
            paintRays(painter, room);
        int index = 0;
        for (const ChartCell& cell : work.chart().cells) {
            const QRectF box = chartCell(index++, room);
            paintSquare(painter, box, work.markOf(cell.table),
                        std::ranges::count(reached, cell.table) > 0);
            const TextLook axis{TextRole::Body, theme().feltSoftText};
            if (cell.table.piecesIn(1) == 0)
                paintText(painter, box.translated(-0.8 * box.width(), 0),
                          QString::number(cell.table.piecesIn(0)), axis);
            if (cell.table.piecesIn(0) == 0)
                paintText(painter, box.translated(0, 0.8 * box.height()),
                          QString::number(cell.table.piecesIn(1)), axis);
        }
    }

private:
    /// Draws one square, with a dot for a win or a diamond for a trap.
    static void paintSquare(QPainter& painter, const QRectF& box, std::optional<int> mark,
                            bool isLit)
    {
        const QMarginsF step = QMarginsF(1, 1, 1, 1) * box.width() / 20;
        QColor light = theme().gold;
        light.setAlphaF(0.42F);
        paintRounded(painter, box - step, box.width() / 6, isLit ? light : theme().feltLight);
        if (mark)
            paintMark(painter, mark == 0 ? Mark::Dot : Mark::Cage, box - 2 * step,
                      mark == 0 ? theme().win : theme().trap);
    }

    /// Draws the two lines near which all traps lie. Their slope is the golden ratio.
    void paintRays(QPainter& painter, const QRectF& room) const
    {
        constexpr qreal golden = std::numbers::phi;
        constexpr qreal across = wythoff::chartColumns - 0.5;
        constexpr qreal up = wythoff::chartLines - 0.5;
        const QRectF corner = chartCell(0, room);
        const PainterState state(painter);
        painter.setPen(QPen(theme().trap, 2 * theme().stroke(), Qt::DashLine, Qt::RoundCap));
        for (const QPointF& end : {QPointF(across, -across / golden), QPointF(up / golden, -up)})
            painter.drawLine(corner.center(), corner.center() + end * corner.width());
    }
};

} // namespace

/// Its entry in the list of games.
const GameArt& wythoffArt()
{
    static const WythoffArt art;
    return art;
}

} // namespace lastpick
