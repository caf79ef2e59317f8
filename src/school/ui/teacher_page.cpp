#include "school/ui/teacher_page.h"

#include "school/ui/collect_sheet.h"
#include "school/ui/markbook.h"
#include "school/ui/paper_tab.h"
#include "school/ui/pin_sheet.h"
#include "school/ui/pupils_tab.h"
#include "school/ui/set_work_sheet.h"
#include "widgets/accessibility.h"
#include "widgets/painting.h"

#include <QDropEvent>
#include <QMimeData>
#include <QPainter>
#include <QScrollArea>

namespace lastpick {
namespace {

/// A shared drive tells nobody of a change. Only a record that is new is then read.
constexpr std::chrono::seconds timeBetweenSyncs{2};

/// The colour of the page's side.
QColor sideColour()
{
    return theme().felt({QColor(0x1f2d27), QColor(0x1f2d27)}).centre;
}

/// The pupils of a class. Player 1 is on every list, and is left out while they have no files.
QList<PlayerInfo> visiblePupils(Roster& roster, const QString& classId)
{
    QList<PlayerInfo> pupils = Classes(roster).pupils(classId);
    if (roster.list().size() > 1 || roster.isSchool()) {
        pupils.removeIf([&](const PlayerInfo& pupil) { return roster.logsOf(pupil.id).isEmpty(); });
    }
    return pupils;
}

} // namespace

TeacherPage::TeacherPage(Session& session, const Appearance& appearance, Seed seed, QWidget* parent)
    : Sheet({}, parent), m_session(session), m_appearance(appearance), m_dice(seed)
{
    // The page fills the window, and has no use for a sheet's card.
    findChild<QScrollArea*>()->hide();
    m_ui.setupUi(this);
    setAccessibleName(m_ui.heading->text());
    setAcceptDrops(true);
    setUpLabels();
    m_ui.tabs->setOptions({tr("Work"), tr("Lessons"), tr("Pupils"), tr("Paper")});
    connect(m_ui.tabs, &OptionBar::chosen, this, &TeacherPage::showTab);
    connectSide();
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, &session, &Session::refresh);
    timer->start(timeBetweenSyncs);
    session.refresh();
    const QList<ClassInfo> classes = Classes(session.roster()).list();
    showClass(session.who().classId.isEmpty() ? classes.value(0).id : session.who().classId);
    open(m_ui.classes);
}

ClassInfo TeacherPage::currentClass() const
{
    return Classes(m_session.roster()).info(m_classId.value_or(QString()));
}

QList<PlayerInfo> TeacherPage::pupils() const
{
    return visiblePupils(m_session.roster(), currentClass().id);
}

QList<Option> TeacherPage::otherClasses() const
{
    QList<Option> options;
    for (const ClassInfo& each : Classes(m_session.roster()).list()) {
        if (each.id != currentClass().id)
            options.append({each.id, each.name});
    }
    return options;
}

void TeacherPage::collect(const QStringList& paths)
{
    if (!m_collectSheet || m_collectSheet->isHidden()) {
        closeSheets(*this);
        m_collectSheet = new CollectSheet(m_session, currentClass().id, this);
        connect(m_collectSheet, &CollectSheet::playerWanted, this, [this](const QString& id) {
            m_session.switchTo(id);
            close();
        });
    }
    m_collectSheet->add(paths);
}

void TeacherPage::askToSetWork(const SetWork& work)
{
    const auto* sheet = new SetWorkSheet(work, currentClass(), m_dice, this);
    connect(sheet, &SetWorkSheet::finished, this, [this](const SetWork& chosen) {
        WorkBoard(m_session).set(chosen, currentClass().id);
        m_ui.tabs->setCurrent(Work);
        showTab();
        m_markbook->showColumns(chosen.id());
        showResult(
            tr("Pupils who share this data folder now find it in Learn. For others, choose “This "
               "work” and save it as a file."));
    });
}

void TeacherPage::withPin(const std::function<void()>& goOn)
{
    if (Pin(m_session).isSet())
        goOn();
    else
        connect(new PinSheet(m_session, PinSheet::Purpose::Choose, this), &PinSheet::accepted, this,
                goOn);
}

void TeacherPage::showClass(const QString& id)
{
    m_ui.past->setChecked(Classes(m_session.roster()).info(id).status == Status::Archived);
    listClasses(id);
}

void TeacherPage::showResult(const QString& message, const std::optional<Failure>& failure)
{
    m_ui.remark->setForegroundRole(failure ? QPalette::Link : QPalette::WindowText);
    m_ui.remark->setText(failure ? failure->message() : message);
    m_ui.remark->setVisible(!m_ui.remark->text().isEmpty());
    announce(*this, m_ui.remark->text());
}

void TeacherPage::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().page);
    painter.fillRect(m_ui.sidebar->geometry(), sideColour());
}

void TeacherPage::resizeEvent(QResizeEvent* /*event*/)
{
    m_ui.sidebar->setFixedWidth(theme().em(12));
    m_ui.side->setContentsMargins(QMargins() + theme().em(0.6));
    m_ui.sidebar->setPalette(theme().feltPalette());
}

bool TeacherPage::event(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        m_ui.sidebar->setPalette(theme().feltPalette());
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return Sheet::event(event);
    auto* drop = static_cast<QDropEvent*>(event);
    const QStringList paths = pathsIn(*drop->mimeData());
    // Never a move, which would make a file manager delete the files.
    drop->setDropAction(Qt::CopyAction);
    drop->setAccepted(!paths.isEmpty());
    if (event->type() == QEvent::Drop)
        collect(paths);
    return true;
}

