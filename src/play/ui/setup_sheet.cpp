#include "play/ui/setup_sheet.h"

#include "nim/game_spec.h"
#include "play/ui/action_row.h"
#include "play/ui/match_scene.h"
#include "text/codes.h"
#include "text/game_words.h"
#include "text/keys.h"
#include "text/rules_text.h"

#include <QEvent>

namespace lastpick {
namespace {

// A robot's card has the id of its rank, and the friend's comes last.
constexpr int friendCard = levels.size();
// After the two sides, in the order of Side.
constexpr int takeTurnsOption = 2;

/// A picture of one face, or of two that overlap.
Drawing facesOf(const QList<Avatar>& avatars)
{
    return [avatars](QPainter& painter, const QRectF& box) {
        const auto others = static_cast<qreal>(avatars.size() - 1);
        const qreal side = std::min(box.height(), box.width()) / (1 + 0.4 * others);
        QRectF place(0, 0, side, side);
        place.moveCenter(box.center() - QPointF(0.33 * side * others, 0));
        for (const Avatar& avatar : avatars) {
            paintAvatar(painter, avatar, place);
            place.translate(0.66 * side, 0);
        }
    };
}

} // namespace

LineupPanel::LineupPanel(QWidget* parent) : QWidget(parent)
{
    m_ui.setupUi(this);
    QWidget* previous = this;
    for (int id = 0; id <= friendCard; ++id) {
        auto* card = new CardButton(this);
        card->setCheckable(true);
        card->followInTabOrder(*std::exchange(previous, card));
        m_ui.cards->addWidget(card, 1);
        m_cards.addButton(card, id);
    }
    for (Label* heading : findChildren<Label*>())
        heading->setLook(TextRole::Strong);
    connect(&m_cards, &QButtonGroup::idToggled, this, [this](int card, bool isOn) {
        if (!isOn)
            return;
        followOpponent();
        // Friends take turns to start, unless they say otherwise.
        if (card == friendCard)
            m_ui.starter->setCurrent(takeTurnsOption);
    });
}

void LineupPanel::present(const Setup& setup, Session& session)
{
    m_ui.retranslateUi(this);
    const PlayerInfo player = session.who();
    presentCards(player);
    m_ui.friends->clear();
    m_ui.friends->addItem(tr("A guest"), QString());
    for (const PlayerInfo& other : Classes(session.roster()).pupils(player.classId)) {
        if (other.id != player.id)
            m_ui.friends->addItem(seatOf(other).name, other.id);
    }

    const Mover& chosen = setup.lineup.two;
    m_cards.button(chosen.level ? rankOf(*chosen.level) : friendCard)->setChecked(true);
    m_ui.friends->setCurrentIndex(
        std::max(0, m_ui.friends->findData(QString::fromStdString(chosen.friendId))));
    m_ui.hints->setChecked(setup.hints == Hints::On);
    followOpponent();
    m_ui.starter->setCurrent(setup.starting == Starting::InTurns
                                 ? takeTurnsOption
                                 : static_cast<int>(setup.lineup.first));
}

Setup LineupPanel::setupFrom(const Position& start) const
{
    const int starter = m_ui.starter->current();
    return {.start = start,
            .lineup = {.two = opponent(),
                       .first = starter == static_cast<int>(Side::Two) ? Side::Two : Side::One},
            .starting = starter == takeTurnsOption ? Starting::InTurns : Starting::Fixed,
            .hints = opponent().isPerson() && !m_ui.hints->isChecked() ? Hints::Off : Hints::On};
}

void LineupPanel::presentCards(const PlayerInfo& player)
{
    for (const Level level : levels) {
        const SeatScene seat = seatOf(level);
        qobject_cast<CardButton*>(m_cards.button(rankOf(level)))
            ->present(
                {Action{keyOf(level) + "Card", seat.name}, facesOf({seat.avatar}), seat.detail});
    }
    qobject_cast<CardButton*>(m_cards.button(friendCard))
        ->present({{"friendCard", RulesText::opponentName({})},
                   facesOf({avatarOf(player), {.colour = player.colour + 1}}),
                   tr("At this computer.")});
}

Mover LineupPanel::opponent() const
{
    if (m_cards.checkedId() == friendCard)
        return {.friendId = m_ui.friends->currentData().toString().toStdString()};
    return {levels.at(m_cards.checkedId())};
}

void LineupPanel::followOpponent()
{
    m_ui.starter->setOptions(
        {RulesText::actorName(Actor::You), RulesText::opponentName(opponent()), tr("Take turns")});
    for (QWidget* forFriends : QWidgetList{m_ui.friendHeading, m_ui.friends, m_ui.hints})
        forFriends->setVisible(opponent().isPerson());
}

StartPanel::StartPanel(QWidget* parent) : QWidget(parent)
{
    m_ui.setupUi(this);
    m_sizes = {m_ui.size1, m_ui.size2, m_ui.size3, m_ui.size4, m_ui.size5, m_ui.size6};
    for (Label* heading : findChildren<Label*>())
        heading->setLook(TextRole::Strong);
    for (const Stepper* stepper : findChildren<Stepper*>())
        connect(stepper, &Stepper::edited, this, &StartPanel::followFields);
    connect(m_ui.takes, &TakeToggles::edited, this, &StartPanel::followFields);
    connect(m_ui.ending, &OptionBar::chosen, this, &StartPanel::followFields);
    connect(m_ui.code, &QLineEdit::textEdited, this, &StartPanel::followCode);
    connect(m_ui.surprise, &Button::clicked, this, &StartPanel::surpriseWanted);
    m_ui.surprise->setQuickClicks(QuickClicks::Two);
}

void StartPanel::present(const Position& start)
{
    m_ui.retranslateUi(this);
    showFields(start);
    followFields();
}

void StartPanel::showFields(const Position& start)
{
    const GameSpec& spec = specOf(start.rules.kind);
    const GameWords& words = wordsOf(start.rules.kind);
    m_shown = start;
    m_ui.sizesHeading->setText(words.sizes());
    for (int row = 0; row < std::ssize(m_sizes); ++row) {
        m_sizes[row]->setRange({1, spec.rowSize.most});
        m_sizes[row]->setValue(row < start.rowCount() ? start.piecesIn(row) : 1);
        m_sizes[row]->setName(words.rowSize(Move{row, 1}));
    }
    m_ui.rowCount->setRange(spec.rowCount);
    m_ui.rowCount->setValue(start.rowCount());
    m_ui.rowCount->setName(words.rows());
    m_ui.rowCount->setVisible(spec.rowCount.least < spec.rowCount.most);
    m_ui.takes->setTakes(start.rules.takes);
    m_ui.takes->setVisible(spec.takes == Takes::Chosen);
    m_ui.turnHeading->setText(spec.takes == Takes::Chosen ? tr("You may take") : words.rows());
    //: What the last move does to the player who makes it.
    m_ui.ending->setOptions({tr("Wins"), tr("Loses")});
    m_ui.ending->setCurrent(static_cast<int>(start.rules.lastPiece));
    showRows(start.rowCount());
}

void StartPanel::showRows(int count)
{
    // A row that is one piece's place has no size to choose.
    const bool haveSizes = specOf(m_shown.rules.kind).rowSize.most > 1;
    for (int row = 0; row < std::ssize(m_sizes); ++row)
        m_sizes[row]->setVisible(haveSizes && row < count);
}

Expected<Position> StartPanel::readFields() const
{
    Position start = m_shown;
    const GameSpec& spec = specOf(start.rules.kind);
    if (!spec.rowCount.contains(m_ui.rowCount->value()))
        return Failure{[&spec, kind = start.rules.kind] {
            return wordsOf(kind).wrongRowCount(spec.rowCount);
        }};
    start.rows.resize(m_ui.rowCount->value(), 1);
    for (int row = 0; row < std::ssize(m_sizes); ++row) {
        if (!m_sizes[row]->isHidden())
            start.rows.at(row) = m_sizes[row]->value();
    }
    if (std::ranges::min(start.rows) < 0)
        return Failure{[] { return tr("Type a whole number in each box."); }};
    if (spec.takes == Takes::Chosen)
        start.rules.takes = m_ui.takes->takes();
    if (const std::optional<Failure> fault = m_ui.takes->fault())
        return *fault;
    start.rules.lastPiece = static_cast<LastPiece>(m_ui.ending->current());
    return PositionCode::read(PositionCode::write(start));
}

void StartPanel::followFields()
{
    if (specOf(m_shown.rules.kind).rowCount.contains(m_ui.rowCount->value()))
        showRows(m_ui.rowCount->value());
    m_start = readFields();
    if (m_start)
        m_shown = *m_start;
    m_ui.code->setText(m_start ? PositionCode::write(*m_start) : QString());
    m_ui.code->setCursorPosition(0);
    emit edited();
}

void StartPanel::followCode()
{
    m_start = PositionCode::read(m_ui.code->text());
    if (m_start)
        showFields(*m_start);
    emit edited();
}

SetupSheet::SetupSheet(Session& session, GameKind kind, Dice& dice, QWidget* parent)
    : Sheet({58, 35}, parent), m_session(session)
{
    m_ui.setupUi(content());
    m_ui.layout->insertWidget(1, m_lineupPanel);
    m_ui.layout->insertWidget(2, m_startPanel);
    m_ui.title->setLook(TextRole::Headline);
    m_ui.rule->setLook(TextRole::Body, 2);
    connect(m_startPanel, &StartPanel::edited, this, &SetupSheet::showRule);
    connect(m_startPanel, &StartPanel::surpriseWanted, this,
            [this, &dice] { m_startPanel->present(surpriseStart(chosen(), dice)); });
    connect(m_ui.cancel, &Button::clicked, this, &QWidget::close);
    connect(m_ui.start, &Button::clicked, this, [this] {
        close();
        emit started(chosen());
    });
    present(session.player().model(kind).setup());
    open(m_lineupPanel->chosenCard());
}

void SetupSheet::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui.retranslateUi(content());
        present(chosen());
    }
    Sheet::changeEvent(event);
}

Setup SetupSheet::chosen() const
{
    return m_lineupPanel->setupFrom(m_startPanel->lastGoodStart());
}

void SetupSheet::present(const Setup& setup)
{
    setAccessibleName(m_ui.title->text());
    m_lineupPanel->present(setup, m_session);
    m_startPanel->present(setup.start);
}

void SetupSheet::showRule()
{
    const Expected<Position>& start = m_startPanel->start();
    m_ui.rule->present(RulesText::rules(m_startPanel->lastGoodStart().rules), start.problem());
    m_ui.start->setEnabled(static_cast<bool>(start));
}

} // namespace lastpick
