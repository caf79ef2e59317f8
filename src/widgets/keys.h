#pragma once

#include <QKeyEvent>

#include <optional>

namespace lastpick {

/// Whether a key is Enter, on the main keys or the number pad.
[[nodiscard]] bool isEnter(const QKeyEvent& key);
/// The digit that a key types or, as on an AZERTY keyboard without Shift, has printed on it.
[[nodiscard]] std::optional<int> digitOf(const QKeyEvent& key);

} // namespace lastpick
