#pragma once

#include "app/wording/failure.h"
#include "core/match.h"

namespace lastpick {

/// All that a table keeps between runs.
struct SavedTable {
    Match match;
    std::optional<Match> replaced; ///< The unfinished game that Undo can still bring back.

    bool operator==(const SavedTable&) const = default;
};

/// Replaces the file that a table is saved in, and says if it could.
[[nodiscard]] bool saveGame(const QString& path, const SavedTable& table);
/// The table in such a file, which must be one of that game.
[[nodiscard]] Expected<SavedTable> readSavedGame(const QString& path, GameKind kind);

} // namespace lastpick
