#include "school/ui/set_work_dialog.h"

#include "lab/chart.h"
#include "learn/lesson.h"
#include "nim/game_spec.h"
#include "school/lesson_plan.h"
#include "school/set_work.h"
#include "store/player_name.h"
#include "ui_set_work_dialog.h"
#include "widgets/accessibility.h"
#include "widgets/prompts.h"

#include <QFileInfo>
#include <QKeyEvent>
#include <QScreen>

namespace lastpick {

SetWorkDialog::SetWorkDialog(Session& session, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::SetWorkDialog>()), m_session(session)
{
    m_ui->setupUi(this);
    for (Label* heading :
         {m_ui->titleCaption, m_ui->lessonsCaption, m_ui->chartsCaption, m_ui->tablesCaption})
        heading->setLook(TextRole::Strong);
    m_ui->remark->setLook(TextRole::Body, 2);
    m_ui->title->setMaxLength(SetWork::titleLimit);
    m_ui->card->usePreview();
    offerChoices();
    connectControls();
    load(session.workBoard().work().value_or(SetWork{}));
    m_ui->takeBack->setVisible(session.workBoard().work().has_value());
    m_ui->title->setFocus();
    resize(QSize(theme().em(62), theme().em(40)).boundedTo(screen()->availableSize()));
}

SetWorkDialog::~SetWorkDialog() = default;

void SetWorkDialog::load(const SetWork& work)
{
    for (const QListWidget* list : {m_ui->lessons, m_ui->charts, m_ui->tables}) {
        for (int row = 0; row < list->count(); ++row)
            list->item(row)->setCheckState(Qt::Unchecked);
    }
    for (const Lesson& task : work.tasks)
        lineFor(task)->setCheckState(Qt::Checked);
    m_ui->title->setText(work.title);
    m_ui->reveal->setChecked(work.reveal == Reveal::On);
    preview();
}

void SetWorkDialog::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && (m_ui->ownChart->hasFocus() || m_ui->ownTable->hasFocus()))
        addTyped(m_ui->ownChart->hasFocus() ? m_ui->ownChart : m_ui->ownTable);
    else
        QDialog::keyPressEvent(event);
}

void SetWorkDialog::offerChoices()
{
    m_ui->plan->addItem(tr("Start from a lesson plan…"));
    for (const LessonPlan& plan : LessonPlan::all())
        m_ui->plan->addItem(plan.title);
    for (const Lesson& lesson : allLessons())
        lineFor(lesson);
    for (const TakeSet& takes : goodTakeSets())
        lineFor(Lesson::chart({.takes = takes}));
    for (const GameKind kind : gameKinds) {
        const Position start = classicStart(kind);
        lineFor(Lesson::singleGame(start));
        if (hasOneChart(kind))
            lineFor(Lesson::chart(start.rules));
    }
}

void SetWorkDialog::connectControls()
{
    for (const QListWidget* list : {m_ui->lessons, m_ui->charts, m_ui->tables})
        connect(list, &QListWidget::itemChanged, this, &SetWorkDialog::follow);
    connect(m_ui->plan, &QComboBox::activated, this, [this](int index) {
        if (index > 0)
            load(LessonPlan::all().at(index - 1).work());
    });
    connect(m_ui->title, &QLineEdit::textChanged, this, &SetWorkDialog::preview);
    connect(m_ui->addChart, &Button::clicked, this, [this] { addTyped(m_ui->ownChart); });
    connect(m_ui->addTable, &Button::clicked, this, [this] { addTyped(m_ui->ownTable); });
    connect(m_ui->close, &Button::clicked, this, &QDialog::reject);
    connect(m_ui->save, &Button::clicked, this, &SetWorkDialog::askToSave);
    connect(m_ui->share, &Button::clicked, this, [this] {
        if (const std::optional<SetWork> work = finishedWork()) {
            m_session.workBoard().share(work);
            m_ui->takeBack->show();
            tell(tr("Everyone who uses this data folder now finds it at the top of Learn."));
        }
    });
    connect(m_ui->takeBack, &Button::clicked, this, [this] {
        m_session.workBoard().share(std::nullopt);
        m_ui->takeBack->hide();
        tell(tr("No work is set now. What pupils have done stays."));
    });
}

