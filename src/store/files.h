#pragma once

// Listing, reading and writing, such that an error is never taken for "missing" or "empty".

#include "store/facts.h"
#include "text/failure.h"

#include <QCoreApplication>
#include <QDir>

namespace lastpick {

/// Why something could not be read or written whole, from the mildest to the worst.
enum class Trouble { None, Damaged, Newer, CannotWrite, CannotRead, Gone };

/// The sentences about stored files, for the window and the terminal.
class StorageText {
    Q_DECLARE_TR_FUNCTIONS(StorageText)

public:
    /// What is wrong with a folder, and what that means for the person.
    [[nodiscard]] static QString aboutFolder(Trouble trouble, const QString& path);
    /// A folder's trouble as a failure, unless it has none.
    [[nodiscard]] static std::optional<Failure> failureOf(Trouble trouble, const QString& path);
};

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
