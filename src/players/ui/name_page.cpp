#include "players/ui/name_page.h"

#include "store/player_name.h"
#include "text/rules_text.h"
#include "widgets/accessibility.h"
#include "widgets/avatar.h"
#include "widgets/theme.h"

#include <QPainter>

namespace lastpick {

NamePage::NamePage(Session& session, Purpose purpose, QWidget* parent)
    : QWidget(parent), m_session(session), m_purpose(purpose)
{
    m_ui.setupUi(this);
    m_ui.title->setLook(TextRole::Headline);
    m_ui.prompt->setLook(TextRole::Strong);
    setFocusProxy(m_ui.name);
    if (purpose == Purpose::Rename) {
        m_ui.name->setText(session.who().name);
        m_ui.name->selectAll();
    }
    present();
    connect(m_ui.name, &QLineEdit::textChanged, this, [this] {
        m_isAsking = false;
        present();
    });
    connect(m_ui.afresh, &Button::clicked, this,
            [this] { finish(m_session.roster().add(m_ui.name->text())); });
    connect(m_ui.save, &Button::clicked, this, &NamePage::save);
    connect(m_ui.cancel, &Button::clicked, this, &NamePage::cancelled);
}

void NamePage::paintEvent(QPaintEvent* /*event*/)
{
    // Whoever claims the work so far keeps its colour.
    const bool keepsColour = m_purpose == Purpose::Rename || isWorkUnclaimed();
    const int colour = keepsColour ? m_session.who().colour : m_session.roster().nextColour();
    QPainter painter(this);
    paintAvatar(painter, {.name = m_ui.name->text().trimmed(), .colour = colour},
                m_ui.face->geometry());
}

void NamePage::resizeEvent(QResizeEvent* /*event*/)
{
    m_ui.face->setMinimumHeight(theme().em(6));
}

void NamePage::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui.retranslateUi(this);
        present();
    }
}

bool NamePage::isWorkUnclaimed() const
{
    const Facts& facts = m_session.player().work().facts();
    const auto isEarned = [&facts](const QString& path) {
        return !facts[path].value.isEmpty() && !path.startsWith(keys::choices.prefix);
    };
    return m_purpose != Purpose::Partner && m_session.who().name.isEmpty()
           && std::any_of(facts.keyBegin(), facts.keyEnd(), isEarned);
}

void NamePage::present()
{
    const bool isRenaming = m_purpose == Purpose::Rename;
    update();
    m_ui.title->setText(isRenaming ? shownName(m_session.who().name) : tr("New player"));
    m_ui.prompt->setText(m_purpose == Purpose::Partner ? tr("Type your partner’s name:")
                                                       : tr("Type your name:"));
    m_ui.save->setText(isRenaming ? tr("Rename") : tr("Add"));
    m_ui.remark->setLook(m_isAsking ? TextRole::Title : TextRole::Body, 2);
    m_ui.remark->setForegroundRole(m_isAsking ? QPalette::WindowText : QPalette::PlaceholderText);
    m_ui.remark->setText(isRenaming ? QString()
                                    : tr("Each player has their own scores and lessons."));
    m_ui.afresh->hide();
    if (m_isAsking)
        askWhoseWork();
}

void NamePage::askWhoseWork()
{
    const PlayerWork& work = m_session.player().work();
    const int games = m_session.player().scoreboard().scores().tally({}).played();
    const auto lessons = static_cast<int>(work.under(keys::passed()).size());
    const QString amount = RulesText::list(
        {tr("%n finished game(s)", nullptr, games), tr("%n lesson(s) passed", nullptr, lessons)});
    const QList<PlayerInfo> known = m_session.roster().find(m_ui.name->text(), QString());
    m_ui.title->setText(tr("Is the work so far yours, %1?").arg(m_ui.name->text().simplified()));
    //: %1 is "Player 1", and %2 "3 finished games and 2 lessons passed".
    m_ui.remark->setText(
        paragraph({tr("%1 has %2.").arg(shownName({}), amount),
                   known.isEmpty() ? "" : Roster::nameTakenText(known.first().name)}));
    m_ui.save->setText(tr("Yes, it is mine"));
    m_ui.afresh->setVisible(known.isEmpty());
}

void NamePage::save()
{
    Roster& roster = m_session.roster();
    const QString name = m_ui.name->text();
    const bool isRenaming = m_purpose == Purpose::Rename;
    if (m_isAsking) {
        finish(m_session.claimWork(name));
    } else if (PlayerName::read(name) && isWorkUnclaimed()) {
        m_isAsking = true;
        present();
        announce(*this, paragraph({m_ui.title->text(), m_ui.remark->text()}));
    } else if (!isRenaming) {
        finish(roster.add(name));
    } else if (const std::optional<Failure> failure = roster.rename(m_session.who().id, name)) {
        finish(*failure);
    } else {
        finish(m_session.who());
    }
}

void NamePage::finish(const Expected<PlayerInfo>& player)
{
    if (player) {
        emit named(player->id);
        return;
    }
    m_ui.name->setFocus();
    m_ui.remark->present({}, player.problem());
}

} // namespace lastpick
