#pragma once

#include "play/common_options.h"
#include "play/session.h"

namespace lastpick {

/// A session without an event loop, which tells its news on standard error.
class TerminalSession : public Session {
    Q_OBJECT

public:
    /// Opens the data folder that the flags name, as its first player.
    explicit TerminalSession(const CommonOptions& options);

    /// Why the list of players cannot be read whole, if it cannot. One that is not there is empty.
    [[nodiscard]] std::optional<Failure> unreadableList();
    /// Turns to the player of that name, or to the first, and says why their work cannot be read
    /// whole, if it cannot. It adds nobody.
    [[nodiscard]] std::optional<Failure> lookAt(const std::optional<QString>& name);
    /// Waits until the changes are saved, and tells of what is new. Says whether all are saved.
    bool saveAndTell();

private:
    QString m_toldTrouble;
};

/// Why a folder's figures are not whole, if they are not.
[[nodiscard]] std::optional<Failure> readingFailure(const DataFolder& folder);

} // namespace lastpick
