#pragma once

#include "cli/console.h"
#include "cli/request.h"
#include "cli/terminal_session.h"

namespace lastpick {

/// `players`: everyone who has a score here, and the changes to that list.
class PlayersCommand {
    Q_DECLARE_TR_FUNCTIONS(PlayersCommand)

public:
    /// Lists the players, or changes the list if the command line says so.
    [[nodiscard]] static ExitStatus run(const Request& request, Console& console);

private:
    /// Prints the class table, and fails if some player's figures could not be read whole.
    static ExitStatus list(OutputFormat format, Session& session, Console& console);
    /// Removes, restores or erases a player, and returns the sentence that says so.
    static Expected<QString> change(const QString& verb, const QString& name, Session& session);
    /// Adds the name given, or those of the class list on standard input, and returns the report.
    static Expected<QString> add(const Request& request, Session& session, Console& console);
    /// What is wrong with the words after "players", if anything is.
    static std::optional<Failure> misuseIn(const Request& request);
    /// Why a player's figures are not whole, if they are not.
    static std::optional<Failure> errorOf(const PlayerInfo& player, Session& session);
    /// Every player's wins and lessons, for a script.
    static QJsonObject toJson(Session& session);
    /// The class table, for a person.
    static QString toText(Session& session);
};

} // namespace lastpick