void TeacherPage::setUpLabels()
{
    m_ui.heading->setLook(TextRole::Headline);
    m_ui.className->setLook(TextRole::Headline);
    m_ui.alarm->setLook(TextRole::Strong);
    m_ui.alarm->setForegroundRole(QPalette::Link);
    m_ui.folder->setLook(TextRole::Small, 3);
    // A path has no spaces to break at, so it is given invisible ones.
    const QString path = QDir::toNativeSeparators(m_session.dataFolder().path());
    m_ui.folder->present(
        tr("Data folder: %1")
            .arg(path)
            .replace(QDir::separator(), QDir::separator() + QString(QChar(0x200B))));
    m_ui.remark->setLook(TextRole::Small, 2);
}

void TeacherPage::connectSide()
{
    const auto relist = [this] { listClasses(m_ui.classes->currentId()); };
    // Queued, since a tab whose button changed the list may be among those that are replaced.
    connect(&m_session.roster(), &Roster::changed, this, relist, Qt::QueuedConnection);
    connect(m_ui.past, &Button::clicked, this, relist);
    connect(&m_session, &Session::noticesChanged, this, &TeacherPage::showAlarms);
    connect(m_ui.classes, &NameList::currentRowChanged, this, &TeacherPage::buildTabs);
    connect(m_ui.newClass, &Button::clicked, this,
            [this] { withPin([this] { askForNewClass(); }); });
    connect(m_ui.pin, &Button::clicked, this, [this] {
        connect(new PinSheet(m_session, PinSheet::Purpose::Choose, this), &PinSheet::accepted, this,
                [this] { showResult(tr("The PIN is set.")); });
    });
    connect(m_ui.leave, &Button::clicked, this, &Sheet::close);
}

void TeacherPage::listClasses(const QString& chosenId)
{
    Roster& roster = m_session.roster();
    const Classes classes(roster);
    const bool hasPast = !classes.list(Status::Archived).isEmpty();
    const bool showsPast = hasPast && m_ui.past->isChecked();
    m_ui.past->setVisible(hasPast);
    m_ui.past->setChecked(showsPast);
    m_ui.pin->setText(Pin(m_session).isSet() ? tr("Change the PIN…") : tr("Set a PIN…"));
    m_ui.leave->setText(Pin(m_session).isSet() ? tr("Lock and leave") : tr("Leave"));
    QSignalBlocker blocker(m_ui.classes);
    m_ui.classes->clear();
    for (const ClassInfo& each : classes.list(showsPast ? Status::Archived : Status::Listed))
        m_ui.classes->addClass(each.id, each.name, classes.pupils(each.id).size());
    const auto isInNone = [](const PlayerInfo& player) { return player.classId.isEmpty(); };
    const bool hasOthers = std::ranges::any_of(roster.index().players(), isInNone)
                           || !WorkBoard(m_session).ofClass({}).isEmpty();
    if (!showsPast && (hasOthers || m_ui.classes->count() == 0))
        m_ui.classes->addClass({}, classTitle({}), visiblePupils(roster, {}).size());
    m_ui.classes->choose(chosenId);
    blocker.unblock();
    buildTabs();
}

QString TeacherPage::classTitle(const ClassInfo& info) const
{
    return m_session.roster().index().classes().isEmpty() ? tr("Players") : Classes::titleOf(info);
}

void TeacherPage::buildTabs()
{
    const QString id = m_ui.classes->currentId();
    const bool isAnother = std::exchange(m_classId, id) != id;
    m_ui.className->setText(classTitle(currentClass()));
    if (!isAnother)
        return;
    while (m_ui.stack->count() > 0)
        delete m_ui.stack->widget(0);
    m_markbook = new Markbook(*this);
    connect(m_markbook, &Markbook::updated, this, &TeacherPage::showAlarms);
    m_ui.stack->addWidget(m_markbook);
    m_ui.stack->addWidget(new PupilsTab(*this));
    m_ui.stack->addWidget(new PaperTab(*this));
    const bool hasWork = !WorkBoard(m_session).ofClass(currentClass().id).isEmpty();
    if (pupils().isEmpty())
        m_ui.tabs->setCurrent(Pupils);
    else if (m_ui.tabs->current() < 0)
        m_ui.tabs->setCurrent(hasWork ? Work : Lessons);
    showTab();
}

void TeacherPage::showTab()
{
    const int tab = m_ui.tabs->current();
    // The first two tabs are one widget.
    m_ui.stack->setCurrentIndex(std::max(0, tab - 1));
    if (tab <= Lessons)
        m_markbook->setTab(tab == Work ? Markbook::Tab::Work : Markbook::Tab::Lessons);
    showResult({});
    showAlarms();
}

void TeacherPage::showAlarms()
{
    const int stuck = m_markbook ? m_markbook->stuckCount() : 0;
    m_ui.alarm->setText(stuck > 0 ? tr("%n need(s) help", nullptr, stuck) : QString());
    // The window's own notices lie under this page.
    if (const LazyText trouble = m_session.troubleText(); trouble && m_ui.remark->text().isEmpty())
        showResult({}, Failure{trouble});
}

void TeacherPage::askForNewClass()
{
    askForName(*this, tr("The name of the class:"), {}, [this](const QString& name) {
        const Expected<ClassInfo> added = Classes(m_session.roster()).findOrAdd(name);
        if (added)
            showClass(added->id);
        else
            showResult({}, added.failure());
    });
}

QStringList pathsIn(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace lastpick
