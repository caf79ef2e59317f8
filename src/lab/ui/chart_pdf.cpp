#include "lab/ui/chart_pdf.h"

#include "lab/chart_text.h"
#include "nim/puzzle.h"
#include "text/game_words.h"
#include "text/rules_text.h"
#include "widgets/painting.h"

namespace lastpick {
namespace {

/// Draws the pages of a chart, or of its key.
class ChartPages {
    Q_DECLARE_TR_FUNCTIONS(ChartPages)

public:
    /// Draws the blank chart, with lines for its pattern and for a position beyond it.
    static void drawBlank(const Chart& chart, PageWriter& writer)
    {
        QRect room = beginPage(tr("Find the pattern"), chart, writer);
        writer.write(tr("Name: ______________________________"), {}, room);
        room.adjust(0, points(8), 0, 0);
        const QString task =
            chart.asksForWorths()
                ? wordsOf(chart.rules().kind).worthsTask()
                : tr("In each square it is your turn. Begin with the smallest, and draw a cage in "
                     "each trap. Where no move is allowed, the game is over: who has won?");
        writer.write(paragraph({task, ChartText::method(chart)}), {}, room);
        drawCells(chart, writer, room);
        drawQuestion(tr("What pattern do you see?"), writer, room);
        drawQuestion(paragraph({wordsOf(chart.rules().kind).describe(positionBeyond(chart)),
                                tr("First or second, and why?")}),
                     writer, room);
    }

    /// Draws the solved chart, states its pattern, and gives the reason for each mark.
    static void drawKey(const Chart& chart, PageWriter& writer)
    {
        constexpr TextStyle fine{.size = 9};
        const Position beyond = positionBeyond(chart);
        QRect room = beginPage(tr("Answer key"), chart, writer);
        drawCells(chart.solved(), writer, room);
        writer.write(ChartText::pattern(chart.rules()), {.weight = QFont::Bold}, room);
        writer.write(paragraph({wordsOf(chart.rules().kind).explain(beyond),
                                isWinning(beyond) ? tr("So go first.") : tr("So go second.")}),
                     {.weight = QFont::Bold}, room);
        std::vector<Position> explained;
        for (const Position& cell : chart.cells()) {
            if (isAmong(cell, explained))
                continue;
            explained.push_back(cell);
            const QString reason = ChartText::reason(chart, cell);
            if (room.height() < writer.sizeOf(reason, fine, room.width()).height())
                room = beginPage(tr("Answer key"), chart, writer);
            writer.write(reason, fine, room);
        }
    }

private:
    /// The position that the sheet's last question is about. It is the same on every copy.
    static Position positionBeyond(const Chart& chart)
    {
        Dice dice(1);
        return chart.isOfPiles() ? Position{chart.rules(), {limits::sticks.most}}
                                 : randomStartBeyondChart(chart.rules(), Standing::Win, dice);
    }

    /// Starts a page with a title and the chart's rules, and returns the room that is left.
    static QRect beginPage(const QString& title, const Chart& chart, PageWriter& writer)
    {
        QRect room = writer.beginPage();
        writer.write(tr("%1: %2").arg(RulesText::gameName(chart.rules().kind), title),
                     {18, QFont::Bold}, room);
        writer.write(RulesText::rules(chart.rules()), {13, QFont::Bold}, room);
        return room.adjusted(0, points(10), 0, 0);
    }

    /// Draws the cells and their marks at the top of the room, and moves that top below them.
    static void drawCells(const Chart& chart, PageWriter& writer, QRect& room)
    {
        const QSize size(room.width() / chart.columns(), points(42));
        const QPoint origin = room.topLeft() + QPoint(0, points(8));
        writer.painter().setPen(QPen(Qt::black, points(0.6)));
        for (int index = 0; const Position& cell : chart.cells()) {
            const auto [line, column] = std::div(index++, chart.columns());
            QRect box(origin + QPoint(column * size.width(), line * size.height()), size);
            room.setTop(box.bottom() + points(14));
            writer.painter().drawRect(box);
            writer.write(sizesOf(cell), {10, QFont::Normal, Qt::AlignHCenter}, box);
            const std::optional<Worth> mark = chart.markOf(cell);
            if (mark && chart.asksForWorths())
                writer.write(QString::number(*mark), {16, QFont::Bold, Qt::AlignHCenter}, box);
            else if (mark == trapWorth)
                paintCage(writer.painter(), box.adjusted(0, -points(2), 0, -points(3)), Qt::black);
        }
    }

    /// Writes a question with lines to answer on at the top of the room, and moves that top below.
    static void drawQuestion(const QString& question, PageWriter& writer, QRect& room)
    {
        writer.write(question, {.weight = QFont::Bold}, room);
        for (int line = 0; line < 3; ++line) {
            room.adjust(0, points(18), 0, 0);
            writer.drawLine(room);
        }
        room.adjust(0, points(10), 0, 0);
    }
};

} // namespace

Printout chartPrintout(const Rules& rules)
{
    const Chart chart(rules);
    return {.title = RulesText::gameName(rules.kind),
            .fileName = ChartPages::tr("chart", "a file's name"),
            .pages = std::bind_front(ChartPages::drawBlank, chart),
            .key = std::bind_front(ChartPages::drawKey, chart)};
}

} // namespace lastpick
