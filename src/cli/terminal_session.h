#pragma once

#include "play/common_options.h"
#include "play/session.h"

namespace lastpick {

/// A session without an event loop, which prints its notices on standard error.
class TerminalSession : public Session {
public:
    /// Opens the data folder that the flags name, as its first player.
    explicit TerminalSession(const CommonOptions& options, Mode mode = Mode::Terminal)
        : Session({.dataFolder = options.dataFolder, .seed = options.seed, .mode = mode})
    {}

    /// Waits for the list of players, and says why it cannot be read whole, if it cannot.
    [[nodiscard]] std::optional<Failure> readRoster();
    /// The player whom Classes::findPlayer() finds. A name that nobody has is a failure.
    [[nodiscard]] Expected<PlayerInfo> findPlayer(const PlayerChoice& choice,
                                                  const QList<Status>& statuses);
    /// Switches to the chosen player, or stays with the first, and says why their work cannot be
    /// read whole, if it cannot. It adds nobody.
    [[nodiscard]] std::optional<Failure> readPlayer(const PlayerChoice& choice);
    /// Waits until the changes are saved, and prints the new notices. Says whether all are saved.
    bool save();

private:
    QString m_printedTrouble;
};

} // namespace lastpick
