#include "play/ui/board/piece_art.h"

#include <QPainterPath>

#include <cstdlib>

namespace lastpick {
namespace {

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
    return pictureOf(name, size, widget, [look, form](QPainter& painter, const QRectF& box) {
        if (form != PieceForm::Whole)
            paintOutline(painter, look, box, form == PieceForm::Gone ? theme().win : theme().gold);
        painter.setOpacity(form == PieceForm::Gone ? 0.13 : 1);
        if (form != PieceForm::InHand)
            paintPiece(painter, look, box);
    });
}

} // namespace lastpick
