#include "school/ui/work_card.h"

#include "learn/progress.h"
#include "widgets/accessibility.h"
#include "widgets/painting.h"

#include <QPainter>

namespace lastpick {
namespace {

/// One task of set work, as a button with its number or its tick. The default one is gold.
class TaskTile : public Button {
public:
    /// The tile for a task, which is that many from the first, counting from 1.
    TaskTile(Lesson task, int number, PlayerWork& work, QWidget* parent)
        : Button(parent), m_task(std::move(task)), m_number(number), m_work(work)
    {
        setObjectName("task " + SetWork::itemOf(m_task));
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    }

    /// Room for a disc and two short lines.
    [[nodiscard]] QSize sizeHint() const override { return {theme().em(14), theme().em(4)}; }
    /// As narrow as can still be read.
    [[nodiscard]] QSize minimumSizeHint() const override
    {
        return {theme().em(8.2), theme().em(2.8)};
    }

protected:
    /// Draws the disc and the words.
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& look = theme();
        const QRectF face = insideFocusMark(rect());
        const QColor ink = isDefault() ? look.onGold : look.text;
        QPainter painter(this);
        paintRounded(painter, face, look.radius(), isDefault() ? look.gold : look.page,
                     underMouse() ? look.text : QColor(Qt::transparent));
        if (showsFocus(*this))
            paintFocusMark(painter, rect(), 1.2 * look.radius(), palette());
        QRectF disc(0, 0, look.em(1.8), look.em(1.8));
        disc.moveCenter({face.left() + look.em(1.35), face.center().y()});
        paintDisc(painter, disc);
        const QRectF words =
            face.adjusted(look.em(2.6), look.em(0.25), -look.em(0.3), -look.em(0.2));
        const int flags = Qt::AlignLeft | Qt::AlignVCenter;
        paintText(painter, words.adjusted(0, 0, 0, -0.6 * words.height()), m_task.course(),
                  {TextRole::Small, isDefault() ? ink : look.softText, flags});
        paintText(painter, words.adjusted(0, 0.36 * words.height(), 0, 0), m_task.title(),
                  {TextRole::Strong, ink, flags | Qt::TextWordWrap});
    }

private:
    /// Draws the task's number, or a tick once it is done.
    void paintDisc(QPainter& painter, const QRectF& disc) const
    {
        const bool isDone = Progress(m_work).isDone(m_task.rewardKey());
        paintPill(painter, disc, isDone ? theme().accent : theme().card);
        if (isDone)
            paintMark(painter, Mark::Tick, disc.marginsRemoved(QMarginsF() + disc.width() / 6),
                      theme().onAccent);
        else
            paintText(painter, disc, QString::number(m_number), {TextRole::Strong, theme().text});
    }

    Lesson m_task;
    int m_number;
    PlayerWork& m_work;
};

} // namespace

WorkCard::WorkCard(Session& session, QWidget* parent) : QWidget(parent), m_session(session)
{
    setAccessibleRole(*this, QAccessible::Grouping);
    m_ui.setupUi(this);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_ui.workTitle->setLook(TextRole::Title);
    m_ui.workCount->setForegroundRole(QPalette::PlaceholderText);
    m_ui.history->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_ui.scroller->viewport()->setAutoFillBackground(false);
    m_ui.tasks->setAutoFillBackground(false);
    connect(m_ui.handIn, &Button::clicked, this, &WorkCard::handInWanted);
    connect(m_ui.history, &QComboBox::activated, this, &WorkCard::showWork);
    connect(&session.roster(), &Roster::changed, this, &WorkCard::listWork);
    connect(&session.computerFolder(), &CachedFolder::changed, this, &WorkCard::listWork);
    connect(&session.player().work(), &PlayerWork::changed, this, &WorkCard::listWork);
    listWork();
}

QSize WorkCard::sizeHint() const
{
    return {theme().em(40), theme().em(8.2)};
}

QSize WorkCard::minimumSizeHint() const
{
    return {0, theme().em(7.4)};
}

void WorkCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintRing(painter, paintCard(painter, rect()), theme().radius(), theme().gold);
}

void WorkCard::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui.retranslateUi(this);
        showWork();
    }
}

void WorkCard::listWork()
{
    const auto workOf = [](const WorkReport& report) { return report.work; };
    QList<WorkReport> reports = WorkBoard(m_session).reportsOn(m_session.player().work());
    std::ranges::reverse(reports);
    const bool isSame = std::ranges::equal(reports, m_reports, {}, workOf, workOf);
    m_reports = reports;
    if (!isSame) {
        m_ui.history->clear();
        for (const WorkReport& report : std::as_const(reports))
            m_ui.history->addItem(report.work.title);
        const auto open = std::ranges::find_if_not(reports, &WorkReport::isComplete);
        m_ui.history->setCurrentIndex(
            open == reports.end() ? 0 : static_cast<int>(open - reports.begin()));
    }
    m_ui.history->setVisible(reports.size() > 1);
    m_ui.workTitle->setVisible(reports.size() == 1);
    setVisible(!reports.isEmpty());
    showWork();
}

void WorkCard::showWork()
{
    const WorkReport report = m_reports.value(m_ui.history->currentIndex());
    if (report.work.tasks != m_tasks)
        makeTiles(report.work.tasks);
    QWidget* next = nullptr;
    for (qsizetype index = 0; index < m_tasks.size(); ++index) {
        Button* tile = m_tiles[index];
        const bool isDone = Progress(m_session.player().work()).isDone(m_tasks[index].rewardKey());
        next = next || isDone ? next : tile;
        tile->setDefault(tile == next);
        tile->setAccessibleName(m_tasks[index].fullTitle());
        tile->setAccessibleDescription(tile == next ? tr("This is your next step.") : QString());
        if (isDone)
            tile->setAccessibleDescription(tr("Done."));
    }
    m_ui.workTitle->setText(report.work.title);
    m_ui.workCount->setText(tr("%1 of %2 done").arg(report.done).arg(m_tasks.size()));
    m_ui.handIn->setDefault(next == nullptr);
    setFocusProxy(next ? next : m_ui.handIn);
    setAccessibleName(SpokenText::figure(tr("Set work"), report.work.title));
    setAccessibleDescription(m_ui.workCount->text());
    update();
}

void WorkCard::makeTiles(const QList<Lesson>& tasks)
{
    m_tasks = tasks;
    qDeleteAll(std::exchange(m_tiles, {}));
    QWidget* previous = m_ui.handIn;
    for (const Lesson& task : tasks) {
        const auto place = static_cast<int>(m_tiles.size());
        auto* tile = new TaskTile(task, place + 1, m_session.player().work(), m_ui.tasks);
        m_ui.taskRow->insertWidget(place, tile);
        m_tiles << tile;
        tile->followInTabOrder(*std::exchange(previous, tile));
        connect(
            tile, &Button::clicked, this, [this, task] { emit taskChosen(task); },
            Qt::QueuedConnection);
    }
    emit tasksChanged();
}

} // namespace lastpick
