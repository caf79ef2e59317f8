#pragma once

#include "cli/console.h"
#include "cli/request.h"
#include "cli/terminal_session.h"
#include "school/collector.h"

namespace lastpick {

/// The teacher's commands: `set-work`, `hand-in`, `collect`, `classes` and `pin`.
class SchoolCommands {
    Q_DECLARE_TR_FUNCTIONS(SchoolCommands)

public:
    /// Writes set work as a file, and with --share sets it in the data folder too.
    [[nodiscard]] static ExitStatus setWork(const Request& request, Console& console);
    /// Writes all of a player's work as a file.
    [[nodiscard]] static ExitStatus handIn(const Request& request, Console& console);
    /// Stores every good hand-in, and names each other file.
    [[nodiscard]] static ExitStatus collect(const Request& request, Console& console);
    /// Lists the classes, or archives, restores or erases one.
    [[nodiscard]] static ExitStatus classes(const Request& request, Console& console);
    /// Sets the Teacher page's PIN from standard input, or clears it.
    [[nodiscard]] static ExitStatus pin(const Request& request, Console& console);

private:
    /// Sets work in the data folder: for the class that is named, or else for everyone.
    static std::optional<Failure> share(const SetWork& work, const PlayerChoice& choice,
                                        TerminalSession& session);
    /// Why some files cannot all be one player's, if they cannot.
    static std::optional<Failure> refusalOfOnePlayer(const QStringList& paths);
    /// Prints whose a file was, or why it was refused, and returns the status that this calls for.
    static ExitStatus report(const CollectResult& result, Console& console);
    /// Prints the classes with their numbers of pupils.
    static void listClasses(OutputFormat format, Roster& roster, Console& console);
    /// Archives, restores or erases a class, and returns the sentence that says so.
    static Expected<QString> changeClass(const QString& verb, const QString& name, Roster& roster);
};

} // namespace lastpick
