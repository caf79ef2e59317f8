#include "text/notation.h"

#include "nim/game_spec.h"
#include "text/game_words.h"
#include "text/typed_text.h"

namespace lastpick {
namespace {

/// The list itself, without what a sentence, a spreadsheet or an old encoding put around it.
QString bareList(QString text)
{
    static const QRegularExpression lostDash("(?<=\\d) ?\uFFFD[ \uFFFD]*(?=\\d)");
    static const QRegularExpression cellBorder(R"([")] ?([,;]?) ?["(])");
    // A dash or a dot directly before the first digit stays: it may be a sign or a decimal point.
    static const QRegularExpression outer(
        R"(^(?:[ "(){}:=,;*•]|[-.](?!\d))+|[ "(){}:,;*.!?。-]+$)");
    text.replace(lostDash, "-").replace(QChar::ReplacementCharacter, u' ');
    return text.remove(outer).replace(cellBorder, "\\1 ").simplified();
}

} // namespace

Expected<NumberList> NumberList::read(QString text)
{
    static const QRegularExpression item(R"((\d+) ?(-+|[^ \d])? ?)");
    const QString bare = bareList(std::move(text));
    if (const std::optional<Failure> flaw = flawIn(bare))
        return *flaw;
    NumberList list;
    for (const QRegularExpressionMatch& match : item.globalMatch(bare)) {
        list.numbers.push_back(numberFrom(match.captured(1)));
        if (match.capturedEnd() < bare.size())
            list.separators << match.captured(2).left(1);
    }
    return list;
}

std::optional<std::vector<int>> NumberList::spelledOut(Range limit) const
{
    std::vector<int> all;
    for (qsizetype index = 0; index < std::ssize(numbers); ++index) {
        const bool endsRange = separators.value(index - 1) == u"-";
        const Range run{numbers[endsRange ? index - 1 : index], numbers[index]};
        if (!limit.contains(run.most) || run.least > run.most
            || (endsRange && separators.value(index) == u"-"))
            return std::nullopt;
        for (int number = run.least; number <= run.most; ++number)
            all.push_back(number);
    }
    return all;
}

Failure NumberList::unclear()
{
    return {[] {
        return tr("This code is ambiguous: it is not clear which numbers belong together. "
                  "Write them as one list, as in “candy 3-5-7” or “sticks 21 take 1,3,4”.");
    }};
}

std::optional<Failure> NumberList::flawIn(const QString& list)
{
    static const QRegularExpression stray(R"([^-0-9 ,;:/|_.·•、"(){}]+)");
    static const QRegularExpression enclosure(R"(["(){}])");
    static const QRegularExpression negative(R"((?:^|[,;:/|] ?)-\d)");
    static const QRegularExpression oneNumber(R"(^[1-9]\d*,0\d+$|\d[ ,._]\d{3}(?!\d))");
    // "3.5.7" can only be a list, but "3.5" and "3.5-7" might hold a fraction.
    static const QRegularExpression fraction(R"(^(?!\d+(?:\.\d+){2,}$).*\.\d)");
    static const QRegularExpression whole(R"(^(?:\d+(?:(?: ?(?:-+|[^ \d]) ?| )\d+)*)?$)");

    const auto quoting = [](const char* sentence, const QString& part) {
        return Failure{[sentence, part] { return tr(sentence).arg(excerpt(part)); }};
    };
    if (const QString word = stray.match(list).captured(); !word.isEmpty())
        return quoting(QT_TR_NOOP("“%1” does not belong in this code."), word);
    if (list.contains(enclosure))
        return unclear();
    if (list.contains(negative))
        return Failure{[] { return tr("A code cannot have a negative number."); }};
    if (list.contains(oneNumber))
        return quoting(QT_TR_NOOP("“%1” is ambiguous: it could be one number or several."), list);
    if (list.contains(fraction))
        return Failure{
            [] { return tr("A code has whole numbers only. Put dashes between rows."); }};
    if (!list.contains(whole))
        return quoting(QT_TR_NOOP("A number is missing from “%1”."), list);
    return std::nullopt;
}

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
