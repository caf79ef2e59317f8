#pragma once

#include "cli/console.h"
#include "cli/request.h"

namespace lastpick {

/// Reads the command line, and hands it to the command that it names.
class Program {
    Q_DECLARE_TR_FUNCTIONS(Program)

public:
    /// Does all that the arguments ask for, and says how that went.
    [[nodiscard]] static ExitStatus run(const QStringList& arguments);

private:
    /// One of the things that the program can do.
    struct Command {
        QString name;
        QString operands;
        QString purpose;
        QString flags; ///< Those that it takes besides --data-dir and --lang, between spaces.
        ExitStatus (*run)(const Request&, Console&) = nullptr;
    };

    /// Every command, in the order of the help text.
    static QList<Command> commands();
    /// Those of the commands that concern the list of players and set work.
    static QList<Command> teachersCommands();
    /// Their names, as a list to choose from.
    static QString commandNames();
    /// Declares the flags and the commands.
    static void describe(QCommandLineParser& parser);
    /// Answers --help and --version, or else runs a command.
    static ExitStatus answer(const QStringList& arguments, Console& console);
    /// Runs a command, if the flags suit it.
    static ExitStatus start(const Command& command, const QCommandLineParser& parser,
                            Console& console);
    /// The refusal of a command line, with a pointer to the help.
    static Failure misuse(const QString& reason);
};

} // namespace lastpick
