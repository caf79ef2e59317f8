#include "play/ui/move_history.h"

#include "widgets/painting.h"

#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace lastpick {
namespace {

/// Chips shrink no further than this, and then the history scrolls.
constexpr qreal smallestChipScale = 0.62;

/// How wide a step's chip is with a text, before any scaling, with the gap after it.
int chipWidth(const HistoryStep& step, const QString& text)
{
    const qreal extras = (step.mover ? 1.6 : 0) + (step.verdict == Mark::None ? 0 : 1.5);
    return QFontMetrics(theme().font(TextRole::Strong)).horizontalAdvance(text)
           + theme().em(1.7 + extras);
}

/// How wide all the chips are with one of their texts.
int widthOfChips(const HistoryScene& history, QString HistoryStep::*text)
{
    int width = 0;
    for (const HistoryStep& step : history.steps)
        width += chipWidth(step, step.*text);
    return width;
}

/// Draws a chip: who moved, what that left, and the verdict if it was asked for.
void paintChip(QPainter& painter, const HistoryStep& step, const QString& text, QRectF box)
{
    const Theme& look = theme();
    const qreal side = box.height();
    paintPill(painter, box, look.feltShade);
    if (step.mover) {
        paintAvatar(painter, *step.mover, insideFocusMark({box.topLeft(), QSizeF(side, side)}));
        box.setLeft(box.left() + look.em(1.6));
    }
    if (step.verdict != Mark::None) {
        const QRectF badge(box.right() - 0.85 * side, box.top() + 0.2 * side, 0.6 * side,
                           0.6 * side);
        if (step.verdict == Mark::Cage) {
            paintMark(painter, Mark::Cage, badge, look.gold);
        } else {
            paintPill(painter, badge, step.verdict == Mark::Tick ? look.win : look.trap);
            paintMark(painter, step.verdict, badge.adjusted(2, 2, -2, -2), look.onGold);
        }
        box.setRight(box.right() - look.em(1.5));
    }
    paintText(painter, box, text, {TextRole::Strong, look.feltText});
}

/// Draws and measures the steps of a MoveHistory.
class ChipDelegate : public QStyledItemDelegate {
public:
    /// Serves one history, which owns it.
    explicit ChipDelegate(MoveHistory* history) : QStyledItemDelegate(history), m_history(*history)
    {}

    /// Draws a chip with its selection and focus.
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const HistoryStep& step = m_history.scene().steps.at(index.row());
        const QString text = step.*m_history.fit().text;
        const qreal scale = std::min(1.0, m_history.fit().scale);
        QRectF box(0, 0, option.rect.width() - theme().em(0.3) * scale,
                   option.rect.height() * scale);
        // Each move shifts all the chips, which are slow to draw anew.
        const QString name = QStringLiteral("chip %1 %2 %3 %4")
                                 .arg(step.mover.value_or(Avatar{}).colour)
                                 .arg(theme().feltShade.rgba())
                                 .arg(step.mover.value_or(Avatar{}).name, text + step.spoken);
        const auto draw = [&](QPainter& onPicture, const QRectF& room) {
            box.moveCenter(room.center());
            onPicture.scale(scale, scale);
            paintChip(onPicture, step, text, {box.topLeft() / scale, box.size() / scale});
        };
        painter->drawPixmap(option.rect.topLeft(),
                            cachedPicture(name, option.rect.size(), m_history, draw));
        box.moveCenter(QRectF(option.rect).center());
        if (index.row() == m_history.scene().selected)
            paintRing(*painter, box, box.height() / 2, theme().gold);
        if (index.row() == m_history.currentRow() && showsFocus(m_history))
            paintFocusMark(*painter, box, box.height() / 2, m_history.palette());
    }

    /// Each chip is as wide as its text.
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& index) const override
    {
        const HistoryStep& step = m_history.scene().steps.at(index.row());
        const MoveHistory::Fit fit = m_history.fit();
        return {static_cast<int>(chipWidth(step, step.*fit.text) * fit.scale),
                m_history.minimumSizeHint().height()};
    }

private:
    const MoveHistory& m_history;
};

} // namespace

MoveHistory::MoveHistory(QWidget* parent) : QListWidget(parent)
{
    setItemDelegate(new ChipDelegate(this));
    setFlow(QListView::LeftToRight);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    setAutoScroll(false);
    viewport()->setAutoFillBackground(false);
    connect(this, &QListWidget::itemSelectionChanged, this, [this] {
        // A copy, because what follows replaces the scene that holds it.
        if (const auto choose = m_scene.choose; choose && !selectedItems().isEmpty())
            choose(row(selectedItems().constFirst()));
    });
}

void MoveHistory::present(const HistoryScene& scene)
{
    const QSignalBlocker quiet(this);
    while (count() > std::ssize(scene.steps))
        delete takeItem(count() - 1);
    m_scene = scene;
    for (int step = 0; step < std::ssize(scene.steps); ++step) {
        QListWidgetItem* chip = step < count() ? item(step) : new QListWidgetItem(this);
        chip->setText(scene.steps[step].spoken);
    }
    setSelectionMode(scene.choose ? SingleSelection : NoSelection);
    setFocusPolicy(scene.choose ? Qt::StrongFocus : Qt::NoFocus);
    setCurrentRow(scene.selected.value_or(-1), QItemSelectionModel::ClearAndSelect);
    fitSteps();
    updateGeometry();
}

QSize MoveHistory::sizeHint() const
{
    return minimumSizeHint() + QSize(widthOfChips(m_scene, &HistoryStep::text), 0);
}

QSize MoveHistory::minimumSizeHint() const
{
    return {1, theme().em(2.3)};
}

void MoveHistory::resizeEvent(QResizeEvent* event)
{
    fitSteps();
    QListWidget::resizeEvent(event);
}

void MoveHistory::updateGeometries()
{
    QListWidget::updateGeometries();
    scrollToItem(item(m_scene.selected.value_or(count() - 1)), PositionAtCenter);
}

void MoveHistory::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    // QListView adds only a report that the step has the focus, even when it has not.
    if (hasFocus())
        QListWidget::currentChanged(current, previous);
    else
        QAbstractItemView::currentChanged(current, previous); // NOLINT(*-parent-virtual-call)
}

void MoveHistory::keyPressEvent(QKeyEvent* event)
{
    if (event->text().isEmpty() || event->key() == Qt::Key_Space)
        QListWidget::keyPressEvent(event);
    else
        event->ignore();
}

void MoveHistory::fitSteps()
{
    m_fit = {};
    if (sizeHint().width() > width() && !m_scene.steps.empty()) {
        const qreal scale = (width() - 1.0) / widthOfChips(m_scene, &HistoryStep::brief);
        m_fit = {&HistoryStep::brief, std::max(smallestChipScale, scale)};
    }
    scheduleDelayedItemsLayout();
}

} // namespace lastpick
