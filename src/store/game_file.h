#pragma once

#include "nim/match.h"
#include "text/failure.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace lastpick {

/// The .lastpick format: a start, the players and the moves, as JSON.
class GameFile {
    Q_DECLARE_TR_FUNCTIONS(GameFile)

public:
    static constexpr int formatVersion = 1;

    /// A match up to its cursor, without anything about scoring.
    [[nodiscard]] static QJsonObject toJson(const Match& match);
    /// Replays a game into a practice match.
    [[nodiscard]] static Expected<Match> fromJson(const QJsonObject& json);
    /// The JSON object in a file's bytes, if its format version is from 1 to the newest known.
    [[nodiscard]] static Expected<QJsonObject> parse(const QByteArray& bytes,
                                                     int newest = formatVersion);
    /// The JSON object that parse() finds in a file.
    [[nodiscard]] static Expected<QJsonObject> jsonIn(const QString& path);
    /// The practice match in a file's bytes.
    [[nodiscard]] static Expected<Match> read(const QByteArray& bytes);
    /// The practice match in a file.
    [[nodiscard]] static Expected<Match> open(const QString& path);
    /// Writes a match to a file, or says why it could not.
    [[nodiscard]] static std::optional<Failure> save(const Match& match, const QString& path);

private:
    /// Reads the "players" key, and "first" if two people play.
    static Expected<Lineup> readLineup(const QJsonObject& json);
    /// Plays the "moves" key from a start.
    static Expected<Game> replay(const Position& start, const QJsonValue& moves);
};

/// All that one game's page keeps between runs. Its file is a GameFile with more keys.
struct SavedGame {
    Match match;
    std::optional<Match> replaced; ///< The unfinished game that Undo can still bring back.

    /// Reads what save() wrote, if that is whole and a game of that kind.
    [[nodiscard]] static std::optional<SavedGame> fromJson(const QJsonObject& json, GameKind kind);
    /// Replaces its file, and says if it could.
    [[nodiscard]] bool save(const QString& path) const;

    bool operator==(const SavedGame&) const = default;
};

} // namespace lastpick
