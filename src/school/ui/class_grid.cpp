#include "school/ui/class_grid.h"

#include "school/ui/teacher_widgets.h"
#include "store/player_name.h"
#include "widgets/accessibility.h"
#include "widgets/input.h"
#include "widgets/painting.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace lastpick {
namespace {

// The signs are designed around the origin, with room for a badge on either side.
constexpr QSizeF signDesign(64, 36);
constexpr QRectF signDisc(-13, -13, 26, 26);

/// Draws a ring, which is filled as far as the lesson's stars are won.
void paintAtWork(QPainter& painter, const LessonReport& report)
{
    constexpr int wholeTurn = 360 * 16;
    painter.setPen(QPen(theme().accent, 2.2));
    painter.setBrush(theme().card);
    painter.drawEllipse(signDisc.adjusted(1, 1, -1, -1));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().accent);
    painter.drawPie(signDisc.adjusted(4, 4, -4, -4), wholeTurn / 4,
                    -wholeTurn * report.stars / std::max(report.stars + 1, report.lesson.stars()));
}

/// Draws a warning triangle.
void paintStuck(QPainter& painter)
{
    painter.setPen(QPen(theme().warning, 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(theme().warning);
    painter.drawPolygon(QPolygonF({{0, -12}, {13, 10.5}, {-13, 10.5}}));
    paintMark(painter, Mark::Exclamation, {-9, -7.5, 18, 18}, theme().card);
}

/// Draws two small figures for a pair at the right of a sign, and an eye for Reveal at its left.
void paintBadges(QPainter& painter, const LessonReport& report)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().softText);
    for (const qreal middle : report.partner ? QList{20.5, 28.0} : QList<qreal>()) {
        painter.drawEllipse(QPointF(middle, -2.5), 2.4, 2.4);
        painter.drawPie(QRectF(middle - 3.5, 0.8, 7, 10), 0, 180 * 16);
    }
    if (report.wasRevealed) {
        const QPointF eye(-23.5, 0);
        painter.drawEllipse(eye, 2.4, 2.4);
        painter.setPen(QPen(theme().softText, 1.4));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(eye, 7, 4.3);
    }
}

/// Draws how a pupil stands with a lesson, as a sign that needs no colour to be told apart: a dot,
/// a ring that fills, a warning triangle, or a disc with a tick or a star.
void paintLessonSign(QPainter& painter, const LessonReport& report, const QRectF& box)
{
    const Theme& look = theme();
    const PainterState state(painter);
    const bool hasStar = report.hasChallengeStar;
    fitDesign(painter, signDesign, box);
    switch (report.status) {
    case LessonStatus::NotBegun:
        paintMark(painter, Mark::Dot, {-10, -10, 20, 20}, look.line);
        break;
    case LessonStatus::AtWork: paintAtWork(painter, report); break;
    case LessonStatus::Stuck: paintStuck(painter); break;
    case LessonStatus::Passed:
        paintPill(painter, signDisc, hasStar ? look.gold : look.accent);
        paintMark(painter, hasStar ? Mark::Star : Mark::Tick, signDisc.adjusted(3, 3, -3, -3),
                  hasStar ? look.onGold : look.onAccent);
    }
    paintBadges(painter, report);
}

/// The titles of the columns, each in up to three lines.
class GridHeadings : public QHeaderView {
public:
    /// A horizontal header whose titles can be clicked.
    explicit GridHeadings(QWidget* parent) : QHeaderView(Qt::Horizontal, parent)
    {
        setSectionsClickable(true);
        setSectionResizeMode(Fixed);
    }

protected:
    /// Draws a title, and marks the one that the rows are sorted by.
    void paintSection(QPainter* painter, const QRect& box, int column) const override
    {
        const Theme& look = theme();
        const auto* sorted = qobject_cast<const QSortFilterProxyModel*>(model());
        const bool isSorted =
            sorted->sortRole() == ClassModel::SortRole && column == sorted->sortColumn();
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

/// Draws one cell of the grid.
class GridCellPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// Draws a name, a sign or a few words, and a frame if the cell is chosen.
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const Theme& look = theme();
        const auto [pupil, lesson, text, rank] = GridCell::at(index);
        const QRectF box = QRectF(option.rect).adjusted(1, 1, -1, -1);
        const bool isLast = index.column() == index.model()->columnCount() - 1;
        if (index.column() == 0)
            paintName(*painter, box, pupil->player, text);
        else if (pupil->isWhole() && lesson)
            paintLessonSign(*painter, pupil->on(*lesson), box);
        else if (pupil->isWhole())
            paintText(*painter, box, text,
                      isLast ? TextLook{TextRole::Small, look.softText}
                             : TextLook{TextRole::Strong, look.text});
        if (option.state.testFlag(QStyle::State_HasFocus) && isKeyboardInUse())
            paintFocusMark(*painter, box, look.radius() * 0.6, option.palette);
        else if (option.state.testFlag(QStyle::State_Selected))
            paintRounded(*painter, box, look.radius() * 0.6, Qt::transparent, look.softText);
    }
};

} // namespace

