#pragma once

#include "nim/rules.h"
#include "print/ui/pdf.h"
#include "text/failure.h"

namespace lastpick {

/// Whether a printed chart is the pupil's blank one, or the teacher's key.
enum class ChartSide { Blank, Key };

/// Whether a chart is printed together with its key.
enum class AnswerKey { Without, With };

/// Writes one side of any of the Lab's charts as a PDF, or says why it could not.
[[nodiscard]] std::optional<Failure> saveChart(const Rules& rules, ChartSide side, Paper paper,
                                               const QString& path);

/// Asks for a paper and a file, saves a blank chart there and perhaps its key beside it, and says
/// how that went.
void askToPrintChart(QWidget& parent, Settings& settings, const Rules& rules, AnswerKey key);

} // namespace lastpick
