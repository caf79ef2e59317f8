#include "cli/cli.h"

#include "text/rules_text.h"
#include "text/typed_text.h"

namespace lastpick {
namespace {

/// One of the things that the program can do.
struct Subcommand {
    QString name;
    CommandResult (*run)(const Request&, Console&) = nullptr;
    QString flags;    ///< Those that it takes besides --data-dir and --lang, between spaces.
    QString operands; ///< As the help shows them.
    QString purpose;
};

/// One line of the help for `players`, which has several.
Subcommand playersLine(const QString& operands, const QString& purpose)
{
    return {"players", Cli::players, "json csv columns class", operands, purpose};
}

/// Every command, in the order of the help text.
QList<Subcommand> allCommands()
{
    return {{"play", Cli::play, "level first seed player class", "[CODE]",
             Cli::tr("Play against the computer.")},
            {"solve", Cli::solve, "json", "CODE|-",
             Cli::tr("List the winning moves. With -, read one code a line.")},
            {"review", Cli::review, "json", "FILE|-", Cli::tr("Judge each move of a game file.")},
            {"stats", Cli::stats, "json player class", "", Cli::tr("Show the scores.")},
            {"train", Cli::train, "json games level first seed", "[CODE]",
             Cli::tr("Let a fresh Apprentice learn by playing.")},
            playersLine("[add NAME|-]",
                        Cli::tr("List the players, or add one. With -, read a class list.")),
            playersLine("undo", Cli::tr("Take back those who were added last.")),
            playersLine("remove|restore NAME",
                        Cli::tr("Take a player off the list, or bring them back.")),
            playersLine("erase NAME", Cli::tr("Delete a player's name and work for good.")),
            playersLine("accept", Cli::tr("Accept the loss of damaged records.")),
            {"classes", Cli::classes, "json", "[archive|restore|erase NAME]",
             Cli::tr("List the classes, or change one.")},
            {"pin", Cli::pin, "", "set|clear",
             Cli::tr("Set the Teacher page's PIN from standard input.")},
            {"set-work", Cli::setWork, "title no-reveal share class", "FILE ITEM...",
             Cli::tr("Write set work: lessons, quoted codes, “lab 1,3,4”.")},
            {"hand-in", Cli::handIn, "player class", "FILE",
             Cli::tr("Write all of a player's work as one file.")},
            {"collect", Cli::collect, "player class", "FILE|FOLDER...",
             Cli::tr("Merge the work that was handed in.")}};
}

/// Declares the flags and the commands to a parser, for its help text too.
void declareFlags(QCommandLineParser& parser)
{
    QList<QStringList> lines;
    for (const Subcommand& command : allCommands())
        lines.append({"  " + command.name + u' ' + command.operands, command.purpose});
    parser.setApplicationDescription(
        QStringList{Cli::tr("Last Pick in the terminal: Matchsticks, Candy Trail and more."), "",
                    Cli::tr("Commands:"), inColumns(lines, Alignment::Left), "",
                    Cli::tr("A CODE is a position, such as “sticks 21” or “candy 3-5-7 misere”.")}
            .join(u'\n'));
    CommonOptions::addTo(parser);
    parser.addOptions(
        {{"json", Cli::tr("Write the result as JSON.")},
         {"csv", Cli::tr("Write the players as CSV, for a spreadsheet.")},
         {"columns", Cli::tr("The columns of a class list that make the name, in order."), "3,2"},
         {"games", Cli::tr("How many games the Apprentice plays."), "N", "100"},
         {"title", Cli::tr("The title of the set work."), "TEXT"},
         {"no-reveal", Cli::tr("Turn Reveal off while that work is set.")},
         {"share", Cli::tr("Also set that work in the data folder.")}});
    parser.addPositionalArgument("COMMAND", Cli::tr("One of the commands above."), "COMMAND ...");
}

/// The refusal of a command line, with a pointer to the help.
Failure usageError(const QString& reason)
{
    return badInput(paragraph({reason, Cli::tr("See lastpick-cli --help.")}));
}

/// Runs a command, if the flags suit it.
CommandResult runCommand(const Subcommand& command, const QCommandLineParser& parser,
                         Console& console)
{
    const QStringList allowed = command.flags.split(u' ') + QStringList{"data-dir", "lang"};
    for (const QString& flag : parser.optionNames()) {
        if (!allowed.contains(flag))
            return usageError(Cli::tr("%1 does not take --%2.").arg(command.name, flag));
    }
    const Expected<CommonOptions> options = CommonOptions::read(parser);
    if (!options)
        return options.failure();
    if (parser.isSet("json") && parser.isSet("csv"))
        return usageError(Cli::tr("Choose --json or --csv, not both."));
    return command.run({parser.positionalArguments().mid(1), *options, parser}, console);
}

/// Answers --help and --version, or else runs the command that the arguments name.
CommandResult dispatch(const QStringList& arguments, Console& console)
{
    QCommandLineParser parser;
    declareFlags(parser);
    if (!parser.parse(arguments))
        return usageError(parser.errorText());
    if (parser.isSet("help") || parser.isSet("version")) {
        console.print(parser.isSet("help")
                          ? parser.helpText().trimmed()
                          : "lastpick-cli " + QCoreApplication::applicationVersion());
        return ExitStatus::Success;
    }
    const QStringList words = parser.positionalArguments();
    QStringList names;
    for (const Subcommand& command : allCommands()) {
        if (command.name == words.value(0))
            return runCommand(command, parser, console);
        names << command.name;
    }
    names.removeDuplicates();
    if (words.isEmpty())
        return usageError(Cli::tr("Name a command: %1.").arg(names.join(", ")));
    return usageError(Cli::tr("“%1” is not a command. Use one of these: %2.")
                          .arg(excerpt(words.first()), names.join(", ")));
}

} // namespace

ExitStatus Cli::run(const QStringList& arguments)
{
    CommonOptions::nameApplication();
    Translator translator;
    translator.use(CommonOptions::languageIn(arguments).value_or(Language::System));

    Console console;
    const CommandResult result = dispatch(arguments, console);
    const ExitStatus status = result ? *result : Console::printFailure(result.failure());
    const std::optional<Failure> failure = console.failure();
    // A command that ended with this status has printed its failure already.
    return failure && status != ExitStatus::Inaccessible ? Console::printFailure(*failure) : status;
}

Failure badInput(const QString& message)
{
    return {[message] { return QString(message); }};
}

} // namespace lastpick
