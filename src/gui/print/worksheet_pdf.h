#pragma once

#include "gui/print/paper.h"
#include "gui/print/sheet_pages.h"

#include <memory>

namespace lastpick {

/// The pages that suit a sheet's type. The sheet and the writer must outlive them.
[[nodiscard]] std::unique_ptr<SheetPages> pagesOf(const Worksheet& sheet, PageWriter& writer);

/// Writes a sheet and its key as one PDF, or says why it could not.
[[nodiscard]] std::optional<Failure> saveWorksheet(const Worksheet& sheet, Paper paper,
                                                   const QString& path);

} // namespace lastpick
