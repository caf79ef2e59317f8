#include "store/result_line.h"

#include "text/keys.h"

#include <QStringList>

namespace lastpick {

QString resultLine(const Result& result)
{
    return QStringList{QString::fromStdString(result.gameId),
                       keyOf(result.kind),
                       keyOf(result.level),
                       keyOf(result.outcome),
                       keyOf(result.help),
                       QString::number(result.accuracy.winnable),
                       QString::number(result.accuracy.kept)}
        .join(u' ');
}

Key resultKey(const Result& result)
{
    const Section& section = result.outcome == Outcome::GivenUp ? keys::givenUp : keys::games;
    return section(QString::fromStdString(result.gameId));
}

QString resultValue(const Result& result)
{
    return resultLine(result).section(u' ', 1);
}

std::optional<Result> resultFromLine(const QString& line)
{
    const QStringList words = line.split(u' ');
    const auto kind = fromKey<GameKind>(words.value(1));
    const auto level = fromKey<Level>(words.value(2));
    const auto outcome = fromKey<Outcome>(words.value(3));
    const auto help = fromKey<Help>(words.value(4));
    if (!isId(words.first()) || !kind || !level || !outcome || !help)
        return std::nullopt;
    const Accuracy accuracy{countFrom(words.value(5)), countFrom(words.value(6))};
    return Result{words.first().toStdString(), *kind, *level, *outcome, *help, accuracy};
}

int countFrom(const QString& text)
{
    const int count = text.toInt();
    return Tally::counts.contains(count) ? count : 0;
}

} // namespace lastpick
