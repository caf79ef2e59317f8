// The commands `solve`, `review` and `train`.

#include "cli/cli.h"
#include "lab/apprentice.h"
#include "nim/game_spec.h"
#include "store/game_file.h"
#include "text/codes.h"
#include "text/keys.h"
#include "text/play_text.h"
#include "text/rules_text.h"
#include "text/typed_text.h"

#include <QJsonArray>

namespace lastpick {
namespace {

/// Prints whether a position is won, and by which moves.
void printSolution(const Position& position, const Request& request, Console& console)
{
    const QString code = PositionCode::write(position);
    const QStringList moves = MoveCode::ofWinningMoves(position);
    if (request.wantsJson()) {
        console.printJson({{"position", code},
                           {"winning", !moves.isEmpty()},
                           {"moves", QJsonArray::fromStringList(moves)}});
    } else if (moves.isEmpty()) {
        console.print(Cli::tr("%1: the player to move has no winning move.").arg(code));
    } else {
        //: %1 is a position code, and %2 one or more moves such as "1:1, 2:1".
        console.print(Cli::tr("%1: the player to move wins with %2.").arg(code, moves.join(", ")));
    }
}

/// Answers every line of the input with one line, bad ones too.
ExitStatus solveEachLine(const Request& request, Console& console)
{
    ExitStatus status = ExitStatus::Success;
    while (const std::optional<QString> line = console.readLine()) {
        if (isBlankLine(*line))
            continue;
        const Expected<Position> position = PositionCode::read(*line);
        if (position) {
            printSolution(*position, request, console);
            continue;
        }
        status = ExitStatus::BadInput;
        if (request.wantsJson())
            console.printJson({{"error", position.failure().message()}});
        else
            console.print(Cli::tr("Error: %1").arg(position.failure().message()));
    }
    return status;
}

/// The game in a file or, for "-", on standard input. A failure names the file.
Expected<Match> readGame(const QString& path, Console& console)
{
    if (path == u"-") {
        const Expected<QString> text = console.readAll();
        return text ? GameFile::read(text->toUtf8()) : text.failure();
    }
    const Expected<Match> match = GameFile::open(path);
    return match ? match : match.failure().about(path);
}

/// The review of a game, for a script.
QJsonObject reviewJson(const Match& match)
{
    QJsonArray moves;
    for (const ReviewedMove& move : review(match.game)) {
        const QStringList winning = MoveCode::ofWinningMoves(move.before);
        moves.append(QJsonObject{{"move", MoveCode::write(move.move, match.kind())},
                                 {"verdict", keyOf(move.verdict)},
                                 {"winning", QJsonArray::fromStringList(winning)}});
    }
    return {{"moves", moves}};
}

/// The review of a game, for a person.
QString reviewText(const Match& match)
{
    QList<QStringList> lines{{"", Cli::tr("Table"), Cli::tr("Player"), Cli::tr("Move"),
                              Cli::tr("Verdict"), Cli::tr("Winning moves")}};
    for (const ReviewedMove& move : review(match.game)) {
        lines.append({QString::number(move.ply + 1), sizesOf(move.before),
                      RulesText::actorName(match.lineup.actorAt(move.ply)),
                      MoveCode::write(move.move, match.kind()), PlayText::verdict(move),
                      MoveCode::ofWinningMoves(move.before).join(", ")});
    }
    const Position& start = match.game.start();
    QStringList parts{PositionCode::write(start) + u'\n' + RulesText::rules(start.rules)};
    if (match.game.ply() > 0)
        parts << inColumns(lines, Alignment::Left);
    parts << (match.game.isOver() ? PlayText::status(match)
                                  : paragraph({Cli::tr("The game is not over."),
                                               PlayText::describe(match.game.position())}));
    return parts.join("\n\n");
}

/// The game that a request wants practised, if the Apprentice has cups for it.
Expected<TrainingSetup> trainingSetupOf(const Request& request)
{
    const Expected<Position> start =
        request.operands.isEmpty() ? TrainingSetup{}.start : PositionCode::read(request.joined());
    if (!start)
        return start.failure();
    if (specOf(start->rules.kind).takes != Takes::Chosen
        || !limits::apprenticeSticks.contains(start->piecesLeft()))
        return badInput(
            Cli::tr("The Apprentice has cups for one pile of up to %1 sticks, as in “sticks 8”.")
                .arg(limits::apprenticeSticks.most));
    return TrainingSetup{*start,
                         request.options.first == Side::One ? Opener::Apprentice : Opener::Trainer};
}

/// The number that was typed after --games, if it is within the limit.
Expected<int> gameCountFrom(const QString& typed)
{
    constexpr Range possible{0, 1'000'000};
    bool isNumber = false;
    if (const int games = typed.toInt(&isNumber); isNumber && possible.contains(games))
        return games;
    return badInput(
        Cli::tr("--games must be a whole number from %1 to %2, not “%3”.")
            .arg(QString::number(possible.least), QString::number(possible.most), excerpt(typed)));
}

/// What an Apprentice learned in training, for a script.
QJsonObject trainingJson(const TrainingReport& report, const Apprentice& apprentice,
                         const TrainingSetup& setup)
{
    QJsonObject cups;
    for (int pile = setup.start.rules.takes.least(); pile <= setup.start.piecesLeft(); ++pile) {
        QJsonArray tokens;
        for (const int take : apprentice.cup(pile))
            tokens << take;
        cups.insert(QString::number(pile), tokens);
    }
    return {{"position", PositionCode::write(setup.start)},
            {"games", report.games},
            {"losses", report.losses},
            {"unbeatable_after", report.unbeatableAfter ? *report.unbeatableAfter : QJsonValue()},
            {"cups", cups}};
}

/// What an Apprentice learned in training, for a person.
QString trainingText(const TrainingReport& report, const Apprentice& apprentice,
                     const TrainingSetup& setup)
{
    QList<QStringList> cups{{Cli::tr("Pile"), Cli::tr("Tokens left")}};
    for (int pile = setup.start.rules.takes.least(); pile <= setup.start.piecesLeft(); ++pile) {
        const QStringList tokens = numerals(apprentice.cup(pile));
        cups.append({QString::number(pile), tokens.isEmpty() ? "–" : tokens.join(u' ')});
    }
    QString verdict = Cli::tr("It can still be beaten.");
    if (report.unbeatableAfter)
        verdict = Cli::tr("It was unbeatable after %n game(s).", nullptr, *report.unbeatableAfter);
    if (masteryOf(apprentice, setup) == Mastery::Hopeless)
        verdict = Cli::tr("This start cannot be won against perfect play.");
    //: %1 is how many of the games it lost.
    const QString tally =
        Cli::tr("The Apprentice played %n game(s), and lost %1.", nullptr, report.games)
            .arg(report.losses);
    return QStringList{PositionCode::write(setup.start), paragraph({tally, verdict}), "",
                       inColumns(cups, Alignment::Left)}
        .join(u'\n');
}

} // namespace

CommandResult Cli::solve(const Request& request, Console& console)
{
    if (request.operands.isEmpty())
        return badInput(tr("solve needs a code, such as “candy 3-5-7”, or - for a list."));
    if (request.joined() == u"-")
        return solveEachLine(request, console);
    const Expected<Position> position = PositionCode::read(request.joined());
    if (!position)
        return position.failure();
    printSolution(*position, request, console);
    return ExitStatus::Success;
}

CommandResult Cli::review(const Request& request, Console& console)
{
    if (request.operands.size() != 1)
        return badInput(tr("review needs one game file, or - for standard input."));
    const Expected<Match> match = readGame(request.operands.first(), console);
    if (!match)
        return match.failure();
    if (request.wantsJson())
        console.printJson(reviewJson(*match));
    else
        console.print(reviewText(*match));
    return ExitStatus::Success;
}

CommandResult Cli::train(const Request& request, Console& console)
{
    const Expected<TrainingSetup> setup = trainingSetupOf(request);
    const Expected<int> games =
        setup ? gameCountFrom(request.flags.value("games")) : setup.failure();
    if (!games)
        return games.failure();
    Apprentice apprentice(setup->start.rules);
    Dice dice(request.options.seed);
    const Level level = request.options.level.value_or(Level::Perfect);
    const TrainingReport report = lastpick::train(apprentice, *setup, level, *games, dice);
    if (request.wantsJson())
        console.printJson(trainingJson(report, apprentice, *setup));
    else
        console.print(trainingText(report, apprentice, *setup));
    return ExitStatus::Success;
}

} // namespace lastpick
