#pragma once

// The keys under which proofs are kept, as lessons are under theirs.

#include "nim/rules.h"

#include <QString>

#include <optional>

namespace lastpick {

/// The part of a key that stands for the Lab's rules, such as "134" or "134-misere".
[[nodiscard]] QString rulesKey(const Rules& rules);
/// The key of the Lab's proof for some rules, such as "lab-134".
[[nodiscard]] std::string labKey(const Rules& rules);
/// The rules of such a key, if it is one.
[[nodiscard]] std::optional<Rules> rulesOfLabKey(const QString& key);
/// The key of a game's "Find the secret", such as "kayles-secret".
[[nodiscard]] std::string secretKey(GameKind kind);

} // namespace lastpick
