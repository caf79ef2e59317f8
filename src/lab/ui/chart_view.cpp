#include "lab/ui/chart_view.h"

#include "lab/chart_text.h"
#include "play/ui/board/game_art.h"
#include "text/rules_text.h"
#include "widgets/accessibility.h"
#include "widgets/input.h"
#include "widgets/painting.h"

#include <QKeyEvent>

namespace lastpick {
namespace {

constexpr qreal gapBetweenBlocks = 0.5; // In cells.
constexpr qreal widestCell = 2.4;       // In heights of a cell.
/// The share of the height that the worths get. The rest shows the selected group's moves.
constexpr qreal worthsShare = 0.56;
/// A worth is counted in candies, whatever the game.
constexpr PieceLook worthPiece{GameKind::Candy, 0, 2};

/// The size of each cell, when a chart's lines are shared among so many blocks.
QSizeF cellSizeIn(QSizeF room, int blocks, int columns, int lines)
{
    const qreal width = room.width() / (blocks * (columns + gapBetweenBlocks) - gapBetweenBlocks);
    const qreal height = room.height() / std::ceil(1.0 * lines / blocks);
    const qreal shownHeight = std::min({height, widestCell * width, 4.4 * theme().unit});
    return {std::min(width, widestCell * shownHeight), shownHeight};
}

/// Draws a position's sizes, and beside or above them its cage, or a dot if it is no trap.
void paintTrapCell(QPainter& painter, const QRectF& box, const Position& cell,
                   std::optional<Worth> mark)
{
    const QString name = sizesOf(cell);
    const bool isWide = box.width() > box.height();
    const QRectF label = isWide ? box.adjusted(2, 0, -0.42 * box.width(), 0)
                                : box.adjusted(0, 0.55 * box.height(), 0, 0);
    const QRectF sign = isWide ? box.adjusted(0.56 * box.width(), 0, -0.08 * box.width(), 0)
                               : box.adjusted(2, 3, -2, -0.45 * box.height());
    paintText(painter, label, name,
              {name.size() > 2 ? TextRole::Title : TextRole::Headline, theme().feltText});
    if (mark == trapWorth)
        paintCage(painter, sign - QMarginsF(0, 0.1, 0, 0.1) * sign.height(), theme().gold);
    else if (mark)
        paintMark(painter, Mark::Dot, sign, theme().feltSoftText);
}

/// Draws a group's size with a pin, and below it the candies of its mark, and their number.
void paintWorthCell(QPainter& painter, const QRectF& box, const Position& cell,
                    std::optional<Worth> mark)
{
    const Theme& look = theme();
    const QRectF head(box.left(), box.top() + look.em(0.3), box.width(), look.em(2));
    const QRectF foot(box.left(), box.bottom() - look.em(2), box.width(), look.em(2));
    paintPiece(painter, {cell.rules.kind}, head.adjusted(0, 0, -0.45 * head.width(), 0));
    paintText(painter, head.adjusted(0.35 * head.width(), 0, 0, 0), sizesOf(cell),
              {TextRole::Title, look.feltText});
    paintText(painter, foot, mark ? QString::number(*mark) : QStringLiteral("?"),
              {TextRole::Headline, mark ? look.gold : look.feltSoftText});
    QRectF candy(box.left(), foot.top(), box.width(), (foot.top() - head.bottom()) / 6);
    for (int count = 0; count < mark.value_or(0); ++count) {
        candy.translate(0, -candy.height());
        paintPiece(painter, worthPiece, candy);
    }
}

/// Draws the badge of a wrong mark on a cell's corner.
void paintWrongBadge(QPainter& painter, const QRectF& box)
{
    const qreal side = std::min(0.5 * box.height(), 1.5 * theme().unit);
    const QRectF badge(box.bottomRight() - QPointF(side, side), QSizeF(side, side));
    paintPill(painter, badge, theme().trap);
    paintMark(painter, Mark::Cross, badge, theme().onGold);
}

/// Draws a small row of pins, and then the number of candies that it plays like.
void paintPinsAsCandies(QPainter& painter, const QRectF& box, const Position& row,
                        std::optional<Worth> worth)
{
    const Theme& look = theme();
    paintRounded(painter, box, look.radius() / 2, look.feltLight);
    const QRectF candy(box.right() - look.em(2.3), box.top(), look.em(2), box.height());
    const QRectF number = candy.translated(-candy.width(), 0);
    paintPiece(painter, worthPiece, candy);
    paintText(painter, number, QStringLiteral("= ") + (worth ? QString::number(*worth) : "?"),
              {TextRole::Title, look.gold});
    const QRectF pins(box.topLeft() + QPointF(4, 3), number.bottomLeft() - QPointF(2, 3));
    const qreal step = std::min(pins.width() / row.rowCount(), 0.42 * pins.height());
    QRectF place(pins.center().x() - step * row.rowCount() / 2, pins.top(), step, pins.height());
    for (const int stands : row.rows) {
        if (stands > 0)
            paintPiece(painter, {row.rules.kind}, place);
        else
            paintMark(painter, Mark::Dot, place.translated(0, 1.1 * step), look.gold);
        place.translate(step, 0);
    }
}

// In units.
constexpr qreal takeNumberWidth = 3;
constexpr qreal takeStickWidth = 0.95;
constexpr qreal takeCardGap = 0.7;

/// How wide the card of an amount is, in the picture of the takes.
qreal takeCardWidth(const Rules& rules, int amount)
{
    const qreal sticksWidth =
        rules.takes.allows(amount) ? amount * takeStickWidth + takeCardGap : 0;
    return (takeNumberWidth + sticksWidth) * theme().unit;
}

/// Draws an amount with its sticks, or crossed out if the rules do not allow it.
void paintTakeCard(QPainter& painter, const Rules& rules, int amount, const QRectF& card)
{
    const Theme& look = theme();
    const QRectF number(card.topLeft(), QSizeF(takeNumberWidth * look.unit, card.height()));
    if (!rules.takes.allows(amount)) {
        paintText(painter, number, QString::number(amount), {TextRole::Headline, look.feltText});
        painter.setPen({look.trap, 0.2 * look.unit, Qt::SolidLine, Qt::RoundCap});
        painter.setBrush(Qt::NoBrush);
        const qreal radius = 1.35 * look.unit;
        painter.drawEllipse(number.center(), radius, radius);
        painter.drawLine(number.center() + polar(0.125, radius),
                         number.center() - polar(0.125, radius));
        return;
    }
    paintRounded(painter, card, look.radius(), look.feltShade, look.gold);
    paintText(painter, number, QString::number(amount), {TextRole::Headline, look.gold});
    QRectF stick(number.right(), card.top() + 0.35 * look.unit, takeStickWidth * look.unit,
                 card.height() - 0.7 * look.unit);
    for (int index = 0; index < amount; ++index, stick.translate(stick.width(), 0))
        paintPiece(painter, PieceLook::at(rules.kind, 0, index), stick);
}

} // namespace

ChartView::ChartView(QWidget* parent) : QWidget(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleRole(*this, QAccessible::Chart);
}

void ChartView::present(const ChartScene& scene)
{
    const QString before = ChartText::spokenCell(m_scene.chart, selectedCell());
    m_scene = scene;
    const QString selection = ChartText::spokenCell(scene.chart, selectedCell());
    QStringList cages;
    for (const Position& cell : scene.chart.cells()) {
        if (scene.chart.markOf(cell) == trapWorth)
            cages << sizesOf(cell);
    }
    setAccessibleName(tr("Chart"));
    //: For screen readers. %1 is a list of the cells that are marked as traps.
    const QString traps = tr("Cages stand on %1.").arg(RulesText::list(cages));
    setAccessibleDescription(paragraph({selection, cages.isEmpty() ? QString() : traps}));
    if (hasFocus() && selection != before)
        announce(*this, selection);
    update();
}

std::vector<QRectF> ChartView::cellBoxes() const
{
    const auto count = static_cast<int>(m_scene.chart.cells().size());
    const int columns = m_scene.columns;
    const int lines = (count - 1) / columns + 1;
    int blocks = 1;
    QSizeF cell = cellSizeIn(size(), blocks, columns, lines);
    // One block is easier to read, so another has to make the cells a quarter bigger.
    for (int more = 2; more <= lines / 3 && columns != m_scene.chart.columns(); ++more) {
        if (const QSizeF other = cellSizeIn(size(), more, columns, lines);
            other.width() > 1.25 * cell.width())
            std::tie(blocks, cell) = std::pair(more, other);
    }
    const int blockLines = (lines - 1) / blocks + 1;
    const qreal across = blocks * (columns + gapBetweenBlocks) - gapBetweenBlocks;
    QPointF origin((width() - across * cell.width()) / 2,
                   (height() - blockLines * cell.height()) / 2);
    if (m_scene.chart.asksForWorths()) {
        origin.setY(0);
        cell.setHeight(worthsShare * height());
    }
    std::vector<QRectF> boxes;
    for (int index = 0; index < count; ++index) {
        const auto [block, line] = std::div(index / columns, blockLines);
        const qreal column = block * (columns + gapBetweenBlocks) + index % columns;
        boxes.emplace_back(origin + QPointF(column * cell.width(), line * cell.height()), cell);
    }
    return boxes;
}

void ChartView::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& look = theme();
    const Chart& chart = m_scene.chart;
    std::vector<Position> reached;
    for (const Move& move : selectedCell().legalMoves())
        reached.push_back(selectedCell().after(move));
    QPainter painter(this);
    const std::vector<QRectF> boxes = cellBoxes();
    for (int index = 0; const Position& cell : chart.cells()) {
        const QRectF box = boxes[index++].adjusted(2, 2, -2, -2);
        const bool isReached = std::ranges::count(reached, cell) > 0;
        paintRounded(painter, box, look.radius() / 2,
                     chart.markOf(cell) ? look.feltShade : look.feltLight);
        if (isReached)
            paintRing(painter, box, look.radius() / 2, look.gold);
        (chart.asksForWorths() ? paintWorthCell : paintTrapCell)(painter, box, cell,
                                                                 chart.markOf(cell));
        if (chart.isWrong(cell))
            paintWrongBadge(painter, box);
    }
    const QRectF& selected = boxes.at(m_scene.selected);
    paintRing(painter, selected.adjusted(2, 2, -2, -2), look.radius() / 2, look.feltText);
    if (showsFocus(*this))
        paintFocusMark(painter, selected, look.radius() / 2, palette());
    if (chart.asksForWorths())
        paintMovesOfGroup(painter);
}

