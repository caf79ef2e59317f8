#include "lab/pattern_text.h"

#include "lab/pattern.h"
#include "text/rules_text.h"

namespace lastpick {

QString PatternText::pattern(const Rules& rules)
{
    const Pattern pattern = patternOf(rules);
    const QString first = RulesText::list(numerals(pattern.firstTraps));
    const QString period = QString::number(pattern.period);
    const auto named = std::ssize(pattern.earlyTraps) + std::ssize(pattern.firstTraps);
    //: Stands between the numbers of a list such as "7, 9, 14, 16 and so on".
    const QString next =
        numerals(pattern.trapsUpTo(limits::sticks.most)).mid(named, 4).join(tr(", "));
    if (!pattern.earlyTraps.empty()) {
        //: %1, %2 and %4 are lists of one or more numbers. %3 is at least 2.
        return tr("The traps begin with %1, but this beginning does not repeat. They go on with "
                  "%2, and from there they repeat every %3 piles: %4 and so on.")
            .arg(RulesText::list(numerals(pattern.earlyTraps)), first, period, next);
    }
    //: %1 and %3 are lists of one or more numbers. %2 is at least 2.
    return tr("The traps begin with %1, and repeat every %2 piles: %3 and so on.")
        .arg(first, period, next);
}

QString PatternText::reason(const Rules& rules, int pile)
{
    const Position position{rules, {pile}};
    if (position.isOver()) {
        return (isWinning(position) ? tr("%1 is a win: the other player moved last, and lost.")
                                    : tr("%1 is a trap: the other player moved last, and won."))
            .arg(pile);
    }
    if (isWinning(position)) {
        const int take = bestMove(position).count();
        return tr("%1 is a win: take %2 and leave %3, a trap.")
            .arg(pile)
            .arg(take)
            .arg(pile - take);
    }
    const std::vector<int> piles = pilesReached(rules, pile);
    //: %2 is a number, or a list such as "15, 13 or 12".
    return tr("%1 is a trap: leave %2, and the other player wins.")
        .arg(QString::number(pile),
             piles.size() == 1 ? QString::number(piles.front()) : RulesText::alternatives(piles));
}

QString PatternText::moves(const Rules& rules, int pile)
{
    const std::vector<int> piles = pilesReached(rules, pile);
    if (piles.empty())
        return tr("It is your turn and you cannot move, so the other player made the last move.");
    //: %1 is a number, or a list such as "15, 13 or 12".
    return tr("You can leave %1.")
        .arg(piles.size() == 1 ? QString::number(piles.front()) : RulesText::alternatives(piles));
}

} // namespace lastpick
