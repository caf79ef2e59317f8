#include "store/records.h"

#include <QDateTime>

namespace lastpick {
namespace {

constexpr int recordFormat = 2;
/// A whole class that saves in one folder at once can replace the records many times in a row.
constexpr int listingLimit = 100;
/// A half-written file that is as old as this was left by a program that was killed.
constexpr qint64 abandonedAfterSeconds = qint64{24} * 60 * 60;

} // namespace

Troubles Records::load()
{
    std::optional<QStringList> names = namesIn(m_folder);
    for (int listing = 1; names && listing <= listingLimit; ++listing) {
        m_listed = *names;
        Troubles troubles = loadListed();
        // A record that vanished while we read has been stored anew by whoever deleted it.
        if (troubles.values().contains(Trouble::CannotRead))
            names = namesIn(m_folder);
        if (names == m_listed)
            return troubles;
    }
    return {{m_folder.dirName(), Trouble::CannotRead}};
}

bool Records::save(const Facts& facts, Sweep sweep)
{
    Values values = textsOf(facts);
    values.insert("format", QString::number(recordFormat));
    values.insert("checksum", checksumOf(values));
    const QString id = randomId();
    if (!writeIni(values, m_folder, {id + "-a.ini", id + "-b.ini"}))
        return false;
    // Only what was listed: a record that came since holds facts that ours lacks. One that a virus
    // scanner holds stays until the next save.
    bool isSwept = true;
    for (const QString& name : std::as_const(m_listed)) {
        if (!idIn(name).isEmpty() && (sweep == Sweep::All || isSpent(name)))
            isSwept = m_folder.remove(name) && isSwept;
    }
    m_facts = facts;
    m_loadedIds.insert(id);
    return isSwept || sweep == Sweep::Loaded;
}

Troubles Records::loadListed()
{
    const QSet<QString> loadedBefore = std::exchange(m_loadedIds, {});
    Troubles troubles;
    for (const QString& name : std::as_const(m_listed)) {
        // Twins share an id, and keep it when a person or a service renames one.
        const QString id = idIn(name);
        if (!name.endsWith(".ini") || id.isEmpty() || m_loadedIds.contains(id))
            continue;
        const Trouble trouble = loadedBefore.contains(id) ? Trouble::None : loadFile(name);
        troubles[id] = trouble == Trouble::None ? trouble : std::max(troubles[id], trouble);
        if (trouble == Trouble::None)
            m_loadedIds.insert(id);
    }
    return troubles;
}

Trouble Records::loadFile(const QString& name)
{
    auto [values, trouble] = readIni(m_folder.filePath(name), recordFormat);
    if (const QString checksum = values.take("checksum"); checksum != checksumOf(values))
        return std::max(trouble, Trouble::Damaged);
    values.remove("format");
    merge(m_facts, factsFrom(values));
    return Trouble::None;
}

bool Records::isSpent(const QString& name) const
{
    if (name.endsWith(".ini"))
        return m_loadedIds.contains(idIn(name));
    const QDateTime written = QFileInfo(m_folder, name).lastModified();
    return written.secsTo(QDateTime::currentDateTimeUtc()) > abandonedAfterSeconds;
}

} // namespace lastpick
