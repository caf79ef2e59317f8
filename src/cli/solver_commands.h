#pragma once

// The commands that ask the solver about a position or a game.

#include "cli/console.h"
#include "cli/request.h"
#include "nim/match.h"

namespace lastpick {

/// `solve`: whether a position is won, and by which moves.
class SolveCommand {
    Q_DECLARE_TR_FUNCTIONS(SolveCommand)

public:
    /// Answers the code on the command line, or each line of the input.
    [[nodiscard]] static ExitStatus run(const Request& request, Console& console);

private:
    /// Answers every line of the input with one line, bad ones too.
    static ExitStatus solveEachLine(OutputFormat format, Console& console);
    /// Writes the answer for one position.
    static void printAnswer(const Position& position, OutputFormat format, Console& console);
};

/// `review`: a verdict on each move of a game file.
class ReviewCommand {
    Q_DECLARE_TR_FUNCTIONS(ReviewCommand)

public:
    /// Reviews the file on the command line, or the one on standard input.
    [[nodiscard]] static ExitStatus run(const Request& request, Console& console);

private:
    /// The game that the request names. A failure names the file.
    static Expected<Match> load(const Request& request, Console& console);
    /// The review for a script.
    static QJsonObject toJson(const Match& match);
    /// The review for a person.
    static QString toText(const Match& match);
};

} // namespace lastpick
