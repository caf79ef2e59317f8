#include "games/games.h"
#include "games/kayles/kayles_rules.h"
#include "play/ui/board/game_art.h"
#include "widgets/painting.h"

#include <QWidget>

namespace lastpick {
namespace {

/// Draws so many candies side by side in a box, each at most that wide.
void paintCandies(QPainter& painter, const QRectF& box, int count, qreal width)
{
    const qreal step = std::min(width, box.width() / count);
    QRectF place(box.center().x() - step * count / 2, box.top(), step, box.height());
    for (int candy = 0; candy < count; ++candy, place.translate(step, 0))
        paintPiece(painter, {GameKind::Candy, 0, 2}, place);
}

/// The pins that the room is for: all, until those that stand span half of the row or less.
Range pinsToShow(const LayoutRequest& request)
{
    const Range all{0, request.position.rowCount() - 1};
    const std::vector<Range> groups = kayles::groupsOf(request.position);
    if (groups.empty() || request.position == request.start)
        return all;
    const Range standing{groups.front().least, groups.back().most};
    return 2 * (standing.most - standing.least) < all.most ? standing : all;
}

/// Draws a pin that lies on its side at the foot of its lane.
void paintFallenPin(const BoardCanvas& view, const QRect& lane)
{
    const QSize size(lane.width() * 3 / 8 + 1, lane.width());
    const PainterState state(view.painter);
    view.painter.setOpacity(0.6);
    view.painter.translate(lane.right(), lane.bottom() - size.width());
    view.painter.rotate(90);
    view.painter.drawPixmap(0, 0,
                            pictureOfPiece({GameKind::Kayles}, PieceForm::Whole, size, view.board));
}

/// Bowling pins on a wooden lane, in one line.
class KaylesArt : public GameArt {
public:
    /// Pins stand straight.
    KaylesArt()
        : GameArt({.felt = {0x77472a, 0x3b2214},
                   .design = {42, 112},
                   .sample = {1, 1, 0, 1, 1, 1},
                   .headInInk = Qt::black,
                   .fallsOver = true})
    {}

    /// The pin, and the band round its neck.
    [[nodiscard]] std::array<QPainterPath, 2> parts() const override
    {
        QPainterPath pin({-10, 52});
        pin.cubicTo({-14, 42}, {-18.5, 30}, {-18.5, 18});
        pin.cubicTo({-18.5, 0}, {-6.5, -10}, {-6.5, -23});
        pin.cubicTo({-6.5, -31}, {-10.5, -35}, {-10.5, -42});
        pin.cubicTo({-10.5, -57}, {10.5, -57}, {10.5, -42});
        pin.cubicTo({10.5, -35}, {6.5, -31}, {6.5, -23});
        pin.cubicTo({6.5, -10}, {18.5, 0}, {18.5, 18});
        pin.cubicTo({18.5, 30}, {14, 42}, {10, 52});
        pin.closeSubpath();
        QPainterPath band;
        band.addRect(QRectF(-6, -24, 12, 3));
        return {pin, band};
    }

    /// Draws an ivory pin with two red stripes.
    void paint(QPainter& painter, int /*row*/) const override
    {
        QLinearGradient ivory(-18, 0, 18, 0);
        ivory.setStops({{0, QColor(0xf1e8d8)}, {0.33, Qt::white}, {1, QColor(0xd6c8b0)}});
        QLinearGradient stripes(0, -28, 0, -16);
        const QColor red(0xe2452f);
        const QColor none(0xe2, 0x45, 0x2f, 0);
        stripes.setStops({{0, none},
                          {0.04, red},
                          {0.34, red},
                          {0.38, none},
                          {0.62, none},
                          {0.66, red},
                          {0.96, red},
                          {1, none}});
        painter.fillPath(parts().front(), ivory);
        painter.fillPath(parts().front(), stripes);
    }

