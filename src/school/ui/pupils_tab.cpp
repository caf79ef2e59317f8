#include "school/ui/pupils_tab.h"

#include "school/near_name.h"
#include "school/pin.h"
#include "school/ui/class_list_sheet.h"
#include "school/ui/teacher_page.h"
#include "text/rules_text.h"
#include "widgets/accessibility.h"
#include "widgets/prompts.h"

namespace lastpick {
namespace {

// What can be chosen besides a pupil, when work is given away.
constexpr QLatin1String newPupilOption("new");
constexpr QLatin1String nobodyOption("nobody");

/// Whether a player can get a pupil's work: they are somebody else, and have a name.
bool isOtherPupil(const PlayerInfo& player, const PlayerInfo& pupil)
{
    return player.id != pupil.id && !player.name.isEmpty();
}

/// Every listed player but one as an option: those of their class first, and then the others.
QList<Option> otherPupils(Roster& roster, const PlayerInfo& pupil)
{
    const Classes classes(roster);
    QList<ClassInfo> groups = classes.list() << ClassInfo{};
    std::ranges::stable_partition(groups,
                                  [&](const auto& each) { return each.id == pupil.classId; });
    QList<Option> options;
    for (const ClassInfo& group : std::as_const(groups)) {
        const QString suffix =
            group.id == pupil.classId ? "" : " (" + Classes::titleOf(group) + ')';
        for (const PlayerInfo& other : classes.pupils(group.id)) {
            if (isOtherPupil(other, pupil))
                options.append({other.id, other.name + suffix});
        }
    }
    return options;
}

} // namespace

PupilsTab::PupilsTab(TeacherPage& page) : m_page(page)
{
    m_ui.setupUi(this);
    m_ui.name->setLook(TextRole::Title);
    m_ui.caption->setLook(TextRole::Body, 2);
    m_ui.scroller->viewport()->setAutoFillBackground(false);
    m_ui.logs->setAutoFillBackground(false);
    m_ui.detailCard->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_ui.undo->hide();
    connect(&roster(), &Roster::changed, this, &PupilsTab::listPupils, Qt::QueuedConnection);
    connect(m_ui.pupils, &NameList::currentRowChanged, this, &PupilsTab::showPupil);
    connectPupilActions();
    connectClassActions();
    listPupils();
}

void PupilsTab::connectPupilActions()
{
    connect(m_ui.rename, &Button::clicked, this, [this] {
        askForName(*this, tr("The pupil’s name:"), pupil().name,
                   [this, id = pupil().id](const QString& name) {
                       m_page.showResult({}, roster().rename(id, name));
                   });
    });
    connect(m_ui.move, &Button::clicked, this, &PupilsTab::askToMove);
    connect(m_ui.join, &Button::clicked, this, &PupilsTab::askToJoin);
    connect(m_ui.remove, &Button::clicked, this, [this] {
        roster().remove(pupil().id);
        m_page.showResult(tr("%1 was removed. Their work is kept.").arg(shownName(pupil().name)));
    });
    connect(m_ui.restore, &Button::clicked, this, [this] {
        m_page.showResult(tr("%1 is back.").arg(shownName(pupil().name)),
                          roster().restore(pupil().id));
    });
    connect(m_ui.erase, &Button::clicked, this, [this] {
        askToErase(shownName(pupil().name),
                   [this, id = pupil().id] { return roster().erase({id}); });
    });
    connect(m_ui.accept, &Button::clicked, this, [this] { m_work->acceptLoss(); });
}

void PupilsTab::connectClassActions()
{
    const QString id = m_page.currentClass().id;
    connect(m_ui.add, &Button::clicked, this, &PupilsTab::askToAdd);
    connect(m_ui.undo, &Button::clicked, this, [this] {
        m_ui.undo->hide();
        m_page.showResult(tr("The list was taken back."), roster().erase(roster().lastAdded()));
    });
    connect(m_ui.renameClass, &Button::clicked, this, [this, id] {
        askForName(*this, tr("The name of the class:"), m_page.currentClass().name,
                   [this, id](const QString& name) {
                       m_page.showResult({}, Classes(roster()).rename(id, name));
                   });
    });
    connect(m_ui.archive, &Button::clicked, this, [this, id] {
        Classes(roster()).archive(id);
        m_page.showClass(id);
        m_page.showResult(tr("The class is archived, and its pupils’ work is kept."));
    });
    connect(m_ui.restoreClass, &Button::clicked, this, [this, id] {
        m_page.showResult({}, Classes(roster()).restore(id));
        m_page.showClass(id);
    });
    connect(m_ui.eraseClass, &Button::clicked, this, [this, id] {
        askToErase(m_page.currentClass().name, [this, id] { return Classes(roster()).erase(id); });
    });
}

Roster& PupilsTab::roster() const
{
    return m_page.session().roster();
}

PlayerInfo PupilsTab::pupil() const
{
    return roster().info(m_ui.pupils->currentId()).value_or(PlayerInfo{});
}

void PupilsTab::listPupils()
{
    const ClassInfo shown = m_page.currentClass();
    const QString chosenId = m_ui.pupils->currentId();
    QSignalBlocker blocker(m_ui.pupils);
    const auto addGroup = [this](const QString& heading, const QList<PlayerInfo>& players) {
        if (!players.isEmpty() && !heading.isEmpty())
            m_ui.pupils->addHeading(heading);
        for (const PlayerInfo& player : players) {
            const bool waits = player.status == Status::Unassigned;
            m_ui.pupils->addPlayer(player, waits ? waitingText(player) : shownName(player.name));
        }
    };
    m_ui.pupils->clear();
    addGroup(tr("Whose is this?"), Classes(roster()).members(shown.id, Status::Unassigned));
    addGroup(m_ui.pupils->count() > 0 ? tr("Pupils") : QString(), m_page.pupils());
    addGroup(tr("Removed"), Classes(roster()).members(shown.id, Status::Removed));
    m_ui.pupils->choose(chosenId);
    blocker.unblock();
    const bool isArchived = shown.status == Status::Archived;
    m_ui.add->setVisible(!isArchived);
    m_ui.add->setDefault(m_page.pupils().isEmpty());
    for (Button* button : {m_ui.renameClass, m_ui.archive})
        button->setVisible(!isArchived && !shown.id.isEmpty());
    for (Button* button : {m_ui.restoreClass, m_ui.eraseClass})
        button->setVisible(isArchived);
    showPupil();
}

QString PupilsTab::waitingText(const PlayerInfo& unassigned) const
{
    if (unassigned.name.isEmpty())
        return tr("Work without a name");
    if (!roster().find(unassigned.name, unassigned.classId).isEmpty())
        //: %1 is the name on a hand-in, which a pupil of the class has too.
        return tr("“%1”, perhaps a second one").arg(unassigned.name);
    const std::optional<PlayerInfo> nearest = nearestPupil(unassigned.name, m_page.pupils());
    //: %1 is the name on a hand-in, and %2 the pupil whom it may mean.
    return nearest ? tr("“%1”: %2?").arg(unassigned.name, nearest->name)
                   : tr("“%1”").arg(unassigned.name);
}

void PupilsTab::showPupil()
{
    const PlayerInfo chosen = pupil();
    const bool isListed = !chosen.id.isEmpty() && chosen.status == Status::Listed;
    const bool waits = chosen.status == Status::Unassigned;
    const QString name = chosen.id.isEmpty() ? QString() : shownName(chosen.name);
    m_ui.name->setText(waits ? waitingText(chosen) : name);
    const auto isAnother = [&](const PlayerInfo& other) { return isOtherPupil(other, chosen); };
    m_ui.join->setVisible(isListed && std::ranges::any_of(roster().list(), isAnother));
    for (Button* button : {m_ui.rename, m_ui.remove})
        button->setVisible(isListed);
    m_ui.move->setVisible(!chosen.name.isEmpty() && (isListed || chosen.status == Status::Archived)
                          && !Classes(roster()).list().isEmpty());
    for (Button* button : {m_ui.restore, m_ui.erase})
        button->setVisible(chosen.status == Status::Removed);
    if (!m_work || m_work->playerId() != chosen.id) {
        m_work = chosen.id.isEmpty() ? nullptr : std::make_unique<PlayerWork>(roster(), chosen.id);
        if (m_work)
            connect(m_work.get(), &PlayerWork::changed, this, &PupilsTab::listWork);
    }
    listWork();
}

void PupilsTab::listWork()
{
    while (const QLayoutItem* row = m_ui.logRows->takeAt(0)) {
        if (QWidget* widget = row->widget()) {
            widget->hide();
            widget->deleteLater();
        }
        delete row;
    }
    // All that came in one file is given away together.
    std::map<QString, std::pair<QList<WorkLog>, Facts>> groups;
    for (const auto& [log, folder] : m_work ? m_work->parts() : QList<PlayerWork::Part>()) {
        auto& [logs, facts] =
            groups[log.source ? "1" + log.source->file : "0" + log.partnerId + log.id];
        logs << log;
        merge(facts, folder->facts());
    }
    for (const auto& [order, group] : groups) {
        if (!group.second.isEmpty() || group.first.first().source)
            addWorkRow(group.first, group.second);
    }
    showCaption();
    m_ui.logRows->addStretch();
}

void PupilsTab::showCaption()
{
    const bool waits = pupil().status == Status::Unassigned;
    const bool hasWork = m_ui.logRows->count() > 0;
    const std::optional<Failure> failure = m_work ? m_work->failure() : std::nullopt;
    QString caption = hasWork ? tr("This work counts for them:") : tr("No work yet.");
    if (!m_work || waits)
        caption =
            waits ? tr("This work counts for nobody yet.") : tr("There are no pupils here yet.");
    m_ui.caption->present(caption, failure ? failure->message() : QString());
    m_ui.accept->setVisible(m_work && m_work->isDamaged());
}

void PupilsTab::addWorkRow(const QList<WorkLog>& logs, const Facts& facts)
{
    const WorkLog& log = logs.first();
    //: %1 is a file, after the folder that it lay in.
    QString origin = log.source ? tr("Handed in: %1").arg(log.source->file) : tr("Done here");
    const QString otherId = log.ownerId == pupil().id ? log.partnerId : log.ownerId;
    if (const std::optional<PlayerInfo> other = roster().info(otherId))
        //: %1 is "Done here" or "Handed in: …", and %2 another pupil.
        origin = tr("%1, with %2").arg(origin, shownName(other->name));
    const auto passed = static_cast<int>(factsUnder(facts, keys::passed()).size()
                                         + factsUnder(facts, keys::passedInPair()).size());
    auto* row = new QWidget(m_ui.logs);
    Ui::WorkRow ui;
    ui.setupUi(row);
    ui.origin->setLook(TextRole::Strong);
    ui.origin->setText(origin);
    ui.amount->setLook(TextRole::Small);
    ui.amount->present(
        RulesText::list({tr("%n finished game(s)", nullptr, scoresFrom(facts).tally({}).played()),
                         tr("%n lesson(s) passed", nullptr, passed)}));
    ui.give->setDefault(pupil().status == Status::Unassigned);
    ui.give->setAccessibleDescription(SpokenText::titled(origin, ui.amount->text()));
    connect(ui.give, &Button::clicked, this, [this, logs] { askToGive(logs); });
    m_ui.logRows->addWidget(row);
}

void PupilsTab::askToGive(const QList<WorkLog>& logs)
{
    const PlayerInfo from = pupil();
    const bool waits = from.status == Status::Unassigned;
    Choices choices{tr("Whose work is this? Tick one pupil, or two."), tr("Give"),
                    otherPupils(roster(), from), 2};
    if (const auto nearest = waits ? nearestPupil(from.name, m_page.pupils()) : std::nullopt) {
        choices.options.removeIf([&](const Option& option) { return option.id == nearest->id; });
        choices.options.prepend({nearest->id, nearest->name, true});
    }
    if (!waits) {
        choices.options.prepend({from.id, shownName(from.name)});
        choices.options.prepend({nobodyOption, tr("Nobody for now")});
    }
    choices.options.insert(std::min<qsizetype>(1, choices.options.size()),
                           {newPupilOption, tr("A new pupil…")});
    connect(new ChoiceSheet(choices, &m_page), &ChoiceSheet::chosen, this,
            [this, logs, from](const QStringList& ids) { give(logs, from, ids); });
}

void PupilsTab::give(const QList<WorkLog>& logs, const PlayerInfo& from, QStringList ids)
{
    if (ids.removeAll(newPupilOption) > 0) {
        const QString name = logs.first().source.value_or(LogSource{}).name;
        askForName(*this, tr("The pupil’s name:"), name,
                   [this, logs, from, ids](const QString& typed) {
                       if (const Expected<PlayerInfo> added = roster().add(typed, from.classId))
                           give(logs, from, ids + QStringList{added->id});
                       else
                           m_page.showResult({}, added.failure());
                   });
        return;
    }
    ids.removeAll(nobodyOption);
    QStringList names;
    for (const QString& id : std::as_const(ids))
        names << shownName(roster().info(id).value_or(PlayerInfo{}).name);
    if (ids.isEmpty())
        roster().set({{keys::classOf(ids.emplace_back(randomId())), from.classId}});
    roster().give(logs, from.id, ids.first(), ids.value(1));
    m_page.showResult(names.isEmpty()
                          ? tr("The work waits under “Whose is this?”.")
                          : tr("The work now counts for %1.").arg(RulesText::list(names)));
}

void PupilsTab::askToMove()
{
    const PlayerInfo moved = pupil();
    Choices choices{tr("Move %1 to which class?").arg(moved.name), tr("Move"),
                    m_page.otherClasses()};
    if (!moved.classId.isEmpty())
        choices.options.append({{}, Classes::titleOf({})});
    const auto move = [this, moved](const QStringList& ids) {
        m_page.showResult(tr("%1 has moved.").arg(moved.name),
                          roster().rename(moved.id, moved.name, ids.first()));
    };
    connect(new ChoiceSheet(choices, &m_page), &ChoiceSheet::chosen, this, move);
}

void PupilsTab::askToJoin()
{
    const PlayerInfo entry = pupil();
    const Choices choices{tr("%1 is the same child as…").arg(shownName(entry.name)), tr("Join"),
                          otherPupils(roster(), entry)};
    const auto join = [this, entry](const QStringList& ids) {
        if (const std::optional<PlayerInfo> other = roster().info(ids.first())) {
            roster().join(entry.id, *other);
            m_page.showResult(tr("The work now counts for %1.").arg(other->name));
        }
    };
    connect(new ChoiceSheet(choices, &m_page), &ChoiceSheet::chosen, this, join);
}

void PupilsTab::askToAdd()
{
    new ClassListSheet(m_page, m_page.currentClass().name, [&page = m_page](const auto& players) {
        // The list may have made its own class, whose tabs then replace this one.
        page.showClass(players.first().classId);
        page.findChild<PupilsTab*>()->m_ui.undo->show();
        page.showResult(
            tr("Added %n pupil(s). The first is “%1”.", nullptr, static_cast<int>(players.size()))
                .arg(players.first().name));
    });
}

void PupilsTab::askToErase(const QString& name,
                           const std::function<std::optional<Failure>()>& erase)
{
    if (!Pin(m_page.session()).isSet()) {
        m_page.showResult({}, Failure{[] { return tr("Erasing needs a PIN."); }});
        return;
    }
    const auto goAhead = [this, name, erase] {
        m_page.showResult(tr("%1 was erased.").arg(name), erase());
    };
    askToChoose(*this,
                {tr("Erase %1 for good?").arg(name),
                 tr("This deletes every name and all the work. It cannot be undone.")},
                {{tr("Erase"), goAhead}});
}

} // namespace lastpick
