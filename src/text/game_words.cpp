#include "text/game_words.h"

#include "nim/solver.h"
#include "text/rules_text.h"

namespace lastpick {

QString Phrase::operator()(int count, const QStringList& values) const
{
    // Qt finds no translation for a count if the sentence has no plural.
    const int plural = QLatin1String(source).contains(QLatin1String("(s)")) ? count : -1;
    // QString::arg() would put a value that this sentence has no place for in another's place.
    QStringList parts =
        QCoreApplication::translate("GameWords", source, nullptr, plural).split(u'%');
    QString text = parts.takeFirst();
    for (const QString& part : parts)
        text += values.value(part.first(1).toInt() - 1) + part.sliced(1);
    return text;
}

QString Phrase::operator()(const Move& move, const QString& name) const
{
    const int lastRow = move.takes().empty() ? 0 : move.takes().back().row;
    return (*this)(move.from(move.row()),
                   QStringList{name} + numerals({move.row() + 1, lastRow + 1}));
}

QString Phrase::operator()(Range limit) const
{
    return (*this)(-1, numerals({limit.least, limit.most}));
}

QString GameWords::writeRows(const Position& position) const
{
    return sizesOf(position);
}

QString GameWords::writeMove(const Move& move) const
{
    return QStringLiteral("%1:%2").arg(move.row() + 1).arg(move.count());
}

QString GameWords::drawing(const Position& position) const
{
    QStringList lines;
    for (int row = 0; row < position.rowCount(); ++row) {
        //: The label before a row of pieces in the terminal.
        const QString label = tr("row %1").arg(row + 1);
        lines << QString(label + "   " + QStringList(position.piecesIn(row), character).join(u' '))
                     .trimmed();
    }
    return lines.join(u'\n');
}

QString GameWords::amount(const Move& move) const
{
    return QString::number(move.count());
}

QString GameWords::describe(const Position& position) const
{
    if (position.rowCount() == 1)
        return onTheTable(position.piecesLeft());
    //: %1 is a list such as "3, 5 and 7".
    return tr("The rows hold %1.").arg(RulesText::list(numerals(position.rows)));
}

QString GameWords::rowName(int row) const
{
    return RulesText::rowName(row);
}

QString GameWords::refusal(MoveError error, const Position& position, const Move& move) const
{
    if (error == MoveError::NoSuchRow)
        return position.rowCount() == 1
                   ? tr("There is only one row.")
                   : tr("The rows are numbered 1 to %1.").arg(position.rowCount());
    if (error == MoveError::NothingTaken && position.rules.takes.allows(1))
        return nothingTaken();
    if (error != MoveError::NotEnough)
        return turnRule(position.rules);
    const auto isShort = [&](Take take) { return take.count > position.piecesIn(take.row); };
    const int row = std::ranges::find_if(move.takes(), isShort)->row;
    const int left = position.piecesIn(row);
    return left == 0 ? tr("Row %1 is empty.").arg(row + 1) : notEnough(Move{row, left});
}

QString GameWords::whereToLook(const Position& /*position*/, const Move& move) const
{
    return tr("Look at row %1.").arg(move.row() + 1);
}

QString GameWords::explain(const Position& position) const
{
    return (isWinning(position) ? tr("%1 is not a trap.") : tr("%1 is a trap."))
        .arg(sizesOf(position));
}

QString GameWords::whyTrapHolds(const Position& trap) const
{
    return tr("That leaves %1, a trap: whatever the other player takes from it, you can still win.")
        .arg(sizesOf(trap));
}

QString GameWords::groupCaption(const Group& group, Picture /*picture*/) const
{
    return group.role == GroupRole::LastOne
               ? tr("last", "below the last stick or candy; keep it very short")
               : QString::number(group.size);
}

QString GameWords::cellQuestion(const Position& table) const
{
    return tr("Is %1 a win or a trap?").arg(sizesOf(table));
}

QString GameWords::markName(int mark) const
{
    return mark == 0 ? tr("Win") : tr("Trap");
}

QString GameWords::cellAdvice(const ChartWork& work) const
{
    if (work.position().isOver())
        return tr("It is your turn and you cannot move, so the other player made the last move.");
    bool reachesABlank = false;
    for (const Move& move : work.position().legalMoves()) {
        const Position left = work.position().after(move);
        if (work.markOf(left) == 1)
            return tr("A move from here reaches %1, which is marked as a trap.").arg(sizesOf(left));
        reachesABlank = reachesABlank || !work.markOf(left);
    }
    return reachesABlank ? tr("Some of the lit squares have no mark yet. Fill those in first.")
                         : tr("No move from here reaches a square that is marked as a trap.");
}

} // namespace lastpick