void ChartView::mousePressEvent(QMouseEvent* event)
{
    for (int index = 0; const QRectF& box : cellBoxes()) {
        if (box.contains(event->position())) {
            index == m_scene.selected ? toggleCage() : emit cellChosen(index);
            return;
        }
        ++index;
    }
}

void ChartView::keyPressEvent(QKeyEvent* event)
{
    const Chart& chart = m_scene.chart;
    if (const std::optional<int> digit = digitOf(*event);
        digit && chart.asksForWorths() && chart.worths().contains(*digit)) {
        emit markChosen(*digit);
        return;
    }
    const Range indices{0, static_cast<int>(chart.cells().size()) - 1};
    int index = m_scene.selected;
    switch (event->key()) {
    case Qt::Key_Space: toggleCage(); return;
    case Qt::Key_Left: --index; break;
    case Qt::Key_Right: ++index; break;
    case Qt::Key_Up: index -= m_scene.columns; break;
    case Qt::Key_Down: index += m_scene.columns; break;
    case Qt::Key_Home: index = indices.least; break;
    case Qt::Key_End: index = indices.most; break;
    default: event->ignore(); return;
    }
    if (indices.contains(index))
        emit cellChosen(index);
}

const Position& ChartView::selectedCell() const
{
    return m_scene.chart.cells().at(m_scene.selected);
}

