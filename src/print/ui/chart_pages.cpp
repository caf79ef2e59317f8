#include "print/ui/chart_pages.h"

#include "lab/pattern_text.h"
#include "text/rules_text.h"

namespace lastpick {
namespace {

constexpr int printedColumns = 10;

/// Draws a circle for a win or a diamond for a trap, as the chart on the screen does.
void drawStanding(QPainter& painter, Standing standing, const QRect& cell)
{
    const qreal radius = 0.4 * std::min(cell.width(), cell.height());
    painter.save();
    painter.translate(QRectF(cell).center());
    if (standing == Standing::Win) {
        painter.drawEllipse(QPointF(), radius, radius);
    } else {
        painter.setPen(QPen(Qt::black, points(1.6)));
        painter.drawPolygon(QPolygonF(
            {{0, -1.1 * radius}, {1.4 * radius, 0}, {0, 1.1 * radius}, {-1.4 * radius, 0}}));
    }
    painter.restore();
}

} // namespace

void ChartPages::drawQuestions()
{
    QRect room = beginQuestions(
        tr("Wins and traps"),
        tr("Each number is a pile of sticks, and it is your turn. Begin with the smallest. Draw a "
           "circle round a pile if you can win from it, and a diamond if it is a trap."));
    writer().write(RulesText::rules(rules()), {13, QFont::Bold}, room);
    writer().write(tr("A pile is a win if some move leaves a trap. It is a trap if every move "
                      "leaves a win. Where no move is allowed, the game is over: who has won?"),
                   {}, room);
    const int chartLines = (lastChartedPile(rules()) + 1) / printedColumns;
    drawChart({}, std::min(points(72), room.height() / 2 / chartLines), room);
    drawQuestion(tr("What pattern do the traps make?"), 4, room);
    drawQuestion(tr("The pile has %1 sticks. Do you want to go first or second, and why?")
                     .arg(limits::sticks.most),
                 3, room);
}

void ChartPages::drawKey()
{
    constexpr Lettering fine{.size = 9};
    const QString remark =
        paragraph({RulesText::rules(rules()), tr("Circles are wins, and diamonds are traps.")});
    const Marks marks = rightMarks(rules(), lastChartedPile(rules()));
    const Position beyond{rules(), {limits::sticks.most}};
    QRect room = beginKey(remark);
    drawChart(marks, points(32), room);
    writer().write(PatternText::pattern(rules()), {.weight = QFont::Bold}, room);
    writer().write(paragraph({PatternText::reason(rules(), beyond.piecesLeft()),
                              isWinning(beyond) ? tr("So go first.") : tr("So go second.")}),
                   {.weight = QFont::Bold}, room);
    room.adjust(0, points(6), 0, 0);
    for (const auto& [pile, standing] : marks) {
        const QString reason = PatternText::reason(rules(), pile);
        if (room.height() < writer().sizeOf(reason, fine, room.width()).height())
            room = beginKey(remark);
        writer().write(reason, fine, room);
    }
}

void ChartPages::drawChart(const Marks& marks, int lineHeight, QRect& room)
{
    const QSize size(room.width() / printedColumns, lineHeight);
    const QPoint origin = room.topLeft() + QPoint(0, points(8));
    const int lastPile = lastChartedPile(rules());
    writer().painter().setPen(QPen(Qt::black, points(0.6)));
    for (int pile = 0; pile <= lastPile; ++pile) {
        const QPoint place(pile % printedColumns * size.width(),
                           pile / printedColumns * lineHeight);
        QRect cell(origin + place, size);
        room.setTop(cell.bottom() + points(14));
        writer().painter().drawRect(cell);
        if (marks.contains(pile))
            drawStanding(writer().painter(), marks.at(pile), cell);
        writer().write(QString::number(pile), {12, QFont::Normal, Qt::AlignCenter}, cell);
    }
}

void ChartPages::drawQuestion(const QString& question, int lines, QRect& room)
{
    writer().write(question, {.weight = QFont::Bold}, room);
    for (int line = 0; line < lines; ++line) {
        room.adjust(0, points(20), 0, 0);
        writer().rule(room);
    }
    room.adjust(0, points(12), 0, 0);
}

} // namespace lastpick
