#include "play/ui/statistics_dialog.h"

#include "play/ui/score_charts.h"
#include "text/play_text.h"
#include "text/rules_text.h"
#include "widgets/accessibility.h"
#include "widgets/prompts.h"
#include "widgets/theme.h"

#include <QHeaderView>
#include <QScreen>

namespace lastpick {

namespace {

/// Gives the table of figures a wide first column, and low rows.
void setUpHeaders(QTableView& table)
{
    table.verticalHeader()->setMinimumSectionSize(0);
    table.verticalHeader()->setDefaultSectionSize(theme().em(1.65));
    table.verticalHeader()->hide();
    QHeaderView& header = *table.horizontalHeader();
    header.setHighlightSections(false);
    header.setMinimumSectionSize(theme().em(4.5));
    header.setMinimumHeight(theme().em(2.4));
    header.setSectionResizeMode(QHeaderView::ResizeToContents);
    header.setSectionResizeMode(0, QHeaderView::Stretch);
}

} // namespace

StatisticsDialog::StatisticsDialog(Session& session, GameKind onShow, QWidget* parent)
    : QDialog(parent), m_scoreboard(session.player().scoreboard()), m_gameInView(onShow)
{
    m_ui.setupUi(this);
    session.refresh();
    m_ui.legend->setLook(TextRole::Small, 2);
    m_ui.legend->setForegroundRole(QPalette::PlaceholderText);
    setUpHeaders(*m_ui.tallies);
    showNames(session.who().name);
    m_ui.tabs->setCurrent(static_cast<int>(m_gameInView));
    showScores();
    resize(QSize(theme().em(62), theme().em(38)).boundedTo(screen()->availableSize()));
    connect(&m_scoreboard, &Scoreboard::changed, this, &StatisticsDialog::showScores);
    connect(m_ui.tabs, &OptionBar::chosen, this, &StatisticsDialog::showScores);
    connect(m_ui.flip, &Button::clicked, this, &StatisticsDialog::flip);
    connect(m_ui.reset, &Button::clicked, this, &StatisticsDialog::askToReset);
    connect(m_ui.undoReset, &Button::clicked, this, &StatisticsDialog::undoReset);
    connect(m_ui.close, &Button::clicked, this, &QDialog::reject);
    m_ui.close->setFocus();
}

void StatisticsDialog::showNames(const QString& player)
{
    m_ui.title->setLook(TextRole::Headline);
    //: %1 is a player's name.
    m_ui.title->setText(player.isEmpty() ? tr("Your scores") : tr("Scores of %1").arg(player));
    QStringList tabs;
    for (const GameKind kind : gameKinds)
        tabs << RulesText::gameName(kind);
    //: The tab for all games together.
    m_ui.tabs->setOptions(tabs << tr("All"));
}

void StatisticsDialog::showScores()
{
    const Scores& scores = m_scoreboard.scores();
    std::optional<GameKind> kind;
    if (m_ui.tabs->current() < std::ssize(gameKinds))
        kind = gameKinds.at(m_ui.tabs->current());
    ScoreCharts::showRing(*m_ui.ring, scores.tally({kind, std::nullopt}));
    m_ui.robots->present(ScoreCharts::robotCards(scores, kind, [this, kind](Level level) {
        accept();
        emit gameWanted(kind.value_or(m_gameInView), level);
    }));
    ScoreCharts::showCurve(*m_ui.chart, scores.recentGames({kind, std::nullopt}));
    // A line for the game and each of its levels or, on the last tab, for each game and for all.
    m_ui.tallies->setRowCount(0);
    for (const Scope scope : allScopes()) {
        if (kind ? scope.kind == kind : !scope.level)
            addLine(scope);
    }
    m_ui.reset->setEnabled(scores.tally({}).played() + scores.tally({}).givenUp > 0);
    m_ui.undoReset->setVisible(m_scoreboard.canUndoReset());
}

QString StatisticsDialog::nameOf(Scope scope)
{
    if (!scope.kind)
        return tr("All games");
    return scope.level ? RulesText::levelName(*scope.level) : RulesText::gameName(*scope.kind);
}

void StatisticsDialog::addLine(Scope scope)
{
    const int row = m_ui.tallies->rowCount();
    m_ui.tallies->insertRow(row);
    const QString indent(scope.level ? 4 : 0, u' ');
    const QStringList cells =
        QStringList{indent + nameOf(scope)} + PlayText::figures(m_scoreboard.scores().tally(scope));
    //: For screen readers. %1 is a game and %2 a level.
    const QString fullName =
        scope.level ? tr("%1, %2").arg(nameOf({scope.kind}), nameOf(scope)) : nameOf(scope);
    for (int column = 0; column < cells.size(); ++column) {
        auto* cell = new QTableWidgetItem(cells[column]);
        cell->setFont(theme().font(scope.level ? TextRole::Body : TextRole::Strong));
        if (column > 0)
            cell->setData(Qt::TextAlignmentRole, Qt::AlignCenter);
        const QString heading = m_ui.tallies->horizontalHeaderItem(column)->text();
        cell->setData(Qt::AccessibleTextRole,
                      column == 0 ? fullName
                                  : SpokenText::figure(heading.simplified(), cells[column]));
        m_ui.tallies->setItem(row, column, cell);
    }
}

void StatisticsDialog::askToReset()
{
    const auto goAhead = [this] {
        m_scoreboard.reset();
        m_ui.undoReset->setFocus();
        announce(*this, tr("The scores are back to zero."));
    };
    askToChoose(*this,
                {tr("Set all scores back to zero?"), tr("You can bring them back at any time.")},
                {{tr("Reset"), goAhead}});
}

void StatisticsDialog::undoReset()
{
    m_ui.tallies->setFocus();
    m_scoreboard.undoReset();
    announce(*this, tr("The old scores are back."));
}

void StatisticsDialog::flip()
{
    const bool showsTable = m_ui.sides->currentWidget() == m_ui.picture;
    m_ui.sides->setCurrentWidget(showsTable ? m_ui.figures : m_ui.picture);
    m_ui.flip->setText(showsTable ? tr("Back to the robots") : tr("All the figures"));
}

} // namespace lastpick
