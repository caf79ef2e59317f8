#include "store/roster.h"

#include "store/player_name.h"

namespace lastpick {
namespace {

/// What stores an entry of the list. Its value is such as "7 Otter".
Edits entryEdits(const PlayerInfo& entry)
{
    return {{keys::players(entry.id), QString::number(entry.colour) + u' ' + entry.name},
            {keys::classOf(entry.id), entry.classId}};
}

/// The refusal of an id that is nobody's.
Failure noSuchPlayer()
{
    return {[] { return Roster::tr("That player is not on the list."); }};
}

} // namespace

Roster::Roster(DataFolder& dataFolder)
    : m_dataFolder(dataFolder), m_folder(dataFolder.folder(RosterIo::folderName))
{
    connect(m_folder.get(), &CachedFolder::changed, this, &Roster::reindex);
    m_folder->sync();
}

QString Roster::nameTakenText(const QString& name)
{
    return tr("There is already a player called “%1”.").arg(name);
}

QString Roster::listFullText()
{
    //: %1 is 500.
    return tr("There can be no more than %1 players.").arg(playerLimit);
}

std::optional<Failure> Roster::unreadable() const
{
    return m_folder->reading() == Trouble::Damaged ? std::nullopt : m_folder->readFailure();
}

QList<PlayerInfo> Roster::list(Status status) const
{
    QList<PlayerInfo> players = m_index.players();
    players.removeIf([status](const PlayerInfo& player) { return player.status != status; });
    if (status == Status::Listed && (players.isEmpty() || players.first().colour > 0)) {
        const auto isNameless = [](const PlayerInfo& player) { return player.name.isEmpty(); };
        if (std::ranges::stable_partition(players, isNameless).begin() == players.begin())
            players.prepend({m_playerOneId});
    }
    return players;
}

std::optional<PlayerInfo> Roster::info(const QString& id) const
{
    const auto player = std::ranges::find(m_index.players(), m_index.mainId(id), &PlayerInfo::id);
    if (player != m_index.players().end())
        return *player;
    return id == m_playerOneId ? std::optional(PlayerInfo{id}) : std::nullopt;
}

PlayerInfo Roster::playerOne() const
{
    const QList<PlayerInfo> players = list();
    const auto player = std::ranges::find(players, QString(), &PlayerInfo::name);
    return player == players.end() ? PlayerInfo{m_playerOneId} : *player;
}

QList<PlayerInfo> Roster::find(const QString& name, const std::optional<QString>& classId,
                               Status status) const
{
    const QString key = PlayerName::key(name);
    QMap<QString, PlayerInfo> byClass;
    for (const PlayerInfo& player : list(status)) {
        if (key.isEmpty() || player.classId != classId.value_or(player.classId)
            || PlayerName::key(player.name) != key)
            continue;
        // Of O'Otter and O’Otter, who can have been added at two computers, the one spelt that way.
        if (!byClass.contains(player.classId)
            || PlayerName::spelling(player.name) == PlayerName::spelling(name))
            byClass.insert(player.classId, player);
    }
    return byClass.values();
}

QList<WorkLog> Roster::logsOf(const QString& id) const
{
    QList<WorkLog> logs = m_index.logs().values();
    logs.removeIf([main = m_index.mainId(id)](const WorkLog& log) { return !log.belongsTo(main); });
    return logs;
}

bool Roster::hasWork(const QString& id) const
{
    return std::ranges::any_of(
        logsOf(id), [](const WorkLog& log) { return !log.folders.isEmpty() || log.source; });
}

QString Roster::logToWrite(const QString& id, const QString& partnerId) const
{
    const WorkLog wanted{.ownerId = m_index.mainId(id), .partnerId = m_index.mainId(partnerId)};
    // Each id follows from the one before, so that computers agree on a new log without asking.
    QString logId = partnerId.isEmpty() ? wanted.ownerId : hashId(wanted.ownerId + partnerId, 32);
    for (;; logId = hashId(logId, 32)) {
        const WorkLog log = m_index.logs().value(logId, wanted);
        // A folder can be seen before the list that says whose it is.
        const bool isOurs = log.ownerId == wanted.ownerId && log.partnerId == wanted.partnerId;
        if (!log.source && (isOurs || !m_folder->facts().contains(keys::owners(logId).path)))
            return logId;
    }
}

int Roster::nextColour() const
{
    int colour = 0;
    for (const PlayerInfo& player : m_index.players())
        colour = std::max(colour, player.colour);
    return colour + 1;
}

QStringList Roster::lastAdded() const
{
    const auto stampOf = [this](const PlayerInfo& player) {
        return m_folder->facts().value(keys::players(player.id).path).stamp;
    };
    const QList<PlayerInfo> players = list();
    QStringList ids;
    for (const PlayerInfo& player : players) {
        if (player.colour > 0 && stampOf(player) == stampOf(players.last()) && !hasWork(player.id))
            ids << player.id;
    }
    return ids;
}

bool Roster::isSchool() const
{
    const QList<PlayerInfo> players = list();
    const auto isNamed = [](const PlayerInfo& player) { return !player.name.isEmpty(); };
    const auto isCurrent = [](const ClassInfo& each) { return each.status == Status::Listed; };
    return std::ranges::count_if(players, isNamed) > familySize
           || std::ranges::any_of(m_index.classes(), isCurrent);
}

void Roster::setForEntries(const Section& section, const QString& id, const QString& value)
{
    Edits edits;
    for (const QString& entry : m_index.entriesOf(id))
        edits.append({section(entry), value});
    set(edits);
}

Expected<QList<PlayerInfo>> Roster::add(const QList<NewPlayer>& players)
{
    QList<PlayerInfo> added;
    Edits edits;
    for (int colour = nextColour(); const NewPlayer& player : players) {
        const Expected<QString> name = PlayerName::read(player.name);
        if (!name)
            return name.failure();
        edits << entryEdits(
            added.emplace_back(PlayerInfo{player.id, *name, colour++, player.classId}));
        if (!player.schoolId.isEmpty())
            edits.append({keys::schoolIds(player.id), player.schoolId});
    }
    if (std::optional<Failure> refusal = refusalOf(added))
        return *refusal;
    set(edits);
    return added;
}

Expected<PlayerInfo> Roster::add(const QString& name, const QString& classId)
{
    const Expected<QList<PlayerInfo>> added = add(QList{NewPlayer{name, classId}});
    return added ? Expected<PlayerInfo>(added->first()) : added.failure();
}

std::optional<Failure> Roster::rename(const QString& id, const QString& name,
                                      const std::optional<QString>& classId)
{
    const std::optional<PlayerInfo> player = info(id);
    const Expected<QString> cleanName = PlayerName::read(name);
    if (!player || !cleanName)
        return player ? cleanName.failure() : noSuchPlayer();
    const int colour = player->status == Status::Unassigned ? nextColour() : player->colour;
    const PlayerInfo label{player->id, *cleanName, colour, classId.value_or(player->classId)};
    std::optional<Failure> refusal = refusalOf({label});
    if (!refusal)
        relabel(id, label);
    return refusal;
}

void Roster::join(const QString& id, const PlayerInfo& other)
{
    // A higher number, so that the other's entry stays the oldest and keeps its saved games.
    prepareLog(other.id);
    relabel(id, {id, other.name, nextColour(), other.classId});
}

void Roster::give(const QList<WorkLog>& logs, const QString& fromId, const QString& toId,
                  const QString& partnerId)
{
    prepareLog(toId);
    Edits edits;
    for (const WorkLog& log : logs) {
        QString owner = log.ownerId == fromId ? toId : log.ownerId;
        QString partner = log.partnerId == fromId ? toId : log.partnerId;
        if (!partnerId.isEmpty())
            std::tie(owner, partner) = std::pair(toId, partnerId);
        edits.append({keys::owners(log.id), owner});
        edits.append({keys::partners(log.id), partner == owner ? QString() : partner});
    }
    set(edits);
}

void Roster::prepareLog(const QString& id, const QString& partnerId)
{
    Edits edits;
    // A Player 1 who is stored already, perhaps in a list that is away, stays the main entry.
    if (id == m_playerOneId)
        edits = entryEdits({id, {}, unreadable() || playerOne().id != id ? 1 : 0});
    const QString logId = logToWrite(id, partnerId);
    if (logId != m_index.mainId(id) && !m_folder->facts().contains(keys::owners(logId).path))
        edits << Edits{{keys::owners(logId), id}, {keys::partners(logId), partnerId}};
    if (!edits.isEmpty())
        set(edits);
}

void Roster::remove(const QString& id)
{
    setForEntries(keys::removed, id, randomId());
}

std::optional<Failure> Roster::restore(const QString& id)
{
    const std::optional<PlayerInfo> player = info(id);
    if (!player)
        return noSuchPlayer();
    if (player->status != Status::Removed)
        return std::nullopt;
    std::optional<Failure> refusal = refusalOf({*player});
    if (!refusal)
        setForEntries(keys::removed, id, {});
    return refusal;
}

std::optional<Failure> Roster::erase(const QStringList& ids)
{
    // Erasing deletes the list's damaged files too, which may be the only copy of other names.
    if (std::optional<Failure> failure = m_folder->readFailure(); failure || ids.isEmpty())
        return failure;
    // The ids stay, or else any copy of the folder would bring the names back.
    Facts facts;
    for (const QString& id : ids) {
        for (const QString& entry : m_index.entriesOf(id)) {
            facts.insert(keys::erased(entry).path, {1, "yes"});
            for (const Section& section : {keys::players, keys::schoolIds, keys::classes})
                facts.insert(section(entry).path, {Fact::maxStamp});
        }
        for (const WorkLog& log : logsOf(id)) {
            if (log.source)
                facts.insert(keys::sources(log.id).path, {Fact::maxStamp, LogSource{}.text()});
        }
    }
    m_folder->add({facts});
    return std::nullopt;
}

std::optional<Failure> Roster::refusalOf(const QList<PlayerInfo>& players) const
{
    if (std::optional<Failure> failure = unreadable())
        return failure;
    QList<PlayerInfo> others = list();
    others.removeIf([&](const PlayerInfo& other) {
        return std::ranges::find(players, other.id, &PlayerInfo::id) != players.end();
    });
    if (others.size() + players.size() > playerLimit)
        return Failure{listFullText};
    QHash<QStringList, QString> names;
    for (const PlayerInfo& other : std::as_const(others))
        names.insert({PlayerName::key(other.name), other.classId}, other.name);
    for (const PlayerInfo& player : players) {
        const QString taken =
            std::exchange(names[{PlayerName::key(player.name), player.classId}], player.name);
        // O'Otter and O’Otter can both be stored already, and then neither keeps the other out.
        const bool isOtherSpelling =
            player.status == Status::Removed
            && PlayerName::spelling(taken) != PlayerName::spelling(player.name);
        if (!taken.isEmpty() && !isOtherSpelling)
            return Failure{[taken] { return nameTakenText(taken); }};
    }
    return std::nullopt;
}

void Roster::reindex()
{
    m_index = RosterIndex(m_folder->facts(), m_folder->lastSync().logFolders);
    if (m_folder->facts().contains(keys::players(m_playerOneId).path))
        m_playerOneId = randomId();
    emit changed();
}

void Roster::relabel(const QString& id, const PlayerInfo& label)
{
    // The main entry keeps its number, and the others get a higher one, so that it stays the main.
    Edits edits = entryEdits({m_index.mainId(id), label.name, label.colour, label.classId});
    for (const QString& entry : m_index.entriesOf(id)) {
        if (entry != m_index.mainId(id))
            edits << entryEdits({entry, label.name, label.colour + 1, label.classId});
    }
    set(edits);
}

} // namespace lastpick
