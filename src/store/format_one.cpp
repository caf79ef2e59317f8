#include "store/format_one.h"

#include "store/game_file.h"
#include "store/result_line.h"
#include "text/keys.h"

#include <QDateTime>
#include <QJsonArray>

namespace lastpick {
namespace {

constexpr QLatin1String retiredFolder("format-1");

/// Why a file's values cannot be trusted, if they cannot. Its checksum did not see letter case.
Trouble judgeOldFile(IniFile file)
{
    for (QString& value : file.values)
        value = value.toLower();
    const QString checksum = file.values.take("checksum");
    return std::max(file.trouble,
                    checksum == checksumOf(file.values) ? Trouble::None : Trouble::Damaged);
}

/// The word for a line of the statistics: "sticks-perfect", "sticks" or "total".
QString sectionOf(Scope scope)
{
    if (!scope.kind)
        return QStringLiteral("total");
    return scope.level ? keyOf(*scope.kind) + u'-' + keyOf(*scope.level) : keyOf(*scope.kind);
}

/// The counters of a tally, in the order of its members.
QString tallyLine(const Tally& tally)
{
    QStringList words;
    for (const int count :
         {tally.won, tally.lost, tally.wonWithoutHelp, tally.givenUp, tally.streak,
          tally.bestStreak, tally.accuracy.winnable, tally.accuracy.kept})
        words << QString::number(count);
    return words.join(u' ');
}

/// The tally that tallyLine() wrote.
Tally tallyFromLine(const QString& line)
{
    const auto count = [words = line.split(u' ')](int place) {
        return countFrom(words.value(place));
    };
    return {count(0), count(1), count(2), count(3), count(4), count(5), {count(6), count(7)}};
}

/// Takes out the values whose keys begin in that way, in the order of their keys.
QStringList takeSection(Values& values, const QString& prefix)
{
    QStringList taken;
    for (const QString& key : values.keys()) {
        if (key.startsWith(prefix))
            taken << values.take(key);
    }
    return taken;
}

/// The names that end in that way, without that ending.
QStringList stemsOf(const QStringList& names, const QString& ending)
{
    QStringList stems;
    for (const QString& name : names) {
        if (name.endsWith(ending))
            stems << name.chopped(ending.size());
    }
    return stems;
}

/// Takes out one line of the statistics.
Tally takeTally(Values& values, Scope scope)
{
    QStringList counters;
    for (const char* name : {"won", "lost", "won-without-help", "given-up", "streak", "best-streak",
                             "winnable-turns", "kept-turns"})
        counters << values.take(sectionOf(scope) + u'/' + name);
    return tallyFromLine(counters.join(u' '));
}

/// What a tally was before its latest games, as far as that can still show.
Tally tallyBefore(const Tally& all, const Tally& latest)
{
    return {.won = all.won - latest.won,
            .lost = all.lost - latest.lost,
            .wonWithoutHelp = all.wonWithoutHelp - latest.wonWithoutHelp,
            .givenUp = all.givenUp - latest.givenUp,
            .streak = all.streak - latest.streak,
            .bestStreak = all.bestStreak,
            .accuracy = {all.accuracy.winnable - latest.accuracy.winnable,
                         all.accuracy.kept - latest.accuracy.kept}};
}

/// Makes games of the recent results, and earlier games of what the counters hold beyond them.
void moveScores(Values& values, Facts& facts)
{
    Scores recent;
    for (const QString& line : takeSection(values, "recent/")) {
        if (const std::optional<Result> result = resultFromLine(line)) {
            recent.add(*result);
            facts[resultKey(*result).path] = {std::ssize(recent.recent), resultValue(*result)};
        }
    }
    const Result oldest = recent.recent.empty() ? Result{"none"} : recent.recent.front();
    for (const Scope scope : allScopes()) {
        const Tally before = tallyBefore(takeTally(values, scope), recent.tally(scope));
        if (before.played() + before.givenUp > 0)
            facts[keys::earlierGames(sectionOf(scope), resultKey(oldest).path).path] = {
                1, tallyLine(before)};
    }
}

/// Makes one fact of each tally between friends, under the id of its last game.
void moveFriends(Values& values, Facts& facts)
{
    for (const QString& section : stemsOf(values.keys(), "last-game")) {
        const QStringList words{section.chopped(1).replace(u'-', u' '),
                                QString::number(countFrom(values.take(section + "won"))),
                                QString::number(countFrom(values.take(section + "lost")))};
        facts.insert(keys::friendGames(values.take(section + "last-game")).path,
                     {1, words.join(u' ')});
    }
}

/// Keys the mistakes by their positions. The list began with the latest.
void moveMistakes(Values& values, Facts& facts)
{
    const QStringList lines = takeSection(values, "mistakes/");
    for (qint64 stamp = lines.size(); const QString& line : lines)
        facts.insert(keys::mistakes(hashId(line.section(u' ', 1))).path, {stamp--, line});
}

/// Makes one training record of all that each Apprentice has learned.
void moveApprentices(Values& values, Facts& facts)
{
    for (const QString& section : stemsOf(values.keys(), "thrown-away")) {
        QStringList words;
        for (const char* name : {"won", "lost", "recent", "thrown-away"})
            words << values.take(section + name);
        facts.insert(section + hashId(words.join(u' ')), {1, words.join(u' ').trimmed()});
    }
}

/// Whether a file's name is a result that could not be stored at once.
bool isWaitingResult(const QString& name)
{
    return name.endsWith(".waiting") && resultFromLine(name.section(u'.', 0, 0));
}

/// A fact as old as a file. It tells when the player was last seen, which format 1 did not store.
Fact writtenFact(const QString& path)
{
    return {QFileInfo(path).lastModified().toMSecsSinceEpoch(), "yes"};
}

} // namespace

void addEarlierGames(Scores& scores, const NamedFact& earlier, const Facts& facts)
{
    // The key ends in that of the next game. If another copy of the folder knows games before
    // that one, it covers these as well.
    if (facts.value(earlier.name.section(u'/', 2)).stamp > 1)
        return;
    for (const Scope scope : allScopes()) {
        if (sectionOf(scope) == earlier.name.section(u'/', 1, 1))
            scores.tallies[scope].add(tallyFromLine(earlier.value));
    }
}

FormatOne::FormatOne(const QDir& folder, QStringList names, const Facts& known)
    : m_folder(folder), m_names(std::move(names))
{
    Values values = take("scores");
    if (!values.isEmpty())
        moveScores(values, m_facts);
    values.insert(take("friends"));
    moveFriends(values, m_facts);
    values.insert(take("progress"));
    moveMistakes(values, m_facts);
    values.insert(take("lab"));
    moveApprentices(values, m_facts);
    values.insert(take("players"));
    // Lessons, marks, names and whatever we do not understand keep their keys.
    for (const auto& [key, value] : values.asKeyValueRange())
        m_facts.insert(key.contains(u'/') ? key : keys::formatOne(key).path, {1, value});
    addWaiting(known);
}

bool FormatOne::isOwnFile(const QString& name)
{
    // By name, since the data folder can be one that holds other things too.
    const QStringList stems{"scores", "friends", "progress", "lab", "players"};
    return name == retiredFolder || isWaitingResult(name)
           || (name.endsWith(".ini") && stems.contains(name.section(u'.', 0, 0)));
}

void FormatOne::retire(const Facts& stored) const
{
    // Read again, since an older program may have added a game while we were saving.
    if (m_readNames.isEmpty()
        || !holdsAll(stored, FormatOne(m_folder, m_readNames, stored).facts()))
        return;
    const QString time = QDateTime::currentDateTime().toString(u"yyyyMMdd-HHmmss-zzz");
    const QString place = retiredFolder + u'/' + time + u'/';
    m_folder.mkpath(place);
    for (const QString& name : m_readNames)
        QDir(m_folder).rename(name, place + name);
}

bool FormatOne::destroy() const
{
    QDir(m_folder.filePath(retiredFolder)).removeRecursively();
    for (const QString& name : m_names) {
        if (isOwnFile(name))
            QFile::remove(m_folder.filePath(name));
    }
    const std::optional<QStringList> left = namesIn(m_folder);
    return left && std::ranges::none_of(*left, isOwnFile);
}

Values FormatOne::take(const QString& baseName)
{
    QStringList twins{baseName + ".ini", baseName + ".last-good.ini"};
    twins.removeIf([this](const QString& name) { return !m_names.contains(name); });
    Trouble trouble = Trouble::None;
    for (const QString& name : std::as_const(twins)) {
        IniFile file = readIni(m_folder.filePath(name), 1);
        trouble = judgeOldFile(file);
        if (trouble == Trouble::None) {
            m_readNames << twins;
            file.values.remove("format");
            file.values.remove("checksum");
            if (baseName != u"players")
                merge(m_facts,
                      {{keys::formatOne("written").path, writtenFact(m_folder.filePath(name))}});
            return file.values;
        }
        // The copy may lack the latest change, so it stands in for nothing but damage.
        if (trouble != Trouble::Damaged)
            break;
    }
    m_troubles.insert(baseName, trouble);
    return {};
}

void FormatOne::addWaiting(const Facts& known)
{
    const auto add = [&](const QString& line, const QString& fileName) {
        const std::optional<Result> result = resultFromLine(line);
        const QString path = result ? resultKey(*result).path : QString();
        const QDateTime ended = QFileInfo(m_folder.filePath(fileName)).lastModified();
        if (result && !m_facts.contains(path) && !known.contains(path))
            m_facts.insert(path, {ended.toMSecsSinceEpoch(), resultValue(*result)});
    };
    for (const QString& name : std::as_const(m_names)) {
        if (isWaitingResult(name)) {
            m_readNames << name;
            add(name.section(u'.', 0, 0), name);
        }
    }
    for (const char* name : {"saved-sticks.json", "saved-candy.json"}) {
        if (!m_names.contains(name))
            continue;
        const Expected<QJsonObject> json = GameFile::jsonIn(m_folder.filePath(name));
        for (const auto& line : json ? (*json)["waiting"].toArray() : QJsonArray())
            add(line.toString(), name);
    }
}

} // namespace lastpick
