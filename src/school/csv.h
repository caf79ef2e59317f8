#pragma once

#include <QStringList>

#include <variant>
#include <vector>

namespace lastpick {

using CsvCell = std::variant<QString, int>;
using CsvRow = std::vector<CsvCell>;

/// A file that spreadsheets open correctly. No text in it becomes a formula.
[[nodiscard]] QByteArray toCsv(const std::vector<CsvRow>& rows, QChar separator = u',');

/// The lines of a table. A line break inside a quoted cell does not end one.
[[nodiscard]] QStringList csvLines(const QString& text);
/// The cells of one line, unquoted and trimmed.
[[nodiscard]] QStringList csvCells(const QString& line, QChar separator);

} // namespace lastpick
