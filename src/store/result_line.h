#pragma once

#include "nim/scores.h"
#include "store/facts.h"

namespace lastpick {

/// A result as one line: id, game, level, outcome, help, winnable turns and turns that kept the
/// win.
[[nodiscard]] QString resultLine(const Result& result);

/// The key that stores a result. A game that was given up has another than one that was finished,
/// since one window may drop a game that another still finishes.
[[nodiscard]] Key resultKey(const Result& result);

/// The value that stores a result: its line without the id.
[[nodiscard]] QString resultValue(const Result& result);

/// The result that a line stands for.
[[nodiscard]] std::optional<Result> resultFromLine(const QString& line);

/// A stored count. Anything but a whole number from 0 to a billion reads as 0.
[[nodiscard]] int countFrom(const QString& text);

} // namespace lastpick
