#include "cli/solve_command.h"

#include "nim/solver.h"
#include "text/move_code.h"
#include "text/position_code.h"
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

} // namespace lastpick
