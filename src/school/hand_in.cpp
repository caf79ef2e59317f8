#include "school/hand_in.h"

#include "store/classes.h"
#include "store/player_name.h"
#include "store/text_file.h"
#include "text/keys.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSysInfo>

namespace lastpick {

template <>
inline constexpr auto enumKeys<Share> =
    std::array{std::pair{Share::Alone, "alone"}, std::pair{Share::FirstOfPair, "first"},
               std::pair{Share::SecondOfPair, "second"}};

namespace {

/// Those of some facts that may travel, and that any record can hold.
Facts sharedFacts(Facts facts)
{
    static const QRegularExpression path(R"(^[a-z0-9-]{1,80}(?:/[a-z0-9-]{1,80}){1,5}\z)");
    static const QRegularExpression control("\\p{Cc}");
    facts.removeIf([](Facts::iterator fact) {
        return fact->value.isEmpty() || sectionOf(fact.key()).sharing == Sharing::None
               || !fact.key().contains(path) || !fact->value.isValidUtf16()
               || fact->value.contains(control);
    });
    // There must be room for later stamps above any that arrives.
    for (Fact& fact : facts)
        fact.stamp = std::clamp<qint64>(fact.stamp, 1, Fact::maxStamp / 2);
    return facts;
}

/// The texts in a JSON object, by their keys.
Values textsIn(const QJsonObject& json)
{
    Values texts;
    for (auto entry = json.begin(); entry != json.end(); ++entry)
        texts.insert(entry.key(), entry->toString());
    return texts;
}

/// A checksum of everything in a file of format 2 but the checksum. It shows damage, and is no
/// signature: anybody can compute it.
QString checksumOfFile(QJsonObject json)
{
    json.remove("checksum");
    return hashId(QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact)), 64);
}

/// The id of a log that version 2.0 began. Its own id is the same for every child of one name, so
/// the data folder that it comes from has to tell them apart.
QString idOfOldLog(const QString& origin, const QString& playerId, const QString& name)
{
    return hashId(origin + playerId + PlayerName::spelling(name));
}

/// The one log of a file of format 1, unless its checksum is wrong.
QList<HandInLog> logsOfFormatOne(const QJsonObject& json, const QString& name)
{
    const Values texts = textsIn(json["facts"].toObject());
    const QString origin = json["origin"].toString();
    const QString player = json["player"].toString();
    Values checked = texts;
    checked.insert({{"name", name}, {"player", player}, {"origin", origin}});
    if (json["checksum"] != checksumOf(checked))
        return {};
    return {{idOfOldLog(origin, player, name), Share::Alone, sharedFacts(factsFrom(texts))}};
}

/// The logs of a file of format 2, unless anything is wrong with them.
QList<HandInLog> logsOfFormatTwo(const QJsonObject& json)
{
    QList<HandInLog> logs;
    for (const auto& entry : json["logs"].toArray()) {
        const QJsonObject log = entry.toObject();
        const std::optional<Share> share = fromKey<Share>(log["share"].toString());
        if (!share || !isId(log["id"].toString()))
            return {};
        logs.append({log["id"].toString(), *share,
                     sharedFacts(factsFrom(textsIn(log["facts"].toObject())))});
    }
    return json["checksum"] == checksumOfFile(json) ? logs : QList<HandInLog>();
}

/// The class that the set work names which a player opened last.
QString classOfOpenedWork(const PlayerWork& work)
{
    QString name;
    for (const NamedFact& opened : work.under(keys::setWork()))
        name = QJsonDocument::fromJson(opened.value.toUtf8())["class"].toString(name);
    return name;
}

} // namespace

HandIn HandIn::of(const PlayerWork& work, Roster& roster)
{
    const PlayerInfo player = roster.info(work.playerId()).value_or(PlayerInfo{});
    const QString className = Classes(roster).info(player.classId).name;
    HandIn handIn{player.name, className.isEmpty() ? classOfOpenedWork(work) : className,
                  roster.dataFolder().now()};
    const QString origin = hashId(QSysInfo::machineHostName() + roster.dataFolder().path());
    qint64 room = sizeLimit / 2;
    for (const auto& [log, folder] : work.parts()) {
        const bool isOld = log.id.size() == 16 && !log.source;
        const QString id = isOld ? idOfOldLog(origin, log.id, player.name) : log.id;
        const Share inPair = log.ownerId == player.id ? Share::FirstOfPair : Share::SecondOfPair;
        if (handIn.logs.isEmpty() || handIn.logs.last().id != id)
            handIn.logs.append({id, log.partnerId.isEmpty() ? Share::Alone : inPair});
        const Facts facts = sharedFacts(folder->facts());
        qint64 size = 0;
        for (const auto& [path, fact] : facts.asKeyValueRange())
            size += path.size() + fact.value.size();
        // A huge file that was collected must not keep the player's own work from being handed in.
        if (!log.source || size <= room) {
            merge(handIn.logs.last().facts, facts);
            room -= size;
        }
    }
    return handIn;
}

Expected<HandIn> HandIn::fromJson(const QJsonObject& json)
{
    const QString typedName = json["name"].toString();
    const Expected<QString> name = typedName.isEmpty() ? typedName : PlayerName::read(typedName);
    if (!name)
        return name.failure();
    if (json["logs"].toArray().size() > logLimit)
        return Failure{
            [] { return tr("A hand-in can have at most %L1 work logs.").arg(logLimit); }};
    const HandIn handIn{
        *name, json["class"].toString().left(qsizetype{2} * PlayerName::lengthLimit),
        QDateTime::fromString(json["written"].toString(), Qt::ISODate),
        json.contains("logs") ? logsOfFormatTwo(json) : logsOfFormatOne(json, *name)};
    if (!handIn.logs.isEmpty())
        return handIn;
    return Failure{
        [] { return tr("The work is damaged, or was changed after it was handed in."); }};
}

Facts HandIn::facts() const
{
    Facts all;
    for (const HandInLog& log : logs)
        merge(all, log.facts);
    return all;
}

bool HandIn::holdsWorkOf(const HandIn& earlier) const
{
    // What can be replaced can also have been removed since, and is then in neither's way.
    Facts old = earlier.facts();
    if (earlier.logs.first().id == logs.first().id) {
        old.removeIf([](Facts::iterator fact) {
            return sectionOf(fact.key()).lifetime == Lifetime::Replaceable;
        });
    }
    return holdsAll(facts(), old);
}

QJsonObject HandIn::toJson() const
{
    QJsonArray entries;
    for (const HandInLog& log : logs) {
        QJsonObject lines;
        const Values texts = textsOf(log.facts);
        for (const auto& [path, text] : texts.asKeyValueRange())
            lines.insert(path, text);
        entries << QJsonObject{{"id", log.id}, {"share", keyOf(log.share)}, {"facts", lines}};
    }
    QJsonObject json{{"format", formatVersion},
                     {"kind", fileKind},
                     {"name", name},
                     {"class", className},
                     {"written", written.toString(Qt::ISODate)},
                     {"logs", entries}};
    json.insert("checksum", checksumOfFile(json));
    return json;
}

std::optional<Failure> HandIn::save(const QString& path) const
{
    const QByteArray bytes = QJsonDocument(toJson()).toJson();
    return bytes.size() > sizeLimit ? TextFile::tooBig(sizeLimit) : TextFile::write(path, bytes);
}

} // namespace lastpick
