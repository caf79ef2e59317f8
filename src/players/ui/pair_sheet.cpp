#include "players/ui/pair_sheet.h"

#include "store/player_name.h"
#include "text/rules_text.h"
#include "ui_pair_sheet.h"

#include <algorithm>

namespace lastpick {
namespace {

/// Who could share the seat, by name. A first player who was never named is nobody.
QList<PlayerInfo> candidates(Session& session)
{
    QList<PlayerInfo> others = session.roster().list();
    others.removeIf([&](const PlayerInfo& each) {
        return each.name.isEmpty() || each.id == session.player().id();
    });
    std::ranges::sort(others, PlayerName::isBefore, &PlayerInfo::name);
    return others;
}

} // namespace

PairSheet::PairSheet(Session& session, QWidget* parent)
    : Sheet(candidates(session).size() <= PlayerTiles::oneRow ? QSizeF(50, 27) : QSizeF(62, 37),
            parent),
      m_ui(std::make_unique<Ui::PairSheet>()), m_session(session)
{
    m_ui->setupUi(content());
    //: %1 is a player's name.
    m_ui->title->setText(tr("Who works with %1?").arg(shownName(session.who().name)));
    m_ui->title->setLook(TextRole::Headline);
    m_ui->promise->setForegroundRole(QPalette::PlaceholderText);
    setAccessibleName(m_ui->title->text());
    m_ui->tiles->setAccessibleName(m_ui->title->text());
    m_ui->tiles->setAccessibleDescription(m_ui->promise->text());
    const QString partnerId = session.partner().value_or(PlayerInfo{}).id;
    for (const PlayerInfo& player : candidates(session)) {
        const auto kind =
            player.id == partnerId ? PlayerTile::Kind::Playing : PlayerTile::Kind::Player;
        m_ui->tiles->addItem(new PlayerTile(session, kind, player));
    }
    m_ui->alone->setEnabled(!partnerId.isEmpty());
    connect(&session, &Session::figuresChanged, m_ui->tiles, &PlayerTiles::renew);
    connect(m_ui->tiles, &PlayerTiles::pressedTile, this,
            [this](const PlayerTile& tile) { choose(tile.player().id); });
    connect(m_ui->alone, &Button::clicked, this, [this] { choose({}); });
    connect(m_ui->close, &Button::clicked, this, &Sheet::close);
    open(m_ui->tiles);
    m_ui->tiles->pointAt(partnerId);
}

PairSheet::~PairSheet() = default;

bool PairSheet::isPossible(Session& session)
{
    return !candidates(session).isEmpty();
}

void PairSheet::choose(const QString& id)
{
    close();
    m_session.pairWith(id);
}

} // namespace lastpick
