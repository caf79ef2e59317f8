#include "school/ui/markbook.h"

#include "learn/ui/round_view.h"
#include "school/ui/teacher_page.h"
#include "store/player_name.h"
#include "store/text_file.h"
#include "text/keys.h"
#include "text/rules_text.h"
#include "widgets/prompts.h"

#include <QKeyEvent>
#include <QMenu>
#include <QSettings>

namespace lastpick {
namespace {

/// What this computer's spreadsheet splits a CSV file at.
QChar listSeparator()
{
#ifdef Q_OS_WIN
    const QSettings region(R"(HKEY_CURRENT_USER\Control Panel\International)",
                           QSettings::NativeFormat);
    return (region.value("sList").toString() + u',').front();
#else
    // Other systems have no such setting, and their spreadsheets go by the decimal point.
    return QLocale::system().decimalPoint() == "," ? u';' : u',';
#endif
}

} // namespace

Markbook::Markbook(TeacherPage& page) : m_page(page)
{
    m_ui.setupUi(this);
    m_ui.begun->setForegroundRole(QPalette::PlaceholderText);
    m_ui.begun->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_ui.empty->setLook(TextRole::Title, 2);
    m_ui.chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_ui.panelCard->hide();
    connect(&m_ui.grid->classModel(), &ClassModel::updated, this, &Markbook::present);
    connect(&page.session().roster(), &Roster::changed, this, &Markbook::present,
            Qt::QueuedConnection);
    connect(m_ui.chooser, &QComboBox::activated, this,
            [this] { showColumns(m_ui.chooser->currentData().toString()); });
    connect(m_ui.grid, &ClassGrid::clicked, this, [this] {
        m_ui.panelCard->show();
        showCell();
    });
    connect(m_ui.grid->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &Markbook::showCell);
    connect(m_ui.panel, &CellPanel::closed, m_ui.panelCard, &QWidget::hide);
    connect(m_ui.panel, &CellPanel::projectorWanted, this, [this](const Position& position) {
        openProjector(position, m_page.appearance(), m_page);
    });
    connectActions();
    present();
}

void Markbook::setTab(Tab tab)
{
    m_tab = tab;
    showColumns({});
}

void Markbook::showColumns(const QString& id)
{
    m_wantedId = id;
    present();
}

int Markbook::stuckCount() const
{
    const auto isStuck = [](const PupilReport& pupil) { return !pupil.stuck().isEmpty(); };
    return static_cast<int>(std::ranges::count_if(report().pupils(), isStuck));
}

void Markbook::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(event->key() == Qt::Key_Escape && m_ui.panelCard->isVisible());
    if (event->isAccepted())
        m_ui.panelCard->hide();
}

ClassReport& Markbook::report() const
{
    return m_ui.grid->classModel().report();
}

void Markbook::connectActions()
{
    connect(m_ui.setWork, &Button::clicked, this, [this] { m_page.askToSetWork({}); });
    connect(m_ui.collect, &Button::clicked, this, [this] { m_page.collect({}); });
    connect(m_ui.save, &Button::clicked, this, &Markbook::askToSaveTable);
    auto* menu = new QMenu(this);
    menu->addAction(tr("Save as a file…"), this, &Markbook::askToSaveWork)
        ->setObjectName("saveWork");
    m_copyWork = menu->addAction(tr("Set it for a class…"), this, &Markbook::askToCopyWork);
    m_copyWork->setObjectName("copyWork");
    const auto withdraw = [this] {
        WorkBoard(m_page.session())
            .withdraw(m_columns.work.value_or(SetWork{}), m_page.currentClass().id);
        m_page.showResult(tr("The work was taken back. What pupils have done stays."));
    };
    menu->addAction(tr("Take it back"), this, withdraw)->setObjectName("withdrawWork");
    m_ui.more->setMenu(menu);
}

QList<Markbook::ColumnSet> Markbook::columnSets() const
{
    QList<ColumnSet> all;
    if (m_tab == Tab::Work) {
        for (const SetWork& work : WorkBoard(m_page.session()).ofClass(m_page.currentClass().id))
            all.prepend({work.id(), work.title, work.tasks, work});
        return all;
    }
    for (const GameKind game : gameKinds) {
        QList<Lesson> lessons = courseLessons();
        lessons.removeIf([game](const Lesson& lesson) { return lesson.game() != game; });
        all.append({keyOf(game), RulesText::gameName(game), lessons});
    }
    all.append({"lab", tr("Lab"), report().pileCharts()});
    return all;
}

int Markbook::stuckIn(const QList<Lesson>& lessons) const
{
    const auto isStuck = [&](const PupilReport& pupil) { return pupil.isStuckIn(lessons); };
    return static_cast<int>(std::ranges::count_if(report().pupils(), isStuck));
}

