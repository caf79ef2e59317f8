#pragma once

#include "play/common_options.h"
#include "play/session.h"

namespace lastpick {

/// A session without an event loop, which gives its notices on standard error.
class TerminalSession : public Session {
    Q_OBJECT

public:
    /// Opens the data folder that the flags name, as its first player.
    explicit TerminalSession(const CommonOptions& options, Mode mode = Mode::Terminal);

    /// Why the list of players cannot be read whole, if it cannot. One that is not there is empty.
    [[nodiscard]] std::optional<Failure> unreadableList();
    /// The listed player who is meant. A name that nobody has is a failure.
    [[nodiscard]] Expected<PlayerInfo> findPlayer(const PlayerChoice& choice);
    /// Switches to the player who is meant, or stays with the first, and says why their work
    /// cannot be read whole, if it cannot. It adds nobody.
    [[nodiscard]] std::optional<Failure> lookAt(const PlayerChoice& choice);
    /// Waits until the changes are saved, and gives the new notices. Says whether all are saved.
    bool saveAndTell();

private:
    QString m_toldTrouble;
};

} // namespace lastpick
