#include "lab/chart_text.h"

#include "games/matchsticks/pattern.h"
#include "text/game_words.h"
#include "text/rules_text.h"

#include <set>

namespace lastpick {

QString ChartText::question(const Chart& chart, const Position& cell)
{
    return chart.asksForWorths()
               ? tr("A group of %1 plays like how many candies?").arg(sizesOf(cell))
               : tr("Is %1 a trap?").arg(sizesOf(cell));
}

QString ChartText::markName(const Chart& chart, Worth worth)
{
    if (chart.asksForWorths())
        return QString::number(worth);
    return worth == trapWorth ? tr("Trap") : tr("No trap");
}

QString ChartText::method(const Chart& chart)
{
    return chart.asksForWorths() ? tr("Find the shortest row of candies that no move leaves.")
                                 : tr("It is a trap if no move reaches a cage.");
}

QString ChartText::moves(const Chart& chart, const Position& cell)
{
    if (cell.isOver())
        return tr("It is your turn and you cannot move, so the other player made the last move.");
    if (chart.asksForWorths())
        return worthsReached(chart, cell);
    QStringList reached;
    for (const Position& left : positionsReached(cell))
        reached << sizesOf(left);
    //: %2 is a number, or a list such as "15, 13 and 12".
    return tr("The moves from %1 leave %2.").arg(sizesOf(cell), RulesText::list(reached));
}

QString ChartText::worthsReached(const Chart& chart, const Position& group)
{
    std::set<Worth> worths;
    for (const Position& left : positionsReached(group)) {
        const std::optional<Worth> worth = chart.worthOfGroups(left);
        if (!worth)
            return tr("Fill in the smaller groups first.");
        worths.insert(*worth);
    }
    //: %2 is a number, or a list such as "0, 2 and 3".
    return tr("In candies, the moves from %1 leave %2.")
        .arg(sizesOf(group), RulesText::list(numerals({worths.begin(), worths.end()})));
}

QString ChartText::reason(const Chart& chart, const Position& cell)
{
    const QString name = sizesOf(cell);
    if (chart.asksForWorths()) {
        return paragraph(
            {moves(chart.solved(), cell),
             tr("So a group of %1 plays like %n candy(s).", nullptr, chart.rightMark(cell))
                 .arg(name)});
    }
    if (cell.isOver()) {
        return (isWinning(cell) ? tr("%1 is no trap: the other player moved last, and lost.")
                                : tr("%1 is a trap: the other player moved last, and won."))
            .arg(name);
    }
    if (!isWinning(cell))
        return tr("%1 is a trap: no move leaves another trap.").arg(name);
    return tr("%1 is no trap: you can leave %2, a trap.")
        .arg(name, sizesOf(cell.after(bestMove(cell))));
}

QString ChartText::pattern(const Rules& rules)
{
    return hasOneChart(rules.kind) ? wordsOf(rules.kind).pattern() : describePattern(rules);
}

QString ChartText::spokenCell(const Chart& chart, const Position& cell)
{
    const std::optional<Worth> mark = chart.markOf(cell);
    if (!mark)
        return tr("%1, not marked.").arg(sizesOf(cell));
    //: For screen readers. %1 is a cell of the chart, and %2 "Trap", "No trap" or a number.
    return (chart.isWrong(cell) ? tr("%1, wrongly marked: %2.") : tr("%1, marked: %2."))
        .arg(sizesOf(cell), markName(chart, *mark));
}

} // namespace lastpick
