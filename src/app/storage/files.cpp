#include "app/storage/files.h"

#include "app/formats/text_file.h"
#include "app/storage/facts.h"

#include <QCryptographicHash>
#include <QSettings>
#include <QTemporaryFile>

#include <filesystem>

namespace lastpick {
namespace {

/// Room for about half a million games.
constexpr qint64 iniSizeLimit = 50'000'000;

/// All that QSettings makes of a file.
IniValues parseIni(const QString& path)
{
    const QSettings settings(path, QSettings::IniFormat);
    QStringList keys = settings.allKeys();
    keys.removeAll(QString()); // Garbage can make one, and QSettings warns if it is asked for that.
    IniValues values;
    // To QSettings, a value that was typed with commas is a list.
    for (const QString& key : std::as_const(keys))
        values.insert(values.cend(), key.toLower(), settings.value(key).toStringList().join(u','));
    return values;
}

/// Has QSettings write the values, which it does as it goes out of scope.
void putIni(const IniValues& values, const QString& path)
{
    QSettings settings(path, QSettings::IniFormat);
    for (const auto& [key, value] : values.asKeyValueRange())
        settings.setValue(key, value);
}

} // namespace

std::optional<QStringList> namesIn(const QDir& folder)
{
    // QDir reports no errors.
    std::error_code error;
    QStringList names;
    for (std::filesystem::directory_iterator entry(folder.filesystemPath(), error), end;
         !error && entry != end; entry.increment(error))
        names << QFileInfo(entry->path()).fileName();
    if (error && error != std::errc::no_such_file_or_directory)
        return std::nullopt;
    names.sort();
    return names;
}

std::optional<IniValues> readIni(const QString& path)
{
    const Expected<QByteArray> bytes = TextFile::read(path, iniSizeLimit);
    if (!bytes)
        return std::nullopt;
    if (IniValues values = parseIni(path); values.contains("format"))
        return values;
    // QSettings knows only UTF-8, and takes a file that it could not read for an empty one.
    const QByteArray text = TextFile::decode(*bytes).toUtf8();
    QTemporaryFile copy;
    if (!copy.open() || copy.write(text) != text.size() || !copy.flush())
        return std::nullopt;
    return parseIni(copy.fileName());
}

bool writeIni(const IniValues& values, const QDir& folder, const QStringList& names)
{
    const QString written = folder.filePath(uniqueName() + ".tmp");
    const QString renamed = folder.filePath(uniqueName() + ".tmp");
    putIni(values, written);
    // On a nearly full disk QSettings can write nothing and report success (QTBUG-132332). Only
    // under another name does it read the disk again, and not its own memory.
    const bool isWhole = QFile::rename(written, renamed) && readIni(renamed) == values;
    const Expected<QByteArray> bytes = TextFile::read(renamed, iniSizeLimit);
    QFile::remove(written);
    QFile::remove(renamed);
    return isWhole && bytes && std::ranges::none_of(names, [&](const QString& name) {
               return TextFile::write(folder.filePath(name), *bytes).has_value();
           });
}

double formatOf(const IniValues& values)
{
    return values.value("format").toDouble();
}

QString checksumOf(const IniValues& values)
{
    QString lines;
    for (const auto& [key, value] : values.asKeyValueRange())
        lines.append(key).append(u'=').append(value).append(u'\n');
    return QString::fromLatin1(
        QCryptographicHash::hash(lines.toUtf8(), QCryptographicHash::Sha256).toHex());
}

} // namespace lastpick
