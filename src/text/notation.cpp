#include "text/notation.h"

#include "nim/game_spec.h"
#include "text/game_words.h"
#include "text/typed_text.h"

namespace lastpick {

QRegularExpression wordPattern(const QString& words)
{
    return QRegularExpression(QStringLiteral("[-_]?(?<![a-z])(?:%1)(?![a-z])[-_]?").arg(words));
}

Expected<NumberList> readSpokenList(const QString& text)
{
    static const QRegularExpression wordAnd(R"((?<=\d) ?,? ?(?:and|&|und|y|et|和) ?(?=\d+\D*$))");
    static const QRegularExpression comma(R"(\d ?([,;、]))");
    return NumberList::read(QString(text).replace(wordAnd, comma.match(text).captured(1) + u' '));
}

Expected<std::vector<int>> readRowSizes(const QString& text, GameKind kind)
{
    const Expected<NumberList> list = readSpokenList(text);
    if (!list)
        return list.failure();
    // A change of separator means that something else follows the rows, such as a page or a move.
    if (list->separators.count(list->separators.value(0)) != list->separators.size())
        return NumberList::unclear();
    const GameSpec& spec = specOf(kind);
    if (!spec.rowCount.contains(static_cast<int>(list->numbers.size())))
        return Failure{[kind] { return wordsOf(kind).wrongRowCount(specOf(kind).rowCount); }};
    if (!std::ranges::all_of(list->numbers, [&](int size) { return spec.rowSize.contains(size); }))
        return Failure{[kind] { return wordsOf(kind).wrongRowSize(specOf(kind).rowSize); }};
    return list->numbers;
}

std::optional<Move> readRowMove(const QString& text)
{
    static const QRegularExpression rowAndCount(R"(^(\d+)(?: ?: ?| )(\d+)$)");
    const QRegularExpressionMatch match = rowAndCount.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    return Move{numberFrom(match.captured(1)) - 1, numberFrom(match.captured(2))};
}

} // namespace lastpick
