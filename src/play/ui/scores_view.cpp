#include "play/ui/scores_view.h"

#include "play/ui/figure_table.h"
#include "text/play_text.h"
#include "text/rules_text.h"
#include "ui_scores_view.h"
#include "widgets/accessibility.h"
#include "widgets/prompts.h"

namespace lastpick {

ScoresView::ScoresView(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::ScoresView>())
{
    m_ui->setupUi(this);
    m_ui->legend->setLook(TextRole::Small, 2);
    m_ui->legend->setForegroundRole(QPalette::PlaceholderText);
    setUpFigureTable(*m_ui->tallies, 1.65);
    connect(m_ui->reset, &Button::clicked, this, &ScoresView::askToReset);
    connect(m_ui->undoReset, &Button::clicked, this, [this] {
        m_ui->tallies->setFocus();
        m_scoreboard->undoReset();
        announce(*this, tr("The old scores are back."));
    });
}

ScoresView::~ScoresView() = default;

void ScoresView::present(std::optional<GameKind> kind)
{
    m_ui->tallies->setRowCount(0);
    for (const Scope scope : allScopes()) {
        if (kind ? scope.kind == kind : !scope.level)
            addLine(scope);
    }
    const Tally total = m_scoreboard->scores().tally({});
    m_ui->reset->setEnabled(total.played() + total.givenUp > 0);
    m_ui->undoReset->setVisible(m_scoreboard->canUndoReset());
}

QString ScoresView::nameOf(Scope scope)
{
    if (!scope.kind)
        return tr("All games");
    return scope.level ? RulesText::levelName(*scope.level) : RulesText::gameName(*scope.kind);
}

QString ScoresView::fullNameOf(Scope scope)
{
    //: For screen readers. %1 is a game and %2 a level.
    return scope.level ? tr("%1, %2").arg(nameOf({scope.kind, std::nullopt}), nameOf(scope))
                       : nameOf(scope);
}

void ScoresView::addLine(Scope scope)
{
    const int row = m_ui->tallies->rowCount();
    m_ui->tallies->insertRow(row);
    const QString indent(scope.level ? 4 : 0, u' ');
    const QStringList cells = QStringList{indent + nameOf(scope)}
                              + PlayText::figures(m_scoreboard->scores().tally(scope));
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

void ScoresView::askToReset()
{
    const Confirmation confirmation{tr("Set all scores back to zero?"),
                                    tr("You can bring them back at any time."), tr("Reset")};
    askToConfirm(*this, confirmation, [this] {
        m_scoreboard->reset();
        m_ui->undoReset->setFocus();
        announce(*this, tr("The scores are back to zero."));
    });
}

} // namespace lastpick
