#pragma once

// Listing, reading and writing, such that an error is never taken for "missing" or "empty".

#include "app/wording/storage_text.h"

#include <QDir>
#include <QMap>
#include <QString>

#include <optional>

namespace lastpick {

/// Values by "section/key", with keys in lower case.
using IniValues = QMap<QString, QString>;

/// The names in a folder, sorted. One that does not exist has none; any other error gives nothing.
[[nodiscard]] std::optional<QStringList> namesIn(const QDir& folder);

/// What QSettings finds in a file, however an editor last saved it; nothing if it cannot be read.
[[nodiscard]] std::optional<IniValues> readIni(const QString& path);
/// Has QSettings write the values, and gives each name a whole copy in one step. Says if it could.
[[nodiscard]] bool writeIni(const IniValues& values, const QDir& folder, const QStringList& names);

/// The number under "format", or 0.
[[nodiscard]] double formatOf(const IniValues& values);
/// A digest of the values rather than the bytes, so that saving again in an editor keeps it true.
[[nodiscard]] QString checksumOf(const IniValues& values);

} // namespace lastpick
