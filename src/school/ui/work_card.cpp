#include "school/ui/work_card.h"

#include "play/session.h"
#include "school/ui/task_tile.h"
#include "ui_work_card.h"
#include "widgets/accessibility.h"
#include "widgets/painting.h"

#include <algorithm>
#include <utility>

namespace lastpick {

WorkCard::WorkCard(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::WorkCard>())
{
    setAccessibleRole(*this, QAccessible::Grouping);
    m_ui->setupUi(this);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_ui->workTitle->setLook(TextRole::Title);
    m_ui->workCount->setForegroundRole(QPalette::PlaceholderText);
    m_ui->scroller->viewport()->setAutoFillBackground(false);
    m_ui->tasks->setAutoFillBackground(false);
    connect(m_ui->handIn, &Button::clicked, this, &WorkCard::handInWanted);
}

WorkCard::~WorkCard() = default;

void WorkCard::present(const SetWork& work, const std::function<bool(const Lesson&)>& isDone)
{
    if (work.tasks != m_tasks)
        makeTiles(work.tasks);
    int open = 0;
    for (qsizetype index = 0; index < m_tasks.size(); ++index) {
        if (isDone(m_tasks[index]))
            m_tiles[index]->present(TaskTile::State::Done);
        else
            m_tiles[index]->present(open++ == 0 ? TaskTile::State::Next : TaskTile::State::Open);
    }
    m_ui->retranslateUi(this);
    m_ui->workTitle->setText(work.title);
    m_ui->workCount->setText(tr("%1 of %2 done").arg(m_tasks.size() - open).arg(m_tasks.size()));
    // In the preview it would take that role from the dialog's own button.
    m_ui->handIn->setDefault(open == 0 && !m_ui->handIn->isHidden());
    setAccessibleName(SpokenText::figure(tr("Set work"), work.title));
    setAccessibleDescription(m_ui->workCount->text());
}

void WorkCard::usePreview()
{
    m_ui->handIn->hide();
    m_ui->workCount->hide();
    m_ui->tasks->setAttribute(Qt::WA_TransparentForMouseEvents);
}

void WorkCard::follow(Session& session)
{
    m_session = &session;
    connect(&session.workBoard(), &WorkBoard::changed, this, &WorkCard::refresh);
    connect(&session.player().folder(), &DataFolder::changed, this, &WorkCard::refresh);
    refresh();
}

void WorkCard::refresh()
{
    const std::optional<SetWork>& work = m_session->workBoard().work();
    const WorkDone done(m_session->player().folder());
    if (work)
        present(*work, [&done](const Lesson& task) { return done.has(task); });
    setVisible(work.has_value());
}

void WorkCard::changeEvent(QEvent* event)
{
    if (m_session && event->type() == QEvent::LanguageChange)
        refresh();
    QWidget::changeEvent(event);
}

QSize WorkCard::sizeHint() const
{
    return {theme().em(40), theme().em(8.2)};
}

QSize WorkCard::minimumSizeHint() const
{
    return {0, theme().em(7.4)};
}

void WorkCard::focusInEvent(QFocusEvent* /*event*/)
{
    const auto next = std::ranges::find_if(m_tiles, &TaskTile::isNext);
    QWidget* wanted = next == m_tiles.end() ? m_ui->handIn : *next;
    wanted->setFocus();
    m_ui->scroller->ensureWidgetVisible(wanted);
}

void WorkCard::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& look = theme();
    QPainter painter(this);
    paintRounded(painter, insideFocusMark(rect()), 1.4 * look.radius(), look.card);
    paintRing(painter, insideFocusMark(rect()), 1.4 * look.radius(), look.gold);
}

void WorkCard::resizeEvent(QResizeEvent* /*event*/)
{
    m_ui->words->setContentsMargins(theme().em(0.5), 0, 0, 0);
    m_ui->words->setSpacing(theme().em(0.6));
}

void WorkCard::makeTiles(const QList<Lesson>& tasks)
{
    m_tasks = tasks;
    qDeleteAll(std::exchange(m_tiles, {}));
    QWidget* previous = m_ui->handIn;
    for (const Lesson& task : tasks) {
        auto* tile = new TaskTile(task, static_cast<int>(m_tiles.size()) + 1, m_ui->tasks);
        m_ui->taskRow->insertWidget(static_cast<int>(m_tiles.size()), tile);
        m_tiles << tile;
        if (m_ui->tasks->testAttribute(Qt::WA_TransparentForMouseEvents))
            tile->setFocusPolicy(Qt::NoFocus);
        tile->followInTabOrder(*std::exchange(previous, tile));
        connect(tile, &Button::clicked, this, [this, task] { emit taskChosen(task); });
    }
}

} // namespace lastpick
