#pragma once

#include "learn/progress.h"
#include "play/autosave.h"
#include "play/scoreboard.h"
#include "store/disk.h"
#include "store/settings.h"

#include <QSysInfo>

#include <map>

namespace lastpick {

/// Which program a run is. The terminal starts as the first player, stores no choice of another,
/// and never touches the window's settings and saved games.
enum class Front { Window, Terminal };

/// What a run is started with.
struct SessionOptions {
    QString dataFolder; ///< Empty for the platform's usual one.
    std::chrono::milliseconds replyDelay{};
    Seed seed = 0;
    Front front = Front::Window;
    QString computer = QSysInfo::machineHostName(); ///< Whose settings the window uses.
};

/// One player's work and tables, and the one way from a game to their scores.
class PlayerSession : public QObject {
    Q_OBJECT

public:
    /// The player's folder must have been read.
    PlayerSession(QString id, Disk& disk, SessionOptions options);

    /// Whose session this is.
    [[nodiscard]] const QString& id() const { return m_id; }
    /// Where the player's work is kept.
    [[nodiscard]] DataFolder& folder() { return m_folder; }
    /// The player's own choices: setups, and the game on show.
    [[nodiscard]] Settings& settings() { return m_settings; }
    /// The games against the computer.
    [[nodiscard]] Scoreboard& scoreboard() { return m_scoreboard; }
    /// The lessons, and the mistakes to practise.
    [[nodiscard]] Progress& progress() { return m_progress; }
    /// The window's table for a game: resumed from the last run, watched and autosaved.
    [[nodiscard]] GameModel& model(GameKind kind);
    /// All games between this player and a friend, whichever of them was the current player. The
    /// scoreboard signals a change when the friend's have been read.
    [[nodiscard]] FriendTally friendTally(GameKind kind, const std::string& friendId);

    /// Credits this player with a model's results and mistakes from now on. It saves no game.
    void watch(GameModel& model);

private:
    /// Puts a concluded game on the scoreboard, or on the tally between friends.
    void count(const Match& match);
    /// Learns what there is to learn from a change in a watched game.
    void follow(const Match& match, Change change);

    QString m_id;
    Disk& m_disk;
    SessionOptions m_options;
    DataFolder& m_folder;
    Settings m_settings{m_folder};
    Scoreboard m_scoreboard{m_folder};
    Progress m_progress{m_folder};
    std::map<GameKind, GameModel> m_models;
    std::map<GameKind, Autosave> m_autosaves;
};

/// Where a player's folder is within the data folder. The first player's is the data folder itself.
[[nodiscard]] QString playerFolder(const QString& id);

} // namespace lastpick
