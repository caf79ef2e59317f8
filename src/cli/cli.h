#pragma once

#include "cli/console.h"

namespace lastpick {

class Session;

/// What the command line asks of a command.
struct Request {
    QStringList operands;            ///< The words after the command's name.
    CommonOptions options;           ///< The flags that the window has too.
    const QCommandLineParser& flags; ///< For those that only the terminal has.

    /// The operands as one text, so that a code works quoted or not.
    [[nodiscard]] QString joined() const { return operands.join(u' '); }
    /// Whether the result is to be written for a script.
    [[nodiscard]] bool wantsJson() const { return flags.isSet("json"); }
};

/// How a command ended: with a status, or with a failure that is still to be printed.
using CommandResult = Expected<ExitStatus>;

/// The terminal program and its commands. Its tr() translates the sentences of all of them.
class Cli {
    Q_DECLARE_TR_FUNCTIONS(Cli)

public:
    /// Runs the command that the arguments name, and prints its failure if it has one.
    [[nodiscard]] static ExitStatus run(const QStringList& arguments);

    // In play_command.cpp.

    /// `play`: games against the computer, from a code or from the answers to some questions.
    static CommandResult play(const Request& request, Console& console);

    // In analysis_commands.cpp. These never touch the data folder.

    /// `solve`: prints the winning moves for one code, or for each line of the input.
    static CommandResult solve(const Request& request, Console& console);
    /// `review`: prints a verdict on each move of a game file.
    static CommandResult review(const Request& request, Console& console);
    /// `train`: has a fresh Apprentice play many games, and prints what it learned.
    static CommandResult train(const Request& request, Console& console);

    // In report_commands.cpp.

    /// `stats`: prints the scores of the named player, or else of the first.
    static CommandResult stats(const Request& request, Console& console);
    /// Prints each player's totals, and fails if some of them could not be read whole.
    static CommandResult listPlayers(const Request& request, Session& session, Console& console);
    /// Prints the classes with their numbers of pupils.
    static CommandResult listClasses(const Request& request, Session& session, Console& console);

    // In roster_commands.cpp.

    /// `players`: lists the players, or adds, removes, restores or erases some.
    static CommandResult players(const Request& request, Console& console);
    /// `classes`: lists the classes, or archives, restores or erases one.
    static CommandResult classes(const Request& request, Console& console);
    /// `pin`: sets the Teacher page's PIN from standard input, or clears it.
    static CommandResult pin(const Request& request, Console& console);

    // In work_commands.cpp.

    /// `set-work`: writes set work as a file, and with --share sets it in the data folder too.
    static CommandResult setWork(const Request& request, Console& console);
    /// `hand-in`: writes all of a player's work as a file.
    static CommandResult handIn(const Request& request, Console& console);
    /// `collect`: stores every good hand-in, and names each other file.
    static CommandResult collect(const Request& request, Console& console);
};

/// A failure with a finished message, which will do since the terminal never changes its language.
[[nodiscard]] Failure badInput(const QString& message);

} // namespace lastpick