void ChartView::toggleCage()
{
    if (!m_scene.chart.asksForWorths())
        emit markChosen(m_scene.chart.markOf(selectedCell()) == trapWorth ? winWorth : trapWorth);
}

void ChartView::paintMovesOfGroup(QPainter& painter) const
{
    const std::vector<Position> rows = positionsReached(selectedCell());
    const auto count = static_cast<int>(rows.size());
    const int lines = count > 4 ? 2 : 1;
    const int across = (count - 1) / lines + 1;
    const QSizeF size(1.0 * width() / std::max(across, 4), (1 - worthsShare) * height() / 2);
    for (int index = 0; const Position& row : rows) {
        const auto [line, column] = std::div(index++, across);
        const QPointF corner(width() / 2.0 + (column - across / 2.0) * size.width(),
                             height() - (1 + lines / 2.0 - line) * size.height());
        paintPinsAsCandies(painter, QRectF(corner, size).adjusted(3, 4, -3, 0), row,
                           m_scene.chart.worthOfGroups(row));
    }
}

void paintTakes(const Rules& rules, QPainter& painter, const QRectF& room)
{
    const Theme& look = theme();
    const bool isUsual = rules.takes == Rules().takes;
    //: Both stand before pictures of 1, 2, 4 and so on sticks.
    const QString caption =
        isUsual ? ChartView::tr("You may take") : ChartView::tr("New rule: take");
    const qreal gap = takeCardGap * look.unit;
    const qreal captionWidth =
        QFontMetricsF(look.font(TextRole::Headline)).horizontalAdvance(caption) + gap;
    QSizeF design(captionWidth, room.height());
    for (int amount = 1; amount <= rules.takes.most(); ++amount)
        design.rwidth() += gap + takeCardWidth(rules, amount);

    const PainterState state(painter);
    fitDesign(painter, design, room);
    QRectF box(-design.width() / 2, -design.height() / 2, captionWidth, design.height());
    paintText(painter, box, caption, {TextRole::Headline, look.gold});
    for (int amount = 1; amount <= rules.takes.most(); ++amount) {
        box = {box.right() + gap, box.top(), takeCardWidth(rules, amount), box.height()};
        paintTakeCard(painter, rules, amount, box);
    }
}

} // namespace lastpick
