#include "store/player_work.h"

namespace lastpick {
namespace {

/// Computers in one room may disagree by this many milliseconds about what "now" is.
constexpr qint64 clockTolerance = qint64{10} * 60 * 1000;
/// Migrated facts have stamps from 1 up, which are no times.
constexpr qint64 year2001 = 1'000'000'000'000;

} // namespace

QString logFolderName(const QString& logId)
{
    return RosterIo::folderName + u'/' + logId;
}

PlayerWork::PlayerWork(Roster& roster, QString playerId)
    : m_roster(roster), m_playerId(std::move(playerId))
{
    connect(&roster, &Roster::changed, this, &PlayerWork::findLogs);
    findLogs();
}

QList<NamedFact> PlayerWork::under(const Key& group) const
{
    return factsUnder(m_facts, group);
}

bool PlayerWork::isLoaded() const
{
    return std::ranges::all_of(m_parts,
                               [](const Part& part) { return part.folder->reading().has_value(); });
}

std::optional<Failure> PlayerWork::failure() const
{
    for (const Part& part : m_parts) {
        if (part.folder->reading() > Trouble::None)
            return part.folder->readFailure();
    }
    return std::nullopt;
}

bool PlayerWork::isDamaged() const
{
    return std::ranges::any_of(
        m_parts, [](const Part& part) { return part.folder->reading() == Trouble::Damaged; });
}

std::optional<QDateTime> PlayerWork::lastSeen() const
{
    const QDateTime now = m_roster.dataFolder().now();
    const qint64 limit = now.toMSecsSinceEpoch() + clockTolerance;
    qint64 latest = 0;
    for (const auto& [path, fact] : m_facts.asKeyValueRange()) {
        // Once a clock was set ahead, later stamps follow it, and only "seen" holds the true time.
        const qint64 time =
            path.startsWith(keys::seen.prefix) ? fact.value.toLongLong() : fact.stamp;
        // A teacher's set work writes the Lab's choices too, so those do not show who was here.
        if (time > latest && time <= limit && !fact.value.isEmpty()
            && !path.startsWith(keys::choices.prefix))
            latest = time;
    }
    if (latest < year2001)
        return std::nullopt;
    return std::min(QDateTime::fromMSecsSinceEpoch(latest).toUTC(), now);
}

std::optional<QString> PlayerWork::partnerBehind(const Key& key) const
{
    const QString id = m_roster.index().mainId(m_playerId);
    std::optional<QString> partner;
    for (const auto& [log, folder] : m_parts) {
        if (valueOf(folder->facts(), key).isEmpty())
            continue;
        if (log.partnerId.isEmpty())
            return std::nullopt;
        partner = log.ownerId == id ? log.partnerId : log.ownerId;
    }
    return partner;
}

void PlayerWork::set(const Edits& edits)
{
    if (edits.isEmpty())
        return;
    emit aboutToWrite();
    const Section section = edits.first().first.section;
    const QString partnerId = section.sharing == Sharing::Pair ? m_partnerId : QString();
    m_roster.prepareLog(m_playerId, partnerId);
    const qint64 now = m_roster.dataFolder().now().toMSecsSinceEpoch();
    Facts facts = stamped(edits, m_facts, now);
    if (const qint64 stamp = facts.first().stamp;
        stamp > now + clockTolerance && section.prefix != keys::choices.prefix)
        facts.insert(keys::seen("last").path, {stamp, QString::number(now)});
    const QString logId = m_roster.logToWrite(m_playerId, partnerId);
    m_isWriting = true;
    m_roster.dataFolder().folder(logFolderName(logId))->add({facts});
    m_isWriting = false;
    merge(m_facts, facts);
    emit changed();
}

void PlayerWork::remove(const Key& group)
{
    Edits blanks;
    const QString gap = group.path == group.section.prefix ? "" : "/";
    for (const NamedFact& fact : under(group))
        blanks.append({{group.section, group.path + gap + fact.name}, {}});
    set(blanks);
}

void PlayerWork::sync() const
{
    for (const Part& part : m_parts)
        part.folder->sync();
}

void PlayerWork::acceptLoss() const
{
    for (const Part& part : m_parts)
        part.folder->acceptLoss();
}

void PlayerWork::findLogs()
{
    const QString id = m_roster.index().mainId(m_playerId);
    const QString ownId = m_roster.logToWrite(id);
    QList<WorkLog> logs = m_roster.logsOf(id);
    if (std::ranges::find(logs, ownId, &WorkLog::id) == logs.end())
        logs.append({ownId, id});
    // Where permanent values differ the first stays, so what was done here comes first, and then
    // what was collected earlier.
    std::ranges::stable_sort(logs, {}, [&](const WorkLog& log) {
        return std::tuple(log.id != ownId, log.ownerId != id,
                          log.source.value_or(LogSource{}).stamp);
    });
    for (WorkLog& log : logs) {
        log.folders.removeAll(logFolderName(log.id));
        log.folders.prepend(logFolderName(log.id));
    }
    if (std::exchange(m_logs, logs) != logs)
        holdFolders();
}

void PlayerWork::holdFolders()
{
    for (const Part& part : std::exchange(m_parts, {}))
        part.folder->disconnect(this);
    for (const WorkLog& log : std::as_const(m_logs)) {
        for (const QString& name : log.folders) {
            const Part& part = m_parts.emplace_back(Part{log, m_roster.dataFolder().folder(name)});
            connect(part.folder.get(), &CachedFolder::changed, this, &PlayerWork::reload);
            if (!part.folder->reading())
                part.folder->sync();
        }
    }
    reload();
}

void PlayerWork::addPart(const Part& part, Facts& facts) const
{
    const WorkLog& own = m_logs.first();
    const bool isPartners = part.log.ownerId != own.ownerId;
    const bool isWrittenHere =
        part.log.id == own.id || (!part.log.partnerId.isEmpty() && !part.log.source && !isPartners);
    Facts more = part.folder->facts();
    // Only the player removes their facts. Nothing that a partner did replaces one, and a
    // partner's slips do not make them look stuck.
    if (!isWrittenHere) {
        more.removeIf([&](Facts::iterator fact) {
            const bool isTry = fact.key().startsWith(keys::tries.prefix);
            return fact->value.isEmpty() || (isPartners && (isTry || facts.contains(fact.key())));
        });
    }
    if (facts.isEmpty())
        facts = more;
    else
        mergeWork(facts, more);
}

void PlayerWork::reload()
{
    // set() adds its own few facts, which is far quicker than going through thousands of games.
    if (m_isWriting)
        return;
    Facts facts;
    for (const Part& part : std::as_const(m_parts))
        addPart(part, facts);
    m_facts = facts;
    emit reloaded();
    emit changed();
}

} // namespace lastpick
