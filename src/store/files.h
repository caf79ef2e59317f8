#pragma once

// Listing, reading and writing, such that an error is never taken for "missing" or "empty".

#include "store/facts.h"
#include "store/storage_text.h"

#include <QDir>

namespace lastpick {

/// What QSettings finds in a file, with the keys in lower case.
struct IniFile {
    Values values; ///< Of a damaged file, what is left of them.
    Trouble trouble = Trouble::None;
};

/// The names in a folder, sorted. One that does not exist has none; any other error gives nothing.
[[nodiscard]] std::optional<QStringList> namesIn(const QDir& folder);
/// Reads an INI file that should have that number under "format", however an editor last saved it.
[[nodiscard]] IniFile readIni(const QString& path, int format);
/// Writes values as an INI file under each of the names, whole or not at all. Says if it could.
[[nodiscard]] bool writeIni(const Values& values, const QDir& folder, const QStringList& names);

} // namespace lastpick
