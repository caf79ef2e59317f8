#include "players/ui/player_tiles.h"

#include "players/ui/tile_painter.h"
#include "school/class_table.h"
#include "store/player_name.h"
#include "text/rules_text.h"
#include "widgets/accessibility.h"
#include "widgets/input.h"

#include <QScroller>

namespace lastpick {

PlayerTile::PlayerTile(Session& session, Kind kind, PlayerInfo player)
    : m_session(session), m_kind(kind), m_player(std::move(player))
{
    setText(kind == Kind::New ? tr("New player") : shownName(m_player.name));
}

const LessonSummary& PlayerTile::lessons() const
{
    if (!m_lessons) {
        const PlayerFigures figures = m_session.figuresOf(m_player.id);
        m_lessons = summaryOf(figures.doneKeys);
        m_reading = figures.reading;
    }
    return *m_lessons;
}

QString PlayerTile::caption() const
{
    if (m_kind == Kind::Removed)
        //: On the tile of a player who was removed. Keep it short.
        return tr("Removed. Bring back?");
    if (lessons().passed == lessons().total)
        return tr("All lessons");
    if (m_reading != Trouble::None)
        return m_reading ? ClassTable::unreadableText() : QString();
    //: On a player's tile. %1 is the number of lessons passed.
    return tr("%1 of %n lesson(s)", nullptr, lessons().total).arg(lessons().passed);
}

QVariant PlayerTile::data(int role) const
{
    if (role != Qt::AccessibleDescriptionRole || m_kind == Kind::New)
        return QListWidgetItem::data(role);
    if (m_kind == Kind::Removed)
        return caption();
    const QString stars =
        tr("%n star(s)", nullptr, static_cast<int>(lessons().challengesWon.size()));
    const QString progress = SpokenText::titled(caption(), stars);
    return m_kind == Kind::Playing ? SpokenText::titled(tr("Playing now"), progress) : progress;
}

PlayerTiles::PlayerTiles(QWidget* parent) : QListWidget(parent)
{
    setItemDelegate(new TilePainter(*this));
    setWrapping(true);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setCursor(Qt::PointingHandCursor);
    QScroller::grabGesture(viewport());
    // Queued, since whoever hears of it may replace the tiles, which the click is still using.
    connect(this, &QListWidget::clicked, this, &PlayerTiles::pressCurrent, Qt::QueuedConnection);
}

void PlayerTiles::pressCurrent()
{
    if (const PlayerTile* tile = tileAt(currentRow()))
        emit pressedTile(*tile);
}

const PlayerTile* PlayerTiles::tileAt(int index) const
{
    return dynamic_cast<const PlayerTile*>(item(index));
}

void PlayerTiles::renew(const QString& id)
{
    for (int index = 0; index < count(); ++index) {
        if (tileAt(index)->player().id == id)
            tileAt(index)->forgetLessons();
    }
    viewport()->update();
}

void PlayerTiles::pointAt(const QString& id)
{
    int index = id.isEmpty() ? 0 : count() - 1;
    while (index > 0 && tileAt(index)->player().id != id)
        --index;
    setCurrentRow(index);
    scrollTo(currentIndex());
}

void PlayerTiles::pointAtName(const QString& beginning, int from)
{
    const QString sought = PlayerName::searchForm(beginning);
    for (int step = 0; step < count(); ++step) {
        const int index = (from + step) % count();
        if (PlayerName::searchForm(item(index)->text()).startsWith(sought)) {
            setCurrentRow(index);
            return;
        }
    }
}

void PlayerTiles::keyboardSearch(const QString& letter)
{
    // Children look for each key, so this is far longer than Qt's own patience.
    constexpr std::chrono::seconds pause{2};
    if (m_typingEnds.hasExpired() || m_typed == letter)
        m_typed.clear();
    m_typingEnds.setRemainingTime(pause);
    const int from = std::max(0, currentRow() + (m_typed.isEmpty() ? 1 : 0));
    m_typed += letter;
    pointAtName(m_typed, from);
}

void PlayerTiles::keyPressEvent(QKeyEvent* event)
{
    const int step =
        (event->key() == Qt::Key_Right ? 1 : 0) - (event->key() == Qt::Key_Left ? 1 : 0);
    if (event->key() == Qt::Key_Space && !m_typingEnds.hasExpired())
        keyboardSearch(event->text());
    else if (isEnter(*event) || event->key() == Qt::Key_Space)
        pressCurrent();
    else if (step != 0 && item(currentRow() + step))
        setCurrentRow(currentRow() + step);
    else
        QListWidget::keyPressEvent(event);
}

} // namespace lastpick
