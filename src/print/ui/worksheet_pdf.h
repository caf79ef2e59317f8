#pragma once

#include "print/ui/pdf.h"
#include "print/worksheet.h"

namespace lastpick {

/// Where a sheet's key goes: beside it, with a word added to its name.
[[nodiscard]] QString keyPathFor(const QString& path, const QString& word = QStringLiteral("key"));

/// Writes a sheet and its key as a PDF each, so that the sheet can be mailed, or says which could
/// not be written and why.
[[nodiscard]] std::optional<Failure> saveWorksheet(const Worksheet& sheet, Paper paper,
                                                   const QString& path, const QString& keyPath);

} // namespace lastpick
