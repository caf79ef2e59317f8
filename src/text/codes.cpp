#include "text/codes.h"

#include "nim/game_spec.h"
#include "nim/solver.h"
#include "text/game_words.h"
#include "text/keys.h"
#include "text/notation.h"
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

} // namespace lastpick
