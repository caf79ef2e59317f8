#include "school/ui/set_work_sheet.h"

#include "nim/puzzle.h"
#include "school/lesson_plan.h"
#include "school/pupil_report.h"
#include "text/rules_text.h"
#include "widgets/accessibility.h"
#include "widgets/input.h"

#include <QKeyEvent>

namespace lastpick {
namespace {

/// Where a teacher chooses a position by its pieces, for pupils to win against Perfect.
class PositionSheet : public Sheet {
public:
    /// Opens on the usual start of the first game. Add closes it, and hands the position on.
    PositionSheet(Dice& dice, QWidget* parent, const std::function<void(const Position&)>& use)
        : Sheet({54, 36}, parent)
    {
        m_ui.setupUi(content());
        setAccessibleName(SetWorkSheet::tr("A table to win"));
        QStringList names;
        for (const GameKind game : gameKinds)
            names << RulesText::gameName(game);
        m_ui.games->setOptions(names);
        m_ui.games->setCurrent(0);
        m_ui.rule->setLook(TextRole::Small, 2);
        connect(m_ui.games, &OptionBar::chosen, this,
                [this](int index) { m_ui.start->present(classicStart(gameKinds.at(index))); });
        connect(m_ui.start, &StartPanel::edited, this, &PositionSheet::showPieces);
        connect(m_ui.start, &StartPanel::surpriseWanted, this, [this, &dice] {
            m_ui.start->present(surpriseStart({m_ui.start->lastGoodStart()}, dice));
        });
        connect(m_ui.cancel, &Button::clicked, this, &Sheet::close);
        connect(m_ui.add, &Button::clicked, this, [this, use] {
            close();
            use(m_ui.start->lastGoodStart());
        });
        m_ui.start->present(classicStart(gameKinds.front()));
        open(m_ui.add);
    }

private:
    /// Shows the pieces and their rule or, with Add disabled, what is wrong.
    void showPieces()
    {
        const Expected<Position>& start = m_ui.start->start();
        const Position& shown = m_ui.start->lastGoodStart();
        m_ui.pieces->present({.position = shown, .start = shown, .whyLocked = accessibleName()});
        m_ui.rule->present(RulesText::rules(shown.rules), start.problem());
        m_ui.add->setEnabled(static_cast<bool>(start));
    }

    Ui::PositionSheet m_ui{};
};

} // namespace

SetWorkSheet::SetWorkSheet(const SetWork& work, const ClassInfo& forClass, Dice& dice,
                           QWidget* parent)
    : Sheet({60, 38}, parent)
{
    m_ui.setupUi(content());
    m_ui.heading->setLook(TextRole::Title);
    m_ui.heading->setText(forClass.id.isEmpty() ? tr("New work")
                                                : tr("New work for %1").arg(forClass.name));
    setAccessibleName(m_ui.heading->text());
    m_ui.remark->setLook(TextRole::Small, 2);
    m_ui.title->setMaxLength(SetWork::titleLimit);
    m_ui.plan->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    connect(m_ui.tasks, &QListWidget::itemChanged, this, &SetWorkSheet::showOrder);
    offerChoices();
    connect(m_ui.plan, &QComboBox::activated, this, [this](int index) {
        if (index > 0)
            load(LessonPlan::all().at(index - 1).work());
    });
    connect(m_ui.addPosition, &Button::clicked, this, [this, &dice] {
        new PositionSheet(dice, this,
                          [this](const Position& start) { tick(Lesson::singleGame(start)); });
    });
    connect(m_ui.addCode, &Button::clicked, this, &SetWorkSheet::addCode);
    connect(m_ui.cancel, &Button::clicked, this, &Sheet::close);
    connect(m_ui.set, &Button::clicked, this, &SetWorkSheet::finish);
    load(work);
    open(m_ui.title);
}

void SetWorkSheet::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event) && m_ui.code->hasFocus())
        addCode();
    else
        Sheet::keyPressEvent(event);
}

void SetWorkSheet::offerChoices()
{
    m_ui.plan->addItem(tr("Start from a lesson plan…"));
    for (const LessonPlan& plan : LessonPlan::all())
        m_ui.plan->addItem(plan.title);
    for (const Lesson& task : usualTasks())
        m_ui.tasks->setOption({SetWork::itemOf(task), task.fullTitle()});
}

void SetWorkSheet::load(const SetWork& work)
{
    for (const QString& item : m_ui.tasks->ticked())
        m_ui.tasks->setOption({item});
    for (const Lesson& task : work.tasks)
        tick(task);
    m_ui.title->setText(work.title);
    m_ui.reveal->setChecked(work.reveal == Reveal::On);
}

void SetWorkSheet::tick(const Lesson& task)
{
    const auto* line = m_ui.tasks->setOption({SetWork::itemOf(task), task.fullTitle(), true});
    m_ui.tasks->scrollToItem(line);
    announce(*this, line->text());
}

void SetWorkSheet::showOrder()
{
    QStringList order;
    for (const QString& title : m_ui.tasks->ticked(Qt::DisplayRole))
        order << QString::number(order.size() + 1) + ". " + title;
    m_ui.remark->setForegroundRole(order.isEmpty() ? QPalette::PlaceholderText
                                                   : QPalette::WindowText);
    m_ui.remark->setText(order.isEmpty()
                             ? tr("Pupils see the work in the order in which you tick it.")
                             : order.join("   "));
}

bool SetWorkSheet::addCode()
{
    if (m_ui.code->text().trimmed().isEmpty())
        return true;
    const Expected<Lesson> task = SetWork::readItem(m_ui.code->text());
    if (!task) {
        m_ui.remark->present({}, task.problem());
        m_ui.code->setFocus();
        return false;
    }
    tick(*task);
    m_ui.code->clear();
    return true;
}

void SetWorkSheet::finish()
{
    if (!addCode())
        return;
    const Expected<SetWork> work =
        SetWork::make(m_ui.title->text(), m_ui.tasks->ticked(),
                      m_ui.reveal->isChecked() ? Reveal::On : Reveal::Off);
    if (!work) {
        m_ui.remark->present({}, work.problem());
        return;
    }
    close();
    emit finished(*work);
}

} // namespace lastpick
