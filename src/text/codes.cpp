#include "text/codes.h"

#include "nim/game_spec.h"
#include "nim/solver.h"
#include "text/game_words.h"
#include "text/keys.h"
#include "text/rules_text.h"
#include "text/typed_text.h"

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
    // The longest name counts, since "Wythoff's Nim" holds another game's.
    const GameKind named = std::ranges::max(gameKinds, {}, [&](GameKind kind) {
        return wordsOf(kind).names.match(text).capturedLength();
    });
    if (cutWord(text, wordsOf(named).names))
        return named;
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

QString PositionCode::write(const Position& position)
{
    const TakeSet& takes = position.rules.takes;
    QStringList words{keyOf(position.rules.kind), wordsOf(position.rules.kind).writeRows(position)};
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
    return readRowsAndTakes(text, rules);
}

Expected<Position> PositionCode::readRowsAndTakes(const QString& text, Rules rules)
{
    static const QRegularExpression take = wordPattern("take");
    const QStringList parts = text.split(take);
    if (parts.size() > 1 && specOf(rules.kind).takes == Takes::Any) {
        return Failure{[kind = rules.kind] {
            //: %1 is the name of a game.
            return tr("%1 has no take limit.").arg(RulesText::gameName(kind));
        }};
    }
    const Expected<std::vector<int>> rows = wordsOf(rules.kind).readRows(parts.first());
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

Expected<TakeSet> PositionCode::readTakes(const QString& text)
{
    static const QRegularExpression wordOr(R"((?<=\d)([ ,]*)(?:or|oder|o|ou|或)(?= ?\d))");
    static const QRegularExpression wordTo("(?<=\\d)[ \uFFFD]?to[ \uFFFD]?(?=\\d)");
    static const QRegularExpression setOfOne(R"(\{ ?\d+ ?\})");
    const Expected<NumberList> list =
        readSpokenList(QString(text).replace(wordOr, "\\1&").replace(wordTo, "-"));
    if (!list)
        return list.failure();
    TakeSet takes;
    for (const int amount : list->spelledOut(limits::take).value_or(std::vector<int>()))
        takes.add(amount);
    if (takes.size() == 1 && list->numbers.size() == 1 && !text.contains(setOfOne))
        takes = TakeSet::upTo(takes.most());
    return takes.offersAChoice() ? Expected<TakeSet>(takes) : wrongTakes();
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
        return {[kind = position.rules.kind] { return wordsOf(kind).noPieces(); }};
    return {[left = position.piecesLeft(), least = position.rules.takes.least()] {
        return tr("No move is possible: the smallest take is %1, and the pile has only %2.")
            .arg(least)
            .arg(left);
    }};
}

QString MoveCode::write(const Move& move, GameKind kind)
{
    return wordsOf(kind).writeMove(move);
}

QStringList MoveCode::ofWinningMoves(const Position& position)
{
    QStringList codes;
    for (const Move& move : winningMoves(position))
        codes << write(move, position.rules.kind);
    return codes;
}

Expected<Move> MoveCode::read(const QString& typed, GameKind kind)
{
    if (typed.size() > typedTextLimit)
        return Failure{[] { return tr("That is too long to be a move."); }};
    if (const std::optional<Move> move = wordsOf(kind).readMove(bareForm(typed)))
        return *move;
    return Failure{[kind] { return wordsOf(kind).notAMove(); }};
}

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
    // "1,05" and "1 000" might each be one number.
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
