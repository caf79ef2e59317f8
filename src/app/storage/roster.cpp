#include "app/storage/roster.h"

#include "app/formats/player_name.h"
#include "app/formats/result_line.h"
#include "app/wording/storage_text.h"

#include <QCryptographicHash>
#include <QHash>

#include <algorithm>

namespace lastpick {
namespace {

constexpr QLatin1String playersSection("players/");
constexpr QLatin1String removedSection("removed/");
constexpr int playerIdLength = 16;

/// The value that stores a player: "7 Otter".
QString rosterLine(const PlayerInfo& player)
{
    return QString::number(player.colour) + u' ' + player.name;
}

/// The player that rosterLine() stored.
PlayerInfo playerFromLine(const QString& id, const QString& line)
{
    const qsizetype space = line.indexOf(u' ');
    return {id, line.mid(space + 1), countFrom(line.left(space))};
}

/// The next in the row of ids that follow from a name. The digest begins as the name's spelling.
QString nextIdFrom(QByteArray& digest)
{
    digest = QCryptographicHash::hash(digest, QCryptographicHash::Sha256);
    return QString::fromLatin1(digest.toHex().left(playerIdLength));
}

/// The last of some players who has that name. Of O'Otter and O’Otter, who can have been added at
/// two computers, it is the one who is spelt that way.
std::optional<PlayerInfo> lastCalled(const QString& name, QList<PlayerInfo> players)
{
    std::ranges::reverse(players);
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

} // namespace

bool isPlayerId(const QString& text)
{
    const auto isHexDigit = [](QChar digit) {
        return QLatin1String("0123456789abcdef").contains(digit);
    };
    return text == firstPlayerId
           || (text.size() == playerIdLength && std::ranges::all_of(text, isHexDigit));
}

Roster::Roster(DataFolder& folder) : m_folder(folder)
{
    connect(&folder, &DataFolder::changed, this, &Roster::changed);
}

QList<PlayerInfo> Roster::list() const
{
    QList<PlayerInfo> players = everyone();
    players.removeIf([this](const PlayerInfo& player) { return !isListed(player.id); });
    return players;
}

QStringList Roster::takenNames() const
{
    QStringList names;
    for (const PlayerInfo& player : list())
        names << player.name;
    return names;
}

QList<PlayerInfo> Roster::removedPlayers() const
{
    QList<PlayerInfo> players = everyone();
    players.removeIf([this](const PlayerInfo& player) { return isListed(player.id); });
    return players;
}

std::optional<PlayerInfo> Roster::info(const QString& id) const
{
    const QString line = m_folder.value(playersSection + id);
    if (line.isEmpty() && id != firstPlayerId)
        return std::nullopt;
    return playerFromLine(id, line);
}

bool Roster::isListed(const QString& id) const
{
    return info(id) && m_folder.value(removedSection + id).isEmpty();
}

bool Roster::isErased(const QString& id) const
{
    return m_folder.facts().contains(erasedPrefix + id);
}

std::optional<PlayerInfo> Roster::find(const QString& name) const
{
    return lastCalled(name, list());
}

std::optional<PlayerInfo> Roster::findRemoved(const QString& name) const
{
    return lastCalled(name, removedPlayers());
}

QString Roster::idOnceCalled(const QString& name) const
{
    if (const std::optional<PlayerInfo> listed = find(name))
        return listed->id;
    if (const std::optional<PlayerInfo> removed = findRemoved(name))
        return removed->id;
    QByteArray digest = PlayerName::spelling(name).toUtf8();
    return nextIdFrom(digest);
}

Expected<PlayerInfo> Roster::add(const QString& name)
{
    const Expected<QList<PlayerInfo>> added = add(QStringList{name});
    if (!added)
        return added.failure();
    return added->first();
}

Expected<QList<PlayerInfo>> Roster::add(const QStringList& names)
{
    QList<PlayerInfo> added;
    QMap<QString, QString> lines;
    int colour = nextColour();
    for (const QString& typed : names) {
        const Expected<QString> name = PlayerName::read(typed);
        if (!name)
            return name.failure();
        added.append({newId(*name), *name, colour++});
        lines.insert(playersSection + added.last().id, rosterLine(added.last()));
    }
    if (std::optional<Failure> refusal = refusalOf(added, PlayerName::key))
        return *refusal;
    m_folder.set(lines);
    return added;
}

Expected<PlayerInfo> Roster::findOrAdd(const QString& name)
{
    if (std::optional<PlayerInfo> player = find(name))
        return *player;
    return add(name);
}

std::optional<Failure> Roster::rename(const QString& id, const QString& name)
{
    const std::optional<PlayerInfo> player = info(id);
    const Expected<QString> cleanName = PlayerName::read(name);
    if (!player)
        return Failure{StorageText::noSuchPlayer};
    if (!cleanName)
        return cleanName.failure();
    if (const std::optional<PlayerInfo> other = find(*cleanName); other && other->id != id)
        return Failure{[taken = other->name] { return StorageText::nameTaken(taken); }};
    m_folder.set({{playersSection + id, rosterLine({id, *cleanName, player->colour})}});
    return std::nullopt;
}

std::optional<Failure> Roster::remove(const QString& id)
{
    if (std::optional<Failure> refusal = reasonToKeep(id))
        return refusal;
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
    if (std::optional<Failure> refusal = refusalOf({*player}, PlayerName::spelling))
        return refusal;
    m_folder.set({{removedSection + id, {}}});
    return std::nullopt;
}

std::optional<Failure> Roster::erase(const QString& id)
{
    if (std::optional<Failure> refusal = reasonToKeep(id))
        return refusal;
    // The id stays, or else any copy of the folder would bring the name back.
    m_folder.add({{playersSection + id, {Fact::forGood, {}}}, {erasedPrefix + id, {1, "yes"}}});
    return std::nullopt;
}

std::optional<Failure> Roster::reasonToKeep(const QString& id) const
{
    if (id == firstPlayerId)
        return Failure{StorageText::firstPlayerStays};
    if (!info(id))
        return Failure{StorageText::noSuchPlayer};
    return std::nullopt;
}

std::optional<Failure> Roster::refusalOf(const QList<PlayerInfo>& joining, NameForm formOf) const
{
    const QList<PlayerInfo> listed = list();
    if (listed.size() + joining.size() > playerLimit)
        return Failure{[] { return StorageText::tooManyPlayers(playerLimit); }};
    QHash<QString, QString> names;
    for (const PlayerInfo& player : listed)
        names.insert(formOf(player.name), player.name);
    for (const PlayerInfo& player : joining) {
        const QString taken = std::exchange(names[formOf(player.name)], player.name);
        if (!taken.isEmpty())
            return Failure{[taken] { return StorageText::nameTaken(taken); }};
    }
    return std::nullopt;
}

QString Roster::newId(const QString& name) const
{
    // An id is never given twice, so a namesake moves on to the next.
    QByteArray digest = PlayerName::spelling(name).toUtf8();
    QString id;
    do {
        id = nextIdFrom(digest);
    } while (info(id) || isErased(id));
    return id;
}

QList<PlayerInfo> Roster::everyone() const
{
    QList<PlayerInfo> players{
        playerFromLine(firstPlayerId, m_folder.value(playersSection + firstPlayerId))};
    for (const NamedFact& player : factsUnder(m_folder.facts(), playersSection)) {
        if (player.name != firstPlayerId && isPlayerId(player.name))
            players << playerFromLine(player.name, player.value);
    }
    // Players who were added at the same moment can share a number.
    std::ranges::sort(players, {},
                      [](const PlayerInfo& player) { return std::tie(player.colour, player.id); });
    return players;
}

} // namespace lastpick
