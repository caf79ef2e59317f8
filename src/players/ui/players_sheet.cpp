#include "players/ui/players_sheet.h"

#include "store/player_name.h"
#include "text/rules_text.h"
#include "widgets/input.h"

#include <QApplication>
#include <QKeyEvent>

namespace lastpick {

PlayersSheet::PlayersSheet(Session& session, Purpose purpose, QString classId, QWidget* parent)
    : Sheet({}, parent), m_session(session), m_purpose(purpose), m_classId(std::move(classId))
{
    m_ui.setupUi(content());
    m_ui.title->setLook(TextRole::Headline);
    m_ui.promise->setForegroundRole(QPalette::PlaceholderText);
    session.roster().folder().sync();
    connect(&session.roster(), &Roster::changed, this, &PlayersSheet::present);
    connect(&session, &Session::switched, this, &PlayersSheet::present);
    connect(m_ui.search, &QLineEdit::textChanged, this, &PlayersSheet::present);
    connect(m_ui.tiles, &PlayerTiles::pressedTile, this, &PlayersSheet::press);
    connect(m_ui.tiles, &PlayerTiles::typed, this, [this](const QString& letter) {
        m_ui.search->show();
        m_ui.search->setFocus();
        m_ui.search->insert(letter);
    });
    connect(qApp, &QApplication::focusChanged, m_ui.tiles->viewport(),
            qOverload<>(&QWidget::update));
    connect(m_ui.back, &Button::clicked, this, [this] { showClass({}); });
    connect(m_ui.rename, &Button::clicked, this, [this] { askForName(NamePage::Purpose::Rename); });
    connect(m_ui.alone, &Button::clicked, this, [this] { choose({}); });
    connect(m_ui.close, &Button::clicked, this, &Sheet::close);
    present();
    open(m_ui.tiles);
    m_ui.tiles->setCurrentById(chosenId());
}

void PlayersSheet::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui.retranslateUi(content());
        present();
    }
}

void PlayersSheet::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && m_ui.pages->currentIndex() > 0)
        showTiles();
    else if (event->key() == Qt::Key_Down && m_ui.search->hasFocus())
        m_ui.tiles->setFocus();
    else if (isEnter(*event) && m_ui.search->hasFocus())
        m_ui.tiles->pressCurrent();
    else
        Sheet::keyPressEvent(event);
}

QString PlayersSheet::chosenId() const
{
    return m_purpose == Purpose::Play ? m_session.who().id
                                      : m_session.partner().value_or(PlayerInfo{}).id;
}

QList<PlayerTile> PlayersSheet::wantedTiles() const
{
    using Kind = PlayerTile::Kind;
    Roster& roster = m_session.roster();
    const Classes classes(roster);
    const QString sought = PlayerName::searchForm(m_ui.search->text());
    QList<PlayerTile> tiles;
    for (const ClassInfo& each : classes.list()) {
        if (m_classId.isEmpty() && PlayerName::searchForm(each.name).contains(sought))
            tiles.append({Kind::Class, each.id, each.name});
    }
    const bool isSorted = roster.isSchool() && sought.isEmpty();
    QList<PlayerInfo> players = isSorted ? classes.pupils(m_classId) : roster.list();
    // Enter must take a name from the open class before one like it from another.
    std::ranges::stable_partition(players,
                                  [this](const auto& each) { return each.classId == m_classId; });
    for (const PlayerInfo& player : std::as_const(players)) {
        const bool isOwn = player.name.isEmpty() || player.id == m_session.who().id;
        if ((m_purpose == Purpose::Pair && isOwn)
            || !PlayerName::searchForm(shownName(player.name)).contains(sought))
            continue;
        tiles.append({player.id == chosenId() ? Kind::Chosen : Kind::Player, player.id, player.name,
                      player.colour, sought.isEmpty() ? "" : classes.info(player.classId).name});
    }
    // Only the teacher adds pupils to a class.
    if (m_classId.isEmpty())
        tiles.append({Kind::New, {}, tr("New player")});
    return tiles;
}

void PlayersSheet::present()
{
    const bool isPair = m_purpose == Purpose::Pair;
    const bool isSchool = m_session.roster().isSchool();
    const QList<PlayerTile> tiles = wantedTiles();
    const QString className = Classes(m_session.roster()).info(m_classId).name;
    //: %1 is a player's name.
    QString title = isPair ? tr("Who works with %1?").arg(shownName(m_session.who().name))
                           : tr("Who is playing?");
    setAccessibleName(title);
    if (!className.isEmpty() && !isPair)
        title = tr("Who is playing in %1?").arg(className);
    m_ui.title->setText(title);
    m_ui.tiles->setAccessibleName(title);
    setUnits(isSchool || tiles.size() > PlayerTiles::oneRow ? QSizeF(62, isSchool ? 39 : 27)
                                                            : QSizeF(50, 27));
    m_ui.tiles->setTiles(tiles);
    if (!m_ui.search->text().isEmpty())
        m_ui.tiles->setCurrentByName(m_ui.search->text());
    m_ui.search->setVisible(isSchool || !m_ui.search->text().isEmpty() || m_ui.search->hasFocus());
    m_ui.back->setVisible(!m_classId.isEmpty());
    m_ui.rename->setVisible(!isPair && m_classId.isEmpty() && m_session.who().classId.isEmpty());
    m_ui.rename->setText(m_session.who().name.isEmpty() ? tr("Give my name")
                                                        : tr("Change my name"));
    m_ui.alone->setVisible(isPair && !chosenId().isEmpty());
    m_ui.promise->setVisible(isPair);
}

void PlayersSheet::showClass(const QString& id)
{
    m_classId = id;
    m_ui.search->clear();
    present();
    m_ui.tiles->setFocus();
    m_ui.tiles->setCurrentById(chosenId());
}

void PlayersSheet::press(const PlayerTile& tile)
{
    if (tile.kind == PlayerTile::Kind::Class)
        showClass(tile.id);
    else if (tile.kind != PlayerTile::Kind::New)
        choose(tile.id);
    else
        askForName(m_purpose == Purpose::Pair ? NamePage::Purpose::Partner
                                              : NamePage::Purpose::NewPlayer);
}

void PlayersSheet::choose(const QString& id)
{
    close();
    if (m_purpose == Purpose::Pair)
        m_session.pairWith(id);
    else
        m_session.switchTo(id);
}

void PlayersSheet::askForName(NamePage::Purpose purpose)
{
    auto* page = new NamePage(m_session, purpose, this);
    connect(page, &NamePage::cancelled, this, &PlayersSheet::showTiles);
    connect(page, &NamePage::named, this, &PlayersSheet::choose);
    m_ui.pages->setCurrentIndex(m_ui.pages->addWidget(page));
    page->setFocus();
}

void PlayersSheet::showTiles()
{
    QWidget* page = m_ui.pages->currentWidget();
    m_ui.pages->removeWidget(page);
    page->deleteLater();
    showClass(m_classId);
}

} // namespace lastpick
