#pragma once

#include "cli/console.h"
#include "cli/request.h"
#include "nim/scores.h"

namespace lastpick {

/// `stats`: the scoreboard.
class StatsCommand {
    Q_DECLARE_TR_FUNCTIONS(StatsCommand)

public:
    /// Shows the scores of the named player, or else of the first.
    [[nodiscard]] static ExitStatus run(const Request& request, Console& console);
    /// Each game's wins, for a script.
    [[nodiscard]] static QJsonObject toJson(const Scores& scores);

private:
    /// Every figure of every game and level, for a person.
    static QString toText(const Scores& scores);
    /// What a line of the statistics is called.
    static QString nameOf(Scope scope);
};

} // namespace lastpick
