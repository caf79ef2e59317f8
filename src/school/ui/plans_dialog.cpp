#include "school/ui/plans_dialog.h"

#include "ui_plans_dialog.h"
#include "widgets/theme.h"

#include <QScreen>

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

/// A heading and its paragraph, as HTML.
QString planSection(const QString& heading, const QString& text)
{
    return QStringLiteral("<h3>%1</h3><p>%2</p>")
        .arg(heading.toHtmlEscaped(), text.toHtmlEscaped());
}

} // namespace

PlansDialog::PlansDialog(QWidget* parent) : QDialog(parent)
{
    Ui::PlansDialog ui;
    ui.setupUi(this);
    resize(QSize(theme().em(56), theme().em(38)).boundedTo(screen()->availableSize()));
    const QList<LessonPlan> plans = LessonPlan::all();
    QStringList titles;
    for (const LessonPlan& plan : plans)
        titles << plan.title;
    ui.plans->setOptions(titles);
    ui.plans->setCurrent(0);
    ui.planText->document()->setDocumentMargin(theme().em(0.8));
    ui.planText->setHtml(pageOf(plans.first()));
    connect(ui.plans, &OptionBar::chosen, this,
            [plans, text = ui.planText](int index) { text->setHtml(pageOf(plans.at(index))); });
    connect(ui.close, &Button::clicked, this, &QDialog::reject);
    connect(ui.setWork, &Button::clicked, this, [this, plans, bar = ui.plans] {
        accept();
        emit workWanted(plans.at(bar->current()).work());
    });
}

QString PlansDialog::pageOf(const LessonPlan& plan)
{
    QString rows = planRow("th", {tr("Minutes"), tr("What happens"), tr("Ask")});
    for (int minute = 0; const LessonPlan::Step& step : plan.steps) {
        const QString span = QStringLiteral("%1–%2").arg(minute).arg(minute + step.minutes);
        rows += planRow("td", {span, step.action, step.question});
        minute += step.minutes;
    }
    return QStringLiteral("<table cellpadding='%1'>%2</table>").arg(theme().em(0.3)).arg(rows)
           + planSection(tr("The answers"), plan.answers)
           + planSection(
               tr("Before and after"),
               tr("Set the work for everyone if the computers share a data folder, and "
                  "watch the class under Progress in the lessons. Otherwise save it as a file, which "
                  "pupils open. At the end they press Hand in, and you drop their files "
                  "on the window."));
}

} // namespace lastpick
