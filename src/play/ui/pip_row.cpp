#include "play/ui/pip_row.h"

#include "widgets/accessibility.h"
#include "widgets/painting.h"

namespace lastpick {
namespace {

/// Draws a full disc with a mark in it.
void paintTicked(QPainter& painter, const QRectF& disc, Mark mark)
{
    paintPill(painter, disc, theme().win);
    paintMark(painter, mark, insideFocusMark(disc), theme().onGold);
}

/// Draws an empty place, with a faint tick if it has been filled before.
void paintOpen(QPainter& painter, const QRectF& disc, Mark earlier)
{
    paintPill(painter, disc, theme().feltShade, theme().feltSoftText);
    if (earlier != Mark::None)
        paintMark(painter, earlier, insideFocusMark(disc), theme().feltSoftText);
}

/// The room that the words beside the pips take.
int captionWidth(const Pips& pips)
{
    if (pips.caption.isEmpty())
        return 0;
    return QFontMetrics(theme().font(TextRole::Strong)).horizontalAdvance(pips.caption)
           + theme().em(1.4);
}

/// Draws a stop of a course around a point: a tick, or else its number or the last one's star.
void paintCourseStop(QPainter& painter, QPointF centre, const Pips& pips, std::size_t place)
{
    const Theme& look = theme();
    const CourseStop stop = pips.stops.at(place);
    const qreal radius = look.em(stop.isHere ? 1.6 : 1.05);
    const QRectF disc(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius);
    const QRectF sign = disc.adjusted(radius / 3, radius / 3, -radius / 3, -radius / 3);
    const QColor ink = stop.isDone ? look.onGold : look.feltSoftText;
    paintPill(painter, disc, stop.isDone ? look.gold : look.feltShade,
              stop.isDone ? look.gold : look.feltSoftText);
    if (place + 1 == pips.stops.size())
        paintMark(painter, Mark::Star, sign, ink);
    else if (stop.isDone)
        paintMark(painter, Mark::Tick, sign, ink);
    else
        paintText(painter, disc, QString::number(place + 1), {TextRole::Strong, ink});
}

/// Draws the stops of a course across a box, with a golden way onwards from each that is done.
void paintCourse(QPainter& painter, const QRectF& box, const Pips& pips)
{
    const Theme& look = theme();
    const QPointF step(box.width() / pips.goal, 0);
    const QPointF rim(look.em(1.05), 0);
    QPointF centre(step.x() / 2, box.center().y());
    for (std::size_t place = 0; place < pips.stops.size(); ++place, centre += step) {
        painter.setPen({pips.stops[place].isDone ? look.gold : look.feltLight, 0.3 * look.unit,
                        Qt::SolidLine, Qt::FlatCap});
        if (place + 1 < pips.stops.size())
            painter.drawLine(centre + rim, centre + step - rim);
        paintCourseStop(painter, centre, pips, place);
    }
}

} // namespace

PipRow::PipRow(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setAccessibleRole(*this, QAccessible::StaticText);
}

void PipRow::present(const Pips& pips)
{
    m_pips = pips;
    setAccessibleName(pips.spoken);
    setAccessibleDescription(pips.caption);
    setVisible(pips.goal > 0);
    updateGeometry();
    update();
}

QSize PipRow::sizeHint() const
{
    if (!m_pips.stops.empty())
        return {theme().em(5) * m_pips.goal, theme().em(3.6)};
    return {theme().em(2.3) * m_pips.goal + captionWidth(m_pips), theme().em(2.3)};
}

void PipRow::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& look = theme();
    QPainter painter(this);
    if (!m_pips.stops.empty()) {
        paintCourse(painter, rect(), m_pips);
        return;
    }
    for (int pip = 0; pip < m_pips.goal; ++pip) {
        const QRectF box(pip * height(), 0, height(), height());
        const QRectF disc = insideFocusMark(box);
        if (m_pips.mark == Mark::Star)
            paintMark(painter, Mark::Star, box, pip < m_pips.done ? look.gold : look.feltShade);
        else if (pip >= m_pips.done)
            paintOpen(painter, disc, pip < m_pips.best ? m_pips.mark : Mark::None);
        else
            paintTicked(painter, disc, m_pips.mark);
    }
    if (!m_pips.caption.isEmpty())
        paintText(painter, rect().adjusted(m_pips.goal * height(), 0, 0, 0), m_pips.caption,
                  {TextRole::Strong, look.feltText});
}

} // namespace lastpick
