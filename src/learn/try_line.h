#pragma once

// A pupil's tries, as the lines in which they are stored.

#include "learn/struggle.h"

namespace lastpick {

/// A try as words: its decision, and after a semicolon each of the others.
[[nodiscard]] QString tryLine(const Try& attempt);
/// The try that a line stands for, if it makes sense.
[[nodiscard]] std::optional<Try> tryFromLine(const QString& line);

/// The code of a position, with empty rows added if a lesson has fewer than a code must.
[[nodiscard]] QString paddedCode(Position position);

} // namespace lastpick
