#include "play/ui/lineup_panel.h"

#include "play/ui/match_scene.h"
#include "text/rules_text.h"
#include "ui_lineup_panel.h"
#include "widgets/tile.h"

namespace lastpick {
namespace {

// A level's card has the level's index.
constexpr int friendCard = levels.size();
// After the two sides, in the order of Side.
constexpr int takeTurnsOption = 2;

} // namespace

LineupPanel::LineupPanel(QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::LineupPanel>())
{
    m_ui->setupUi(this);
    for (Tile* card : findChildren<Tile*>())
        m_cards.addButton(card, static_cast<int>(m_cards.buttons().size()));
    for (Label* heading : findChildren<Label*>())
        heading->setLook(TextRole::Strong);
    connect(&m_cards, &QButtonGroup::idToggled, this, [this](int card, bool isOn) {
        if (!isOn)
            return;
        followOpponent();
        // Friends take turns to start, unless they say otherwise.
        if (card == friendCard)
            m_ui->starter->setCurrent(takeTurnsOption);
    });
}

LineupPanel::~LineupPanel() = default;

void LineupPanel::present(const Setup& setup, Session& session)
{
    m_ui->retranslateUi(this);
    const PlayerInfo player = session.who();
    for (const Level level : levels) {
        const SeatScene seat = seatOf(level);
        qobject_cast<Tile*>(m_cards.button(static_cast<int>(level)))
            ->present({{seat.avatar}, seat.name, seat.detail});
    }
    qobject_cast<Tile*>(m_cards.button(friendCard))
        ->present({{avatarOf(player), {.colour = player.colour + 1}},
                   RulesText::opponentName({}),
                   tr("At this computer.")});
    m_ui->friends->clear();
    m_ui->friends->addItem(tr("A guest"), QString());
    for (const PlayerInfo& other : session.roster().list()) {
        if (other.id != player.id)
            m_ui->friends->addItem(seatOf(other).name, other.id);
    }

    const Mover& chosen = setup.lineup.two;
    m_cards.button(chosen.level ? static_cast<int>(*chosen.level) : friendCard)->setChecked(true);
    m_ui->friends->setCurrentIndex(
        std::max(0, m_ui->friends->findData(QString::fromStdString(chosen.friendId))));
    m_ui->hints->setChecked(setup.hints == Hints::On);
    followOpponent();
    m_ui->starter->setCurrent(setup.starting == Starting::InTurns
                                  ? takeTurnsOption
                                  : static_cast<int>(setup.lineup.first));
}

Setup LineupPanel::setupFrom(const Position& start) const
{
    const int starter = m_ui->starter->current();
    return {.start = start,
            .lineup = {.two = opponent(),
                       .first = starter == static_cast<int>(Side::Two) ? Side::Two : Side::One},
            .starting = starter == takeTurnsOption ? Starting::InTurns : Starting::Fixed,
            .hints = opponent().isPerson() && !m_ui->hints->isChecked() ? Hints::Off : Hints::On};
}

Mover LineupPanel::opponent() const
{
    if (m_cards.checkedId() == friendCard)
        return {.friendId = m_ui->friends->currentData().toString().toStdString()};
    return {levels.at(m_cards.checkedId())};
}

void LineupPanel::followOpponent()
{
    m_ui->starter->setOptions(
        {RulesText::actorName(Actor::You), RulesText::opponentName(opponent()), tr("Take turns")});
    for (QWidget* forFriends : QWidgetList{m_ui->friendHeading, m_ui->friends, m_ui->hints})
        forFriends->setVisible(opponent().isPerson());
}

} // namespace lastpick
