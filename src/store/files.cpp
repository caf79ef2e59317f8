#include "store/files.h"

#include "store/text_file.h"

#include <QRegularExpression>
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

/// Reads an INI file as an editor left it. QSettings knows only UTF-8 and no "#" comments, and
/// after a lone quotation mark it takes all further lines for one.
IniFile parseEditedIni(const QByteArray& bytes)
{
    static const QRegularExpression comment("(?m)^\\h*[#;].*$");
    static const QRegularExpression loneQuote(
        R"((?m)^(?:[^"\\\n]|\\.|"(?:[^"\\\n]|\\.)*+")*+".*$)");
    QString text = TextFile::decode(bytes).remove(comment);
    const Trouble trouble = text.contains(loneQuote) ? Trouble::Damaged : Trouble::None;
    QTemporaryFile copy;
    if (!copy.open() || copy.write(text.remove(loneQuote).toUtf8()) < 0 || !copy.flush())
        return {{}, Trouble::CannotRead};
    return {parseIni(copy.fileName()), trouble};
}

} // namespace

QString StorageText::aboutFolder(Trouble trouble, const QString& path)
{
    const QString folder = QDir::toNativeSeparators(path);
    switch (trouble) {
    case Trouble::None: break;
    case Trouble::Damaged:
        return tr("Some names or scores are missing, because files in %1 are damaged. "
                  "Those files are kept.")
            .arg(folder);
    case Trouble::Newer:
        return tr("Some names or scores are missing here, because a newer version of Last Pick "
                  "saved them in %1. They are left as they are.")
            .arg(folder);
    case Trouble::CannotWrite:
        return tr("Scores and games are not being saved, because %1 cannot be written. "
                  "The disk may be full or read-only.")
            .arg(folder);
    case Trouble::CannotRead:
        return tr("Names or scores may be missing here, because %1 cannot be read.").arg(folder);
    case Trouble::Gone:
        return tr("%1 cannot be reached. New work is saved when it is back.").arg(folder);
    }
    return {};
}

std::optional<Failure> StorageText::failureOf(Trouble trouble, const QString& path)
{
    if (trouble == Trouble::None)
        return std::nullopt;
    return Failure{[trouble, path] { return aboutFolder(trouble, path); },
                   Failure::Cause::Inaccessible};
}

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
    // QSettings would take a file that it cannot read for an empty one.
    const Expected<QByteArray> bytes = TextFile::read(path, iniSizeLimit);
    if (!bytes)
        return {{}, Trouble::CannotRead};
    IniFile file{parseIni(path)};
    // A file with a checksum shows by itself whether a line was lost.
    const bool mayHaveLostLines = !file.values.contains("checksum") && bytes->contains('"');
    if (!file.values.contains("format") || mayHaveLostLines)
        file = parseEditedIni(*bytes);
    const double found = file.values.value("format").toDouble();
    if (found > format)
        return {{}, Trouble::Newer};
    return {file.values, found == format ? file.trouble : std::max(file.trouble, Trouble::Damaged)};
}

bool writeIni(const Values& values, const QDir& folder, const QStringList& names)
{
    const QString written = folder.filePath(randomId() + ".tmp");
    const QString renamed = folder.filePath(randomId() + ".tmp");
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

} // namespace lastpick
