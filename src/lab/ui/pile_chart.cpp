#include "lab/ui/pile_chart.h"

#include "lab/pattern_text.h"
#include "text/rules_text.h"
#include "widgets/accessibility.h"
#include "widgets/painting.h"

#include <QKeyEvent>
#include <QPainterPath>

namespace lastpick {
namespace {

constexpr qreal chartKeyWidth = 6; // In units.

/// The shape of a pile. It leaves the edge of its cell free for arrows.
QPainterPath pileOutline(const QRectF& cell, std::optional<Standing> standing)
{
    const qreal size = std::min(cell.width(), cell.height());
    QPainterPath outline;
    if (standing == Standing::Trap) {
        const qreal across = std::min(0.52 * size, 0.47 * cell.width());
        outline.addPolygon(
            QList<QPointF>{{0, -0.41 * size}, {across, 0}, {0, 0.41 * size}, {-across, 0}});
        outline.closeSubpath();
    } else {
        outline.addEllipse({0, 0}, 0.35 * size, 0.35 * size);
    }
    return outline.translated(cell.center());
}

/// Writes a pile's size in the middle of its cell.
void paintPileNumber(QPainter& painter, const QRectF& cell, const QString& text,
                     const QColor& colour)
{
    QFont font = theme().font(TextRole::Strong);
    font.setPixelSize(std::max(1, qRound(0.33 * std::min(cell.width(), cell.height()))));
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(cell, Qt::AlignCenter, text);
}

/// Draws a way between the middles of two cells as an arrow between their shapes.
void paintChartArrow(QPainter& painter, QPolygonF way, qreal cellSize)
{
    const auto pointAlong = [&](QLineF line, qreal share) {
        line.setLength(share * cellSize);
        return line.p2();
    };
    const QLineF back(way.last(), way.at(way.size() - 2));
    way.first() = pointAlong({way.first(), way.at(1)}, 0.36);
    way.last() = pointAlong(back, 0.44);
    painter.setPen({theme().gold, 0.05 * cellSize, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
    painter.drawPolyline(way);

    const QPointF wing = pointAlong(back.normalVector(), 0.11) - back.p1();
    const QPointF neck = pointAlong(back, 0.47);
    painter.setPen({theme().onGold, 0.015 * cellSize});
    painter.setBrush(theme().gold);
    painter.drawPolygon(QPolygonF({pointAlong(back, 0.3), neck + wing, neck - wing}));
}

} // namespace

void paintPile(QPainter& painter, const QRectF& box, const QString& text,
               std::optional<Standing> standing)
{
    const PainterState state(painter);
    const QColor& marked = standing == Standing::Trap ? theme().trap : theme().win;
    painter.setPen({standing ? marked : theme().feltLight, theme().stroke(), Qt::SolidLine,
                    Qt::RoundCap, Qt::RoundJoin});
    painter.setBrush(standing ? marked : theme().feltLight);
    painter.drawPath(pileOutline(box, standing));
    paintPileNumber(painter, box, text, standing ? theme().onGold : theme().feltText);
}

PileChart::PileChart(QWidget* parent) : QWidget(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleRole(*this, QAccessible::Chart);
}

void PileChart::present(const ChartScene& scene)
{
    const QString before = spokenSelection();
    m_scene = scene;
    setAccessibleName(tr("Chart of wins and traps"));
    //: For screen readers. %1 and %2 are lists of piles, or "none yet".
    const QString marks =
        tr("Traps: %1. Wins: %2.").arg(listOf(Standing::Trap), listOf(Standing::Win));
    const QString arrows =
        scene.selected ? PatternText::moves(scene.rules, *scene.selected) : QString();
    setAccessibleDescription(paragraph({spokenSelection(), arrows, marks}));
    if (hasFocus() && spokenSelection() != before)
        announce(*this, spokenSelection());
    updateGeometry();
    update();
}

ChartGrid PileChart::grid() const
{
    const int key = theme().em(chartKeyWidth);
    const auto gridBeside = [&](int rightMargin) {
        return ChartGrid({m_scene.firstPile, m_scene.lastPile}, m_scene.columns,
                         rect().adjusted(key, 2, -rightMargin, -2), 5.5 * theme().unit);
    };
    // The piles stand in the middle, unless they need the room that balances the key.
    const ChartGrid centred = gridBeside(key);
    const ChartGrid widest = gridBeside(2);
    return centred.cell(m_scene.firstPile).height() < widest.cell(m_scene.firstPile).height()
               ? widest
               : centred;
}

QSize PileChart::sizeHint() const
{
    const int rows = (m_scene.lastPile - m_scene.firstPile) / m_scene.columns + 1;
    return {theme().em(30), theme().em(3.4 * rows)};
}

void PileChart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const ChartGrid places = grid();
    const std::vector<QRectF> blocks = places.blocks();
    for (const QRectF& block : blocks)
        paintRounded(painter, block, theme().radius(),
                     blocks.size() > 1 ? theme().feltShade : Qt::transparent);
    paintKey(painter, blocks.front());
    for (int pile = m_scene.firstPile; pile <= m_scene.lastPile; ++pile)
        paintCell(painter, places.cell(pile), pile);
    if (showsFocus(*this)) {
        const QRectF focus = m_scene.selected ? places.cell(*m_scene.selected) : rect();
        paintFocusMark(painter, focus, theme().radius() / 2, palette());
    }
    if (m_scene.selected)
        paintSelection(painter, *m_scene.selected);
    if (m_scene.wrong) {
        const QRectF cell = places.cell(*m_scene.wrong);
        const QRectF badge(cell.center() + QPointF(0.1, 0.05) * cell.height(),
                           QSizeF(0.45, 0.45) * cell.height());
        paintPill(painter, badge, theme().trap);
        paintMark(painter, Mark::Exclamation, badge, theme().onGold);
    }
}

void PileChart::mousePressEvent(QMouseEvent* event)
{
    const ChartGrid places = grid();
    for (int pile = m_scene.firstPile; pile <= m_scene.lastPile; ++pile) {
        if (places.cell(pile).contains(event->position())) {
            emit pileChosen(pile);
            return;
        }
    }
}

void PileChart::keyPressEvent(QKeyEvent* event)
{
    const int from = m_scene.selected.value_or(m_scene.firstPile);
    int pile = from;
    switch (event->key()) {
    case Qt::Key_Space: emit pileChosen(pile); return;
    case Qt::Key_Left: --pile; break;
    case Qt::Key_Right: ++pile; break;
    case Qt::Key_Up: pile -= m_scene.columns; break;
    case Qt::Key_Down: pile += m_scene.columns; break;
    case Qt::Key_Home: pile = m_scene.firstPile; break;
    case Qt::Key_End: pile = m_scene.lastPile; break;
    default: event->ignore(); return;
    }
    if (pile != from && Range{m_scene.firstPile, m_scene.lastPile}.contains(pile))
        emit pileChosen(pile);
}

std::optional<Standing> PileChart::markOf(int pile) const
{
    const auto mark = m_scene.marks.find(pile);
    return mark == m_scene.marks.end() ? std::nullopt : std::optional(mark->second);
}

QString PileChart::listOf(Standing standing) const
{
    QStringList piles;
    for (const auto& [pile, mark] : m_scene.marks) {
        if (mark == standing)
            piles << QString::number(pile);
    }
    return piles.isEmpty() ? tr("none yet", "no pile has this mark") : RulesText::list(piles);
}

QString PileChart::spokenSelection() const
{
    if (!m_scene.selected)
        return {};
    const int pile = *m_scene.selected;
    QString mark = tr("Pile %1, not marked.");
    if (markOf(pile))
        mark = markOf(pile) == Standing::Win ? tr("Pile %1, marked as a win.")
                                             : tr("Pile %1, marked as a trap.");
    return mark.arg(pile);
}

void PileChart::paintKey(QPainter& painter, const QRectF& piles)
{
    const qreal size = 1.6 * theme().unit;
    QRectF shape(piles.left() - theme().em(chartKeyWidth), piles.center().y() - size, size, size);
    for (const Standing standing : {Standing::Win, Standing::Trap}) {
        paintPile(painter, shape, {}, standing);
        const QRectF caption(shape.left() + 1.2 * size, shape.top(),
                             theme().em(chartKeyWidth) - 1.3 * size, size);
        paintText(painter, caption, standing == Standing::Win ? tr("Win") : tr("Trap"),
                  {TextRole::Body, theme().feltSoftText, Qt::AlignLeft | Qt::AlignVCenter});
        shape.translate(0, size);
    }
}

void PileChart::paintCell(QPainter& painter, const QRectF& cell, int pile) const
{
    if (std::ranges::count(m_scene.unchecked, pile) == 0) {
        paintPile(painter, cell, QString::number(pile), markOf(pile));
        return;
    }
    const PainterState state(painter);
    const qreal size = cell.height();
    painter.setPen({markOf(pile) == Standing::Trap ? theme().trap : theme().feltText, 0.06 * size,
                    Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
    painter.setBrush(theme().feltShade);
    painter.drawPath(pileOutline(cell, markOf(pile)));
    paintPileNumber(painter, cell, QString::number(pile), theme().feltText);
}

void PileChart::paintSelection(QPainter& painter, int pile) const
{
    const PainterState state(painter);
    const ChartGrid places = grid();
    const qreal size = places.cell(pile).height();
    painter.strokePath(pileOutline(places.cell(pile), markOf(pile)),
                       {theme().gold, 0.08 * size, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
    for (const int reached : pilesReached(m_scene.rules, pile)) {
        if (reached >= m_scene.firstPile)
            paintChartArrow(painter, places.route(pile, reached), size);
    }
}

} // namespace lastpick
