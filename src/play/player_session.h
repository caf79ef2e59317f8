#pragma once

#include "play/game_model.h"
#include "play/scoreboard.h"
#include "store/settings.h"

#include <QSysInfo>

#include <map>

namespace lastpick {

/// What kind of run it is. Only the window remembers who played, and has settings and saved games.
enum class Mode { Window, Terminal, ReadOnly };

/// What a run is started with.
struct SessionOptions {
    QString dataFolder; ///< Empty for the platform's usual one.
    std::chrono::milliseconds replyDelay{};
    Seed seed = 0;
    Mode mode = Mode::Window;
    QString computer = QSysInfo::machineHostName(); ///< Whose settings the window uses.
    std::chrono::milliseconds clockError{};         ///< For tests of a clock that is wrong.
};

/// One player's games, and the one way from a finished game to their scores.
class PlayerSession : public QObject {
    Q_OBJECT

public:
    /// Begins to read the player's files.
    PlayerSession(const QString& id, Roster& roster, SessionOptions options);

    /// Whose session this is.
    [[nodiscard]] const QString& id() const { return m_work.playerId(); }
    /// Whether the settings and the saved games have been read, as far as this run uses them.
    [[nodiscard]] bool isOpen() const;
    /// The folder of the player's settings and saved games.
    [[nodiscard]] CachedFolder& folder() { return *m_folder; }
    /// All that the player has done.
    [[nodiscard]] PlayerWork& work() { return m_work; }
    /// The work of a friend or a partner. The first call has it read.
    [[nodiscard]] PlayerWork& workOf(const QString& otherId);
    /// The player's own choices: setups, and the game on show.
    [[nodiscard]] Settings& settings() { return m_settings; }
    /// The games against the computer.
    [[nodiscard]] Scoreboard& scoreboard() { return m_scoreboard; }
    /// The window's model of a game: resumed from the last run, scored, and saved after each move.
    [[nodiscard]] GameModel& model(GameKind kind);
    /// All games between this player and a friend, whichever of them was the current player. The
    /// scoreboard signals a change when the friend's have been read.
    [[nodiscard]] FriendTally friendTally(GameKind kind, const std::string& friendId);

    /// Has a model's results and mistakes saved as this player's from now on.
    void recordResultsOf(GameModel& model);

signals:
    /// More of the player's files have been read.
    void loaded();
    /// The player gave a win away in a recorded game, from that position.
    void mistakeMade(const lastpick::Position& position);

private:
    /// Puts the game that was saved into a new model, with the one that it replaced behind it.
    void resume(GameModel& model) const;
    /// Puts a concluded game on the scoreboard, or on the tally between friends.
    void recordResult(const Match& match);
    /// Reacts to a change in a recorded game: looks for newer scores, and reports a mistake.
    void followGame(const Match& match, Change change);

    Roster& m_roster;
    SessionOptions m_options;
    std::shared_ptr<CachedFolder> m_folder;
    PlayerWork m_work;
    Settings m_settings{*m_folder};
    Scoreboard m_scoreboard{m_work};
    std::map<GameKind, GameModel> m_models;
    std::map<QString, PlayerWork> m_othersWork;
};

} // namespace lastpick
