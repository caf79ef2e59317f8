#include "store/roster.h"

#include "store/player_name.h"
#include "store/result_line.h"

namespace lastpick {
namespace {

constexpr QLatin1String playersSection("players/");
constexpr QLatin1String removedSection("removed/");

/// The fact that stores a player, whose value is such as "7 Otter".
Values rosterEntry(const PlayerInfo& player)
{
    return {{playersSection + player.id, QString::number(player.colour) + u' ' + player.name}};
}

} // namespace

Roster::Roster(DataFolder& folder) : m_folder(folder)
{
    connect(&folder, &DataFolder::changed, this, &Roster::changed);
}

QList<PlayerInfo> Roster::list(Among among) const
{
    QList<PlayerInfo> players{info(firstPlayerId).value_or(PlayerInfo{})};
    for (const NamedFact& fact : factsUnder(m_folder.facts(), playersSection)) {
        if (const auto player = info(fact.name); player && player->id != firstPlayerId)
            players << *player;
    }
    players.removeIf([&](const PlayerInfo& player) {
        return among == (isListed(player.id) ? Among::Removed : Among::Listed);
    });
    // Players who were added at the same moment can share a number.
    std::ranges::sort(players, {},
                      [](const PlayerInfo& player) { return std::tie(player.colour, player.id); });
    return players;
}

QStringList Roster::takenNames() const
{
    QStringList names;
    for (const PlayerInfo& player : list())
        names << player.name;
    return names;
}

std::optional<PlayerInfo> Roster::find(const QString& name, Among among) const
{
    QList<PlayerInfo> players = list(among);
    std::ranges::reverse(players);
    // Of O'Otter and O’Otter, who can have been added at two computers, the one spelt that way.
    for (const auto formOf : {PlayerName::spelling, PlayerName::key}) {
        const QString form = formOf(name);
        const auto found = std::ranges::find_if(players, [&](const PlayerInfo& player) {
            return !player.name.isEmpty() && formOf(player.name) == form;
        });
        if (found != players.end())
            return *found;
    }
    return std::nullopt;
}

std::optional<PlayerInfo> Roster::info(const QString& id) const
{
    const QString line = m_folder.value(playersSection + id);
    if (!isPlayerId(id) || (line.isEmpty() && id != firstPlayerId))
        return std::nullopt;
    const qsizetype space = line.indexOf(u' ');
    return PlayerInfo{id, line.mid(space + 1), countFrom(line.left(space))};
}

bool Roster::isListed(const QString& id) const
{
    return info(id) && m_folder.value(removedSection + id).isEmpty();
}

bool Roster::isErased(const QString& id) const
{
    return m_folder.facts().contains(erasedPrefix + id);
}

Expected<PlayerInfo> Roster::add(const QString& name)
{
    const Expected<QList<PlayerInfo>> added = add(QStringList{name});
    return added ? Expected<PlayerInfo>(added->first()) : added.failure();
}

Expected<QList<PlayerInfo>> Roster::add(const QStringList& names)
{
    QList<PlayerInfo> added;
    Values entries;
    for (int colour = nextColour(); const QString& typed : names) {
        const Expected<QString> name = PlayerName::read(typed);
        if (!name)
            return name.failure();
        // From the name, so that programs which add it at once agree. No id is given twice.
        QString id = nameFrom(PlayerName::spelling(*name));
        while (info(id) || isErased(id))
            id = nameFrom(id);
        entries.insert(rosterEntry(added.emplace_back(PlayerInfo{id, *name, colour++})));
    }
    if (std::optional<Failure> refusal = refusalOf(added, PlayerName::key))
        return *refusal;
    m_folder.set(entries);
    return added;
}

Expected<PlayerInfo> Roster::findOrAdd(const QString& name)
{
    const std::optional<PlayerInfo> player = find(name);
    return player ? *player : add(name);
}

std::optional<Failure> Roster::rename(const QString& id, const QString& name)
{
    const std::optional<PlayerInfo> player = info(id);
    const Expected<QString> cleanName = PlayerName::read(name);
    if (!player || !cleanName)
        return player ? cleanName.failure() : Failure{StorageText::noSuchPlayer};
    if (const std::optional<PlayerInfo> other = find(*cleanName); other && other->id != id)
        return Failure{[taken = other->name] { return StorageText::nameTaken(taken); }};
    m_folder.set(rosterEntry({id, *cleanName, player->colour}));
    return std::nullopt;
}

std::optional<Failure> Roster::remove(const QString& id)
{
    if (id == firstPlayerId || !info(id))
        return Failure{info(id) ? StorageText::firstPlayerStays : StorageText::noSuchPlayer};
    m_folder.set({{removedSection + id, "yes"}});
    emit removed(id);
    return std::nullopt;
}

std::optional<Failure> Roster::restore(const QString& id)
{
    const std::optional<PlayerInfo> player = info(id);
    if (!player)
        return Failure{StorageText::noSuchPlayer};
    if (isListed(id))
        return std::nullopt;
    std::optional<Failure> refusal = refusalOf({*player}, PlayerName::spelling);
    if (!refusal)
        m_folder.takeBack(removedSection + id);
    return refusal;
}

void Roster::erase(const QString& id)
{
    // The id stays, or else any copy of the folder would bring the name back.
    if (id == firstPlayerId)
        m_folder.set({{playersSection + id, {}}, {erasedPrefix + uniqueName(), "yes"}});
    else
        m_folder.add(
            {.facts = {{playersSection + id, {Fact::forGood}}, {erasedPrefix + id, {1, "yes"}}}});
}

std::optional<Failure> Roster::refusalOf(const QList<PlayerInfo>& joining,
                                         QString (*formOf)(const QString& name)) const
{
    const QStringList listed = takenNames();
    if (listed.size() + joining.size() > playerLimit)
        return Failure{[] { return StorageText::tooManyPlayers(playerLimit); }};
    QHash<QString, QString> names;
    for (const QString& name : listed)
        names.insert(formOf(name), name);
    for (const PlayerInfo& player : joining) {
        const QString taken = std::exchange(names[formOf(player.name)], player.name);
        if (!taken.isEmpty())
            return Failure{[taken] { return StorageText::nameTaken(taken); }};
    }
    return std::nullopt;
}

} // namespace lastpick
