#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace lastpick {

/// A list from a spreadsheet or a mail, cut into rows and cells.
struct ListTable {
    /// Whether "Olive, Finn and Hana" on a line of its own is three rows.
    enum class LoneLine { MayBeMany, IsOneRow };

    /// A line that is not blank, or one of the people who are listed along it.
    struct Row {
        int line = 0; ///< From 1, with blank lines counted.
        QStringList cells;
        bool isTicked = true; ///< Whether it is taken for a pupil.
        QString ownName;      ///< What the teacher has typed in place of the cells' name.
    };

    /// The lines that are not blank, each as one cell.
    [[nodiscard]] static std::vector<Row> linesOf(const QString& text);
    /// Splits those lines at the separator that suits them best.
    [[nodiscard]] static ListTable of(const std::vector<Row>& lines, LoneLine loneLine);

    std::vector<Row> rows;
    int width = 0;                      ///< The cells of the longest row.
    std::optional<std::size_t> heading; ///< The row whose titles speak of names.
    bool isHandwritten = false; ///< Its commas have a space after them, as in "Last, First".
};

} // namespace lastpick
