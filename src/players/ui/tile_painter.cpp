#include "players/ui/tile_painter.h"

#include "players/ui/player_tiles.h"
#include "widgets/avatar.h"
#include "widgets/painting.h"
#include "widgets/tile.h"

#include <algorithm>

namespace lastpick {
namespace {

/// Where the parts of a tile lie, from top to bottom.
struct TileParts {
    QRectF face;
    QRectF name;
    QRectF caption;
    QRectF stars;
};

/// Gives the words their height, and the face what is left.
TileParts tilePartsOf(const QRectF& card)
{
    const qreal unit = theme().unit;
    const qreal air = card.height() / 16;
    const QRectF room = card.adjusted(unit / 2, air, -unit / 2, -air);
    const auto above = [&room](qreal bottom, qreal height) {
        return QRectF(room.left(), bottom - height, room.width(), height);
    };
    const QRectF stars = above(room.bottom(), card.height() / 8);
    const QRectF caption = above(stars.top() - air / 4, 1.4 * unit);
    const QRectF name = above(caption.top(), 2.5 * unit);
    return {above(name.top(), name.top() - room.top()), name, caption, stars};
}

/// Draws a star for each game's Challenge. One that is won is gold, and bigger.
void paintChallengeStars(QPainter& painter, const QRectF& box, const LessonSummary& lessons)
{
    QRectF place(0, 0, 1.2 * box.height(), box.height());
    place.moveCenter(box.center() - QPointF(place.width() * (gameKinds.size() - 1) / 2, 0));
    for (const GameKind kind : gameKinds) {
        const bool isWon = std::ranges::count(lessons.challengesWon, kind) > 0;
        const qreal inset = isWon ? 0 : box.height() / 6;
        paintMark(painter, Mark::Star, place.adjusted(inset, inset, -inset, -inset),
                  isWon ? theme().gold : theme().line);
        place.translate(place.width(), 0);
    }
}

/// Draws the card: dashed where nobody is, and with a ring and a tick for whoever is playing.
void paintTileCard(QPainter& painter, const QRectF& card, PlayerTile::Kind kind, const QColor& edge)
{
    const Theme& look = theme();
    if (kind == PlayerTile::Kind::New || kind == PlayerTile::Kind::Removed) {
        const PainterState state(painter);
        painter.setPen(QPen(edge, 1.5 * look.stroke(), Qt::DashLine));
        painter.drawRoundedRect(card.adjusted(1, 1, -1, -1), look.radius(), look.radius());
        return;
    }
    paintRounded(painter, card, look.radius(), look.card, edge);
    if (kind == PlayerTile::Kind::Playing)
        paintAsChosen(painter, card);
}

/// Draws what stands on the card.
void paintTileContent(QPainter& painter, const TileParts& parts, const PlayerTile& tile)
{
    const Theme& look = theme();
    const bool isNew = tile.kind() == PlayerTile::Kind::New;
    paintText(
        painter, parts.name, tile.text(),
        {TextRole::Strong, isNew ? look.softText : look.text, Qt::AlignCenter | Qt::TextWordWrap});
    if (isNew) {
        const qreal inset = parts.face.height() / 4;
        paintMark(painter, Mark::Plus, parts.face.adjusted(0, 1.5 * inset, 0, -inset / 2),
                  look.softText);
        return;
    }
    paintText(painter, parts.caption, tile.caption(), {TextRole::Small, look.softText});
    const PainterState state(painter);
    painter.setOpacity(tile.kind() == PlayerTile::Kind::Removed ? 0.35 : 1);
    paintAvatar(painter, {.name = tile.player().name, .colour = tile.player().colour}, parts.face);
    paintChallengeStars(painter, parts.stars, tile.lessons());
}

} // namespace

TilePainter::TilePainter(PlayerTiles& tiles) : QAbstractItemDelegate(&tiles), m_tiles(tiles) {}

void TilePainter::paint(QPainter* painter, const QStyleOptionViewItem& option,
                        const QModelIndex& index) const
{
    const PlayerTile& tile = *m_tiles.tileAt(index.row());
    const QRectF card = insideFocusMark(option.rect);
    const bool isUnderPointer = option.state.testFlag(QStyle::State_MouseOver);
    paintTileCard(*painter, card, tile.kind(), isUnderPointer ? theme().accent : theme().line);
    paintTileContent(*painter, tilePartsOf(card), tile);
    if (option.state.testFlag(QStyle::State_HasFocus) && showsFocus(m_tiles))
        paintFocusMark(*painter, option.rect, 1.2 * theme().radius(), option.palette);
}

QSize TilePainter::sizeHint(const QStyleOptionViewItem& /*option*/,
                            const QModelIndex& /*index*/) const
{
    // The list keeps room for its scroll bar, whether it shows or not.
    const int width =
        m_tiles.width() - m_tiles.style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 2;
    if (m_tiles.count() <= PlayerTiles::oneRow)
        return {width / PlayerTiles::oneRow, std::min(m_tiles.height(), theme().em(16))};
    return {width / std::max(1, width / theme().em(9.5)), theme().em(11.5)};
}

} // namespace lastpick
