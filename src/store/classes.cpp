#include "store/classes.h"

#include "store/player_name.h"
#include "text/rules_text.h"
#include "text/typed_text.h"

namespace lastpick {

QList<ClassInfo> Classes::list(Status status) const
{
    QList<ClassInfo> classes = m_roster.index().classes();
    classes.removeIf([status](const ClassInfo& each) { return each.status != status; });
    std::ranges::stable_sort(classes, PlayerName::isBefore, &ClassInfo::name);
    return classes;
}

ClassInfo Classes::info(const QString& id) const
{
    const QList<ClassInfo>& classes = m_roster.index().classes();
    const auto found = std::ranges::find(classes, m_roster.index().mainId(id), &ClassInfo::id);
    return found == classes.end() ? ClassInfo{} : *found;
}

Expected<ClassInfo> Classes::find(const QString& name, Status preferred) const
{
    const QString key = PlayerName::key(name);
    std::optional<ClassInfo> found;
    for (const ClassInfo& each : m_roster.index().classes()) {
        if (PlayerName::key(each.name) == key
            && (!found || found->status != preferred || each.status == preferred))
            found = each;
    }
    if (found || key.isEmpty())
        return found.value_or(ClassInfo{});
    return m_roster.unreadable().value_or(
        Failure{[name = excerpt(name)] { return tr("No class is called “%1”.").arg(name); }});
}

QList<PlayerInfo> Classes::pupils(const QString& id) const
{
    return members(id, info(id).status);
}

QList<PlayerInfo> Classes::members(const QString& id, Status status) const
{
    QList<PlayerInfo> players = m_roster.list(status);
    players.removeIf([&id](const PlayerInfo& player) { return player.classId != id; });
    std::ranges::stable_sort(players, PlayerName::isBefore, &PlayerInfo::name);
    return players;
}

Expected<std::optional<PlayerInfo>> Classes::findPlayer(const PlayerChoice& choice,
                                                        const QList<Status>& statuses) const
{
    const Expected<ClassInfo> named = find(choice.className.value_or(QString()));
    if (!named)
        return named.failure();
    QList<PlayerInfo> players;
    for (const Status status : statuses) {
        players = m_roster.find(choice.name.value_or(QString()),
                                choice.className ? std::optional(named->id) : std::nullopt,
                                status == Status::Listed ? named->status : status);
        if (!players.isEmpty())
            break;
    }
    if (players.size() <= 1)
        return players.isEmpty() ? std::nullopt : std::optional(players.first());
    QStringList titles;
    for (const PlayerInfo& player : players)
        titles << titleOf(info(player.classId));
    titles.sort();
    return Failure{[name = players.first().name, titles] {
        //: %2 is a list of classes, such as "5a and 5b".
        return tr("There is a “%1” in %2. Say which with --class.")
            .arg(name, RulesText::list(titles));
    }};
}

QString Classes::titleOf(const ClassInfo& info)
{
    //: Stands where a class's name would, for the players who are in none.
    return info.id.isEmpty() ? tr("No class") : info.name;
}

Expected<ClassInfo> Classes::findOrAdd(const QString& name)
{
    if (Expected<ClassInfo> known = find(name); known && known->status == Status::Listed)
        return known;
    const QString id = randomId();
    const Expected<QString> cleanName = freeName(id, name);
    if (!cleanName)
        return cleanName.failure();
    m_roster.set({{keys::classes(id), *cleanName}});
    return info(id);
}

Expected<PlayerInfo> Classes::findOrAddPlayer(const PlayerChoice& choice)
{
    const auto found = findPlayer(choice, {Status::Listed, Status::Removed});
    if (!found)
        return found.failure();
    if (const std::optional<PlayerInfo>& player = *found;
        player && info(player->classId).status != Status::Archived) {
        if (const std::optional<Failure> failure = m_roster.restore(player->id))
            return *failure;
        return m_roster.info(player->id).value_or(*player);
    }
    const ClassInfo named = *find(choice.className.value_or(QString()));
    if (named.status == Status::Archived)
        return Failure{[name = named.name] { return tr("The class “%1” is archived.").arg(name); }};
    return m_roster.add(choice.name.value_or(QString()), named.id);
}

std::optional<Failure> Classes::rename(const QString& id, const QString& name)
{
    const Expected<QString> cleanName = freeName(id, name);
    if (!cleanName)
        return cleanName.failure();
    m_roster.setForEntries(keys::classes, id, *cleanName);
    return std::nullopt;
}

void Classes::archive(const QString& id)
{
    m_roster.setForEntries(keys::archived, id, randomId());
}

std::optional<Failure> Classes::restore(const QString& id)
{
    const Expected<QString> name = freeName(id, info(id).name);
    std::optional<Failure> refusal = name ? m_roster.refusalOf(pupils(id)) : name.failure();
    if (!refusal)
        m_roster.setForEntries(keys::archived, id, {});
    return refusal;
}

std::optional<Failure> Classes::erase(const QString& id)
{
    QStringList ids{id};
    for (const PlayerInfo& player : m_roster.index().players()) {
        if (player.classId == id)
            ids << player.id;
    }
    Edits work;
    for (const NamedFact& member : factsUnder(m_roster.folder().facts(), keys::classOf())) {
        const Key key = keys::setWork(member.name);
        if (m_roster.index().mainId(member.value) == id
            && m_roster.folder().facts().contains(key.path))
            work.append({key, {}});
    }
    std::optional<Failure> failure = m_roster.erase(ids);
    if (!failure)
        m_roster.set(work);
    return failure;
}

Expected<QString> Classes::freeName(const QString& id, const QString& typed) const
{
    const Expected<QString> name = PlayerName::read(typed);
    if (!name)
        return name.failure();
    const Expected<ClassInfo> other = find(*name);
    if (other && other->id != id && other->status == Status::Listed) {
        return Failure{[taken = other->name] {
            return tr("There is already a class called “%1”.").arg(taken);
        }};
    }
    const std::optional<Failure> unreadable = m_roster.unreadable();
    return unreadable ? *unreadable : name;
}

} // namespace lastpick
