#include "store/game_file.h"

#include "store/facts.h"
#include "store/text_file.h"
#include "text/codes.h"
#include "text/keys.h"
#include "text/play_text.h"
#include "text/rules_text.h"
#include "text/typed_text.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace lastpick {

template <>
inline constexpr auto enumKeys<Scoring> =
    std::array{std::pair{Scoring::Untouched, "untouched"}, std::pair{Scoring::Underway, "underway"},
               std::pair{Scoring::Counted, "counted"}, std::pair{Scoring::Practice, "practice"}};

namespace {

/// Plays a move given as text, or says why it cannot be played.
std::optional<Failure> playCode(Game& game, const QString& code)
{
    const Expected<Move> move = MoveCode::read(code, game.start().rules.kind);
    if (!move)
        return move.failure();
    const std::optional<MoveError> error = game.play(*move);
    if (!error)
        return std::nullopt;
    return Failure{[error = *error, position = game.position(), move = *move] {
        return PlayText::refusal(error, position, move);
    }};
}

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

QJsonObject GameFile::toJson(const Match& match)
{
    const Lineup& lineup = match.lineup;
    QJsonArray moves;
    for (int ply = 0; ply < match.game.ply(); ++ply)
        moves.append(MoveCode::write(match.game.moveAt(ply), match.kind()));
    QJsonObject json{{"format", formatVersion},
                     {"position", PositionCode::write(match.game.start())},
                     {"players", QJsonArray{keyOf(lineup.moverAt(0)), keyOf(lineup.moverAt(1))}},
                     {"moves", moves}};
    // Between two people, the list of players cannot show that Player 2 began.
    if (!lineup.isAgainstComputer() && lineup.first == Side::Two)
        json.insert("first", 2);
    return json;
}

Expected<Match> GameFile::fromJson(const QJsonObject& json)
{
    if (!json["position"].isString())
        return Failure{
            [] { return tr("The file needs a \"position\", such as \"candy 3-5-7\"."); }};
    const Expected<Position> start = PositionCode::read(json["position"].toString());
    if (!start) {
        return Failure{[reason = start.failure().message] {
            return tr("The position cannot be used. %1").arg(reason());
        }};
    }
    const Expected<Lineup> lineup = readLineup(json);
    if (!lineup)
        return lineup.failure();
    const Expected<Game> game = replay(*start, json["moves"]);
    if (!game)
        return game.failure();
    return Match{.game = *game, .lineup = *lineup, .scoring = Scoring::Practice};
}

Expected<QJsonObject> GameFile::parse(const QByteArray& bytes, int newest)
{
    const QByteArray text = TextFile::decode(bytes).toUtf8();
    if (text.trimmed().isEmpty())
        return Failure{[] { return tr("The file is empty."); }};
    QJsonParseError error{};
    const QJsonObject json = QJsonDocument::fromJson(text, &error).object();
    if (error.error != QJsonParseError::NoError) {
        return Failure{[line = text.left(error.offset).count('\n') + 1, error] {
            return tr("This is not a Last Pick file, or it is damaged near line %1 (%2).")
                .arg(QString::number(line), error.errorString());
        }};
    }
    const double version = json["format"].toVariant().toDouble();
    if (version > newest) {
        return Failure{[] { return tr("The file is from a newer version of Last Pick."); },
                       Failure::Cause::NewerFormat};
    }
    if (version != formatVersion && version != newest)
        return Failure{
            [] { return tr("This is not a Last Pick file: it does not say \"format\": 1."); }};
    return json;
}

Expected<QJsonObject> GameFile::jsonIn(const QString& path)
{
    const Expected<QByteArray> bytes = TextFile::read(path);
    return bytes ? parse(*bytes) : bytes.failure();
}

Expected<Match> GameFile::read(const QByteArray& bytes)
{
    const Expected<QJsonObject> json = parse(bytes);
    return json ? fromJson(*json) : json.failure();
}

Expected<Match> GameFile::open(const QString& path)
{
    const Expected<QJsonObject> json = jsonIn(path);
    return json ? fromJson(*json) : json.failure();
}

std::optional<Failure> GameFile::save(const Match& match, const QString& path)
{
    return TextFile::write(path, QJsonDocument(toJson(match)).toJson());
}

Expected<Lineup> GameFile::readLineup(const QJsonObject& json)
{
    const QJsonArray names = json["players"].toArray();
    const std::optional<Mover> first = moverFromKey(names.at(0).toString());
    const std::optional<Mover> second = moverFromKey(names.at(1).toString());
    if (names.size() != 2 || !first || !second) {
        return Failure{[] {
            return tr("The file needs two \"players\", each %1.")
                .arg(RulesText::oneOf(QStringList{keyOf(Mover{})} + allKeys<Level>()));
        }};
    }
    const QVariant starter = json["first"].toVariant();
    if (!starter.isNull() && starter.toString() != u"1" && starter.toString() != u"2")
        return Failure{[] { return tr("\"first\" must be 1 or 2: the player who began."); }};
    if (first->isPerson() == second->isPerson() && starter.toInt() == 2)
        return Lineup{*second, *first, Side::Two};
    return lineupOf(*first, *second);
}

Expected<Game> GameFile::replay(const Position& start, const QJsonValue& moves)
{
    if (!moves.isArray())
        return Failure{
            [] { return tr("The file needs a list of \"moves\", which may be empty."); }};
    Game game(start);
    for (const QJsonArray list = moves.toArray(); const auto& move : list) {
        const QString code = move.toVariant().toString();
        if (const std::optional<Failure> failure = playCode(game, code)) {
            return Failure{[number = game.ply() + 1, code, reason = failure->message] {
                return tr("Move %1 (“%2”) cannot be played. %3")
                    .arg(QString::number(number), excerpt(code), reason());
            }};
        }
    }
    return game;
}

std::optional<SavedGame> SavedGame::fromJson(const QJsonObject& json, GameKind kind)
{
    if (const std::optional<Match> match = savedMatch(json, kind))
        return SavedGame{*match, savedMatch(json["replaced"].toObject(), kind)};
    return std::nullopt;
}

bool SavedGame::save(const QString& path) const
{
    QJsonObject json = savedJson(match);
    if (replaced)
        json.insert("replaced", savedJson(*replaced));
    return QDir().mkpath(QFileInfo(path).path())
           && !TextFile::write(path, QJsonDocument(json).toJson());
}

} // namespace lastpick
