#include "text/game_words.h"

#include "nim/game_spec.h"
#include "text/codes.h"
#include "text/rules_text.h"

namespace lastpick {

QString Phrase::operator()(int count, const QStringList& values) const
{
    // Qt finds no translation for a count if the sentence has no plural.
    const int plural = QLatin1String(source).contains(QLatin1String("(s)")) ? count : -1;
    // A game that is in no catalogue still gets its English plurals.
    const QString sentence = QCoreApplication::translate("GameWords", source, nullptr, plural)
                                 .replace("(s)", count == 1 ? "" : "s");
    // QString::arg() would put a value that this sentence has no place for in another's place.
    QStringList parts = sentence.split(u'%');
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

RowPhrases ordinaryRows()
{
    return {.label = {QT_TRANSLATE_NOOP("GameWords", "Row %1")},
            .inTerminal = {QT_TRANSLATE_NOOP("GameWords", "row %1")},
            .contents = {QT_TRANSLATE_NOOP("GameWords", "The rows hold %1.")},
            .askSize = {QT_TRANSLATE_NOOP("GameWords", "How many in row %1?")},
            .lookAt = {QT_TRANSLATE_NOOP("GameWords", "Look at row %1.")},
            .isEmpty = {QT_TRANSLATE_NOOP("GameWords", "Row %1 is empty.")},
            .noSuchRow = {QT_TRANSLATE_NOOP("GameWords", "The rows are numbered 1 to %1.")}};
}

QString GameWords::writeRows(const Position& position) const
{
    return sizesOf(position);
}

std::optional<Move> GameWords::readMove(const QString& text) const
{
    return readRowMove(text);
}

QString GameWords::writeMove(const Move& move) const
{
    return QStringLiteral("%1:%2").arg(move.row() + 1).arg(move.count());
}

QString GameWords::drawing(const Position& position) const
{
    QStringList lines;
    for (int index = 0; index < position.rowCount(); ++index) {
        const QString pieces = QStringList(position.piecesIn(index), character).join(u' ');
        lines << QString(rowWords.inTerminal.with(index + 1) + "   " + pieces).trimmed();
    }
    return lines.join(u'\n');
}

QString GameWords::describeStart(GameKind kind) const
{
    const QString heaps = RulesText::list(numerals(classicStart(kind).heaps()));
    return start(-1, QStringList{heaps} + numerals({usualSize.least, usualSize.most}));
}

QString GameWords::amount(const Move& move) const
{
    return QString::number(move.count());
}

QString GameWords::describe(const Position& position) const
{
    if (position.rowCount() == 1)
        return onlyRow(position.piecesLeft());
    return rowWords.contents(-1, {RulesText::list(numerals(position.rows))});
}

QString GameWords::rowName(int index) const
{
    return rowWords.label.with(index + 1);
}

QString GameWords::refusal(MoveError error, const Position& position, const Move& move) const
{
    if (error == MoveError::NoSuchRow)
        return position.rowCount() == 1 ? tr("There is only one row.")
                                        : rowWords.noSuchRow.with(position.rowCount());
    if (error == MoveError::NothingTaken && position.rules.takes.allows(1))
        return nothingTaken();
    if (error != MoveError::NotEnough)
        return turnRule(position.rules);
    const auto isShort = [&](Take take) { return take.count > position.piecesIn(take.row); };
    const int shortRow = std::ranges::find_if(move.takes(), isShort)->row;
    const int left = position.piecesIn(shortRow);
    return left == 0 ? rowWords.isEmpty.with(shortRow + 1) : notEnough(Move{shortRow, left});
}

QString GameWords::whereToLook(const Position& /*position*/, const Move& move) const
{
    return rowWords.lookAt.with(move.row() + 1);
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

} // namespace lastpick