ClassGrid::ClassGrid(QWidget* parent) : QTableView(parent)
{
    m_sorted.setSourceModel(&m_model);
    setHorizontalHeader(new GridHeadings(this));
    setModel(&m_sorted);
    setItemDelegate(new GridCellPainter(this));
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->hide();
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    setVerticalScrollMode(ScrollPerPixel);
    // The chosen cell gets a frame, since a colour would swallow its sign.
    QPalette colours;
    colours.setColor(QPalette::Highlight, Qt::transparent);
    setPalette(colours);
    // A heading would select its column, and so take the panel away from its pupil.
    disconnect(horizontalHeader(), &QHeaderView::sectionPressed, this, nullptr);
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, &ClassGrid::sortBy);
    connect(&m_sorted, &QAbstractItemModel::modelReset, this, [this] {
        sortByUrgency();
        fitColumns();
    });
    // "2 min" grows older even if nothing changes.
    auto* clock = new QTimer(this);
    connect(clock, &QTimer::timeout, viewport(), qOverload<>(&QWidget::update));
    clock->start(std::chrono::seconds(20));
}

void ClassGrid::keyboardSearch(const QString& letter)
{
    const QString typed = PlayerName::searchForm(letter);
    for (int step = 1; step <= m_sorted.rowCount() && !typed.isEmpty(); ++step) {
        const QModelIndex name =
            m_sorted.index((currentIndex().row() + step) % m_sorted.rowCount(), 0);
        if (PlayerName::searchForm(name.data().toString()).startsWith(typed)) {
            setCurrentIndex(name.siblingAtColumn(std::max(0, currentIndex().column())));
            return;
        }
    }
}

void ClassGrid::paintEvent(QPaintEvent* event)
{
    const Theme& look = theme();
    QPainter painter(viewport());
    for (int row = std::max(0, rowAt(0));
         row < m_sorted.rowCount() && rowViewportPosition(row) < height(); ++row) {
        const QRectF box(0, rowViewportPosition(row), viewport()->width(), rowHeight(row) - 1);
        const QModelIndex name = m_sorted.index(row, 0);
        if (name.data(ClassModel::UrgencyRole).toInt() < 0)
            paintRounded(painter, box, look.radius() * 0.6,
                         QColor(look.warning.red(), look.warning.green(), look.warning.blue(), 26));
        if (GridCell::at(name).pupil->failure)
            paintText(painter, box.adjusted(columnViewportPosition(1), 0, 0, 0),
                      ClassReport::unreadableText(), {TextRole::Strong, look.warning});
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
    if (event->key() == Qt::Key_Space) {
        sortBy(std::max(0, currentIndex().column()));
        return;
    }
    QTableView::keyPressEvent(event);
    // Enter opens the cell, and must not also press the page's yellow button.
    if (isEnter(*event)) {
        emit clicked(currentIndex());
        event->accept();
    }
}

bool ClassGrid::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Enter || event->type() == QEvent::Leave)
        m_sorted.setDynamicSortFilter(event->type() == QEvent::Leave);
    return QTableView::viewportEvent(event);
}

void ClassGrid::fitColumns()
{
    const Theme& look = theme();
    const int others = m_sorted.columnCount() - 1;
    const int each =
        std::clamp((viewport()->width() - look.em(11)) / others, look.em(3.4), look.em(8));
    horizontalHeader()->setFixedHeight(look.em(3.2));
    for (int column = 1; column <= others; ++column)
        setColumnWidth(column, each);
    setColumnWidth(0, std::max(look.em(9), viewport()->width() - others * each));
    // A whole class should be seen with as little scrolling as can be read.
    const int height = viewport()->height() / std::max(1, m_sorted.rowCount());
    verticalHeader()->setDefaultSectionSize(std::clamp(height, look.em(2), look.em(2.9)));
}

void ClassGrid::sortBy(int column)
{
    const QString title = m_sorted.headerData(column, Qt::Horizontal).toString();
    const bool isSame =
        m_sorted.sortRole() == ClassModel::SortRole && m_sorted.sortColumn() == column;
    if (isSame && m_sorted.sortOrder() == Qt::DescendingOrder) {
        sortByUrgency();
        announce(*this, tr("Those who are stuck come first."));
    } else {
        m_sorted.setSortRole(ClassModel::SortRole);
        m_sorted.sort(column, isSame ? Qt::DescendingOrder : Qt::AscendingOrder);
        announce(
            *this,
            (isSame ? tr("Sorted by %1, descending.") : tr("Sorted by %1, ascending.")).arg(title));
    }
    horizontalHeader()->viewport()->update();
}

void ClassGrid::sortByUrgency()
{
    m_sorted.setSortRole(ClassModel::UrgencyRole);
    m_sorted.sort(0);
}

} // namespace lastpick
