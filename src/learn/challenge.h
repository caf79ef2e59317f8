#pragma once

#include "nim/match.h"

#include <QString>

namespace lastpick {

/// How far a try at a Challenge has come.
struct ChallengeTry {
    std::vector<int> openCases; ///< The places, among the lesson's cases, of those not won yet.
    int casePlayed = 0;         ///< The present game's place among the open cases.
    std::optional<Match> game;  ///< The present game, once it has begun and until it has ended.
};

/// How far a Challenge has come, as JSON: its game, and the cases that are still open.
[[nodiscard]] QString challengeLine(const ChallengeTry& attempt);
/// What can be read of such a line.
[[nodiscard]] ChallengeTry challengeFromLine(const QString& line);

} // namespace lastpick
