#include "play/ui/board/game_art.h"

#include "text/game_words.h"
#include "widgets/painting.h"

#include <cstdlib>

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
    paintText(view.painter, number, QString::number(count - view.hand.from(row)),
              {TextRole::Count, isInHand ? look.gold : look.feltText});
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
    const QString name = QStringLiteral("piece %1 %2 %3 %4")
                             .arg(static_cast<int>(look.kind))
                             .arg(look.row)
                             .arg(look.lean)
                             .arg(static_cast<int>(form));
    return cachedPicture(name, size, widget, [look, form](QPainter& painter, const QRectF& box) {
        if (form != PieceForm::Whole)
            paintOutline(painter, look, box, form == PieceForm::Gone ? theme().win : theme().gold);
        painter.setOpacity(form == PieceForm::Gone ? 0.13 : 1);
        if (form != PieceForm::InHand)
            paintPiece(painter, look, box);
    });
}

} // namespace lastpick
