#include "lab/ui/chart_view.h"

#include "play/ui/board/game_art.h"
#include "text/game_words.h"
#include "text/rules_text.h"
#include "widgets/accessibility.h"
#include "widgets/input.h"

#include <QKeyEvent>

namespace lastpick {

ChartView::ChartView(QWidget* parent) : QWidget(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleRole(*this, QAccessible::Chart);
}

void ChartView::present(const ChartWork& work)
{
    m_work = work;
    const std::optional<int> mark = work.markOf(work.position());
    setAccessibleName(tr("Chart"));
    const QString spoken =
        mark ? tr("Marked: %1.").arg(wordsOf(work.position().rules.kind).markName(*mark))
             : tr("Not marked.");
    setAccessibleDescription(SpokenText::titled(sizesOf(work.position()), spoken));
    if (hasFocus())
        announce(*this, accessibleDescription());
    update();
}

QRectF ChartView::boxOf(int cell) const
{
    return artOf(m_work.position().rules.kind).chartCell(cell, rect());
}

void ChartView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    artOf(m_work.position().rules.kind)
        .paintChart(painter, rect(), m_work, isEnabled() ? Reach::Shown : Reach::Hidden);
    if (isEnabled())
        paintRing(painter, boxOf(m_work.selected()), theme().radius() / 2,
                  showsFocus(*this) ? theme().feltText : theme().gold);
}

void ChartView::mousePressEvent(QMouseEvent* event)
{
    chooseAt(event->position());
}

void ChartView::keyPressEvent(QKeyEvent* event)
{
    const QRectF here = boxOf(m_work.selected());
    const int marks = m_work.chart().markCount;
    switch (event->key()) {
    case Qt::Key_Left: chooseAt(here.center() - QPointF(here.width(), 0)); return;
    case Qt::Key_Right: chooseAt(here.center() + QPointF(here.width(), 0)); return;
    case Qt::Key_Up: chooseAt(here.center() - QPointF(0, here.height())); return;
    case Qt::Key_Down: chooseAt(here.center() + QPointF(0, here.height())); return;
    case Qt::Key_Space:
        emit markChosen((m_work.markOf(m_work.position()).value_or(-1) + 1) % marks);
        return;
    default: break;
    }
    // Where the marks are words, a digit would mean nothing.
    const int digit = digitOf(*event).value_or(marks);
    if (digit < marks
        && wordsOf(m_work.position().rules.kind).markName(digit) == QString::number(digit))
        emit markChosen(digit);
    else
        event->ignore();
}

void ChartView::chooseAt(QPointF point)
{
    for (int cell = 0; cell < std::ssize(m_work.chart().cells); ++cell) {
        if (boxOf(cell).contains(point)) {
            emit cellChosen(cell);
            return;
        }
    }
}

} // namespace lastpick
