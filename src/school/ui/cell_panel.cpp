#include "school/ui/cell_panel.h"

#include "lab/lab_book.h"
#include "learn/progress.h"
#include "learn/try_text.h"
#include "text/rules_text.h"
#include "widgets/accessibility.h"

#include <QHeaderView>
#include <QLocale>
#include <QScrollBar>

namespace lastpick {

CellPanel::CellPanel(QWidget* parent) : QWidget(parent)
{
    m_ui.setupUi(this);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_ui.tries->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_ui.title->setLook(TextRole::Title);
    m_ui.standing->setLook(TextRole::Body, 2);
    m_ui.belief->setLook(TextRole::Strong, 2);
    m_ui.question->setLook(TextRole::Body, 2);
    m_ui.standing->setForegroundRole(QPalette::PlaceholderText);
    for (Label* heading : {m_ui.beliefHeading, m_ui.triesHeading}) {
        heading->setLook(TextRole::Small);
        heading->setForegroundRole(QPalette::PlaceholderText);
    }
    m_ui.tries->setIconSize(QSize(1, 1) * theme().em(1.1));
    m_ui.tries->verticalHeader()->setMinimumSectionSize(theme().em(1.55));
    m_ui.tries->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_ui.tries->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_ui.tries->horizontalHeader()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    hideWhatIsEmpty();
    connect(m_ui.project, &Button::clicked, this, [this] { emit projectorWanted(m_position); });
    connect(m_ui.closePanel, &Button::clicked, this, &CellPanel::closed);
}

void CellPanel::present(const PupilReport& pupil, const std::optional<Lesson>& lesson)
{
    const QString name = shownName(pupil.player.name);
    const int scrolled = m_ui.tries->verticalScrollBar()->value();
    for (Label* label : {m_ui.standing, m_ui.belief, m_ui.triesHeading, m_ui.question})
        label->clear();
    m_ui.tries->setRowCount(0);
    m_ui.standing->setLook(TextRole::Body, pupil.failure ? 6 : 2);
    m_ui.title->setText(lesson ? SpokenText::figure(name, lesson->title()) : name);
    if (pupil.failure) {
        m_ui.standing->setText(pupil.failure->message());
    } else if (pupil.isLoaded && lesson) {
        m_ui.standing->setText(standingText(pupil.on(*lesson), *pupil.work));
        showTries(pupil.on(*lesson), triesAt(*lesson, Progress(*pupil.work)));
    } else if (pupil.isLoaded) {
        showTotals(pupil);
    }
    m_ui.tries->verticalScrollBar()->setValue(scrolled);
    hideWhatIsEmpty();
}

void CellPanel::showTotals(const PupilReport& pupil)
{
    m_ui.standing->setText(
        pupil.seen ? tr("Last seen: %1")
                         .arg(QLocale().toString(pupil.seen->toLocalTime(), QLocale::ShortFormat))
                   : tr("Has not played yet."));
    const CsvRow totals = ClassReport::totalsOf(pupil);
    for (int column = 1; column < std::ssize(totals); ++column)
        addLine(Mark::None, ClassReport::headings().at(column),
                QLocale().toString(std::get<int>(totals[column])));
    for (const LessonReport& report : pupil.stuck())
        addLine(Mark::Exclamation, report.lesson.fullTitle(), report.summary());
}

void CellPanel::showTries(const LessonReport& report, const std::vector<Try>& tries)
{
    if (!tries.empty())
        m_ui.triesHeading->setText(tr("Latest tries, newest first"));
    for (const Try& each : std::vector<Try>(tries.rbegin(), tries.rend()))
        addLine(each.isMiss() ? Mark::Cross : Mark::Tick, TryText::deed(each),
                TryText::remark(each));
    if (report.struggle.rule)
        m_ui.belief->setText(TryText::belief(*report.struggle.rule));
    const std::optional<Decision> miss = missToDiscuss(tries, report.struggle.rule);
    if (miss && report.status != LessonStatus::Passed) {
        m_ui.question->setText(tr("Ask: %1").arg(TryText::question(*miss)));
        m_position = miss->position;
    }
}

QString CellPanel::standingText(const LessonReport& report, PlayerWork& work)
{
    const Lesson& lesson = report.lesson;
    const std::array standings{TryText::misses(report.struggle), tr("At work."), tr("Not begun."),
                               tr("Passed.")};
    QStringList sentences{standings.at(static_cast<std::size_t>(report.status))};
    if (const std::optional<QString>& partner = report.partner)
        sentences << (partner->isEmpty() ? tr("In a pair.")
                                         : tr("In a pair with %1.").arg(*partner));
    if (report.wasRevealed)
        sentences << tr("Pressed Reveal.");
    const Chart chart =
        lesson.type == Lesson::Type::Chart ? LabBook(work).chart(lesson.position.rules) : Chart();
    if (chart.markCount() > 0)
        sentences
            << tr("Wrong marks: %1 of %2.").arg(chart.wrongMarkCount()).arg(chart.markCount());
    return paragraph(sentences);
}

void CellPanel::addLine(Mark mark, const QString& text, const QString& remark)
{
    const QColor colour = mark == Mark::Tick ? theme().accent : theme().warning;
    const auto paint = [&](QPainter& painter, const QRectF& box) {
        paintMark(painter, mark, box, colour);
    };
    const QString picture =
        QStringLiteral("try %1 %2").arg(static_cast<int>(mark)).arg(colour.name());
    auto* line = new QTableWidgetItem(text);
    if (mark != Mark::None)
        line->setIcon(cachedPicture(picture, m_ui.tries->iconSize(), *this, paint));
    auto* aside = new QTableWidgetItem(remark);
    aside->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    aside->setForeground(theme().softText);
    const QString verdict = mark == Mark::Tick ? tr("Right.") : tr("Missed.");
    const bool isTry = mark == Mark::Tick || mark == Mark::Cross;
    line->setData(Qt::AccessibleTextRole, paragraph({isTry ? verdict : QString(), text}));
    const int row = m_ui.tries->rowCount();
    m_ui.tries->insertRow(row);
    m_ui.tries->setItem(row, 0, line);
    m_ui.tries->setItem(row, 1, aside);
}

void CellPanel::hideWhatIsEmpty()
{
    for (Label* label : {m_ui.belief, m_ui.triesHeading, m_ui.question})
        label->setVisible(!label->text().isEmpty());
    m_ui.beliefHeading->setVisible(!m_ui.belief->isHidden());
    m_ui.project->setVisible(!m_ui.question->isHidden());
    // A screen reader comes to the list next after the grid, and hears the rest with it.
    const QString belief = SpokenText::figure(m_ui.beliefHeading->text(), m_ui.belief->text());
    m_ui.tries->setAccessibleName(m_ui.title->text());
    m_ui.tries->setAccessibleDescription(
        paragraph({m_ui.standing->text(), m_ui.belief->isHidden() ? QString() : belief}));
    m_ui.project->setAccessibleDescription(m_ui.question->text());
}

} // namespace lastpick
