#pragma once

#include "print/ui/pdf.h"
#include "print/worksheet.h"

namespace lastpick {

/// A worksheet, six puzzles to a page, and its key under the same number.
[[nodiscard]] Printout worksheetPrintout(const Worksheet& sheet);

} // namespace lastpick
