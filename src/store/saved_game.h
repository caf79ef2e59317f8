#pragma once

#include "nim/match.h"
#include "text/failure.h"

namespace lastpick {

/// All that a table keeps between runs.
struct SavedGame {
    Match match;
    std::optional<Match> replaced; ///< The unfinished game that Undo can still bring back.

    bool operator==(const SavedGame&) const = default;
};

/// Replaces the file that a table is saved in, and says if it could.
[[nodiscard]] bool saveGame(const QString& path, const SavedGame& table);
/// The table in such a file, which must be one of that game.
[[nodiscard]] Expected<SavedGame> readSavedGame(const QString& path, GameKind kind);

} // namespace lastpick