void Markbook::present()
{
    m_ui.grid->classModel().setPupils(m_page.session(), m_page.pupils());
    const QList<ColumnSet> all = columnSets();
    QStringList titles;
    qsizetype chosen = std::ranges::find(all, m_wantedId, &ColumnSet::id) - all.begin();
    for (const ColumnSet& columns : all) {
        const int stuck = stuckIn(columns.lessons);
        // Until the teacher chooses, the courses follow those who need help.
        if (chosen == all.size() && stuck > 0 && !columns.work)
            chosen = titles.size();
        titles << (stuck > 0 ? columns.title + " · " + tr("%n need(s) help", nullptr, stuck)
                             : columns.title);
    }
    chosen = chosen < all.size() ? chosen : 0;
    // The entries are renamed in place, since the box may be open.
    while (m_ui.chooser->count() > all.size())
        m_ui.chooser->removeItem(0);
    for (int index = 0; index < all.size(); ++index) {
        if (index == m_ui.chooser->count())
            m_ui.chooser->addItem({});
        m_ui.chooser->setItemText(index, titles[index]);
        m_ui.chooser->setItemData(index, all[index].id);
    }
    m_ui.chooser->setCurrentIndex(static_cast<int>(chosen));
    m_columns = all.value(chosen);
    showAroundGrid();
    emit updated();
}

void Markbook::showAroundGrid()
{
    const QList<PupilReport>& pupils = report().pupils();
    const bool isWork = m_tab == Tab::Work;
    const bool hasGrid = !m_columns.lessons.isEmpty() && !pupils.isEmpty();
    const auto begun = std::ranges::count_if(
        pupils, [this](const PupilReport& pupil) { return pupil.hasBegun(m_columns.lessons); });
    m_ui.grid->classModel().setColumns(m_columns.lessons, m_columns.work);
    m_ui.chooser->setVisible(!m_columns.id.isEmpty());
    m_ui.chooser->setAccessibleName(isWork ? tr("Set work") : tr("Course"));
    m_ui.grid->setAccessibleName(m_columns.title);
    m_ui.grid->setVisible(hasGrid);
    m_ui.empty->setVisible(!hasGrid);
    m_ui.empty->setText(pupils.isEmpty() ? tr("There are no pupils here yet.")
                                         : tr("No work is set yet."));
    m_ui.begun->setText(hasGrid ? tr("Begun: %1 of %2").arg(begun).arg(pupils.size()) : QString());
    m_ui.setWork->setVisible(m_page.currentClass().status == Status::Listed);
    m_ui.more->setVisible(m_columns.work.has_value());
    m_copyWork->setVisible(!m_page.otherClasses().isEmpty());
    m_ui.save->setText(isWork ? tr("Save the marks…") : tr("Save the table…"));
    m_ui.save->setEnabled(hasGrid && std::ranges::all_of(pupils, &PupilReport::isLoaded));
    showCell();
}

void Markbook::showCell()
{
    const GridCell cell = GridCell::at(m_ui.grid->currentIndex());
    if (cell.pupil == nullptr)
        m_ui.panelCard->hide();
    else if (!m_ui.panelCard->isHidden())
        m_ui.panel->present(*cell.pupil, cell.lesson);
}

void Markbook::askToSaveTable()
{
    const FileKind csv{tr("Save the table"), tr("Table for a spreadsheet"), "csv"};
    //: The name suggested for the table's file.
    const QString subject = m_columns.work ? m_columns.title : tr("progress");
    const QString name = PlayerName::forFile(m_page.currentClass().name + u' ' + subject);
    const auto save = [this, work = m_columns.work](const QString& path) {
        const QByteArray table =
            work ? report().marksCsv(*work, listSeparator()) : report().lessonsCsv(listSeparator());
        m_page.showResult(tr("Saved as %1.").arg(QFileInfo(path).fileName()),
                          TextFile::write(path, table));
    };
    askForFileToSave(*this, m_page.session().settings(), csv, name, save);
}

void Markbook::askToSaveWork()
{
    const SetWork work = m_columns.work.value_or(SetWork{});
    const auto save = [this, work](const QString& path) {
        m_page.showResult(
            tr("Saved as %1. Pupils open it with a double click.").arg(QFileInfo(path).fileName()),
            work.save(path));
    };
    askForFileToSave(*this, m_page.session().settings(),
                     {tr("Set work"), tr("Last Pick files"), "lastpick"},
                     PlayerName::forFile(work.className + u' ' + work.title), save);
}

void Markbook::askToCopyWork()
{
    Choices choices{tr("Which class gets this work too?"), tr("Set this work"),
                    m_page.otherClasses()};
    choices.most = static_cast<int>(choices.options.size());
    const auto set = [this, work = m_columns.work.value_or(SetWork{})](const QStringList& ids) {
        for (const QString& id : ids)
            WorkBoard(m_page.session()).set(work, id);
        m_page.showResult(tr("The work is set there too."));
    };
    connect(new ChoiceSheet(choices, &m_page), &ChoiceSheet::chosen, this, set);
}

} // namespace lastpick
