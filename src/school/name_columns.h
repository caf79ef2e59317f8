#pragma once

#include <QStringList>

#include <optional>

namespace lastpick {

/// Where the names stand in a table. Columns count from 0.
struct NameColumns {
    /// Names in our own table are final. Others may be numbered, or say "Last, First".
    enum class Source { OurTable, Elsewhere };

    QList<int> order;          ///< Those that make the name. None while that is unsure.
    std::optional<int> family; ///< The one that a Chinese name begins with.
    Source source = Source::Elsewhere;
};

/// What a row says about those below it, if it is a heading in any of the program's languages.
[[nodiscard]] std::optional<NameColumns> nameColumnsIn(const QStringList& cells);

/// The column under a heading that says which class each pupil is in, if there is one.
[[nodiscard]] std::optional<int> classColumnIn(const QStringList& cells);
/// The column under a heading that holds the school's own id for each pupil, if there is one.
[[nodiscard]] std::optional<int> idColumnIn(const QStringList& cells);

} // namespace lastpick
