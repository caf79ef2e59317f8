#include "app/formats/position_code.h"

#include "app/formats/keys.h"
#include "app/formats/notation.h"
#include "app/formats/number_list.h"
#include "app/formats/typed_text.h"
#include "app/wording/rules_text.h"
#include "core/game_spec.h"

#include <algorithm>

namespace lastpick {
namespace {

// The patterns work on plainForm(). In them, U+FFFD is a letter that Windows-1252 has lost.

/// Cuts the first use of a word out of the text, and says whether there was one. A bracket takes
/// its place, so that the numbers on either side do not join into one list.
bool cutWord(QString& text, const QRegularExpression& word)
{
    const QRegularExpressionMatch match = word.match(text);
    if (match.hasMatch())
        text.replace(match.capturedStart(), match.capturedLength(), u'{');
    return match.hasMatch();
}

/// Cuts a game's name out of the text, in English or the current language, and says which it was.
std::optional<GameKind> cutGameName(QString& text)
{
    for (const GameKind kind : gameKinds) {
        if (cutWord(text, Notation::of(kind).names))
            return kind;
    }
    for (const GameKind kind : gameKinds) {
        for (const QString& spelling : spellingsOf(RulesText::gameName(kind))) {
            const QString name = plainForm(spelling);
            if (text.contains(name) && cutWord(text, wordPattern(QRegularExpression::escape(name))))
                return kind;
        }
    }
    // Books write a Nim position as "(2,5,6)", with no name.
    static const QRegularExpression tuple(R"([({] ?\d+(?:[^\d(){}a-z]+\d+)+ ?[)}])");
    return text.contains(tuple) ? std::optional(GameKind::Candy) : std::nullopt;
}

/// The plain form of a code, without the "4." of a list or the "Code:" of a worksheet before it.
QString withoutHeading(QString typed)
{
    static const QRegularExpression itemNumber(R"(^\W*\d+[.)、](?=\W*\pL))",
                                               QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression label("^[\"( \uFFFD]*(?:code|c[o\uFFFD]digo|代码)[ \uFFFD]?:");
    return plainForm(typed.remove(QChar::Null).remove(itemNumber)).remove(label);
}

/// A list with a plain separator in the place of the word before its last number.
QString withoutConjunction(QString list, const QRegularExpression& conjunction)
{
    const QRegularExpressionMatch match = conjunction.match(list);
    if (!match.hasMatch())
        return list;
    static const QRegularExpression comma(R"(\d ?([,;、]))");
    const QString separator = comma.match(list).captured(1) + u' ';
    return list.replace(match.capturedStart(), match.capturedLength(), separator);
}

/// A pattern for one of these words between the last two numbers of a list.
QRegularExpression conjunctionPattern(const QString& words)
{
    return QRegularExpression(QStringLiteral(R"((?<=\d) ?,? ?(?:%1) ?(?=\d+\D*$))").arg(words));
}

/// The amounts of a list in which a dash makes a range; nothing if a range runs backwards or on.
std::optional<TakeSet> amountsIn(const NumberList& list)
{
    TakeSet takes;
    for (qsizetype index = 0; index < std::ssize(list.numbers); ++index) {
        const auto place = static_cast<std::size_t>(index);
        const bool endsRange = list.separators.value(index - 1) == u"-";
        const Range amounts{list.numbers[endsRange ? place - 1 : place], list.numbers[place]};
        if (!limits::take.contains(amounts.most) || amounts.least > amounts.most
            || (endsRange && list.separators.value(index) == u"-"))
            return std::nullopt;
        for (int amount = amounts.least; amount <= amounts.most; ++amount)
            takes.add(amount);
    }
    return takes;
}

} // namespace

QString PositionCode::write(const Position& position)
{
    const TakeSet& takes = position.rules.takes;
    QStringList words{keyOf(position.rules.kind), sizesOf(position)};
    if (takes != classicStart(position.rules.kind).rules.takes) {
        words << QStringLiteral("take")
              << numerals(takes.limit() ? std::vector{takes.most()} : takes.amounts()).join(u',');
    }
    if (position.rules.lastPiece == LastPiece::Loses)
        words << QStringLiteral("misere");
    return words.join(u' ');
}

Expected<Position> PositionCode::read(const QString& typed)
{
    if (typed.size() > typedTextLimit)
        return Failure{[] { return tr("That is too long to be a position code."); }};
    QString text = withoutHeading(typed);
    if (text.isEmpty())
        return Failure{
            [] { return tr("There is no text. A position code looks like “sticks 21”."); }};
    const std::optional<GameKind> kind = cutGameName(text);
    if (!kind) {
        return Failure{[] {
            return tr("A position code names its game, as in “sticks 21” or “candy 3-5-7”.");
        }};
    }
    static const QRegularExpression misere = wordPattern("mis[e\uFFFD]re");
    Rules rules = classicStart(*kind).rules;
    rules.lastPiece = cutWord(text, misere) ? LastPiece::Loses : LastPiece::Wins;
    return readTable(text, rules);
}

Expected<Position> PositionCode::readTable(const QString& text, Rules rules)
{
    static const QRegularExpression take = wordPattern("take");
    const QStringList parts = text.split(take);
    if (parts.size() > 1 && specOf(rules.kind).takes == Takes::Any) {
        return Failure{[kind = rules.kind] {
            //: %1 is the name of a game.
            return tr("%1 has no take limit.").arg(RulesText::gameName(kind));
        }};
    }
    const Expected<std::vector<int>> rows = readRows(parts.first(), rules.kind);
    if (!rows)
        return rows.failure();
    if (parts.size() > 1) {
        const Expected<TakeSet> takes = parts.size() == 2 ? readTakes(parts.last()) : wrongTakes();
        if (!takes)
            return takes.failure();
        rules.takes = *takes;
    }
    const Position position{rules, *rows};
    return position.isOver() ? Expected<Position>(noMoveFrom(position)) : position;
}

Expected<std::vector<int>> PositionCode::readRows(const QString& text, GameKind kind)
{
    static const QRegularExpression wordAnd = conjunctionPattern("and|&|und|y|et|和");
    const Expected<NumberList> list = NumberList::read(withoutConjunction(text, wordAnd));
    if (!list)
        return list.failure();
    // A change of separator means that something else follows the rows, such as a page or a move.
    if (list->separators.count(list->separators.value(0)) != list->separators.size())
        return NumberList::unclear();
    const GameSpec spec = specOf(kind);
    if (!spec.rowCount.contains(static_cast<int>(list->numbers.size())))
        return Failure{Notation::of(kind).wrongRowCount};
    if (!std::ranges::all_of(list->numbers, [&](int size) { return spec.rowSize.contains(size); }))
        return Failure{Notation::of(kind).wrongRowSize};
    return list->numbers;
}

Expected<TakeSet> PositionCode::readTakes(const QString& text)
{
    static const QRegularExpression wordOr =
        conjunctionPattern("or|oder|o|ou|或|and|&|und|y|et|和");
    static const QRegularExpression wordTo("(?<=\\d)[ \uFFFD]?to[ \uFFFD]?(?=\\d)");
    static const QRegularExpression setOfOne(R"(\{ ?\d+ ?\})");
    const Expected<NumberList> list =
        NumberList::read(withoutConjunction(text, wordOr).replace(wordTo, "-"));
    if (!list)
        return list.failure();
    std::optional<TakeSet> takes = amountsIn(*list);
    if (takes && list->numbers.size() == 1 && !text.contains(setOfOne))
        takes = TakeSet::upTo(takes->most());
    if (!takes || !takes->offersAChoice())
        return wrongTakes();
    return *takes;
}

Failure PositionCode::wrongTakes()
{
    return {[] {
        return tr("After “take” comes a limit from %1 to %3, as in “take 4”, or two or more "
                  "amounts from %2 to %3, as in “take 1,3,4” or “take 2-4”.")
            .arg(limits::takeLimit.least)
            .arg(limits::take.least)
            .arg(limits::take.most);
    }};
}

Failure PositionCode::noMoveFrom(const Position& position)
{
    if (position.isEmpty())
        return {[] { return tr("There must be at least one candy."); }};
    return {[left = position.piecesLeft(), least = position.rules.takes.least()] {
        return tr("No move is possible: the smallest take is %1, and the pile has only %2.")
            .arg(least)
            .arg(left);
    }};
}

} // namespace lastpick
