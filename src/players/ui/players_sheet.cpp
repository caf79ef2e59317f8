#include "players/ui/players_sheet.h"

#include "players/ui/name_page.h"
#include "school/ui/class_list_page.h"
#include "store/player_name.h"
#include "text/rules_text.h"
#include "ui_players_sheet.h"
#include "widgets/accessibility.h"
#include "widgets/input.h"

#include <QKeyEvent>

namespace lastpick {
namespace {

/// More players than this are a class, in which one searches for a name.
constexpr int familySize = 8;
constexpr int smallTilesInARow = 6;

/// The sheet's size in units: one row of tiles for a few players, and most of the window for more.
QSizeF playersSheetSize(Session& session)
{
    const qsizetype players = session.roster().list().size();
    if (players < PlayerTiles::oneRow)
        return {50, 27};
    return {62, players < smallTilesInARow ? 27.0 : 37.0};
}

} // namespace

PlayersSheet::PlayersSheet(Session& session, QWidget* parent)
    : Sheet(playersSheetSize(session), parent), m_ui(std::make_unique<Ui::PlayersSheet>()),
      m_session(session)
{
    m_ui->setupUi(content());
    setAccessibleName(m_ui->title->text());
    m_ui->title->setLook(TextRole::Headline);
    m_ui->undo->hide();
    session.refresh();
    connectControls();
    open(m_ui->tiles);
    fillTiles();
    m_ui->tiles->pointAt(session.who().id);
}

PlayersSheet::~PlayersSheet() = default;

void PlayersSheet::changeEvent(QEvent* event)
{
    if (event->type() != QEvent::LanguageChange)
        return;
    m_ui->retranslateUi(content());
    setAccessibleName(m_ui->title->text());
    m_ui->news->clear();
    fillTiles();
}

void PlayersSheet::keyPressEvent(QKeyEvent* event)
{
    const bool isAtStart = m_ui->pages->currentIndex() == 0 && !m_ui->edit->isChecked();
    if (event->key() == Qt::Key_Escape && !isAtStart)
        showTiles(m_session.who().id);
    else if (event->key() == Qt::Key_Down && m_ui->search->hasFocus())
        m_ui->tiles->setFocus();
    else if (isEnter(*event) && m_ui->search->hasFocus())
        m_ui->tiles->pressCurrent();
    else
        Sheet::keyPressEvent(event);
}

void PlayersSheet::connectControls()
{
    connect(&m_session.roster(), &Roster::changed, this, &PlayersSheet::fillTiles);
    connect(&m_session, &Session::switched, this, &PlayersSheet::fillTiles);
    connect(&m_session, &Session::figuresChanged, m_ui->tiles, &PlayerTiles::renew);
    connect(m_ui->search, &QLineEdit::textChanged, this, &PlayersSheet::fillTiles);
    connect(m_ui->edit, &Button::toggled, this, &PlayersSheet::fillTiles);
    connect(m_ui->edit, &Button::clicked, this, [this] { m_ui->tiles->setFocus(); });
    connect(m_ui->tiles, &PlayerTiles::pressedTile, this, &PlayersSheet::press);
    connect(m_ui->paste, &Button::clicked, this, &PlayersSheet::askForClassList);
    connect(m_ui->undo, &Button::clicked, this, [this] { bringBack(m_lastRemoved); });
    connect(m_ui->close, &Button::clicked, this, &Sheet::close);
    connect(m_ui->progress, &Button::clicked, this, [this] {
        close();
        emit classTableWanted();
    });
}

void PlayersSheet::fillTiles()
{
    using Kind = PlayerTile::Kind;
    PlayerTiles& tiles = *m_ui->tiles;
    const PlayerTile* current = tiles.tileAt(tiles.currentRow());
    const QString currentId = current ? current->player().id : QString();
    const QString sought = PlayerName::searchForm(m_ui->search->text());
    const auto add = [&](Kind kind, const PlayerInfo& player) {
        if (PlayerName::searchForm(shownName(player.name)).contains(sought))
            tiles.addItem(new PlayerTile(m_session, kind, player));
    };
    if (!qobject_cast<ClassListPage*>(m_ui->pages->currentWidget()))
        setUnits(playersSheetSize(m_session));
    tiles.clear();
    const QList<PlayerInfo> players = m_session.roster().list();
    for (const PlayerInfo& player : players)
        add(player.id == m_session.player().id() ? Kind::Playing : Kind::Player, player);
    if (m_ui->edit->isChecked()) {
        for (const PlayerInfo& player : m_session.roster().list(Among::Removed))
            add(Kind::Removed, player);
    } else {
        tiles.addItem(new PlayerTile(m_session, Kind::New, {}));
    }
    tiles.pointAt(sought.isEmpty() ? currentId : QString());
    if (!sought.isEmpty())
        tiles.pointAtName(sought);
    m_ui->search->setVisible(players.size() > familySize || !sought.isEmpty());
    m_ui->title->setText(m_ui->edit->isChecked() ? tr("Rename or remove whom?") : accessibleName());
    tiles.setAccessibleName(m_ui->title->text());
}

void PlayersSheet::press(const PlayerTile& tile)
{
    const PlayerInfo player = tile.player();
    if (tile.kind() == PlayerTile::Kind::New) {
        askForName(std::nullopt);
    } else if (m_ui->edit->isChecked()) {
        askForName(player);
    } else {
        close();
        m_session.switchTo(player.id);
    }
}

void PlayersSheet::askForName(const std::optional<PlayerInfo>& player)
{
    auto* page = new NamePage(m_session, player, this);
    const QString id = player.value_or(m_session.who()).id;
    connect(page, &NamePage::cancelled, this, [this, id] { showTiles(id); });
    connect(page, &NamePage::named, this, [this](const QString& named) { showTiles(named); });
    connect(page, &NamePage::arrived, this, &PlayersSheet::welcome);
    connect(page, &NamePage::removed, this, [this](const PlayerInfo& removed) {
        showTiles(m_session.who().id, tr("%1 was removed.").arg(removed.name));
        m_lastRemoved = removed;
        m_ui->undo->show();
    });
    connect(page, &NamePage::erased, this, [this](const PlayerInfo& erased) {
        showTiles(m_session.who().id, tr("%1 was erased.").arg(shownName(erased.name)));
    });
    connect(page, &NamePage::wantedBack, this, &PlayersSheet::bringBack);
    showPage(page);
}

void PlayersSheet::askForClassList()
{
    auto* page = new ClassListPage(m_session, this);
    setUnits({72, 40});
    connect(page, &ClassListPage::cancelled, this, [this] { showTiles(m_session.who().id); });
    connect(page, &ClassListPage::added, this, [this](const QList<PlayerInfo>& players) {
        showTiles(players.first().id,
                  tr("%n player(s) added.", nullptr, static_cast<int>(players.size())));
    });
    showPage(page);
}

void PlayersSheet::welcome(const QString& id)
{
    m_session.switchTo(id);
    showTiles(id);
}

void PlayersSheet::bringBack(const PlayerInfo& player)
{
    const std::optional<Failure> failure = m_session.roster().restore(player.id);
    showTiles(player.id, failure ? failure->message() : tr("%1 is back.").arg(player.name));
}

void PlayersSheet::showPage(QWidget* page)
{
    m_ui->pages->setCurrentIndex(m_ui->pages->addWidget(page));
    page->setFocus();
}

void PlayersSheet::showTiles(const QString& id, const QString& news)
{
    if (QWidget* page = m_ui->pages->widget(1)) {
        m_ui->pages->removeWidget(page);
        page->deleteLater();
    }
    m_ui->search->clear();
    m_ui->edit->setChecked(false);
    m_ui->undo->hide();
    m_ui->news->setText(news);
    // The focus comes first, so that the last thing a screen reader hears is the tile.
    m_ui->tiles->setFocus();
    fillTiles();
    m_ui->tiles->pointAt(id);
    announce(*this, news);
}

} // namespace lastpick