QListWidgetItem* SetWorkDialog::lineFor(const Lesson& task)
{
    const std::array lists{m_ui->lessons, m_ui->lessons, m_ui->charts, m_ui->tables};
    QListWidget* list = lists.at(static_cast<std::size_t>(task.type));
    const QString item = SetWork::itemOf(task);
    for (int row = 0; row < list->count(); ++row) {
        if (list->item(row)->data(Qt::UserRole) == item)
            return list->item(row);
    }
    auto* line = new QListWidgetItem(task.fullTitle());
    line->setData(Qt::UserRole, item);
    line->setCheckState(Qt::Unchecked);
    line->setSizeHint({0, theme().em(1.9)});
    line->setToolTip(line->text());
    list->addItem(line);
    return line;
}

void SetWorkDialog::follow(const QListWidgetItem* line)
{
    const QString item = line->data(Qt::UserRole).toString();
    m_items.removeAll(item);
    if (line->checkState() == Qt::Checked)
        m_items << item;
    preview();
}

bool SetWorkDialog::addTyped(QLineEdit* field)
{
    if (field->text().trimmed().isEmpty())
        return true;
    const Expected<Lesson> task = field == m_ui->ownChart ? SetWork::readChart(field->text())
                                                          : SetWork::readItem(field->text());
    if (!task) {
        tell(task.failure().message(), QPalette::Link);
        field->setFocus();
        return false;
    }
    QListWidgetItem* line = lineFor(*task);
    line->setCheckState(Qt::Checked);
    line->listWidget()->scrollToItem(line);
    field->clear();
    announce(*this, line->text());
    return true;
}

void SetWorkDialog::preview()
{
    SetWork work{.title = m_ui->title->text()};
    for (const QString& item : std::as_const(m_items)) {
        if (const Expected<Lesson> task = SetWork::readItem(item))
            work.tasks << *task;
    }
    m_ui->card->present(work, [](const Lesson&) { return false; });
    m_ui->remark->setForegroundRole(QPalette::PlaceholderText);
    m_ui->remark->setText(tr("Pupils see the work in the order in which you tick it."));
}

std::optional<SetWork> SetWorkDialog::finishedWork()
{
    if (!addTyped(m_ui->ownChart) || !addTyped(m_ui->ownTable))
        return std::nullopt;
    const Expected<SetWork> work = SetWork::make(
        m_ui->title->text(), m_items, m_ui->reveal->isChecked() ? Reveal::On : Reveal::Off);
    if (work)
        return *work;
    tell(work.failure().message(), QPalette::Link);
    return std::nullopt;
}

void SetWorkDialog::askToSave()
{
    const std::optional<SetWork> work = finishedWork();
    if (!work)
        return;
    const auto save = [this, work = *work](const QString& path) {
        if (const std::optional<Failure> failure = work.save(path)) {
            tell(failure->message(), QPalette::Link);
            return;
        }
        // So that the class view has this work's columns when the hand-ins come back.
        m_session.workBoard().openHere(work);
        m_ui->takeBack->show();
        tell(
            tr("Saved as %1. Pupils open it with a double click.").arg(QFileInfo(path).fileName()));
    };
    askForFileToSave(*this, m_session.settings(),
                     {windowTitle(), tr("Last Pick files"), "lastpick"},
                     PlayerName::forFile(work->title), save);
}

void SetWorkDialog::tell(const QString& news, QPalette::ColorRole colour)
{
    m_ui->remark->setForegroundRole(colour);
    m_ui->remark->setText(news);
    announce(*this, news);
}

} // namespace lastpick
