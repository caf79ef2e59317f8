#pragma once

#include "app/wording/failure.h"
#include "core/match.h"

#include <QByteArray>

namespace lastpick {

/// All that a table keeps between runs.
struct SavedTable {
    Match match;
    std::optional<Match> replaced; ///< The unfinished game that Undo can still bring back.

    bool operator==(const SavedTable&) const = default;
};

/// The name of the file that a game's table is saved in.
[[nodiscard]] QString savedGameName(GameKind kind);
/// The bytes of that file.
[[nodiscard]] QByteArray savedGameBytes(const SavedTable& table);
/// The table in such a file, which must be one of that game.
[[nodiscard]] Expected<SavedTable> readSavedGame(const QString& path, GameKind kind);

} // namespace lastpick
