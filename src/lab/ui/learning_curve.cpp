#include "lab/ui/learning_curve.h"

#include "lab/apprentice_text.h"
#include "widgets/accessibility.h"
#include "widgets/painting.h"

namespace lastpick {

LearningCurve::LearningCurve(QWidget* parent) : QWidget(parent)
{
    setAccessibleRole(*this, QAccessible::Chart);
}

void LearningCurve::present(const Experience& experience)
{
    m_experience = experience;
    int wins = 0;
    for (const Outcome outcome : experience.recent)
        wins = outcome == Outcome::Won ? wins + 1 : 0;
    setAccessibleName(ApprenticeText::record(experience));
    setAccessibleDescription(tr("Latest wins in a row: %1").arg(wins));
    update();
}

QSize LearningCurve::sizeHint() const
{
    return {theme().em(14), theme().em(8)};
}

void LearningCurve::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& look = theme();
    QPainter painter(this);
    paintRounded(painter, rect(), look.radius(), look.feltShade);
    const qreal line = look.em(1.7);
    const QRectF inside = QRectF(rect()).adjusted(line / 2, line / 3, -line / 2, -line / 3);
    const QSizeF caption(inside.width(), line);
    paintText(painter, {inside.topLeft(), caption}, ApprenticeText::record(m_experience),
              {TextRole::Strong, look.feltText});
    paintText(painter, {inside.bottomLeft() - QPointF(0, line), caption},
              tr("Up for a win, down for a loss"), {TextRole::Small, look.feltSoftText});
    paintLine(painter, inside.adjusted(0, 1.3 * line, 0, -1.3 * line));
}

void LearningCurve::paintLine(QPainter& painter, const QRectF& box) const
{
    QPolygonF steps({QPointF()});
    for (const Outcome outcome : m_experience.recent)
        steps << steps.last() + QPointF(1, outcome == Outcome::Won ? -1 : 1);
    // The first few games must not look like a whole story.
    const QRectF span = steps.boundingRect().united({0, -3, 12, 6});
    QTransform toBox;
    toBox.translate(box.left(), box.top())
        .scale(box.width() / span.width(), box.height() / span.height())
        .translate(0, -span.top());

    const PainterState state(painter);
    const qreal stroke = theme().stroke();
    painter.setPen({theme().feltSoftText, stroke, Qt::DotLine});
    painter.drawLine(toBox.map(QLineF(0, 0, span.width(), 0)));
    for (qsizetype game = 1; game < steps.size(); ++game) {
        const QLineF step(steps[game - 1], steps[game]);
        painter.setPen({step.dy() < 0 ? theme().win : theme().trap, 2.4 * stroke, Qt::SolidLine,
                        Qt::RoundCap});
        painter.drawLine(toBox.map(step));
    }
}

} // namespace lastpick
