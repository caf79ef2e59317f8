#pragma once

// One name as lists write it: numbered, with a mail address, or as "Last, First".

#include "school/name_columns.h"

namespace lastpick {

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