    /// Each pin has a lane of its own, which on paper has room for its number.
    [[nodiscard]] BoardLayout layOut(const LayoutRequest& request) const override
    {
        const Range shown = pinsToShow(request);
        const int pins = shown.most - shown.least + 1;
        const int label = request.labelWidth * 4 / 3;
        const int width = std::max(
            1, std::min(request.area.width() / pins, (request.area.height() - label) * 3 / 8));
        QRect lane(0, 0, width * pins, width * 8 / 3 + label);
        lane.moveCenter(request.area.center());
        lane.setWidth(width);
        lane.translate(-shown.least * width, 0);
        BoardLayout layout{.labels = Qt::AlignHCenter | Qt::AlignBottom};
        for (const int stands : request.position.rows) {
            layout.lanes.push_back(lane);
            layout.pieces.emplace_back(stands, lane.adjusted(0, 0, 0, -label));
            lane.translate(width, 0);
        }
        return layout;
    }

    /// A caption goes above the pins. Their numbers, groups and candies go below.
    [[nodiscard]] QMargins margins() const override
    {
        return {theme().em(1), theme().em(2.2), theme().em(1), theme().em(6.4)};
    }

    /// Numbers the pins, lays down the fallen ones, and brackets the groups that the hand or the
    /// hint would leave.
    void paintBackground(const BoardCanvas& view) const override
    {
        const Theme& look = theme();
        const Position standing = view.scene.position.after(view.hand);
        int pin = 0;
        for (const QRect& lane : view.layout.lanes) {
            if (standing.piecesIn(pin++) == 0)
                paintFallenPin(view, lane);
            paintText(view.painter, QRect(lane.left(), lane.bottom(), lane.width(), look.em(1.7)),
                      QString::number(pin), {TextRole::Body, look.feltSoftText});
        }
        const Move apart = view.hand.count() > 0 ? view.hand : view.scene.marked.value_or(Move{});
        for (const Range group : kayles::groupsOf(view.scene.position.after(apart)))
            paintGroup(view, group);
    }

    /// Above the pins that it is about.
    void paintCaption(const BoardCanvas& view, const Move& move,
                      const QColor& colour) const override
    {
        const QRect pins =
            view.layout.lanes.at(move.row()) | view.layout.lanes.at(move.takes().back().row);
        QRect above(0, pins.top() - theme().em(2), std::min(theme().em(13), view.board.width()),
                    theme().em(1.8));
        above.moveLeft(std::clamp(pins.center().x() - above.width() / 2, 0,
                                  view.board.width() - above.width()));
        paintText(view.painter, above, view.scene.caption, {TextRole::Strong, colour});
    }

private:
    /// Draws a group's bracket and size and, with the secret on show, the candies that it is worth.
    static void paintGroup(const BoardCanvas& view, Range group)
    {
        const Theme& look = theme();
        const QRectF pins = view.layout.lanes.at(group.least) | view.layout.lanes.at(group.most);
        const QRectF bracket(pins.left() + look.em(0.3), pins.bottom() + look.em(1.7),
                             pins.width() - look.em(0.6), look.em(0.5));
        const PainterState state(view.painter);
        view.painter.setPen(
            QPen(look.feltSoftText, look.stroke(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        view.painter.drawPolyline(QPolygonF(
            {bracket.topLeft(), bracket.bottomLeft(), bracket.bottomRight(), bracket.topRight()}));
        const int size = group.most - group.least + 1;
        const QRectF line(pins.left(), bracket.bottom(), pins.width(), look.em(2));
        paintText(view.painter, line, QString::number(size), {TextRole::Title, look.feltText});
        if (view.scene.grouping == Grouping::On)
            paintCandies(view.painter, line.translated(0, line.height()), kayles::worthOf(size),
                         look.em(3));
    }
};

} // namespace

/// The game's pictures, for the list in games/games.h.
const GameArt& kaylesArt()
{
    static const KaylesArt art;
    return art;
}

} // namespace lastpick
