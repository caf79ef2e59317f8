#include "school/ui/paper_tab.h"

#include "lab/ui/chart_pdf.h"
#include "print/ui/certificate.h"
#include "print/ui/worksheet_dialog.h"
#include "print/ui/worksheet_pdf.h"
#include "school/class_report.h"
#include "school/lesson_plan.h"
#include "school/ui/teacher_page.h"
#include "store/player_name.h"
#include "ui_paper_tab.h"
#include "widgets/prompts.h"
#include "widgets/theme.h"

namespace lastpick {
namespace {

/// Plain texts as a row of an HTML table, in cells with that tag.
QString planRow(const QString& tag, const QStringList& cells)
{
    QString row;
    for (const QString& cell : cells)
        row +=
            QStringLiteral("<%1 align='left'%2>%3</%1>")
                .arg(tag, row.isEmpty() ? " style='white-space: pre'" : "", cell.toHtmlEscaped());
    return "<tr>" + row + "</tr>";
}

} // namespace

PaperTab::PaperTab(TeacherPage& page) : m_page(page)
{
    Ui::PaperTab ui;
    ui.setupUi(this);
    ui.plans->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    const auto plan = [box = ui.plans] { return LessonPlan::all().at(box->currentIndex()); };
    connect(ui.plans, &QComboBox::currentIndexChanged, this,
            [plan, text = ui.planText] { text->setHtml(planHtml(plan())); });
    for (const LessonPlan& each : LessonPlan::all())
        ui.plans->addItem(each.title);
    connect(ui.setWork, &Button::clicked, this,
            [this, plan] { m_page.askToSetWork(plan().work()); });
    connect(ui.checkSheet, &Button::clicked, this, [this, plan] { printCheckSheet(plan()); });
    connect(ui.worksheet, &Button::clicked, this, [this] {
        openDialog(new WorksheetDialog(m_page.dice(), m_page.session().settings(), this));
    });
    connect(ui.chart, &Button::clicked, this, &PaperTab::askForChart);
    connect(ui.certificates, &Button::clicked, this, &PaperTab::offerCertificates);
}

QString PaperTab::planHtml(const LessonPlan& plan)
{
    QString rows = planRow("th", {tr("Minutes"), tr("What happens"), tr("Ask")});
    for (int minute = 0; const LessonPlan::Step& step : plan.steps) {
        const QString span = QStringLiteral("%1–%2").arg(minute).arg(minute + step.minutes);
        rows += planRow("td", {span, step.action, step.question});
        minute += step.minutes;
    }
    return QStringLiteral("<table cellpadding='%1'>%2</table><h3>%3</h3><p>%4</p>")
        .arg(QString::number(theme().em(0.3)), rows, tr("The answers").toHtmlEscaped(),
             plan.answers.toHtmlEscaped());
}

void PaperTab::printCheckSheet(const LessonPlan& plan)
{
    Printout printout = worksheetPrintout(plan.checkSheet());
    printout.fileName = PlayerName::forFile(plan.title);
    askToPrint(*this, m_page.session().settings(), printout);
}

void PaperTab::askForChart()
{
    QList<Lesson> charts = usualTasks();
    charts.removeIf([](const Lesson& lesson) { return lesson.type != Lesson::Type::Chart; });
    for (const SetWork& work : WorkBoard(m_page.session()).ofClass(m_page.currentClass().id)) {
        for (const Lesson& task : work.tasks) {
            if (task.type == Lesson::Type::Chart && !charts.contains(task))
                charts.prepend(task);
        }
    }
    Choices choices{tr("Which chart?"), tr("Print")};
    for (const Lesson& chart : std::as_const(charts))
        choices.options.append({QString::number(choices.options.size()), chart.fullTitle()});
    const auto print = [this, charts](const QStringList& ids) {
        askToPrint(*this, m_page.session().settings(),
                   chartPrintout(charts.at(ids.first().toInt()).position.rules));
    };
    connect(new ChoiceSheet(choices, &m_page), &ChoiceSheet::chosen, this, print);
}

void PaperTab::offerCertificates()
{
    const auto report = std::make_shared<ClassReport>(m_page.session(), m_page.pupils());
    m_page.session().dataFolder().whenIdle(this, [this, report] {
        QList<Award> awards;
        for (const PupilReport& pupil : report->pupils()) {
            for (const GameKind game : pupil.passed().challengesWon)
                awards.append({pupil.player.name, game});
        }
        if (awards.isEmpty())
            m_page.showResult(
                tr("Nobody has won a Challenge yet. Each one that is won earns a certificate."));
        else
            askToPrint(*this, m_page.session().settings(), certificatePrintout(awards));
    });
}

} // namespace lastpick
