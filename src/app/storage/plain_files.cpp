#include "app/storage/plain_files.h"

#include "app/formats/text_file.h"
#include "app/wording/rules_text.h"
#include "app/wording/storage_text.h"

#include <QDateTime>
#include <QRegularExpression>

namespace lastpick {
namespace {

constexpr QLatin1String settingsName("settings.ini");
constexpr int settingsFormat = 1;

/// What a failure to read a file means for that file.
Trouble troubleOf(const Failure& failure)
{
    switch (failure.cause) {
    case Failure::Cause::NewerFormat: return Trouble::Newer;
    case Failure::Cause::Inaccessible: return Trouble::CannotRead;
    case Failure::Cause::BadInput: break;
    }
    return Trouble::Damaged;
}

/// The name under which a damaged file is kept.
QString damagedName(const QFileInfo& file)
{
    const QString time = QDateTime::currentDateTime().toString(u"yyyyMMdd-HHmmss-zzz");
    return QStringLiteral("%1.damaged-%2.%3").arg(file.completeBaseName(), time, file.suffix());
}

} // namespace

IniValues PlainFiles::loadSettings()
{
    m_chosen.clear();
    IniValues values;
    Trouble obstacle{};
    readSettings(values, obstacle);
    // What could still be read of a damaged file is stored anew.
    if (!m_chosen.isEmpty())
        std::ignore = saveSettings({});
    return values;
}

std::optional<SavedTable> PlainFiles::loadGame(GameKind kind)
{
    std::optional<SavedTable> table;
    Trouble obstacle{};
    readGame(kind, table, obstacle);
    return table;
}

bool PlainFiles::saveSettings(const IniValues& changes)
{
    IniValues stored;
    Trouble obstacle{};
    readSettings(stored, obstacle);
    if (obstacle != Trouble::None)
        return obstacle == Trouble::Newer;
    m_chosen.insert(changes);
    IniValues values = stored;
    values.insert(m_chosen);
    values.insert("format", QString::number(settingsFormat));
    return values == stored
           || (m_folder.mkpath(m_folder.path()) && writeIni(values, m_folder, {settingsName}));
}

bool PlainFiles::saveGame(const SavedTable& table)
{
    std::optional<SavedTable> stored;
    Trouble obstacle{};
    readGame(table.match.kind(), stored, obstacle);
    if (obstacle != Trouble::None)
        return obstacle == Trouble::Newer;
    const QString path = m_folder.filePath(savedGameName(table.match.kind()));
    return m_folder.mkpath(m_folder.path()) && !TextFile::write(path, savedGameBytes(table));
}

void PlainFiles::readSettings(IniValues& values, Trouble& obstacle)
{
    if (!m_names.contains(settingsName))
        return;
    const std::optional<IniValues> found = readIni(m_folder.filePath(settingsName));
    obstacle = found ? Trouble::None : Trouble::CannotRead;
    if (found && formatOf(*found) != settingsFormat)
        obstacle = formatOf(*found) > settingsFormat ? Trouble::Newer : Trouble::Damaged;
    if (found && obstacle != Trouble::Newer)
        values = *found;
    // Garbage can make keys that QSettings could not write back.
    static const QRegularExpression plainKey("^[\\w-]+(/[\\w-]+)*\\z");
    values.removeIf([](IniValues::iterator each) { return !each.key().contains(plainKey); });
    if (obstacle == Trouble::Damaged)
        m_chosen.insert(values);
    obstacle = dealWith(settingsName, obstacle, StorageText::settingsLost);
}

void PlainFiles::readGame(GameKind kind, std::optional<SavedTable>& table, Trouble& obstacle)
{
    const QString name = savedGameName(kind);
    if (!m_names.contains(name))
        return;
    if (const Expected<SavedTable> found = readSavedGame(m_folder.filePath(name), kind))
        table = *found;
    else
        obstacle = dealWith(name, troubleOf(found.failure()), StorageText::savedGameLost);
}

Trouble PlainFiles::dealWith(const QString& name, Trouble trouble, const Wording& damage)
{
    if (trouble == Trouble::None)
        return trouble;
    const QString keptAs = damagedName(QFileInfo(name));
    const bool isSetAside = trouble == Trouble::Damaged && m_folder.rename(name, keptAs);
    Wording news = [trouble, name] { return StorageText::aboutFile(trouble, name); };
    if (isSetAside) {
        m_names.removeOne(name);
        news = [damage, keptAs] { return paragraph({damage(), StorageText::keptAs(keptAs)}); };
    }
    if (!m_toldNames.contains(name))
        m_news << (trouble == Trouble::Damaged && !isSetAside ? damage : news);
    m_toldNames.insert(name);
    return isSetAside ? Trouble::None : trouble;
}

} // namespace lastpick
