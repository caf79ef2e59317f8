#pragma once

#include "cli/console.h"
#include "cli/request.h"
#include "cli/terminal_session.h"

namespace lastpick {

class ClassReport;

/// `players`: everyone who has a score here, and the changes to that list.
class PlayersCommand {
    Q_DECLARE_TR_FUNCTIONS(PlayersCommand)

public:
    /// Lists the players, or changes the list if the command line says so.
    [[nodiscard]] static ExitStatus run(const Request& request, Console& console);

private:
    /// Prints the class table, and fails if some player's figures could not be read whole.
    static ExitStatus list(const Request& request, Session& session, Console& console);
    /// Makes the change that the words after "players" ask for, and returns what is to be printed.
    static Expected<QString> change(const Request& request, TerminalSession& session,
                                    Console& console);
    /// Removes, restores or erases a player, and returns the sentence that says so.
    static Expected<QString> changePlayer(const QString& verb, const PlayerChoice& choice,
                                          TerminalSession& session);
    /// Adds the name given, or those of the class list on standard input, and returns the report.
    static Expected<QString> add(const Request& request, Session& session, Console& console);
    /// Stops reporting the damaged records of the list and of every player.
    static QString acceptLoss(Session& session);
    /// What is wrong with the words after "players", if anything is.
    static std::optional<Failure> misuseIn(const Request& request);
    /// The class table, for a person.
    static QString toText(ClassReport& report, Roster& roster);
};

} // namespace lastpick
