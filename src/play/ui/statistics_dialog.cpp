#include "play/ui/statistics_dialog.h"

#include "play/ui/robot_cards.h"
#include "text/rules_text.h"
#include "ui_statistics_dialog.h"

#include <QScreen>

namespace lastpick {

StatisticsDialog::StatisticsDialog(Session& session, GameKind onShow, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::StatisticsDialog>()), m_session(session),
      m_lastGame(onShow)
{
    m_ui->setupUi(this);
    session.refresh();
    Scoreboard& scoreboard = session.player().scoreboard();
    if (!scoreboard.scores().recent.empty())
        m_lastGame = scoreboard.scores().recent.back().kind;
    m_ui->figures->watch(scoreboard);
    showNames();
    m_ui->tabs->setCurrent(static_cast<int>(m_lastGame));
    showScores();
    resize(QSize(theme().em(62), theme().em(38)).boundedTo(screen()->availableSize()));
    connect(&scoreboard, &Scoreboard::changed, this, &StatisticsDialog::showScores);
    connect(m_ui->tabs, &OptionBar::chosen, this, &StatisticsDialog::showScores);
    connect(m_ui->flip, &Button::clicked, this, &StatisticsDialog::flip);
    connect(m_ui->progress, &Button::clicked, this, [this] {
        accept();
        emit classWanted();
    });
    connect(m_ui->close, &Button::clicked, this, &QDialog::reject);
    m_ui->close->setFocus();
}

StatisticsDialog::~StatisticsDialog() = default;

void StatisticsDialog::showNames()
{
    const QString name = m_session.who().name;
    m_ui->title->setLook(TextRole::Headline);
    //: %1 is a player's name.
    m_ui->title->setText(!name.isEmpty() ? tr("Scores of %1").arg(name) : tr("Your scores"));
    QStringList tabs;
    for (const GameKind kind : gameKinds)
        tabs << RulesText::gameName(kind);
    //: The tab for all games together.
    m_ui->tabs->setOptions(tabs << tr("All"));
}

void StatisticsDialog::showScores()
{
    const Scores& scores = m_session.player().scoreboard().scores();
    std::optional<GameKind> kind;
    if (m_ui->tabs->current() < std::ssize(gameKinds))
        kind = gameKinds.at(m_ui->tabs->current());
    m_ui->ring->setTally(scores.tally({kind, std::nullopt}));
    m_ui->robots->present(RobotCards::of(scores, kind, [this, kind](Level level) {
        accept();
        emit gameWanted(kind.value_or(m_lastGame), level);
    }));
    m_ui->figures->present(kind);
    m_ui->chart->setGames(scores.recentGames({kind, std::nullopt}));
}

void StatisticsDialog::flip()
{
    const bool showsTable = m_ui->sides->currentWidget() == m_ui->picture;
    m_ui->sides->setCurrentWidget(showsTable ? m_ui->figures : m_ui->picture);
    m_ui->flip->setText(showsTable ? tr("Back to the robots") : tr("All the figures"));
}

} // namespace lastpick
