#include "learn/try_line.h"

#include "nim/game_spec.h"
#include "store/game_file.h"
#include "text/codes.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace lastpick {

template <>
inline constexpr auto enumKeys<Ask> =
    std::array{std::pair{Ask::FirstOrSecond, "start"}, std::pair{Ask::WinningMove, "move"},
               std::pair{Ask::WinOrTrap, "proof"}};

template <>
inline constexpr auto enumKeys<Support> =
    std::array{std::pair{Support::None, "plain"}, std::pair{Support::Eased, "eased"},
               std::pair{Support::Worked, "worked"}};

namespace {

/// The order of a stored try's words. The code has spaces, so it comes last.
enum TryWord { AskWord, SupportWord, SeatWord, AnswerWord, LastMoveWord, RowsWord, CodeWord };

/// An answer as a move's code, or as who is to start.
QString answerWord(const Answer& answer, GameKind kind)
{
    if (const Move* move = std::get_if<Move>(&answer))
        return MoveCode::write(*move, kind);
    return answer == Answer(Standing::Win) ? "first" : "second";
}

/// The question in a stored try's words.
std::optional<Question> questionFrom(const QStringList& words)
{
    const std::optional<Ask> ask = fromKey<Ask>(words.value(AskWord));
    const std::optional<Support> support = fromKey<Support>(words.value(SupportWord));
    const Expected<Position> table = PositionCode::read(words.mid(CodeWord).join(u' '));
    if (!ask || !support || !table)
        return std::nullopt;
    Question question{*table, *ask, *support};
    question.table.rows.resize(std::clamp(words.value(RowsWord).toInt(), 1, table->rowCount()));
    if (question.table.piecesLeft() < table->piecesLeft())
        return std::nullopt;
    const Expected<Move> last = MoveCode::read(words.value(LastMoveWord), table->rules.kind);
    if (last && Range{0, question.table.rowCount() - 1}.contains(last->row()))
        question.lastMove = *last;
    return question;
}

} // namespace

QString tryLine(const Try& attempt)
{
    const Question& question = attempt.question;
    const GameKind kind = question.table.rules.kind;
    // A lesson may have fewer rows than a code must.
    Position table = question.table;
    table.rows.resize(std::max(table.rowCount(), specOf(kind).rowCount.least));
    return QStringList{keyOf(question.ask),
                       keyOf(question.support),
                       attempt.wasShared ? "pair" : "alone",
                       answerWord(attempt.answer, kind),
                       question.lastMove ? MoveCode::write(*question.lastMove, kind) : "-",
                       QString::number(question.table.rowCount()),
                       PositionCode::write(table)}
        .join(u' ');
}

std::optional<Try> tryFromLine(const QString& line)
{
    const QStringList words = line.split(u' ');
    const std::optional<Question> question = questionFrom(words);
    if (!question)
        return std::nullopt;
    for (const Answer& answer : possibleAnswers(*question)) {
        if (answerWord(answer, question->table.rules.kind) == words.value(AnswerWord))
            return Try{*question, answer, words.value(SeatWord) == u"pair"};
    }
    return std::nullopt;
}

QString challengeLine(const ChallengeTry& attempt)
{
    QJsonObject json = attempt.game ? GameFile::toJson(*attempt.game) : QJsonObject();
    QJsonArray open;
    std::ranges::copy(attempt.openCases, std::back_inserter(open));
    json.insert("open", open);
    json.insert("case", attempt.casePlayed);
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

ChallengeTry challengeFromLine(const QString& line)
{
    const QJsonObject json = QJsonDocument::fromJson(line.toUtf8()).object();
    ChallengeTry attempt{.casePlayed = json["case"].toInt()};
    for (const auto& place : json["open"].toArray())
        attempt.openCases.push_back(place.toInt());
    std::ranges::sort(attempt.openCases);
    if (const Expected<Match> game = GameFile::fromJson(json))
        attempt.game = *game;
    return attempt;
}

} // namespace lastpick
