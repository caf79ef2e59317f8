#include "cli/program.h"

#include "app/formats/typed_text.h"
#include "app/wording/rules_text.h"
#include "cli/layout.h"
#include "cli/play_command.h"
#include "cli/players_command.h"
#include "cli/review_command.h"
#include "cli/solve_command.h"
#include "cli/stats_command.h"
#include "cli/train_command.h"

namespace lastpick {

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
    return {
        {"play", "[CODE]", tr("Play against the computer."), "level first seed player",
         &PlayCommand::run},
        {"solve", "CODE|-", tr("List the winning moves. With -, read one code a line."), "json",
         &SolveCommand::run},
        {"review", "FILE|-", tr("Judge each move of a game file."), "json", &ReviewCommand::run},
        {"stats", "", tr("Show the scores."), "json player", &StatsCommand::run},
        {"players", "[add NAME|-]", tr("List the players, or add one. With -, read a class list."),
         "json csv columns", &PlayersCommand::run},
        {"players", "remove|restore NAME", tr("Take a player off the list, or bring them back."),
         "json csv", &PlayersCommand::run},
        {"players", "erase NAME", tr("Delete a player's name and work for good."), "json csv",
         &PlayersCommand::run},
        {"train", "[CODE]", tr("Let a fresh Apprentice learn by playing."),
         "json games level first seed", &TrainCommand::run},
    };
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
         {"games", tr("How many games the Apprentice plays."), "N", "100"}});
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
        return Console::refuse(
            misuse(tr("Name a command: play, solve, review, stats, players or train.")));

    const QString name = parser.positionalArguments().constFirst();
    for (const Command& command : commands()) {
        if (command.name == name)
            return start(command, parser, console);
    }
    return Console::refuse(
        misuse(tr("“%1” is not a command. Use play, solve, review, stats, players or train.")
                   .arg(excerpt(name))));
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
    OutputFormat format = parser.isSet("json") ? OutputFormat::Json : OutputFormat::Text;
    if (parser.isSet("csv"))
        format = OutputFormat::Csv;
    const auto columns =
        parser.isSet("columns") ? std::optional(parser.value("columns")) : std::nullopt;
    return command.run(
        {parser.positionalArguments().mid(1), *options, format, parser.value("games"), columns},
        console);
}

Failure Program::misuse(const QString& reason)
{
    return {[reason] { return paragraph({reason, tr("See lastpick-cli --help.")}); }};
}

} // namespace lastpick
