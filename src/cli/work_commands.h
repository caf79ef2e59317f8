#pragma once

#include "cli/console.h"
#include "cli/request.h"
#include "school/collection.h"

namespace lastpick {

/// `set-work`, `hand-in` and `collect`: work on its way to the pupils and back.
class WorkCommands {
    Q_DECLARE_TR_FUNCTIONS(WorkCommands)

public:
    /// Writes set work as a file, and with --share sets it in the data folder too.
    [[nodiscard]] static ExitStatus setWork(const Request& request, Console& console);
    /// Writes all of a player's work as a file.
    [[nodiscard]] static ExitStatus handIn(const Request& request, Console& console);
    /// Merges every good hand-in, and names each bad one.
    [[nodiscard]] static ExitStatus collect(const Request& request, Console& console);

private:
    /// Why some files cannot all be one player's, if they cannot.
    static std::optional<Failure> refusalOfOnePlayer(const QList<CollectedFile>& files);
    /// The player of the name given or else the work's owner, who is added if new.
    static Expected<PlayerInfo> recipientOf(const HandIn& work, const std::optional<QString>& name,
                                            Session& session);
    /// Merges one file, and returns the line that says whose it was.
    static Expected<QString> merge(const CollectedFile& file, const std::optional<QString>& name,
                                   Session& session);
};

} // namespace lastpick
