#include "cli/program.h"

#include "cli/console.h"
#include "cli/play_command.h"
#include "cli/players_command.h"
#include "cli/school_commands.h"
#include "cli/solver_commands.h"
#include "cli/stats_command.h"
#include "cli/train_command.h"
#include "text/rules_text.h"
#include "text/typed_text.h"

namespace lastpick {
namespace {

/// What the words after the command and the terminal's own flags ask for.
Request requestIn(const QCommandLineParser& parser, const CommonOptions& options)
{
    const OutputFormat format = parser.isSet("json") ? OutputFormat::Json : OutputFormat::Text;
    return {.operands = parser.positionalArguments().mid(1),
            .options = options,
            .format = parser.isSet("csv") ? OutputFormat::Csv : format,
            .games = parser.value("games"),
            .columns =
                parser.isSet("columns") ? std::optional(parser.value("columns")) : std::nullopt,
            .title = parser.value("title"),
            .reveal = parser.isSet("no-reveal") ? Reveal::Off : Reveal::On,
            .audience = parser.isSet("share") ? Audience::DataFolder : Audience::File};
}

} // namespace

ExitStatus Program::run(const QStringList& arguments)
{
    CommonOptions::nameApplication();
    Translator translator;
    translator.use(CommonOptions::languageIn(arguments).value_or(Language::System));

    Console console;
    const ExitStatus status = answer(arguments, console);
    const std::optional<Failure> failure = console.failure();
    // A command that ended with this status has told of its failure itself.
    return failure && status != ExitStatus::Inaccessible ? Console::refuse(*failure) : status;
}

QList<Program::Command> Program::commands()
{
    const QList<Command> forPlayers{
        {"play", "[CODE]", tr("Play against the computer."), "level first seed player class",
         &PlayCommand::run},
        {"solve", "CODE|-", tr("List the winning moves. With -, read one code a line."), "json",
         &SolveCommand::run},
        {"review", "FILE|-", tr("Judge each move of a game file."), "json", &ReviewCommand::run},
        {"stats", "", tr("Show the scores."), "json player class", &StatsCommand::run},
        {"train", "[CODE]", tr("Let a fresh Apprentice learn by playing."),
         "json games level first seed", &TrainCommand::run},
    };
    return forPlayers + teachersCommands();
}

QList<Program::Command> Program::teachersCommands()
{
    const auto players = [](const QString& operands, const QString& purpose) {
        return Command{"players", operands, purpose, "json csv columns class",
                       &PlayersCommand::run};
    };
    return {
        players("[add NAME|-]", tr("List the players, or add one. With -, read a class list.")),
        players("undo", tr("Take back those who were added last.")),
        players("remove|restore NAME", tr("Take a player off the list, or bring them back.")),
        players("erase NAME", tr("Delete a player's name and work for good.")),
        players("accept", tr("Accept the loss of damaged records.")),
        {"classes", "[archive|restore|erase NAME]", tr("List the classes, or change one."), "json",
         &SchoolCommands::classes},
        {"pin", "set|clear", tr("Set the Teacher page's PIN from standard input."), "",
         &SchoolCommands::pin},
        {"set-work", "FILE ITEM...", tr("Write set work: lessons, quoted codes, “lab 1,3,4”."),
         "title no-reveal share class", &SchoolCommands::setWork},
        {"hand-in", "FILE", tr("Write all of a player's work as one file."), "player class",
         &SchoolCommands::handIn},
        {"collect", "FILE|FOLDER...", tr("Merge the work that was handed in."), "player class",
         &SchoolCommands::collect},
    };
}

QString Program::commandNames()
{
    QStringList names;
    for (const Command& command : commands())
        names << command.name;
    names.removeDuplicates();
    return names.join(", ");
}

void Program::describe(QCommandLineParser& parser)
{
    QList<QStringList> lines;
    for (const Command& command : commands())
        lines.append({"  " + command.name + u' ' + command.operands, command.purpose});
    parser.setApplicationDescription(
        QStringList{tr("Last Pick in the terminal: Matchsticks, Candy Trail and more."), "",
                    tr("Commands:"), inColumns(lines, Alignment::Left), "",
                    tr("A CODE is a position, such as “sticks 21” or “candy 3-5-7 misere”.")}
            .join(u'\n'));
    CommonOptions::addTo(parser);
    parser.addOptions(
        {{"json", tr("Write the result as JSON.")},
         {"csv", tr("Write the players as CSV, for a spreadsheet.")},
         {"columns", tr("The columns of a class list that make the name, in order."), "3,2"},
         {"games", tr("How many games the Apprentice plays."), "N", "100"},
         {"title", tr("The title of the set work."), "TEXT"},
         {"no-reveal", tr("Turn Reveal off while that work is set.")},
         {"share", tr("Also set that work in the data folder.")}});
    parser.addPositionalArgument("COMMAND", tr("One of the commands above."), "COMMAND ...");
}

ExitStatus Program::answer(const QStringList& arguments, Console& console)
{
    QCommandLineParser parser;
    describe(parser);
    if (!parser.parse(arguments))
        return Console::refuse(misuse(parser.errorText()));
    if (parser.isSet("help") || parser.isSet("version")) {
        console.print(parser.isSet("help")
                          ? parser.helpText().trimmed()
                          : "lastpick-cli " + QCoreApplication::applicationVersion());
        return ExitStatus::Success;
    }
    if (parser.positionalArguments().isEmpty())
        return Console::refuse(misuse(tr("Name a command: %1.").arg(commandNames())));

    const QString name = parser.positionalArguments().constFirst();
    for (const Command& command : commands()) {
        if (command.name == name)
            return start(command, parser, console);
    }
    return Console::refuse(misuse(
        tr("“%1” is not a command. Use one of these: %2.").arg(excerpt(name), commandNames())));
}

ExitStatus Program::start(const Command& command, const QCommandLineParser& parser,
                          Console& console)
{
    const QStringList allowed = command.flags.split(u' ') + QStringList{"data-dir", "lang"};
    for (const QString& flag : parser.optionNames()) {
        if (!allowed.contains(flag))
            return Console::refuse(misuse(tr("%1 does not take --%2.").arg(command.name, flag)));
    }
    const Expected<CommonOptions> options = CommonOptions::read(parser);
    if (!options)
        return Console::refuse(options.failure());
    if (parser.isSet("json") && parser.isSet("csv"))
        return Console::refuse(misuse(tr("Choose --json or --csv, not both.")));
    return command.run(requestIn(parser, *options), console);
}

Failure Program::misuse(const QString& reason)
{
    return {[reason] { return paragraph({reason, tr("See lastpick-cli --help.")}); }};
}

} // namespace lastpick
