#include "store/saved_game.h"

#include "store/facts.h"
#include "store/game_file.h"
#include "store/storage_text.h"
#include "store/text_file.h"
#include "text/keys.h"

#include <QDir>
#include <QJsonDocument>

namespace lastpick {

template <>
inline constexpr auto enumKeys<Scoring> =
    std::array{std::pair{Scoring::Untouched, "untouched"}, std::pair{Scoring::Underway, "underway"},
               std::pair{Scoring::Counted, "counted"}, std::pair{Scoring::Practice, "practice"}};

namespace {

/// A game file with the undone moves too, and all that Undo must not change.
QJsonObject savedJson(const Match& match)
{
    Match whole = match;
    whole.game.seek(match.game.length());
    QJsonObject json = GameFile::toJson(whole);
    json.insert("played", match.game.ply());
    json.insert("id", QString::fromStdString(match.id));
    json.insert("scoring", keyOf(match.scoring));
    json.insert("help", keyOf(match.help));
    json.insert("hints", keyOf(match.hints));
    json.insert("friend", QString::fromStdString(match.lineup.two.friendId));
    return json;
}

/// The match that savedJson() wrote, if it is whole and a game of that kind.
std::optional<Match> savedMatch(const QJsonObject& json, GameKind kind)
{
    const Expected<Match> replayed = GameFile::fromJson(json);
    const auto scoring = fromKey<Scoring>(json["scoring"].toString());
    const auto help = fromKey<Help>(json["help"].toString());
    const QString id = json["id"].toString();
    if (!replayed || replayed->kind() != kind || !scoring || !help)
        return std::nullopt;
    if (scoring != Scoring::Practice && !isId(id))
        return std::nullopt;
    const Hints hints = fromKey<Hints>(json["hints"].toString()).value_or(Hints::On);
    Match match{id.toStdString(), replayed->game, replayed->lineup, *scoring, *help, hints};
    match.lineup.two.friendId = json["friend"].toString().toStdString();
    const int played = json["played"].toInt(-1);
    match.game.seek(played);
    return match.game.ply() == played ? std::optional(match) : std::nullopt;
}

} // namespace

bool saveGame(const QString& path, const SavedGame& table)
{
    QJsonObject json = savedJson(table.match);
    if (table.replaced)
        json.insert("replaced", savedJson(*table.replaced));
    return QDir().mkpath(QFileInfo(path).path())
           && !TextFile::write(path, QJsonDocument(json).toJson());
}

Expected<SavedGame> readSavedGame(const QString& path, GameKind kind)
{
    const Expected<QByteArray> bytes = TextFile::read(path);
    const Expected<QJsonObject> json = bytes ? GameFile::parse(*bytes) : bytes.failure();
    if (!json)
        return json.failure();
    const std::optional<Match> match = savedMatch(*json, kind);
    if (!match)
        return Failure{StorageText::savedGameLost};
    return SavedGame{*match, savedMatch((*json)["replaced"].toObject(), kind)};
}

} // namespace lastpick
