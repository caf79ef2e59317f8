#include "play/ui/board/board_markings.h"

#include "play/ui/board/game_art.h"
#include "text/game_words.h"
#include "widgets/painting.h"

#include <QPainter>
#include <QPainterPath>
#include <QWidget>

namespace lastpick {
namespace {

/// Solid, dashed or dotted, so that a group's role does not rest on colour.
QPen penFor(GroupRole role)
{
    const qreal stroke = theme().stroke();
    switch (role) {
    case GroupRole::Settled: break;
    case GroupRole::LeftOver: return {theme().gold, 2 * stroke, Qt::DashLine};
    case GroupRole::LastOne: return {theme().feltText, 2 * stroke, Qt::DotLine, Qt::RoundCap};
    }
    return {theme().feltSoftText, stroke};
}

/// The line around a group, which runs just inside its box.
QPixmap groupLine(const GroupFrame& frame, const QWidget& board)
{
    const GroupRole role = frame.group.role;
    const QString name = QStringLiteral("group %1").arg(static_cast<int>(role));
    return cachedPicture(
        name, frame.box.size(), board, [role](QPainter& painter, const QRectF& box) {
            const qreal radius = std::min({box.width() / 4, box.height() / 3, theme().radius()});
            const qreal inset = theme().stroke();
            painter.setRenderHint(QPainter::Antialiasing);
            painter.setPen(penFor(role));
            painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius);
        });
}

/// Shading from left to right, as on polished metal.
QLinearGradient metal(const QColor& colour)
{
    QLinearGradient gradient(-36, 0, 36, 0);
    gradient.setStops({{0, colour}, {0.3, colour.lighter(125)}, {1, colour.darker(125)}});
    return gradient;
}

/// Draws a golden cup with a star on it.
void paintCup(QPainter& painter)
{
    const QColor gold = theme().gold;
    painter.setPen(QPen(gold.darker(112), 5));
    painter.drawEllipse(QPointF(-28, -23), 13, 13);
    painter.drawEllipse(QPointF(28, -23), 13, 13);
    QPainterPath cup({-29, -42});
    cup.cubicTo({-30, -8}, {-20, 6}, {-5, 11});
    cup.quadTo({-3, 26}, {-16, 32});
    cup.lineTo(16, 32);
    cup.quadTo({3, 26}, {5, 11});
    cup.cubicTo({20, 6}, {30, -8}, {29, -42});
    painter.setPen(Qt::NoPen);
    painter.setBrush(metal(gold));
    painter.drawPath(cup);
    painter.drawRoundedRect(QRectF(-33, -46, 66, 7), 3, 3);
    painter.setBrush(metal(QColor(0x9a6234)));
    painter.drawRoundedRect(QRectF(-24, 32, 48, 13), 3, 3);
    paintMark(painter, Mark::Star, {-15, -34, 30, 30}, Qt::white);
}

} // namespace

void addCaptions(BoardLayout& layout, GameKind kind, Picture picture)
{
    if (layout.captionHeight == 0)
        return;
    const QFontMetrics metrics(theme().font(TextRole::Strong));
    const auto caption = [&](GroupFrame& frame, const QString& text) {
        const int width = metrics.horizontalAdvance(text) + theme().em(0.4);
        frame.caption = text;
        frame.captionBox = {frame.box.center().x() - width / 2, frame.box.bottom() + 1, width,
                            metrics.height()};
    };
    for (GroupFrame& frame : layout.frames)
        caption(frame, wordsOf(kind).groupCaption(frame.group, picture));
    const auto collide = [](const GroupFrame& one, const GroupFrame& next) {
        return one.captionBox.intersects(next.captionBox);
    };
    if (std::ranges::adjacent_find(layout.frames, collide) == layout.frames.end())
        return;
    for (GroupFrame& frame : layout.frames)
        caption(frame, QString::number(frame.group.size));
}

void paintGone(const BoardCanvas& view)
{
    const BoardScene& scene = view.scene;
    const GameKind kind = scene.position.rules.kind;
    const Move gone = scene.gone.value_or(Move{});
    for (const Take take : gone.takes()) {
        const std::vector<QRect>& boxes = view.layout.pieces.at(take.row);
        for (int index = scene.position.piecesIn(take.row); index < std::ssize(boxes); ++index) {
            const PieceLook look = PieceLook::at(kind, take.row, index);
            view.painter.drawPixmap(
                boxes[index].topLeft(),
                pictureOfPiece(look, PieceForm::Gone, boxes[index].size(), view.board));
        }
    }
    if (const Move meant = scene.marked.value_or(gone);
        meant.count() > 0 && !scene.caption.isEmpty())
        artOf(kind).paintCaption(view, meant, scene.marked ? theme().gold : theme().win);
}

void paintGroups(const BoardCanvas& view, qreal newOpacity)
{
    const PainterState state(view.painter);
    view.painter.setFont(theme().font(TextRole::Strong));
    for (const GroupFrame& frame : view.layout.frames) {
        view.painter.setOpacity(frame.isNew ? newOpacity : 1);
        if (view.painter.opacity() == 0 || !view.painter.clipRegion().intersects(frame.extent()))
            continue;
        view.painter.drawPixmap(frame.box.topLeft(), groupLine(frame, view.board));
        view.painter.setPen(frame.group.role == GroupRole::LeftOver ? theme().gold
                                                                    : theme().feltText);
        view.painter.drawText(frame.captionBox, Qt::AlignCenter, frame.caption);
    }
}

void paintEmblem(QPainter& painter, const BoardScene& scene, const QRectF& box)
{
    const PainterState state(painter);
    fitDesign(painter, {100, 100}, box);
    switch (scene.emblem) {
    case Emblem::None: break;
    case Emblem::Cup: paintCup(painter); break;
    case Emblem::Robot: paintAvatar(painter, {scene.robot, Mood::Won}, {-50, -50, 100, 100}); break;
    case Emblem::Tick:
        paintPill(painter, {-32, -32, 64, 64}, theme().win);
        paintMark(painter, Mark::Tick, {-24, -24, 48, 48}, theme().onGold);
        break;
    }
}

} // namespace lastpick
