#include "store/format_two.h"

#include "store/format_one.h"
#include "store/text_file.h"

namespace lastpick {
namespace {

constexpr QLatin1String firstId("first");
constexpr QLatin1String settingsName("settings.ini");
/// Who was given each sender's hand-ins. A sender's id is that of the work log that they now make.
constexpr Section senders{QLatin1String("senders/")};

/// Whether a name in the data folder is that of some of the first player's work.
bool isFirstPlayersFile(const QString& name)
{
    return name == u"records" || FormatOne::isOwnFile(name)
           || (name.startsWith(u"saved-") && name.endsWith(u".json"));
}

/// Whether a file can hold the game that the id is made from.
bool holdsGames(const QString& name)
{
    return name == u"records" || name.startsWith(u"scores.");
}

} // namespace

FormatTwo::FormatTwo(const QDir& dataFolder, QStringList names, Facts roster,
                     const QString& spareId)
    : m_folder(dataFolder), m_roster(std::move(roster)), m_names(std::move(names))
{
    std::ranges::copy_if(m_names, std::back_inserter(m_files), isFirstPlayersFile);
    // Games move last, so that a migration that was cut short goes on under the same id.
    std::ranges::stable_sort(m_files, {}, holdsGames);
    const QString migratedId = valueOf(m_roster, keys::aliases(firstId));
    if (hasFiles())
        m_id = idFromWork(spareId);
    else if (!valueOf(m_roster, keys::players(firstId)).isEmpty())
        m_id = isId(migratedId) ? migratedId : spareId;
    else if (m_names.contains(settingsName) && migratedId.isEmpty())
        m_id = spareId;
}

Facts FormatTwo::rosterFacts() const
{
    Facts facts;
    if (exists()) {
        const Fact entry = m_roster.value(keys::players(firstId).path);
        facts.insert(keys::players(m_id).path, entry.value.isEmpty() ? Fact{1, "0 "} : entry);
        facts.insert(keys::aliases(firstId).path, {1, m_id});
    }
    for (const NamedFact& sender : factsUnder(m_roster, senders())) {
        facts.insert(keys::owners(sender.name).path, {sender.stamp, sender.value});
        facts.insert(keys::sources(sender.name).path, {1, "{}"});
    }
    return facts;
}

Facts FormatTwo::moveFiles()
{
    if (m_names.contains(settingsName) && !copySettings())
        return {};
    while (hasFiles() && moveFile(m_files.first()))
        m_files.removeFirst();
    const Fact entry = m_roster.value(keys::players(firstId).path);
    if (hasFiles() || entry.value.isEmpty())
        return {};
    return {{keys::players(firstId).path, {entry.stamp + 1}}};
}

bool FormatTwo::copySettings() const
{
    const QDir log(m_folder.filePath("players/" + m_id));
    if (!log.exists(settingsName)) {
        const Expected<QByteArray> bytes = TextFile::read(m_folder.filePath(settingsName));
        return bytes && log.mkpath(".") && !TextFile::write(log.filePath(settingsName), *bytes);
    }
    if (!hasFiles())
        return true;
    // An earlier try failed, and the player has chosen something since.
    IniFile file = readIni(m_folder.filePath(settingsName), 1);
    const IniFile newer = readIni(log.filePath(settingsName), 1);
    file.values.insert(newer.values);
    if (file.trouble == Trouble::CannotRead || newer.trouble == Trouble::CannotRead)
        return false;
    return newer.trouble != Trouble::None || writeIni(file.values, log, {settingsName});
}

QString FormatTwo::idFromWork(const QString& spareId) const
{
    Records records(m_folder.filePath("records"));
    records.load();
    Facts work = records.facts();
    merge(work, FormatOne(m_folder, m_names, work).facts());
    if (const QList<NamedFact> games = factsUnder(work, keys::games()); !games.isEmpty())
        return hashId(games.first().name, 32);
    return work.isEmpty() ? spareId : checksumOf(textsOf(work)).left(32);
}

bool FormatTwo::moveFile(const QString& name) const
{
    QDir log(m_folder.filePath("players/" + m_id));
    for (int copy = 1; log.exists(name); ++copy)
        log.setPath(m_folder.filePath(QStringLiteral("players/%1 (%2)").arg(m_id).arg(copy)));
    return log.mkpath(".") && QDir().rename(m_folder.filePath(name), log.filePath(name));
}

Values roomSettings(const QDir& dataFolder, const QString& computer)
{
    Values values = readIni(dataFolder.filePath(settingsName), 1).values;
    const QString host = QString::fromLatin1(computer.toUtf8().toHex());
    values.insert("window/player", values.value("last-player/at-" + host));
    return values;
}

} // namespace lastpick
