#include "store/files.h"

#include "store/text_file.h"

#include <QSettings>
#include <QTemporaryFile>

namespace lastpick {
namespace {

/// Room for about half a million games.
constexpr qint64 iniSizeLimit = 50'000'000;

/// All that QSettings makes of a file.
Values parseIni(const QString& path)
{
    const QSettings settings(path, QSettings::IniFormat);
    Values values;
    for (const QString& key : settings.allKeys()) {
        // Garbage can make an empty key. To QSettings, a value typed with commas is a list.
        if (!key.isEmpty())
            values[key.toLower()] = settings.value(key).toStringList().join(u',');
    }
    return values;
}

} // namespace

std::optional<QStringList> namesIn(const QDir& folder)
{
    std::error_code error; // QDir reports none.
    QStringList names;
    for (std::filesystem::directory_iterator entry(folder.filesystemPath(), error), end;
         !error && entry != end; entry.increment(error))
        names << QFileInfo(entry->path()).fileName();
    if (error && error != std::errc::no_such_file_or_directory)
        return std::nullopt;
    names.sort();
    return names;
}

IniFile readIni(const QString& path, int format)
{
    const Expected<QByteArray> bytes = TextFile::read(path, iniSizeLimit);
    Values values = bytes ? parseIni(path) : Values();
    // QSettings knows only UTF-8, and takes a file that it could not read for an empty one.
    if (!values.contains("format")) {
        QTemporaryFile copy;
        if (!bytes || !copy.open() || copy.write(TextFile::decode(*bytes).toUtf8()) < 0
            || !copy.flush())
            return {{}, Trouble::CannotRead};
        values = parseIni(copy.fileName());
    }
    const double found = values.value("format").toDouble();
    if (found > format)
        return {{}, Trouble::Newer};
    return {values, found == format ? Trouble::None : Trouble::Damaged};
}

bool writeIni(const Values& values, const QDir& folder, const QStringList& names)
{
    const QString written = folder.filePath(uniqueName() + ".tmp");
    const QString renamed = folder.filePath(uniqueName() + ".tmp");
    QSettings settings(written, QSettings::IniFormat); // It makes the folder if need be.
    for (const auto& [key, value] : values.asKeyValueRange())
        settings.setValue(key, value);
    settings.sync();
    // On a nearly full disk QSettings can write nothing and report success (QTBUG-132332). Only
    // under another name does it read the disk again, and not its own memory.
    const bool isWhole = QFile::rename(written, renamed) && parseIni(renamed) == values;
    const Expected<QByteArray> bytes = TextFile::read(renamed, iniSizeLimit);
    QFile::remove(written);
    QFile::remove(renamed);
    return isWhole && bytes && std::ranges::none_of(names, [&](const QString& name) {
               return TextFile::write(folder.filePath(name), *bytes).has_value();
           });
}

QString checksumOf(const Values& values)
{
    QString lines;
    for (const auto& [key, value] : values.asKeyValueRange())
        lines.append(key).append(u'=').append(value).append(u'\n');
    return nameFrom(lines, 64);
}

} // namespace lastpick
