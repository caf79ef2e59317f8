#include "learn/ui/learn_art.h"

#include "play/ui/board/game_art.h"
#include "widgets/painting.h"

#include <QPainterPath>

#include <bit>
#include <cstdlib>
#include <map>

namespace lastpick {
namespace {

constexpr QRgb inkColour = 0x33231d;
constexpr QRgb cream = 0xfff8ec;
constexpr QRgb pink = 0xf9a8b8;

/// One patch of a face: an oval or, if it has corners, a polygon with soft ones.
struct Patch {
    QRgb colour = 0;
    QPointF centre;
    QSizeF radii;
    QPolygonF corners;
};

/// An animal: the right half of its face, about the origin in a square of 100.
struct Face {
    Q_DECLARE_TR_FUNCTIONS(Face)

public:
    QString name;
    std::vector<Patch> patches; ///< From back to front.
    QPointF eye{17, 2};
    qreal mouth = 24; ///< How far down it is.
};

/// A patch with corners.
Patch polygon(QRgb colour, const QList<QPointF>& corners)
{
    return {colour, {}, {}, corners};
}

/// The name and the face of each animal.
Face animalFace(Animal animal) // NOLINT(*-function-size): a list, with no logic.
{
    switch (animal) {
    case Animal::Fox: // A wedge with white cheeks.
        return {Face::tr("Fox"),
                {polygon(0xf58a3c, {{8, -26}, {38, -46}, {42, -4}}),
                 polygon(0x8a3f1c, {{22, -25}, {34, -35}, {36, -17}}),
                 {0xf58a3c, {0, 2}, {42, 33}},
                 polygon(0xf58a3c, {{38, -2}, {47, 14}, {0, 30}}),
                 polygon(cream, {{46, 15}, {20, 12}, {0, 24}, {0, 43}, {16, 36}}),
                 {inkColour, {0, 22}, {6, 4.5}}},
                {17, 0},
                31};
    case Animal::Cat: // Grey, with stripes.
        return {Face::tr("Cat"),
                {polygon(0xa9b4c6, {{8, -26}, {36, -45}, {40, -6}}),
                 polygon(pink, {{21, -26}, {32, -34}, {34, -19}}),
                 {0xa9b4c6, {0, 6}, {44, 36}},
                 {0x7d8aa0, {0, -21}, {2.5, 8}},
                 {0x7d8aa0, {10, -22}, {2, 6}},
                 {0x7d8aa0, {37, 12}, {7, 1.6}},
                 {0x7d8aa0, {35, 19}, {6, 1.6}},
                 {cream, {0, 24}, {18, 14}},
                 {0xee7f96, {0, 16}, {5, 3.5}}}};
    case Animal::Panda: // Dark ears, and patches round the eyes.
        return {Face::tr("Panda"),
                {{0x3d3f4d, {31, -28}, {15, 15}},
                 {cream, {0, 5}, {44, 38}},
                 {0x3d3f4d, {18, 3}, {13, 14}},
                 {cream, {17, 2}, {8, 8}},
                 {inkColour, {0, 18}, {6, 4}}},
                {17, 2},
                26};
    case Animal::Frog: // Its eyes stand on top.
        return {Face::tr("Frog"),
                {{0x7ed35c, {23, -21}, {18, 18}},
                 {0x7ed35c, {0, 11}, {47, 31}},
                 {cream, {23, -21}, {12, 12}},
                 {pink, {33, 14}, {6, 4.5}},
                 {0x3f8a35, {5, 4}, {1.5, 1.5}}},
                {22, -21},
                16};
    case Animal::Rabbit: // Long ears over a low face.
        return {Face::tr("Rabbit"),
                {{cream, {17, -24}, {11, 26}},
                 {pink, {17, -25}, {5, 18}},
                 {cream, {0, 18}, {37, 30}},
                 {pink, {25, 26}, {6, 4}},
                 {0xee7f96, {0, 23}, {4.5, 3}}},
                {14, 13},
                30};
    case Animal::Owl: // Two discs and a beak.
        return {Face::tr("Owl"),
                {polygon(0x9a6b45, {{10, -30}, {39, -43}, {38, -10}}),
                 {0xb9835a, {0, 4}, {43, 40}},
                 {cream, {18, -1}, {19, 20}},
                 {0xffd04d, {17, -1}, {10, 10}},
                 polygon(0xf5902c, {{0, 10}, {5, 12}, {0, 22}})},
                {17, -1},
                28};
    case Animal::Pig: // A snout.
        return {Face::tr("Pig"),
                {polygon(0xee8ca3, {{14, -30}, {41, -40}, {39, -12}}),
                 {0xfbb6c4, {0, 5}, {44, 38}},
                 {0xee8ca3, {0, 13}, {15, 10.5}},
                 {0xa9485f, {5.5, 13}, {2.4, 3.8}}},
                {20, -4},
                28};
    case Animal::Lion: // A mane of curls.
        return {Face::tr("Lion"),
                {{0xc9682a, {0, -30}, {19, 19}},
                 {0xc9682a, {26, -19}, {19, 19}},
                 {0xc9682a, {31, 8}, {18, 19}},
                 {0xc9682a, {16, 30}, {19, 19}},
                 {0xfbc75c, {24, -24}, {9, 9}},
                 {0xfbc75c, {0, 3}, {34, 33}},
                 {cream, {0, 19}, {16, 13}},
                 {inkColour, {0, 11}, {6, 4}}},
                {14, -3},
                20};
    }
    std::abort();
}

/// Fills a patch, and its mirror image.
void paintPatch(QPainter& painter, const Patch& patch)
{
    const QColor colour(patch.colour);
    painter.setBrush(colour);
    painter.setPen(patch.corners.isEmpty()
                       ? Qt::NoPen
                       : QPen(colour, 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (int half = 0; half < 2; ++half, painter.scale(-1, 1)) {
        if (!patch.corners.isEmpty())
            painter.drawPolygon(patch.corners);
        else
            painter.drawEllipse(patch.centre, patch.radii.width(), patch.radii.height());
    }
}

/// Draws the eyes and the mouth, which show the mood.
void paintExpression(QPainter& painter, const Face& face, Mood mood)
{
    const bool isSad = mood == Mood::Lost;
    QPainterPath lines({-7, face.mouth + (isSad ? 5 : 0)});
    lines.quadTo({0, face.mouth + (isSad ? -2 : 7)}, {7, lines.currentPosition().y()});
    for (const qreal side : {-1, 1}) {
        const QPointF eye(side * face.eye.x(), face.eye.y());
        if (mood == Mood::Won) {
            lines.moveTo(eye + QPointF(-5, 2));
            lines.quadTo(eye + QPointF(0, -7), eye + QPointF(5, 2));
        } else if (isSad) {
            lines.moveTo(eye + QPointF(-4 * side, -11));
            lines.lineTo(eye + QPointF(6 * side, -7));
        }
    }
    painter.strokePath(lines, QPen(QColor(inkColour), 2.4, Qt::SolidLine, Qt::RoundCap));
    if (mood == Mood::Won)
        return;
    paintPatch(painter, {inkColour, face.eye, {4.8, 5.4}});
    paintPatch(painter, {cream, face.eye + QPointF(-1.2, -2), {1.6, 1.6}});
}

/// A line with round ends, so many strokes wide.
QPen linePen(const QColor& colour, qreal strokes, Qt::PenStyle style = Qt::SolidLine)
{
    return {colour, strokes * theme().stroke(), style, Qt::RoundCap, Qt::RoundJoin};
}

/// Draws a line round a group.
void paintFrame(QPainter& painter, const QRectF& box, const QPen& pen)
{
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    const qreal radius = std::min(box.width() / 4, theme().radius());
    painter.drawRoundedRect(box.adjusted(2, 2, -2, -2), radius, radius);
}

/// Draws a ribbon with a bow round a bundle.
void paintRibbon(QPainter& painter, const QRectF& bundle)
{
    const QColor colour(0x5fc2f7);
    const qreal size = bundle.height() / 14;
    const QPointF knot = bundle.center() + QPointF(0, size);
    paintPill(painter, {bundle.left(), knot.y() - size / 2, bundle.width(), size},
              colour.darker(115));
    painter.setPen(linePen(colour, 2));
    painter.setBrush(colour);
    painter.drawPolygon(
        QPolygonF(
            {{-1.4 * size, -size}, {1.4 * size, size}, {1.4 * size, -size}, {-1.4 * size, size}})
            .translated(knot));
}

/// Frames each group in the colour of its size, and joins it to its partner.
void paintPartners(QPainter& painter, const std::vector<GroupFrame>& frames)
{
    constexpr std::array<QRgb, 4> colours{0xffffff, 0x8fe3ff, 0xa5f5a0, 0xffb0e0};
    std::map<int, QRectF> waiting;
    for (const GroupFrame& frame : frames) {
        const int size = frame.group.size;
        if (frame.group.role != GroupRole::Settled)
            continue;
        const QColor colour(
            colours.at(std::countr_zero(static_cast<unsigned>(size)) % colours.size()));
        const QRectF box = frame.box;
        paintFrame(painter, box, linePen(colour, 2));
        if (const auto partner = waiting.extract(size)) {
            const QPointF from(partner.mapped().center().x(), partner.mapped().bottom() - 2);
            painter.setPen(linePen(colour, 3));
            painter.drawLine(from, QPointF(box.center().x(), box.top() + 2));
        } else {
            waiting[size] = box;
        }
    }
}

/// Joins each candy of two rows to the one opposite.
void paintMirror(QPainter& painter, const Board& board)
{
    const Position left = board.scene().position.after(board.hand());
    painter.setPen(linePen(theme().feltText, 3));
    for (int index = 0; index < std::ranges::min(left.rows); ++index) {
        const QRectF upper = board.boxOf({0, index});
        const QRectF lower = board.boxOf({1, index});
        const QPointF inset(0, upper.height() * 0.36);
        painter.drawLine(upper.center() + inset, lower.center() - inset);
    }
}

} // namespace

QString animalName(Animal animal)
{
    return animalFace(animal).name;
}

void paintAnimal(Animal animal, Mood mood, QPainter& painter, const QRectF& box)
{
    const PainterState state(painter);
    fitDesign(painter, {100, 100}, box);
    const Face face = animalFace(animal);
    for (const Patch& patch : face.patches)
        paintPatch(painter, patch);
    paintExpression(painter, face, mood);
}

void paintSticker(QPainter& painter, const Lesson& lesson, const QRectF& box)
{
    constexpr std::array<QRgb, 4> papers{0xa5dcf7, 0xf9a8c4, 0xd9ccff, 0xbdeeb0};
    constexpr std::array faces{RobotFace::Random, RobotFace::Casual, RobotFace::Sharp,
                               RobotFace::Apprentice, RobotFace::Perfect};
    const auto index =
        static_cast<std::size_t>(std::ranges::find(allLessons(), lesson) - allLessons().begin());
    const bool isChallenge = lesson.type == Lesson::Type::Challenge;
    const PainterState state(painter);
    fitDesign(painter, {100, 100}, box);
    painter.setPen(QPen(Qt::white, 6));
    painter.setBrush(QColor(isChallenge ? 0x6d4bb8 : papers.at(index % papers.size())));
    painter.drawEllipse(QPointF(), 46, 46);
    painter.rotate(index % 2 == 0 ? -8 : 8);
    if (isChallenge)
        paintEmblem(painter, {.emblem = Emblem::Cup}, {-32, -30, 64, 64});
    else
        paintAvatar(painter, {faces.at(index % faces.size()), Mood::Won}, {-32, -34, 64, 64});
}

void paintLanes(QPainter& painter, const Board& board)
{
    const Theme& look = theme();
    int row = 0;
    for (const QRect& lane : board.boardLayout().lanes) {
        const int held = board.hand().from(row);
        const QString count = QString::number(board.scene().position.piecesIn(row++) - held);
        paintPill(painter, lane, look.feltShade);
        paintText(painter, QRect(lane.left() - look.em(3.4), lane.top(), look.em(3), lane.height()),
                  count, {TextRole::Headline, held > 0 ? look.gold : look.feltText});
    }
}

void paintPointers(QPainter& painter, const Board& board)
{
    const qreal side = theme().em(2.2);
    for (const PieceButton* piece : board.pieces().all()) {
        if (!piece->isMarked())
            continue;
        const PainterState state(painter);
        painter.translate(QRectF(piece->geometry()).center().x(), piece->y() - side / 3);
        painter.rotate(90);
        paintMark(painter, Mark::Play, {-side / 2, -side / 2, side, side}, theme().gold);
    }
}

void paintAid(QPainter& painter, const Board& board, Aid aid)
{
    const PainterState state(painter);
    const std::vector<GroupFrame>& frames = board.boardLayout().frames;
    if (aid == Aid::Mirror)
        paintMirror(painter, board);
    else if (aid == Aid::Groups)
        paintPartners(painter, frames);
    for (const GroupFrame& frame : frames) {
        if (frame.group.role == GroupRole::LeftOver)
            paintFrame(painter, frame.box, linePen(theme().gold, 2, Qt::DashLine));
        else if (aid == Aid::Bundles)
            paintRibbon(painter, frame.box);
        if (aid == Aid::Gap && frame.group.role == GroupRole::LeftOver)
            paintText(painter, frame.captionBox, frame.caption, {TextRole::Strong, theme().gold});
    }
}

} // namespace lastpick
