#pragma once

#include <QString>

namespace lastpick {

/// The player whose files lie in the data folder itself, and who needs no name.
constexpr QLatin1String firstPlayerId("first");

/// Whether text has the form of a game's id: 32 hexadecimal digits.
[[nodiscard]] bool isGameId(const QString& text);

/// Whether text has the form of a player's id, and so is safe in a key or a path.
[[nodiscard]] bool isPlayerId(const QString& text);

} // namespace lastpick
