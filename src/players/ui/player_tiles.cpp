#include "players/ui/player_tiles.h"

#include "store/player_name.h"
#include "text/rules_text.h"
#include "widgets/avatar.h"
#include "widgets/input.h"
#include "widgets/painting.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>

namespace lastpick {
namespace {

/// Draws what is on a tile: a face or a plus above a name, or a class's name alone.
void paintTileContent(QPainter& painter, const QRectF& card, const PlayerTile& tile,
                      const QString& name)
{
    const Theme& look = theme();
    const QRectF room = card.marginsRemoved(QMarginsF() + 0.6 * look.unit);
    const qreal captionTop = room.bottom() - (tile.caption.isEmpty() ? 0 : 1.3 * look.unit);
    const QRectF words(room.left(), captionTop - 2.5 * look.unit, room.width(), 2.5 * look.unit);
    const qreal air = (words.top() - room.top()) / 10;
    const QRectF face = QRectF(room.topLeft(), words.topRight()).adjusted(air, air, -air, -air);
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    paintText(painter, {words.bottomLeft(), room.bottomRight()}, tile.caption,
              {TextRole::Small, look.softText});
    if (tile.kind == PlayerTile::Kind::Class) {
        paintText(painter, face.united(words), name, {TextRole::Headline, look.text, flags});
        return;
    }
    paintText(painter, words, name, {TextRole::Strong, look.text, flags});
    if (tile.kind == PlayerTile::Kind::New)
        paintMark(painter, Mark::Plus, face.adjusted(air, air, -air, -air), look.softText);
    else
        paintAvatar(painter, {.name = tile.name, .colour = tile.colour}, face);
}

/// Draws the tiles of a PlayerTiles.
class TilePainter : public QAbstractItemDelegate {
public:
    /// Belongs to the tiles.
    explicit TilePainter(PlayerTiles& tiles) : QAbstractItemDelegate(&tiles), m_tiles(tiles) {}

    /// Draws a card, with a ring and a tick for whoever is chosen now.
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const PlayerTile& tile = m_tiles.tiles().at(index.row());
        const bool isUnderPointer = option.state.testFlag(QStyle::State_MouseOver);
        const QRectF card =
            paintCard(*painter, option.rect, isUnderPointer ? Hover::On : Hover::Off);
        paintTileContent(*painter, card, tile, index.data().toString());
        if (tile.kind == PlayerTile::Kind::Chosen)
            paintAsChosen(*painter, card);
        // Enter in the search field presses the current tile too.
        const bool isSearching =
            qobject_cast<QLineEdit*>(m_tiles.window()->focusWidget()) != nullptr;
        if (index == m_tiles.currentIndex() && (showsFocus(m_tiles) || isSearching))
            paintFocusMark(*painter, option.rect, 1.2 * theme().radius(), option.palette);
    }

    /// Large for a few tiles, and small enough for a class to fit.
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*index*/) const override
    {
        // The list keeps room for its scroll bar, whether it shows or not.
        const int width =
            m_tiles.width() - m_tiles.style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 2;
        if (m_tiles.count() <= PlayerTiles::oneRow)
            return {width / PlayerTiles::oneRow, std::min(m_tiles.height(), theme().em(14))};
        return {width / std::max(1, width / theme().em(8)), theme().em(7.4)};
    }

private:
    PlayerTiles& m_tiles;
};

} // namespace

PlayerTiles::PlayerTiles(QWidget* parent) : QListWidget(parent)
{
    setItemDelegate(new TilePainter(*this));
    setWrapping(true);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setCursor(Qt::PointingHandCursor);
    // Queued, since whoever hears of it may replace the tiles, which the click is still using.
    connect(this, &QListWidget::clicked, this, &PlayerTiles::pressCurrent, Qt::QueuedConnection);
}

void PlayerTiles::setTiles(const QList<PlayerTile>& tiles)
{
    const QString currentId = m_tiles.value(currentRow()).id;
    clear();
    m_tiles = tiles;
    for (const PlayerTile& tile : tiles) {
        const bool isChosen = tile.kind == PlayerTile::Kind::Chosen;
        (new QListWidgetItem(shownName(tile.name), this))
            ->setData(Qt::AccessibleDescriptionRole, isChosen ? tr("Playing now") : tile.caption);
    }
    setCurrentById(currentId);
}

void PlayerTiles::pressCurrent()
{
    if (currentRow() >= 0)
        emit pressedTile(PlayerTile(m_tiles.at(currentRow())));
}

void PlayerTiles::setCurrentById(const QString& id)
{
    const auto tile = std::ranges::find(m_tiles, id, &PlayerTile::id);
    setCurrentRow(id.isEmpty() || tile == m_tiles.end() ? 0
                                                        : static_cast<int>(tile - m_tiles.begin()));
    scrollTo(currentIndex());
}

void PlayerTiles::setCurrentByName(const QString& beginning)
{
    const QString sought = PlayerName::searchForm(beginning);
    const auto tile = std::ranges::find_if(m_tiles, [&sought](const PlayerTile& each) {
        return PlayerName::searchForm(shownName(each.name)).startsWith(sought);
    });
    setCurrentById(tile == m_tiles.end() ? QString() : tile->id);
}

void PlayerTiles::keyPressEvent(QKeyEvent* event)
{
    const int step =
        (event->key() == Qt::Key_Right ? 1 : 0) - (event->key() == Qt::Key_Left ? 1 : 0);
    if (isEnter(*event) || event->key() == Qt::Key_Space)
        pressCurrent();
    else if (step != 0 && item(currentRow() + step))
        setCurrentRow(currentRow() + step);
    else
        QListWidget::keyPressEvent(event);
}

} // namespace lastpick
