#include "cli/solver_commands.h"

#include "cli/console.h"
#include "nim/solver.h"
#include "store/game_file.h"
#include "text/codes.h"
#include "text/keys.h"
#include "text/play_text.h"
#include "text/rules_text.h"
#include "text/typed_text.h"

#include <QJsonArray>

namespace lastpick {

ExitStatus SolveCommand::run(const Request& request, Console& console)
{
    if (request.operands.isEmpty())
        return Console::refuse(
            {[] { return tr("solve needs a code, such as “candy 3-5-7”, or - for a list."); }});
    if (request.namesStandardInput())
        return solveEachLine(request.format, console);
    const Expected<Position> position = PositionCode::read(request.code());
    if (!position)
        return Console::refuse(position.failure());
    printAnswer(*position, request.format, console);
    return ExitStatus::Success;
}

ExitStatus SolveCommand::solveEachLine(OutputFormat format, Console& console)
{
    ExitStatus status = ExitStatus::Success;
    while (const std::optional<QString> line = console.readLine()) {
        if (isBlankLine(*line))
            continue;
        const Expected<Position> position = PositionCode::read(*line);
        if (position) {
            printAnswer(*position, format, console);
            continue;
        }
        status = ExitStatus::BadInput;
        if (format == OutputFormat::Json)
            console.printJson({{"error", position.failure().message()}});
        else
            console.print(tr("Error: %1").arg(position.failure().message()));
    }
    return status;
}

void SolveCommand::printAnswer(const Position& position, OutputFormat format, Console& console)
{
    const QString code = PositionCode::write(position);
    const QStringList moves = MoveCode::ofWinningMoves(position);
    if (format == OutputFormat::Json) {
        console.printJson({{"position", code},
                           {"winning", !moves.isEmpty()},
                           {"moves", QJsonArray::fromStringList(moves)}});
    } else if (moves.isEmpty()) {
        console.print(tr("%1: the player to move has no winning move.").arg(code));
    } else {
        //: %1 is a position code, and %2 one or more moves such as "1:1, 2:1".
        console.print(tr("%1: the player to move wins with %2.").arg(code, moves.join(", ")));
    }
}

ExitStatus ReviewCommand::run(const Request& request, Console& console)
{
    if (request.operands.size() != 1)
        return Console::refuse(
            {[] { return tr("review needs one game file, or - for standard input."); }});
    const Expected<Match> match = load(request, console);
    if (!match)
        return Console::refuse(match.failure());
    if (request.format == OutputFormat::Json)
        console.printJson(toJson(*match));
    else
        console.print(toText(*match));
    return ExitStatus::Success;
}

Expected<Match> ReviewCommand::load(const Request& request, Console& console)
{
    if (request.namesStandardInput()) {
        const Expected<QString> text = console.readAll();
        return text ? GameFile::read(text->toUtf8()) : text.failure();
    }
    const QString& path = request.operands.first();
    Expected<Match> match = GameFile::open(path);
    if (match)
        return match;
    return match.failure().about(path);
}

QJsonObject ReviewCommand::toJson(const Match& match)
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

QString ReviewCommand::toText(const Match& match)
{
    QList<QStringList> lines{
        {"", tr("Table"), tr("Player"), tr("Move"), tr("Verdict"), tr("Winning moves")}};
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
                                  : paragraph({tr("The game is not over."),
                                               PlayText::describe(match.game.position())}));
    return parts.join("\n\n");
}

} // namespace lastpick
