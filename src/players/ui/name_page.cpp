#include "players/ui/name_page.h"

#include "learn/lesson.h"
#include "players/first_player.h"
#include "store/player_name.h"
#include "store/storage_text.h"
#include "text/rules_text.h"
#include "ui_name_page.h"
#include "widgets/accessibility.h"
#include "widgets/prompts.h"

#include <QEvent>

#include <utility>

namespace lastpick {

NamePage::NamePage(Session& session, std::optional<PlayerInfo> player, QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::NamePage>()), m_session(session),
      m_player(std::move(player))
{
    m_ui->setupUi(this);
    m_ui->title->setLook(TextRole::Headline);
    m_ui->remark->setLook(TextRole::Body, 2);
    m_ui->remark->setForegroundRole(QPalette::PlaceholderText);
    setFocusProxy(m_ui->name);
    m_ui->remove->hide();
    m_ui->erase->hide();
    m_ui->afresh->hide();
    if (m_player)
        present(*m_player);
    showFace();
    connect(m_ui->name, &QLineEdit::textChanged, this, [this] {
        if (std::exchange(m_claimant, std::nullopt))
            reword();
        showFace();
    });
    connect(m_ui->afresh, &Button::clicked, this, &NamePage::addAfresh);
    connect(m_ui->save, &Button::clicked, this, &NamePage::save);
    connect(m_ui->cancel, &Button::clicked, this, &NamePage::cancelled);
}

NamePage::~NamePage() = default;

void NamePage::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange)
        reword();
}

void NamePage::reword()
{
    m_ui->retranslateUi(this);
    m_ui->afresh->hide();
    m_ui->remark->setLook(m_claimant ? TextRole::Title : TextRole::Body, 2);
    m_ui->remark->setForegroundRole(m_claimant ? QPalette::WindowText : QPalette::PlaceholderText);
    if (m_claimant)
        askWhoseWork(*m_claimant);
    else if (m_player)
        describe(*m_player);
}

bool NamePage::isWorkUnclaimed() const
{
    const PlayerInfo subject = m_player.value_or(m_session.who());
    return subject.id == firstPlayerId && subject.name.isEmpty()
           && hasNamelessWork(m_session.disk());
}

void NamePage::describe(const PlayerInfo& player)
{
    m_ui->title->setText(shownName(player.name));
    m_ui->save->setText(isRemoved() ? tr("Bring back") : tr("Rename"));
    m_ui->remark->setText(player.id == firstPlayerId ? StorageText::firstPlayerStays() : QString());
}

void NamePage::present(const PlayerInfo& player)
{
    describe(player);
    m_ui->name->setText(player.name);
    m_ui->name->selectAll();
    m_ui->name->setReadOnly(isRemoved());
    m_ui->remove->setVisible(player.id != firstPlayerId && !isRemoved());
    m_ui->erase->show();
    connect(m_ui->remove, &Button::clicked, this, [this, player] { askToRemove(player); });
    connect(m_ui->erase, &Button::clicked, this, [this, player] { askToErase(player); });
}

bool NamePage::isRemoved() const
{
    return m_player && !m_session.roster().isListed(m_player->id);
}

QString NamePage::workOf(const PlayerInfo& player)
{
    const PlayerFigures figures = m_session.figuresOf(player.id);
    if (figures.reading != Trouble::None)
        return tr("all their games and lessons");
    return RulesText::list({tr("%n finished game(s)", nullptr, figures.scores.tally({}).played()),
                            tr("%n lesson(s) passed", nullptr, summaryOf(figures.doneKeys).passed),
                            tr("any unfinished games")});
}

void NamePage::askToErase(const PlayerInfo& player)
{
    const Confirmation confirmation{
        tr("Erase %1 for good?").arg(shownName(player.name)),
        //: %1 is a list: "3 finished games, 2 lessons passed and any unfinished games".
        tr("This deletes the name and %1. It cannot be undone.").arg(workOf(player)), tr("Erase")};
    askToConfirm(*this, confirmation, [this, player] {
        if (const std::optional<Failure> failure = m_session.erase(player.id))
            refuse(*failure);
        else
            emit erased(player);
    });
}

void NamePage::askToRemove(const PlayerInfo& player)
{
    const Confirmation confirmation{
        tr("Remove %1?").arg(player.name),
        //: %1 is a list: "3 finished games, 2 lessons passed and any unfinished games".
        tr("This takes away %1. You can bring it all back under “Rename or remove”.")
            .arg(workOf(player)),
        tr("Remove")};
    askToConfirm(*this, confirmation, [this, player] {
        if (const std::optional<Failure> failure = m_session.roster().remove(player.id))
            refuse(*failure);
        else
            emit removed(player);
    });
}

void NamePage::showFace()
{
    // Whoever claims the work so far keeps its colour.
    const int next = isWorkUnclaimed() ? m_session.who().colour : m_session.roster().nextColour();
    m_ui->face->present(
        {.name = m_ui->name->text().trimmed(), .colour = m_player ? m_player->colour : next});
}

void NamePage::save()
{
    Roster& roster = m_session.roster();
    const Expected<QString> name = PlayerName::read(m_ui->name->text());
    const PlayerInfo subject = m_player.value_or(m_session.who());
    if (isRemoved()) {
        emit wantedBack(subject);
    } else if (m_claimant) {
        claimWork(*m_claimant);
    } else if (name && isWorkUnclaimed() && (!m_player || roster.find(*name))) {
        m_claimant = *name;
        reword();
        announce(*this, paragraph({m_ui->title->text(), m_ui->remark->text()}));
    } else if (!m_player) {
        addAfresh();
    } else if (const std::optional<Failure> failure =
                   roster.rename(subject.id, m_ui->name->text())) {
        refuse(*failure);
    } else {
        emit named(subject.id);
    }
}

void NamePage::addAfresh()
{
    if (const Expected<PlayerInfo> added = m_session.roster().add(m_ui->name->text()))
        emit arrived(added->id);
    else
        refuse(added.failure());
}

void NamePage::askWhoseWork(const QString& name)
{
    const PlayerFigures figures = m_session.figuresOf(firstPlayerId);
    const QString work =
        RulesText::list({tr("%n finished game(s)", nullptr, figures.scores.tally({}).played()),
                         tr("%n lesson(s) passed", nullptr, summaryOf(figures.doneKeys).passed)});
    const std::optional<PlayerInfo> known = m_session.roster().find(name);
    m_ui->title->setText(tr("Is the work so far yours, %1?").arg(name));
    //: %1 is "Player 1", and %2 "3 finished games and 2 lessons passed".
    m_ui->remark->setText(paragraph({tr("%1 has %2.").arg(shownName({}), work),
                                     known ? StorageText::nameTaken(known->name) : QString()}));
    m_ui->save->setText(tr("Yes, it is mine"));
    m_ui->afresh->setVisible(!known);
}

void NamePage::claimWork(const QString& name)
{
    if (const std::optional<PlayerInfo> known = m_session.roster().find(name)) {
        handNamelessWorkTo(m_session.disk().folder(playerFolder(known->id)), m_session.disk());
        emit arrived(known->id);
    } else if (const std::optional<Failure> failure =
                   m_session.roster().rename(firstPlayerId, name)) {
        refuse(*failure);
    } else {
        emit arrived(firstPlayerId);
    }
}

void NamePage::refuse(const Failure& failure)
{
    m_ui->remark->setForegroundRole(QPalette::Link);
    m_ui->remark->setText(failure.message());
    m_ui->name->setFocus();
    announce(*this, m_ui->remark->text());
}

} // namespace lastpick
