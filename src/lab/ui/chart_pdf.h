#pragma once

#include "nim/rules.h"
#include "print/ui/pdf.h"

namespace lastpick {

/// The blank chart of some rules, and its key.
[[nodiscard]] Printout chartPrintout(const Rules& rules);

} // namespace lastpick
