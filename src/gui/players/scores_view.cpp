#include "gui/players/scores_view.h"

#include "app/wording/play_text.h"
#include "app/wording/rules_text.h"
#include "gui/players/figure_table.h"
#include "gui/theme/accessibility.h"
#include "gui/theme/prompts.h"
#include "ui_scores_view.h"

#include <algorithm>

namespace lastpick {

ScoresView::ScoresView(Session& session, GameKind selected, QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::ScoresView>()), m_session(session)
{
    m_ui->setupUi(this);
    m_ui->legend->setLook(TextRole::Small, 2);
    m_ui->legend->setForegroundRole(QPalette::PlaceholderText);
    m_ui->chartTitle->setLook(TextRole::Strong);
    m_ui->tallies->setRowCount(static_cast<int>(m_scopes.size()));
    setUpFigureTable(*m_ui->tallies, 1.65);
    showTallies();
    const auto line = std::ranges::find(m_scopes, Scope{selected, std::nullopt}) - m_scopes.begin();
    m_ui->tallies->setCurrentCell(static_cast<int>(line), 0);
    showChart();
    connect(&session.player().scoreboard(), &Scoreboard::changed, this, [this] {
        showTallies();
        showChart();
    });
    connect(m_ui->tallies, &QTableWidget::currentCellChanged, this, &ScoresView::showChart);
    connect(m_ui->reset, &Button::clicked, this, &ScoresView::askToReset);
    connect(m_ui->undoReset, &Button::clicked, this, [this] {
        m_ui->tallies->setFocus();
        m_session.player().scoreboard().undoReset();
        announce(*this, tr("The old scores are back."));
    });
}

ScoresView::~ScoresView() = default;

QString ScoresView::nameOf(Scope scope)
{
    if (!scope.kind)
        return tr("Both games");
    return scope.level ? RulesText::levelName(*scope.level) : RulesText::gameName(*scope.kind);
}

QString ScoresView::fullNameOf(Scope scope)
{
    //: The title of the chart. %1 is a game and %2 a level.
    return scope.level ? tr("%1, %2").arg(nameOf({scope.kind, std::nullopt}), nameOf(scope))
                       : nameOf(scope);
}

void ScoresView::showTallies()
{
    for (int row = 0; row < std::ssize(m_scopes); ++row) {
        const Scope scope = m_scopes[row];
        const QString indent(scope.level ? 4 : 0, u' ');
        const QStringList cells =
            QStringList{indent + nameOf(scope)}
            + PlayText::figures(m_session.player().scoreboard().scores().tally(scope));
        for (int column = 0; column < cells.size(); ++column) {
            auto* cell = new QTableWidgetItem(cells[column]);
            cell->setFont(theme().font(scope.level ? TextRole::Body : TextRole::Strong));
            if (column > 0)
                cell->setData(Qt::TextAlignmentRole, Qt::AlignCenter);
            const QString heading = m_ui->tallies->horizontalHeaderItem(column)->text();
            cell->setData(Qt::AccessibleTextRole,
                          column == 0 ? fullNameOf(scope)
                                      : SpokenText::figure(heading.simplified(), cells[column]));
            m_ui->tallies->setItem(row, column, cell);
        }
    }
    const Tally total = m_session.player().scoreboard().scores().tally({});
    m_ui->reset->setEnabled(total.played() + total.givenUp > 0);
    m_ui->undoReset->setVisible(m_session.player().scoreboard().canUndoReset());
}

void ScoresView::showChart()
{
    const Scope scope = m_scopes.at(std::max(0, m_ui->tallies->currentRow()));
    m_ui->chart->setOutcomes(m_session.player().scoreboard().scores().recentOutcomes(scope));
    m_ui->chartTitle->setText(fullNameOf(scope));
    m_ui->chartSummary->setText(m_ui->chart->summary());
}

void ScoresView::askToReset()
{
    const Confirmation confirmation{tr("Set all scores back to zero?"),
                                    tr("You can bring them back at any time."), tr("Reset")};
    askToConfirm(*this, confirmation, [this] {
        m_session.player().scoreboard().reset();
        m_ui->undoReset->setFocus();
        announce(*this, tr("The scores are back to zero."));
    });
}

} // namespace lastpick
