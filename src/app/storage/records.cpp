#include "app/storage/records.h"

#include "app/formats/result_line.h"

#include <QDateTime>

#include <algorithm>

namespace lastpick {
namespace {

constexpr int recordFormat = 2;
/// A whole class that saves in one folder at once can replace the records many times in a row.
constexpr int listingLimit = 100;
/// A half-written file that is as old as this was left by a program that was killed.
constexpr qint64 abandonedAfterSeconds = qint64{24} * 60 * 60;

/// What a record's twins have in common, and keep if a service that synchronises renames them.
QString recordIdOf(const QString& fileName)
{
    return fileName.left(32);
}

/// The values of a record: the facts, the format, and the checksum of those.
IniValues recordOf(const Facts& facts)
{
    IniValues values;
    for (const auto& [key, fact] : facts.asKeyValueRange())
        values.insert(values.cend(), key, fact.text());
    values.insert("format", QString::number(recordFormat));
    values.insert("checksum", checksumOf(values));
    return values;
}

} // namespace

Loading Records::load()
{
    std::optional<QStringList> names = namesIn(m_folder);
    for (int listing = 1; names; ++listing) {
        m_listed = *names;
        Loading loading = loadListed();
        if (loading.trouble != Trouble::CannotRead || listing == listingLimit)
            return loading;
        // A record that vanished while we read has been stored anew by whoever deleted it.
        names = namesIn(m_folder);
        if (names == m_listed)
            return loading;
    }
    m_listed.clear();
    return {Trouble::CannotRead};
}

bool Records::save(const Facts& more, Sweep sweep)
{
    Facts all = m_facts;
    merge(all, more);
    const QString id = uniqueName();
    if (!m_folder.mkpath(m_folder.path())
        || !writeIni(recordOf(all), m_folder, {id + "-a.ini", id + "-b.ini"}))
        return false;
    // Only what was listed: a record that came since holds facts that ours lacks. One that a virus
    // scanner holds stays until the next save.
    bool isSwept = true;
    for (const QString& name : std::as_const(m_listed)) {
        if (isGameId(recordIdOf(name)) && (sweep == Sweep::All || isSpent(name)))
            isSwept = m_folder.remove(name) && isSwept;
    }
    m_facts = all;
    m_loadedIds.insert(id);
    return isSwept || sweep == Sweep::Loaded;
}

Loading Records::loadListed()
{
    const QSet<QString> loadedBefore = std::exchange(m_loadedIds, {});
    QMap<QString, Trouble> troubles;
    for (const QString& name : std::as_const(m_listed)) {
        const QString id = recordIdOf(name);
        if (!name.endsWith(".ini") || !isGameId(id) || m_loadedIds.contains(id))
            continue;
        const Trouble trouble = loadedBefore.contains(id) ? Trouble::None : loadFile(name);
        troubles[id] = trouble == Trouble::None ? trouble : std::max(troubles[id], trouble);
        if (trouble == Trouble::None)
            m_loadedIds.insert(id);
    }
    Loading loading;
    for (const auto& [id, trouble] : troubles.asKeyValueRange())
        loading.note(id, trouble);
    return loading;
}

Trouble Records::loadFile(const QString& name)
{
    std::optional<IniValues> values = readIni(m_folder.filePath(name));
    if (!values)
        return Trouble::CannotRead;
    if (formatOf(*values) > recordFormat)
        return Trouble::Newer;
    if (const QString checksum = values->take("checksum"); checksum != checksumOf(*values))
        return Trouble::Damaged;
    values->remove("format");
    Facts facts;
    for (const auto& [key, text] : values->asKeyValueRange())
        facts.insert(facts.cend(), key, Fact::fromText(text));
    merge(m_facts, facts);
    return Trouble::None;
}

bool Records::isSpent(const QString& name) const
{
    if (name.endsWith(".ini"))
        return m_loadedIds.contains(recordIdOf(name));
    const QDateTime written = QFileInfo(m_folder.filePath(name)).lastModified();
    return written.secsTo(QDateTime::currentDateTimeUtc()) > abandonedAfterSeconds;
}

void Loading::note(const QString& name, Trouble found)
{
    if (found == Trouble::Damaged)
        damaged << name;
    else
        trouble = std::max(trouble, found);
}

} // namespace lastpick
