#pragma once

// Finds the names in a class list: their columns by its heading, and in those each name as lists
// write it, which may be numbered, with a mail address, or as "Last, First".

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

/// Whether a cell can be a name or a part of one: no number, date, class or mail address.
[[nodiscard]] bool looksLikeAName(const QString& cell);
/// Whether text is a title, a total, a greeting, a mail's header, or a gradebook's own row.
[[nodiscard]] bool isRemark(const QString& text);
/// Text in which the comma of "King, Jr." is a null character, so that nothing splits there.
[[nodiscard]] QString withSuffixShielded(QString text);

/// The name that those columns of a row make. It is empty if they hold none.
[[nodiscard]] QString nameIn(const QStringList& cells, const NameColumns& columns);
/// All else that the row says, by which two children of one name differ.
[[nodiscard]] QStringList factsBesideName(const QStringList& cells, const NameColumns& columns);

} // namespace lastpick
