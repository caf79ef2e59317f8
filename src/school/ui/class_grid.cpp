#include "school/ui/class_grid.h"

#include "play/ui/match_scene.h"
#include "school/class_table.h"
#include "school/ui/class_model.h"
#include "school/ui/headway_art.h"
#include "widgets/accessibility.h"
#include "widgets/painting.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QStyledItemDelegate>

#include <algorithm>

namespace lastpick {
namespace {

/// The titles of the columns, each in up to three lines.
class GridHeadings : public QHeaderView {
public:
    /// A horizontal header.
    explicit GridHeadings(QWidget* parent) : QHeaderView(Qt::Horizontal, parent) {}

protected:
    /// Draws a title, and marks the one that the rows are sorted by.
    void paintSection(QPainter* painter, const QRect& box, int column) const override
    {
        const Theme& look = theme();
        const bool isSorted = column == qobject_cast<const ClassModel*>(model())->sortColumn();
        const QRectF room =
            QRectF(box).adjusted(column == 0 ? look.em(0.6) : 2, 0, -2, -look.em(0.3));
        const int side = column == 0 ? Qt::AlignLeft : Qt::AlignHCenter;
        painter->fillRect(box, look.card);
        paintText(*painter, room, model()->headerData(column, Qt::Horizontal).toString(),
                  {TextRole::Small, isSorted ? look.text : look.softText,
                   side | Qt::AlignVCenter | Qt::TextWordWrap});
        if (isSorted)
            paintPill(*painter, {room.bottomLeft(), QSizeF(room.width(), 2 * look.stroke())},
                      look.accent);
    }
};

/// Draws a face and a name. One that is too long for its column is cut.
void paintPupilsName(QPainter& painter, const QRectF& box, const PlayerInfo& player,
                     const QString& name)
{
    const Theme& look = theme();
    paintAvatar(painter, avatarOf(player),
                {box.left() + look.em(0.5), box.top(), 1.8 * look.unit, box.height()});
    const QRectF room = box.adjusted(look.em(2.8), 0, 0, 0);
    // A little shrinking comes before any cutting.
    const QString shown = QFontMetricsF(look.font(TextRole::Strong))
                              .elidedText(name, Qt::ElideMiddle, 1.2 * room.width());
    paintText(painter, room, shown,
              {TextRole::Strong, look.text, Qt::AlignLeft | Qt::AlignVCenter});
}

/// Draws one cell of the grid.
class GridCellPainter : public QStyledItemDelegate {
public:
    /// Draws that model's cells.
    GridCellPainter(const ClassModel& model, QObject* parent)
        : QStyledItemDelegate(parent), m_model(model)
    {}

    /// Draws a name, a sign or a time, and a frame if the panel is about that cell.
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& cell) const override
    {
        const Theme& look = theme();
        const PupilReport& pupil = m_model.pupils().at(cell.row());
        const std::optional<Lesson> subject = m_model.subjectAt(cell.column());
        const QRectF box = QRectF(option.rect).adjusted(1, 1, -1, -1);
        if (cell.column() == 0)
            paintPupilsName(*painter, box, pupil.player, cell.data().toString());
        else if (pupil.reading == Trouble::None && subject)
            paintHeadway(*painter, pupil.on(*subject), box);
        else if (pupil.reading == Trouble::None)
            paintText(*painter, box, cell.data().toString(), {TextRole::Small, look.softText});
        if (option.state.testFlag(QStyle::State_HasFocus) && isKeyboardInUse())
            paintFocusMark(*painter, box, look.radius() * 0.6, option.palette);
        else if (option.state.testFlag(QStyle::State_Selected))
            paintRounded(*painter, box, look.radius() * 0.6, Qt::transparent, look.softText);
    }

private:
    const ClassModel& m_model;
};

} // namespace

ClassGrid::ClassGrid(QWidget* parent) : QTableView(parent)
{
    setHorizontalHeader(new GridHeadings(this));
    horizontalHeader()->setSectionsClickable(true);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setFixedHeight(theme().em(3.2));
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->hide();
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    setMouseTracking(true);
    // The chosen cell gets a frame, since a colour would swallow its sign.
    QPalette colours;
    colours.setColor(QPalette::Highlight, Qt::transparent);
    setPalette(colours);
    // A heading would select its column, and so take the panel away from its pupil.
    disconnect(horizontalHeader(), &QHeaderView::sectionPressed, this, nullptr);
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, &ClassGrid::sortBy);
}

void ClassGrid::follow(ClassModel& model)
{
    m_model = &model;
    setModel(&model);
    setItemDelegate(new GridCellPainter(model, this));
    connect(&model, &ClassModel::modelReset, this, &ClassGrid::fitColumns);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, viewport(),
            qOverload<>(&QWidget::update));
    // "2 min" grows older with no news.
    auto* clock = new QTimer(this);
    connect(clock, &QTimer::timeout, viewport(), qOverload<>(&QWidget::update));
    clock->start(std::chrono::seconds(20));
}

void ClassGrid::paintEvent(QPaintEvent* event)
{
    const Theme& look = theme();
    QPainter painter(viewport());
    for (int row = std::max(0, rowAt(0));
         row < m_model->rowCount() && rowViewportPosition(row) < height(); ++row) {
        const QRectF box(0, rowViewportPosition(row), viewport()->width(), rowHeight(row));
        if (row == currentIndex().row())
            paintRounded(painter, box, look.radius() * 0.6, look.page);
        if (m_model->pupils().at(row).isUnreadable())
            paintText(painter, box.adjusted(columnViewportPosition(1), 0, 0, 0),
                      ClassTable::unreadableText(), {TextRole::Strong, look.warning});
    }
    painter.end();
    QTableView::paintEvent(event);
}

void ClassGrid::resizeEvent(QResizeEvent* event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

void ClassGrid::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space)
        sortBy(std::max(0, currentIndex().column()));
    else
        QTableView::keyPressEvent(event);
}

bool ClassGrid::viewportEvent(QEvent* event)
{
    const bool isDone = QTableView::viewportEvent(event);
    if (m_model && (event->type() == QEvent::MouseMove || event->type() == QEvent::Wheel))
        m_model->pin(rowAt(static_cast<QSinglePointEvent*>(event)->position().toPoint().y()));
    if (m_model && event->type() == QEvent::Leave)
        m_model->pin(-1);
    return isDone;
}

void ClassGrid::fitColumns()
{
    const Theme& look = theme();
    const int others = m_model->columnCount() - 1;
    const int each =
        std::clamp((viewport()->width() - look.em(11)) / others, look.em(3.6), look.em(8));
    for (int column = 1; column <= others; ++column)
        setColumnWidth(column, each);
    setColumnWidth(0, std::max(look.em(9), viewport()->width() - others * each));
    // A whole class should be seen with as little scrolling as can be read.
    const int height = viewport()->height() / std::max(1, m_model->rowCount());
    verticalHeader()->setDefaultSectionSize(std::clamp(height, look.em(2), look.em(2.9)));
}

void ClassGrid::sortBy(int column)
{
    const QString title = m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
    if (m_model->sortColumn() != column) {
        m_model->sort(column, Qt::AscendingOrder);
        announce(*this, tr("Sorted by %1, ascending.").arg(title));
    } else if (m_model->sortOrder() == Qt::AscendingOrder) {
        m_model->sort(column, Qt::DescendingOrder);
        announce(*this, tr("Sorted by %1, descending.").arg(title));
    } else {
        m_model->sort(-1, Qt::AscendingOrder);
        announce(*this, tr("Those who are stuck come first."));
    }
    horizontalHeader()->viewport()->update();
}

} // namespace lastpick
