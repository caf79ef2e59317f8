#include "learn/try_line.h"

#include "nim/game_spec.h"
#include "text/codes.h"

#include <algorithm>

namespace lastpick {
namespace {

/// The order of a stored decision's words. The code has spaces, so it comes last.
enum TryWord { AskWord, HelpWord, SeatWord, AnswerWord, LastMoveWord, RowsWord, CodeWord };

/// An answer as a move's code, or as who is to start.
QString answerWord(const Answer& answer, GameKind game)
{
    if (const Move* move = std::get_if<Move>(&answer))
        return MoveCode::write(*move, game);
    return answer == Answer(Side::One) ? "first" : "second";
}

/// One of a try's decisions as words.
QString wordsFrom(const Decision& decision, const Try& attempt)
{
    const GameKind game = decision.position.rules.kind;
    return QStringList{std::holds_alternative<Side>(decision.answer) ? "start" : "move",
                       attempt.help == Help::None ? "plain" : "worked",
                       attempt.wasShared ? "pair" : "alone",
                       answerWord(decision.answer, game),
                       decision.lastMove ? MoveCode::write(*decision.lastMove, game) : "-",
                       QString::number(decision.position.rowCount()),
                       paddedCode(decision.position)}
        .join(u' ');
}

/// The decision that some stored words stand for, if they make sense.
std::optional<Decision> decisionFrom(const QStringList& words)
{
    const Expected<Position> padded = PositionCode::read(words.mid(CodeWord).join(u' '));
    if (!padded)
        return std::nullopt;
    Position position = *padded;
    position.rows.resize(std::clamp(words.value(RowsWord).toInt(), 1, padded->rowCount()));
    const GameKind game = position.rules.kind;
    const Expected<Move> last = MoveCode::read(words.value(LastMoveWord), game);
    std::vector<Answer> answers = Decision{position, Move{}}.options();
    answers.insert(answers.end(), {Side::One, Side::Two});
    for (const Answer& answer : answers) {
        if (answerWord(answer, game) == words.value(AnswerWord)
            && position.piecesLeft() == padded->piecesLeft())
            return Decision{position, answer, last ? std::optional(*last) : std::nullopt};
    }
    return std::nullopt;
}

} // namespace

QString tryLine(const Try& attempt)
{
    QStringList parts{wordsFrom(attempt.decision, attempt)};
    for (const Decision& other : attempt.others)
        parts << wordsFrom(other, attempt);
    return parts.join(u';');
}

std::optional<Try> tryFromLine(const QString& line)
{
    const QStringList parts = line.split(u';');
    const QStringList words = parts.first().split(u' ');
    const std::optional<Decision> decision = decisionFrom(words);
    if (!decision)
        return std::nullopt;
    Try attempt{.decision = *decision,
                .help = words.value(HelpWord) == u"plain" ? Help::None : Help::Used,
                .wasShared = words.value(SeatWord) == u"pair"};
    for (const QString& part : parts.mid(1)) {
        if (const std::optional<Decision> other = decisionFrom(part.split(u' ')))
            attempt.others.push_back(*other);
    }
    return attempt;
}

QString paddedCode(Position position)
{
    position.rows.resize(std::max(position.rowCount(), specOf(position.rules.kind).rowCount.least));
    return PositionCode::write(position);
}

} // namespace lastpick
