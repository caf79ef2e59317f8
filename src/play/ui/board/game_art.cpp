#include "play/ui/board/game_art.h"

#include "text/game_words.h"
#include "text/rules_text.h"
#include "widgets/painting.h"

#include <QWidget>

namespace lastpick {
namespace {

/// Draws one row's lane, with its name, its count and what the hand would leave of that.
void paintLane(const BoardCanvas& view, int row)
{
    const Theme& look = theme();
    const QRect& lane = view.layout.lanes.at(row);
    const int count = view.scene.position.piecesIn(row);
    const bool isInHand = view.hand.from(row) > 0;
    if (view.layout.frames.empty())
        paintPill(view.painter, lane, look.feltShade);

    // Digits have no tails, so their line may be taller than the lane.
    const int spare = lane.height() / 8;
    const QRect number(lane.left() - look.em(7), lane.top() - spare, look.em(6),
                       lane.height() + 2 * spare);
    const QRect name(lane.left() - look.em(12), lane.top(), look.em(5), lane.height());
    paintCount(view.painter, number, QString::number(count - view.hand.from(row)),
               isInHand ? look.gold : look.feltText);
    paintText(view.painter, name,
              isInHand ? QStringLiteral("%1 →").arg(count)
                       : wordsOf(view.scene.position.rules.kind).rowName(row),
              {isInHand ? TextRole::Headline : TextRole::Body, look.feltSoftText,
               Qt::AlignRight | Qt::AlignVCenter});
}

constexpr std::array<qreal, PieceLook::leanCount> leans{-0.9, 0.7, 0};
constexpr QRgb shadow = 0x46000000;

/// Moves the painter into a piece's own units, and returns its art.
const GameArt& enterDesign(QPainter& painter, PieceLook look, const QRectF& box)
{
    const GameArt& art = artOf(look.kind);
    fitDesign(painter, art.design, box);
    painter.rotate(leans.at(static_cast<std::size_t>(look.lean)) * art.leanDegrees);
    return art;
}

/// A whole piece as one shape, in which its parts still overlap.
QPainterPath silhouette(const GameArt& art)
{
    auto [path, head] = art.parts();
    path.addPath(head);
    path.setFillRule(Qt::WindingFill);
    return path;
}

/// Draws the dashed line that a taken piece leaves.
void paintOutline(QPainter& painter, PieceLook look, const QRectF& box, const QColor& colour)
{
    const PainterState state(painter);
    const GameArt& art = enterDesign(painter, look, box);
    // Merging the parts flattens their curves, so it is done at the size on screen.
    const QPainterPath shape = painter.worldTransform().map(silhouette(art)).simplified();
    painter.setWorldTransform({});
    painter.strokePath(shape, QPen(colour, 1.3 * theme().stroke(), Qt::DashLine));
}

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

BoardLayout GameArt::layOut(const LayoutRequest& request) const
{
    return layOutRows(request, 1.12 * design.height() / design.width());
}

QMargins GameArt::margins() const
{
    return {theme().em(12), theme().em(0.4), theme().em(7.5), 0};
}

void GameArt::paintBackground(const BoardCanvas& view) const
{
    for (int row = 0; row < view.scene.position.rowCount(); ++row)
        paintLane(view, row);
    if (view.focusedRow) {
        const QRect& lane = view.layout.lanes.at(*view.focusedRow);
        paintMark(view.painter, Mark::Play,
                  QRect(lane.left() - theme().em(1.1), lane.top(), theme().em(1), lane.height()),
                  theme().feltText);
    }
}

void GameArt::paintCaption(const BoardCanvas& view, const Move& move, const QColor& colour) const
{
    const auto readingOrder = [](const QRect& box) { return std::pair(box.top(), box.left()); };
    QRect beside = std::ranges::max(view.layout.pieces.at(move.row()), {}, readingOrder);
    beside.setLeft(beside.right() + theme().em(0.7));
    beside.setRight(view.board.width());
    // It shrinks by a third before it wraps, and the number never gets a line of its own.
    QString caption = view.scene.caption;
    const bool wraps = QFontMetrics(theme().font(TextRole::Strong)).horizontalAdvance(caption)
                       > beside.width() * 3 / 2;
    if (const qsizetype space = caption.lastIndexOf(u' '); space >= 0)
        caption[space] = QChar::Nbsp;
    paintText(view.painter, beside, caption,
              {TextRole::Strong, colour,
               Qt::AlignVCenter | (wraps ? Qt::TextWordWrap : Qt::TextSingleLine)});
}

QRadialGradient gloss(const QRectF& ball, const QColor& colour)
{
    QRadialGradient gradient(ball.center() - QPointF(ball.width(), ball.height()) * 0.18,
                             ball.height() * 0.72);
    gradient.setStops({{0, colour.lighter(140)}, {0.5, colour}, {1, colour.darker(135)}});
    return gradient;
}

void paintPiece(QPainter& painter, PieceLook look, const QRectF& box)
{
    const PainterState state(painter);
    const GameArt& art = enterDesign(painter, look, box);
    painter.setPen(Qt::NoPen);
    painter.fillPath(silhouette(art).translated(2, 3), QColor::fromRgba(shadow));
    art.paint(painter, look.row);
}

void paintPieceInInk(QPainter& painter, PieceLook look, const QRectF& box)
{
    const PainterState state(painter);
    const GameArt& art = enterDesign(painter, look, box);
    const auto [body, head] = art.parts();
    painter.setPen(
        QPen(Qt::black, 1.2 + art.design.width() / 60, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::white);
    painter.drawPath(body);
    painter.setBrush(art.headInInk);
    painter.drawPath(head);
}

QPixmap pictureOfPiece(PieceLook look, PieceForm form, QSize size, const QWidget& widget)
{
    const QString name =
        "piece "
        + numerals({static_cast<int>(look.kind), look.row, look.lean, static_cast<int>(form)})
              .join(u' ');
    return cachedPicture(name, size, widget, [look, form](QPainter& painter, const QRectF& box) {
        if (form != PieceForm::Whole)
            paintOutline(painter, look, box, form == PieceForm::Gone ? theme().win : theme().gold);
        painter.setOpacity(form == PieceForm::Gone ? 0.13 : 1);
        if (form != PieceForm::InHand)
            paintPiece(painter, look, box);
    });
}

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
