#include "learn/try_text.h"

#include "nim/game_spec.h"
#include "text/rules_text.h"

#include <cstdlib>

namespace lastpick {
namespace {

/// What a move leaves, in figures.
QString leftBy(const Move& move, const Position& position)
{
    const Position left = position.after(move);
    return left.isEmpty() ? QStringLiteral("0") : sizesOf(left);
}

/// The amounts that a turn may take, such as "1–5" or "1, 3, 4".
QString takesOf(const Rules& rules)
{
    if (const std::optional<int> limit = rules.takes.limit())
        return QStringLiteral("1–%1").arg(*limit);
    return numerals(rules.takes.amounts()).join(u", ");
}

} // namespace

QString TryText::deed(const Try& attempt)
{
    const auto& [position, answer, lastMove, isWorthMark] = attempt.decision;
    QString start = positionOf(position);
    if (isWorthMark)
        return (attempt.isMiss() ? tr("%1: wrong number of candies")
                                 : tr("%1: right number of candies"))
            .arg(start);
    if (lastMove)
        //: %1 is a position, and %2 how many the computer had just taken.
        start = tr("%1, after a take of %2").arg(start).arg(lastMove->count());
    const Move* move = std::get_if<Move>(&answer);
    if (!move)
        return (answer == Answer(Side::One) ? tr("%1: went first") : tr("%1: went second"))
            .arg(start);
    return position.rowCount() == 1 ? tr("%1: took %2").arg(start).arg(move->count())
                                    : tr("%1: left %2").arg(start, leftBy(*move, position));
}

QString TryText::remark(const Try& attempt)
{
    const Position& position = attempt.decision.position;
    if (!attempt.isMiss())
        return attempt.help == Help::None ? QString() : tr("with help");
    if (attempt.decision.isWorthMark)
        return tr("plays like %1").arg(specOf(position.rules.kind).chart.worthOf(position));
    if (!isWinning(position))
        return tr("a trap");
    const Move best = bestMove(position);
    //: The move that would have won.
    return position.rowCount() == 1 ? tr("take %1").arg(best.count())
                                    : tr("leave %1").arg(leftBy(best, position));
}

QString TryText::belief(WrongRule rule)
{
    switch (rule) {
    case WrongRule::GoSecond: return tr("Always go second.");
    case WrongRule::Copy: return tr("Go second, and copy each move.");
    case WrongRule::MakeFour: return tr("Go second, and top each turn up to a bundle.");
    case WrongRule::TakeMost: return tr("Take as many as you can.");
    case WrongRule::LeaveEven: return tr("Leave an even number.");
    case WrongRule::EvenUpTwo: return tr("Make two rows equal, and ignore the rest.");
    case WrongRule::IgnoreMisere: return tr("Get the last one, even when it loses.");
    case WrongRule::OldRule: return tr("Uses the old rule, though the game has changed.");
    }
    std::abort();
}

QString TryText::misses(const Struggle& struggle)
{
    return tr("%1 of the last %2 missed.").arg(struggle.missed).arg(struggle.of);
}

QString TryText::stuck(const QString& name, const QString& lesson, const Struggle& struggle)
{
    QStringList sentences{tr("%1 is stuck in “%2”.").arg(name, lesson), misses(struggle)};
    if (struggle.rule == WrongRule::OldRule)
        sentences << belief(WrongRule::OldRule);
    else if (struggle.rule)
        sentences << tr("Seems to believe: %1").arg(belief(*struggle.rule));
    return paragraph(sentences);
}

QString TryText::question(const Decision& miss)
{
    const Position& position = miss.position;
    if (miss.isWorthMark)
        return tr("A group of %1 plays like how many candies?").arg(sizesOf(position));
    if (const Move* move = std::get_if<Move>(&miss.answer))
        return tr("From %1 you leave %2. Who wins now, and how?")
            .arg(positionOf(position), leftBy(*move, position));
    return (isWinning(position) ? tr("You let me start from %1. Which trap can I leave you?")
                                : tr("You want to start from %1. Can you leave me a trap?"))
        .arg(positionOf(position));
}

QString TryText::labRules(const Rules& rules)
{
    //: %1 is what a turn may take.
    return rules.lastPiece == LastPiece::Loses ? tr("%1, last loses").arg(takesOf(rules))
                                               : takesOf(rules);
}

QString TryText::positionOf(const Position& position)
{
    QString text = sizesOf(position);
    if (position.rules.takes != classicStart(position.rules.kind).rules.takes)
        //: %1 is a pile, and %2 what a turn may take from it.
        text = tr("%1 (take %2)").arg(text, takesOf(position.rules));
    return position.rules.lastPiece == LastPiece::Loses ? tr("%1 (last loses)").arg(text) : text;
}

} // namespace lastpick
