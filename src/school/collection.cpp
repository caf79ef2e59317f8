#include "school/collection.h"

#include "school/lastpick_file.h"
#include "store/player_name.h"
#include "text/typed_text.h"

#include <QDirIterator>
#include <QSysInfo>

namespace lastpick {
namespace {

/// The key, in the folder of the list, under which a sender's player is remembered.
QString senderKey(const HandIn& work)
{
    return "senders/" + nameFrom(work.origin + work.playerId + PlayerName::spelling(work.name));
}

/// The id of who has a name, or else of who was added under it and has been renamed or erased
/// since. If there is no such player, it is nobody's.
QString idOnceCalled(const QString& name, const Roster& roster)
{
    for (const Among among : {Among::Listed, Among::Removed}) {
        if (const std::optional<PlayerInfo> player = roster.find(name, among))
            return player->id;
    }
    return nameFrom(PlayerName::spelling(name));
}

} // namespace

QList<CollectedFile> Collection::gather(const QStringList& paths)
{
    QList<CollectedFile> files;
    for (const QString& path : paths) {
        const Expected<QStringList> found =
            QFileInfo(path).isDir() ? filesBelow(path) : QStringList{path};
        if (!found) {
            files.append({path, found.failure()});
            continue;
        }
        for (const QString& file : *found)
            files.append({file, LastpickFile::openHandIn(file)});
    }
    return files;
}

QString Collection::doubtAbout(const Owner& owner, const HandIn& work)
{
    switch (owner.kind) {
    case Owner::Kind::Removed:
        return tr("%1 was removed from the list.").arg(printable(owner.player.name));
    case Owner::Kind::Erased: return tr("%1 was erased here.").arg(printable(work.name));
    case Owner::Kind::Nameless: return tr("The work has no name on it.");
    case Owner::Kind::Listed:
    case Owner::Kind::New: break;
    }
    return {};
}

HandIn Collection::handIn(const PlayerInfo& player) const
{
    return {player.name, player.id, nameFrom(QSysInfo::machineHostName() + m_session.disk().path()),
            HandIn::workAmong(m_session.disk().folder(playerFolder(player.id)).facts())};
}

Owner Collection::ownerOf(const HandIn& work) const
{
    const Roster& roster = m_session.roster();
    QString id = m_session.disk().folder("players").value(senderKey(work));
    // Before the name, or an erased player's work would go to the next child who has that name.
    if (id.isEmpty() && roster.isErased(work.playerId))
        id = work.playerId;
    if (id.isEmpty() && work.name.isEmpty()) {
        // In a class, all such work would end up in one player.
        if (roster.takenNames() != QStringList{QString()})
            return {Owner::Kind::Nameless};
        id = firstPlayerId;
    }
    if (id.isEmpty())
        id = idOnceCalled(work.name, roster);
    if (roster.isErased(id))
        return {Owner::Kind::Erased};
    const std::optional<PlayerInfo> player = roster.info(id);
    if (!player)
        return {work.name.isEmpty() ? Owner::Kind::Nameless : Owner::Kind::New};
    return {roster.isListed(id) ? Owner::Kind::Listed : Owner::Kind::Removed, *player};
}

bool Collection::isNews(const HandIn& work, const QString& id) const
{
    return !holdsAll(m_session.disk().folder(playerFolder(id)).facts(), work.facts);
}

void Collection::give(const HandIn& work, const QString& id)
{
    DataFolder& list = m_session.disk().folder("players");
    if (list.value(senderKey(work)) != id)
        list.set({{senderKey(work), id}});
    if (isNews(work, id))
        m_session.disk().folder(playerFolder(id)).add({work.facts});
}

Expected<QStringList> Collection::filesBelow(const QString& folder)
{
    QStringList files;
    QDirIterator entry(folder, QDir::AllEntries | QDir::NoDotAndDotDot,
                       QDirIterator::Subdirectories);
    for (int count = 0; entry.hasNext(); ++count) {
        if (count == entryLimit)
            return Failure{[] {
                return tr("The folder holds more than %L1 files. Choose the one with the work.")
                    .arg(entryLimit);
            }};
        // A Mac leaves a "._" file beside each on a memory stick, and mail can add to an ending.
        const QFileInfo file = entry.nextFileInfo();
        if (!file.isDir() && !file.fileName().startsWith(u"._")
            && file.fileName().contains(u".lastpick", Qt::CaseInsensitive))
            files << file.filePath();
    }
    if (files.isEmpty())
        return Failure{[] { return tr("No .lastpick file can be found in this folder."); }};
    files.sort();
    return files;
}

} // namespace lastpick
