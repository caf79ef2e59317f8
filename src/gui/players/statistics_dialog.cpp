#include "gui/players/statistics_dialog.h"

#include "gui/players/scores_view.h"
#include "gui/theme/theme.h"
#include "ui_statistics_dialog.h"

#include <QScreen>

namespace lastpick {

StatisticsDialog::StatisticsDialog(Session& session, GameKind selected, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::StatisticsDialog>())
{
    m_ui->setupUi(this);
    session.refresh();
    const QString name = session.who().name;
    m_ui->title->setLook(TextRole::Headline);
    //: %1 is a player's name.
    m_ui->title->setText(!name.isEmpty() ? tr("Scores of %1").arg(name) : tr("Your scores"));
    m_ui->layout->addWidget(new ScoresView(session, selected, this), 1);
    resize(QSize(theme().em(60), theme().em(38)).boundedTo(screen()->availableSize()));
    connect(m_ui->progress, &Button::clicked, this, [this] {
        accept();
        emit classWanted();
    });
    connect(m_ui->close, &Button::clicked, this, &QDialog::reject);
}

StatisticsDialog::~StatisticsDialog() = default;

} // namespace lastpick
