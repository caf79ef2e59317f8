#include "school/ui/set_work_sheet.h"

#include "lab/chart.h"
#include "nim/puzzle.h"
#include "school/lesson_plan.h"
#include "school/pupil_report.h"
#include "text/rules_text.h"
#include "ui_position_sheet.h"
#include "ui_set_work_sheet.h"
#include "widgets/accessibility.h"
#include "widgets/input.h"

#include <QKeyEvent>

namespace lastpick {

PositionSheet::PositionSheet(Dice& dice, QWidget* parent)
    : Sheet({54, 36}, parent), m_ui(std::make_unique<Ui::PositionSheet>())
{
    m_ui->setupUi(content());
    setAccessibleName(tr("A table to win"));
    QStringList names;
    for (const GameKind game : gameKinds)
        names << RulesText::gameName(game);
    m_ui->games->setOptions(names);
    m_ui->games->setCurrent(0);
    m_ui->rule->setLook(TextRole::Small, 2);
    connect(m_ui->games, &OptionBar::chosen, this,
            [this](int index) { m_ui->start->present(classicStart(gameKinds.at(index))); });
    connect(m_ui->start, &StartPanel::edited, this, &PositionSheet::showPieces);
    connect(m_ui->start, &StartPanel::surpriseWanted, this, [this, &dice] {
        m_ui->start->present(surpriseStart({m_ui->start->lastGoodStart()}, dice));
    });
    connect(m_ui->cancel, &Button::clicked, this, &Sheet::close);
    connect(m_ui->add, &Button::clicked, this, [this] {
        close();
        emit chosen(m_ui->start->lastGoodStart());
    });
    m_ui->start->present(classicStart(gameKinds.front()));
    open(m_ui->add);
}

PositionSheet::~PositionSheet() = default;

void PositionSheet::showPieces()
{
    const Expected<Position>& start = m_ui->start->start();
    const Position& shown = m_ui->start->lastGoodStart();
    m_ui->pieces->present({.position = shown, .start = shown, .whyLocked = accessibleName()});
    m_ui->rule->setForegroundRole(start ? QPalette::PlaceholderText : QPalette::Link);
    m_ui->rule->setText(start ? RulesText::rules(start->rules) : start.failure().message());
    m_ui->add->setEnabled(static_cast<bool>(start));
}

SetWorkSheet::SetWorkSheet(const SetWork& work, const ClassInfo& place, Dice& dice, QWidget* parent)
    : Sheet({60, 38}, parent), m_ui(std::make_unique<Ui::SetWorkSheet>())
{
    m_ui->setupUi(content());
    m_ui->heading->setLook(TextRole::Title);
    m_ui->heading->setText(place.id.isEmpty() ? tr("New work")
                                              : tr("New work for %1").arg(place.name));
    setAccessibleName(m_ui->heading->text());
    m_ui->remark->setLook(TextRole::Small, 2);
    m_ui->title->setMaxLength(SetWork::titleLimit);
    m_ui->plan->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    offerChoices();
    connect(m_ui->tasks, &QListWidget::itemChanged, this, &SetWorkSheet::followTick);
    connect(m_ui->plan, &QComboBox::activated, this, [this](int index) {
        if (index > 0)
            load(LessonPlan::all().at(index - 1).work());
    });
    connect(m_ui->addPosition, &Button::clicked, this, [this, &dice] {
        connect(new PositionSheet(dice, this), &PositionSheet::chosen, this,
                [this](const Position& start) { tick(Lesson::singleGame(start)); });
    });
    connect(m_ui->addCode, &Button::clicked, this, &SetWorkSheet::addCode);
    connect(m_ui->cancel, &Button::clicked, this, &Sheet::close);
    connect(m_ui->set, &Button::clicked, this, &SetWorkSheet::finish);
    load(work);
    open(m_ui->title);
}

SetWorkSheet::~SetWorkSheet() = default;

void SetWorkSheet::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event) && m_ui->code->hasFocus())
        addCode();
    else
        Sheet::keyPressEvent(event);
}

void SetWorkSheet::offerChoices()
{
    m_ui->plan->addItem(tr("Start from a lesson plan…"));
    for (const LessonPlan& plan : LessonPlan::all())
        m_ui->plan->addItem(plan.title);
    QList<Lesson> tasks = courseLessons();
    for (const TakeSet& takes : goodTakeSets())
        tasks << Lesson::chart({.takes = takes});
    for (const Lesson& task : std::as_const(tasks))
        m_ui->tasks->addLine(task.fullTitle(), SetWork::itemOf(task));
}

void SetWorkSheet::load(const SetWork& work)
{
    for (int row = 0; row < m_ui->tasks->count(); ++row)
        m_ui->tasks->item(row)->setCheckState(Qt::Unchecked);
    followTick(m_ui->tasks->item(0));
    for (const Lesson& task : work.tasks)
        tick(task);
    m_ui->title->setText(work.title);
    m_ui->reveal->setChecked(work.reveal == Reveal::On);
}

void SetWorkSheet::tick(const Lesson& task)
{
    const QString item = SetWork::itemOf(task);
    const QAbstractItemModel& lines = *m_ui->tasks->model();
    const QModelIndexList found =
        lines.match(lines.index(0, 0), Qt::UserRole, item, 1, Qt::MatchExactly);
    QListWidgetItem* line = found.isEmpty() ? m_ui->tasks->addLine(task.fullTitle(), item)
                                            : m_ui->tasks->item(found.first().row());
    line->setCheckState(Qt::Checked);
    m_ui->tasks->scrollToItem(line);
    announce(*this, line->text());
}

void SetWorkSheet::followTick(const QListWidgetItem* line)
{
    m_ticked.removeAll(line);
    if (line->checkState() == Qt::Checked)
        m_ticked << line;
    QStringList order;
    for (const QListWidgetItem* ticked : std::as_const(m_ticked))
        order << QString::number(order.size() + 1) + ". " + ticked->text();
    m_ui->remark->setForegroundRole(order.isEmpty() ? QPalette::PlaceholderText
                                                    : QPalette::WindowText);
    m_ui->remark->setText(order.isEmpty()
                              ? tr("Pupils see the work in the order in which you tick it.")
                              : order.join("   "));
}

bool SetWorkSheet::addCode()
{
    if (m_ui->code->text().trimmed().isEmpty())
        return true;
    const Expected<Lesson> task = SetWork::readItem(m_ui->code->text());
    if (!task) {
        refuse(task.failure());
        m_ui->code->setFocus();
        return false;
    }
    tick(*task);
    m_ui->code->clear();
    return true;
}

void SetWorkSheet::finish()
{
    if (!addCode())
        return;
    QStringList items;
    for (const QListWidgetItem* line : std::as_const(m_ticked))
        items << line->data(Qt::UserRole).toString();
    const Expected<SetWork> work = SetWork::make(
        m_ui->title->text(), items, m_ui->reveal->isChecked() ? Reveal::On : Reveal::Off);
    if (!work) {
        refuse(work.failure());
        return;
    }
    close();
    emit finished(*work);
}

void SetWorkSheet::refuse(const Failure& failure)
{
    m_ui->remark->setForegroundRole(QPalette::Link);
    m_ui->remark->setText(failure.message());
    announce(*this, failure.message());
}

} // namespace lastpick
