#pragma once

// How the games against the computer are stored, and how the scores follow from them.

#include "app/storage/facts.h"
#include "core/scores.h"

namespace lastpick {

/// The start of the key of a reset, whose value lists the keys that it clears.
constexpr QLatin1String resetPrefix("resets/");

/// "games/ID", or "given-up/ID": one window may drop a game that another still finishes.
[[nodiscard]] QString factKeyOf(const Result& result);
/// All of a result but its id.
[[nodiscard]] QString factValueOf(const Result& result);

/// The word for a line of the statistics: "sticks-perfect", "sticks" or "total".
[[nodiscard]] QString sectionOf(Scope scope);
/// The key for games that are known only by their count, and that came just before a known one.
[[nodiscard]] QString earlierKey(Scope scope, const Result& next);
/// The counters of a tally, in the order of its members.
[[nodiscard]] QString tallyLine(const Tally& tally);
/// The tally that tallyLine() wrote.
[[nodiscard]] Tally tallyFromLine(const QString& line);

/// The games among some facts that no reset has cleared, each under its whole key, oldest first.
[[nodiscard]] QList<NamedFact> countedGames(const Facts& facts);
/// Every figure of the scoreboard.
[[nodiscard]] Scores scoresFrom(const Facts& facts);

} // namespace lastpick
