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
/// Reads a file that should have that number under "format", however an editor last saved it.
[[nodiscard]] IniFile readIni(const QString& path, int format);
/// Has QSettings write the values, and gives each name a whole copy in one step. Says if it could.
[[nodiscard]] bool writeIni(const Values& values, const QDir& folder, const QStringList& names);
/// A digest of the values rather than the bytes, so that saving again in an editor keeps it true.
[[nodiscard]] QString checksumOf(const Values& values);

} // namespace lastpick
