#include "store/roster_index.h"

#include "store/player_name.h"
#include "store/result_line.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace lastpick {

QString LogSource::text() const
{
    const QJsonDocument json(QJsonObject{{"name", name}, {"file", file}});
    return QString::fromUtf8(json.toJson(QJsonDocument::Compact));
}

RosterIndex::RosterIndex(const Facts& facts, const Values& logFolders) : m_facts(facts)
{
    readClasses();
    readPlayers();
    for (const NamedFact& alias : factsUnder(facts, keys::aliases()))
        m_mainIds.insert(alias.name, mainId(alias.value));
    for (const Section& section : {keys::players, keys::owners}) {
        for (const NamedFact& fact : factsUnder(facts, section())) {
            if (isId(fact.name))
                readLog(fact.name);
        }
    }
    for (const auto& [folder, id] : logFolders.asKeyValueRange())
        readLog(id).folders << folder;
}

QStringList RosterIndex::entriesOf(const QString& id) const
{
    QStringList ids = m_mainIds.keys(mainId(id));
    ids.removeIf([](const QString& entry) { return !isId(entry); });
    return ids;
}

bool RosterIndex::isErased(const QString& id) const
{
    return m_facts.contains(keys::erased(mainId(id)).path);
}

QStringList RosterIndex::erasedFolders() const
{
    QStringList folders;
    for (const WorkLog& log : m_logs) {
        if (isErased(log.ownerId) && (log.partnerId.isEmpty() || isErased(log.partnerId)))
            folders << log.folders;
    }
    return folders;
}

bool RosterIndex::isFirstOfGroup(const QString& id, const QStringList& group)
{
    const QString first = m_groups[group] = m_groups.value(group, id);
    m_mainIds.insert(id, first);
    return first == id;
}

void RosterIndex::readClasses()
{
    for (const NamedFact& entry : factsUnder(m_facts, keys::classes())) {
        // The mark differs for each time of archiving, which keeps one name's years apart.
        const QString mark = valueOf(m_facts, keys::archived(entry.name));
        if (isId(entry.name) && !isErased(entry.name)
            && isFirstOfGroup(entry.name, {PlayerName::key(entry.value), mark}))
            m_classes.append(
                {entry.name, entry.value, mark.isEmpty() ? Status::Listed : Status::Archived});
    }
}

void RosterIndex::readPlayers()
{
    QList<PlayerInfo> entries;
    for (const NamedFact& entry : factsUnder(m_facts, keys::players())) {
        if (isId(entry.name) && !isErased(entry.name))
            entries.append({entry.name, entry.value.section(u' ', 1),
                            countFrom(entry.value.section(u' ', 0, 0)), classOf(entry.name)});
    }
    // Players who were added at the same moment can share a number.
    std::ranges::sort(entries, {},
                      [](const PlayerInfo& entry) { return std::tie(entry.colour, entry.id); });
    for (PlayerInfo& entry : entries) {
        // Entries that were removed together have the same id as their mark, and stay one player.
        const QString mark = valueOf(m_facts, keys::removed(entry.id));
        const QString removal = mark.isEmpty() || isId(mark) ? mark : entry.id;
        if (!mark.isEmpty())
            entry.status = Status::Removed;
        else if (!valueOf(m_facts, keys::archived(entry.classId)).isEmpty())
            entry.status = Status::Archived;
        if (isFirstOfGroup(entry.id, {PlayerName::spelling(entry.name), entry.classId, removal}))
            m_players << entry;
    }
}

QString RosterIndex::classOf(const QString& id) const
{
    return m_mainIds.value(valueOf(m_facts, keys::classOf(id)));
}

WorkLog& RosterIndex::readLog(const QString& id)
{
    WorkLog& log = m_logs[id];
    if (!log.id.isEmpty())
        return log;
    // Until it is given to somebody else, a log belongs to the player who has its id.
    const QString owner = valueOf(m_facts, keys::owners(id));
    log = {id, mainId(owner.isEmpty() ? id : owner), mainId(valueOf(m_facts, keys::partners(id)))};
    if (const QString text = valueOf(m_facts, keys::sources(id)); !text.isEmpty()) {
        const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8());
        log.source = {json["name"].toString(), json["file"].toString(),
                      m_facts.value(keys::sources(id).path).stamp};
    }
    for (const QString& holder : {log.ownerId, log.partnerId}) {
        if (isId(holder) && !m_mainIds.contains(holder) && !isErased(holder)) {
            m_mainIds.insert(holder, holder);
            m_players.append({holder, log.source.value_or(LogSource{}).name, 0, classOf(holder),
                              Status::Unassigned});
        }
    }
    return log;
}

} // namespace lastpick
