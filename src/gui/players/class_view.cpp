#include "gui/players/class_view.h"

#include "app/formats/text_file.h"
#include "gui/players/figure_table.h"
#include "gui/players/player_tiles.h"
#include "gui/theme/accessibility.h"
#include "gui/theme/avatar.h"
#include "gui/theme/prompts.h"
#include "ui_class_view.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QShortcut>

namespace lastpick {
namespace {

/// So long is spent on rows before the window has its turn again.
constexpr std::chrono::milliseconds timeForRows{20};

/// What the system's spreadsheet splits at. Where a comma marks decimals, that is a semicolon.
QChar spreadsheetSeparator()
{
    return QLocale::system().decimalPoint() == "," ? u';' : u',';
}

/// Headings broken at their last space, which leaves the names more room.
QStringList inTwoLines(QStringList headings)
{
    static const QRegularExpression lastSpace(" (?=[^ ]*$)");
    return headings.replaceInStrings(lastSpace, "\n");
}

} // namespace

ClassView::ClassView(Session& session, QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::ClassView>()), m_session(session)
{
    m_ui->setupUi(this);
    m_ui->remark->setLook(TextRole::Body, 2);
    m_ui->legend->setLook(TextRole::Small, 2);
    m_ui->legend->setForegroundRole(QPalette::PlaceholderText);
    m_model.setHorizontalHeaderLabels(inTwoLines(ClassTable::headings()));
    m_sorted.setSourceModel(&m_model);
    m_sorted.setSortLocaleAware(true);
    m_ui->players->setModel(&m_sorted);
    m_ui->players->sortByColumn(0, Qt::AscendingOrder);
    setUpFigureTable(*m_ui->players, 2.2);
    setFocusProxy(m_ui->players);
    for (const PlayerInfo& player : session.roster().list())
        queue(player.id);
    showMore();
    connect(&m_timer, &QTimer::timeout, this, &ClassView::showMore);
    connect(&session, &Session::figuresChanged, this, &ClassView::queue);

    // A heading cannot take the focus, so the keyboard sorts from any cell of the column.
    new QShortcut(
        Qt::Key_Space, m_ui->players,
        [this] { sortBy(std::max(0, m_ui->players->currentIndex().column())); },
        Qt::WidgetShortcut);
    connect(m_ui->save, &Button::clicked, this, [this] {
        const FileKind csv{tr("Save the class table"), tr("Table for a spreadsheet"), "csv"};
        //: The name suggested for the class table's file.
        askForFileToSave(*this, m_session.settings(), csv, tr("class"),
                         [this](const QString& path) { save(path); });
    });
}

ClassView::~ClassView() = default;

void ClassView::queue(const QString& id)
{
    if (!m_due.contains(id))
        m_due << id;
    m_timer.start(0);
}

void ClassView::showMore()
{
    const QDeadlineTimer frame(timeForRows);
    while (!m_due.isEmpty() && !frame.hasExpired()) {
        const QString id = m_due.takeFirst();
        const std::optional<PlayerInfo> player = m_session.roster().info(id);
        if (!player || !m_session.roster().isListed(id))
            continue;
        // A player whose folder has not been read yet is queued again when it has.
        if (const PlayerFigures figures = m_session.figuresOf(id); figures.reading)
            showRow(*player, ClassTable::rowOf(*player, figures));
    }
    m_ui->save->setEnabled(m_ids.size() >= m_session.roster().list().size());
    if (m_due.isEmpty())
        m_timer.stop();
}

void ClassView::showRow(const PlayerInfo& player, const CsvRow& row)
{
    if (!m_ids.contains(player.id))
        append(player);
    const auto line = static_cast<int>(m_ids.indexOf(player.id));
    m_rows.at(line) = row;
    for (int column = 1; column < std::ssize(row); ++column) {
        const QVariant figure = QVariant::fromStdVariant(row[column]);
        const QString heading = m_model.horizontalHeaderItem(column)->text().simplified();
        QStandardItem* cell = m_model.item(line, column);
        cell->setData(figure, Qt::DisplayRole);
        cell->setAccessibleText(SpokenText::figure(heading, figure.toString()));
    }
}

void ClassView::append(const PlayerInfo& player)
{
    const auto paintFace = [&player](QPainter& painter, const QRectF& box) {
        paintAvatar(painter, {.name = player.name, .colour = player.colour}, box);
    };
    const QString faceName = QStringLiteral("player %1 %2").arg(player.colour).arg(player.name);
    const QPixmap face = pictureOf(faceName, QSize(1, 1) * theme().em(1.8), *this, paintFace);
    QList<QStandardItem*> cells{new QStandardItem(shownName(player.name))};
    cells[0]->setData(face, Qt::DecorationRole);
    while (cells.size() < m_model.columnCount()) {
        cells << new QStandardItem;
        cells.last()->setTextAlignment(Qt::AlignCenter);
    }
    m_model.appendRow(cells);
    m_ids << player.id;
    m_rows.emplace_back();
}

void ClassView::sortBy(int column)
{
    const bool turnsRound =
        m_sorted.sortColumn() == column && m_sorted.sortOrder() == Qt::AscendingOrder;
    m_ui->players->sortByColumn(column, turnsRound ? Qt::DescendingOrder : Qt::AscendingOrder);
    const QString news =
        turnsRound ? tr("Sorted by %1, descending.") : tr("Sorted by %1, ascending.");
    announce(*this, news.arg(m_model.horizontalHeaderItem(column)->text().simplified()));
}

void ClassView::save(const QString& path)
{
    ClassTable table;
    for (int row = 0; row < m_sorted.rowCount(); ++row)
        table.rows.push_back(m_rows.at(m_sorted.mapToSource(m_sorted.index(row, 0)).row()));
    const std::optional<Failure> failure = TextFile::write(path, table.csv(spreadsheetSeparator()));
    m_ui->remark->setText(failure ? failure->message()
                                  : tr("Saved as %1.").arg(QFileInfo(path).fileName()));
    announce(*this, m_ui->remark->text());
}

} // namespace lastpick
