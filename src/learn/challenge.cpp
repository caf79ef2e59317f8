#include "learn/challenge.h"

#include "store/game_file.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace lastpick {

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
