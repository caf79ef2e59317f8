#include "school/collector.h"

#include "school/lastpick_file.h"
#include "school/work_board.h"
#include "store/player_name.h"
#include "text/rules_text.h"
#include "text/typed_text.h"

#include <QDirIterator>
#include <QPointer>

namespace lastpick {
namespace {

/// Whether two sets of facts have a game or a timed fact in common, as only one child's do.
bool overlaps(const Facts& facts, const Facts& others)
{
    return std::ranges::any_of(facts.keys(), [&](const QString& path) {
        // Migrated facts have low stamps, which every child's have.
        return others.value(path) == facts[path]
               && (path.startsWith(keys::games.prefix) || facts[path].stamp > 1000);
    });
}

/// The id of a player who is added for a hand-in's sender.
QString idOfPlayerMadeFor(const HandIn& handIn)
{
    return hashId("sender " + handIn.logs.first().id, 32);
}

/// A name with the lowest number after it that is free in a class, such as "Emma 2".
QString numberedName(const QString& name, const QString& classId, const Roster& roster)
{
    for (int number = 2;; ++number) {
        QString numbered = name.left(PlayerName::lengthLimit - 4) + u' ' + QString::number(number);
        if (roster.find(numbered, classId).isEmpty())
            return numbered;
    }
}

} // namespace

Collector::Collector(Session& session, CollectOptions options, QObject* parent)
    : QObject(parent), m_session(session), m_options(std::move(options))
{}

Expected<QStringList> Collector::filesAt(const QString& path)
{
    if (!QFileInfo(path).isDir())
        return QStringList{path};
    QStringList files;
    QDirIterator entry(path, QDir::AllEntries | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
    for (int count = 0; entry.hasNext(); ++count) {
        if (count == entryLimit)
            return Failure{[] {
                return tr("The folder holds more than %L1 files. Choose the one with the work.")
                    .arg(entryLimit);
            }};
        // A Mac leaves a "._" file beside each on a memory stick, which Windows does not hide.
        if (const QFileInfo file = entry.nextFileInfo();
            !file.isDir() && !file.fileName().startsWith(u'.'))
            files << file.filePath();
    }
    if (files.isEmpty())
        return Failure{[] { return tr("There is no file in this folder."); }};
    files.sort();
    return files;
}

QString Collector::shortPath(const QString& path)
{
    return printable(QDir::cleanPath(QFileInfo(path).absoluteFilePath()).section(u'/', -2));
}

void Collector::add(const QStringList& paths)
{
    m_queue << paths;
    // Whoever was added or erased at another computer must be known before the files are.
    m_session.roster().folder().sync();
    if (!std::exchange(m_isBusy, true))
        m_session.dataFolder().whenIdle(this, [this] { readNext(); });
    emit progressed();
}

void Collector::cancel()
{
    m_queue.clear();
    emit progressed();
}

void Collector::readNext()
{
    m_isBusy = !m_queue.isEmpty();
    m_result = {m_isBusy ? m_queue.takeFirst() : QString()};
    emit progressed();
    if (!m_isBusy)
        return;
    const auto read = [self = QPointer(this), path = m_result.path]() -> std::function<void()> {
        const Expected<QStringList> files = filesAt(path);
        if (files && *files != QStringList{path}) {
            return [self, files] {
                if (self) {
                    self->m_queue = *files + self->m_queue;
                    self->readNext();
                }
            };
        }
        return [self, handIn = files ? LastpickFile::openHandIn(path) : files.failure()] {
            if (self)
                self->examine(handIn);
        };
    };
    m_session.dataFolder().run(Queue::OtherFiles, read);
}

void Collector::examine(const Expected<HandIn>& handIn)
{
    // Without the whole list, nobody could tell who has been erased.
    const std::optional<Failure> obstacle = m_session.roster().folder().readFailure();
    if (!handIn || obstacle) {
        finish(handIn ? obstacle : handIn.failure());
        return;
    }
    m_handIn = *handIn;
    Expected<std::optional<PlayerInfo>> candidate = knownSender();
    m_isKnownSender = !candidate || candidate->has_value();
    if (m_options.recipient.name)
        candidate = Classes(m_session.roster()).findPlayer(m_options.recipient);
    else if (!m_isKnownSender)
        candidate = namesake();
    if (!candidate) {
        finish(candidate.failure());
        return;
    }
    m_candidate = *candidate;
    if (m_candidate)
        m_work = std::make_unique<PlayerWork>(m_session.roster(), m_candidate->id);
    for (const HandInLog& log : std::as_const(m_handIn.logs))
        m_folders.emplace_back(m_session.dataFolder().folder(logFolderName(log.id)))->sync();
    m_session.dataFolder().whenIdle(this, [this] { store(); });
}

Expected<std::optional<PlayerInfo>> Collector::knownSender() const
{
    const Roster& roster = m_session.roster();
    bool isErased = false;
    for (const HandInLog& log : m_handIn.logs) {
        const QString ownerId = roster.index().logs().value(log.id, {.ownerId = log.id}).ownerId;
        if (log.share != Share::Alone)
            continue;
        if (const std::optional<PlayerInfo> owner = roster.info(ownerId))
            return owner;
        isErased = isErased || roster.index().isErased(ownerId);
    }
    if (!isErased)
        return std::optional<PlayerInfo>();
    return Failure{[name = printable(shownName(m_handIn.name))] {
        return tr("%1 was erased here.").arg(name);
    }};
}

std::optional<QString> Collector::className() const
{
    const Expected<ClassInfo> named = Classes(m_session.roster()).find(m_handIn.className);
    if (m_options.recipient.className || !named || named->id.isEmpty()
        || named->status != Status::Listed)
        return m_options.recipient.className;
    return named->name;
}

Expected<std::optional<PlayerInfo>> Collector::namesake() const
{
    Roster& roster = m_session.roster();
    // In a class, all work without a name would end up in one player.
    if (m_handIn.name.isEmpty() && roster.list() == QList{roster.playerOne()})
        return std::optional(roster.playerOne());
    const auto found =
        Classes(roster).findPlayer({m_handIn.name, className()}, {Status::Listed, Status::Removed});
    return !found && m_options.unsure == Unsure::Wait ? std::optional<PlayerInfo>() : found;
}

bool Collector::isSecondSender() const
{
    const auto isFromAnother = [](const PlayerWork::Part& part) {
        return part.log.source && part.log.partnerId.isEmpty();
    };
    return !m_handIn.name.isEmpty() && std::ranges::any_of(m_work->parts(), isFromAnother)
           && !overlaps(m_handIn.facts(), m_work->facts());
}

Expected<PlayerInfo> Collector::chooseOwner()
{
    using Kind = CollectResult::Kind;
    if (m_options.recipient.name && !m_candidate) {
        m_result.kind = Kind::NewPlayer;
        return Classes(m_session.roster()).findOrAddPlayer(m_options.recipient);
    }
    if (!m_candidate)
        return addOwner(Kind::NewPlayer);
    const bool isRemoved = m_candidate->status == Status::Removed;
    if (isRemoved && m_options.unsure == Unsure::AddPlayer) {
        return Failure{[name = printable(m_candidate->name)] {
            return tr("%1 was removed from the list. Bring them back first.").arg(name);
        }};
    }
    if (!m_isKnownSender && !m_options.recipient.name && (isRemoved || isSecondSender()))
        return addOwner(Kind::SecondSender);
    Facts all = m_work->facts();
    mergeWork(all, m_handIn.facts());
    m_result.kind = all == m_work->facts() ? Kind::NothingNew : Kind::Collected;
    if (m_candidate->status == Status::Unassigned)
        m_result.kind = Kind::Waiting;
    return *m_candidate;
}

Expected<PlayerInfo> Collector::addOwner(CollectResult::Kind kind)
{
    Roster& roster = m_session.roster();
    const std::optional<QString> name = className();
    QString classId = name ? Classes(roster).find(*name)->id : m_options.classId;
    if (m_candidate)
        classId = m_candidate->classId;
    const QString usualId = idOfPlayerMadeFor(m_handIn);
    const QString id =
        roster.info(usualId) || roster.index().isErased(usualId) ? randomId() : usualId;
    if (m_options.unsure == Unsure::Wait) {
        m_result.kind = CollectResult::Kind::Waiting;
        roster.set({{keys::classOf(id), classId}});
        return PlayerInfo{id, m_handIn.name, 0, classId, Status::Unassigned};
    }
    if (m_handIn.name.isEmpty())
        return Failure{[] { return tr("The work has no name on it."); }};
    m_result.kind = kind;
    const Expected<QList<PlayerInfo>> added = roster.add(QList<NewPlayer>{
        {m_candidate ? numberedName(m_handIn.name, classId, roster) : m_handIn.name,
         classId,
         {},
         id}});
    return added ? Expected<PlayerInfo>(added->first()) : added.failure();
}

void Collector::store()
{
    Roster& roster = m_session.roster();
    const RosterIndex before = roster.index();
    const Expected<PlayerInfo> owner = chooseOwner();
    if (!owner) {
        finish(owner.failure());
        return;
    }
    m_result.player = *owner;
    roster.prepareLog(owner->id);
    Edits labels;
    for (const HandInLog& log : std::as_const(m_handIn.logs))
        labels << labelsFor(log, before);
    if (!labels.isEmpty())
        roster.set(labels);
    // A player who stood for this sender alone has no use once --player has moved the work.
    if (const QString made = idOfPlayerMadeFor(m_handIn);
        m_options.recipient.name && made != owner->id && roster.info(made) && !roster.hasWork(made))
        roster.remove(made);
    addFacts();
    m_work = std::make_unique<PlayerWork>(roster, owner->id);
    m_session.dataFolder().whenIdle(this, [this] { noteHandedIn(); });
}

void Collector::addFacts()
{
    const Roster& roster = m_session.roster();
    for (qsizetype index = 0; index < m_folders.size(); ++index) {
        const WorkLog log = roster.index().logs().value(m_handIn.logs[index].id);
        Facts facts = m_folders[index]->facts();
        mergeWork(facts, m_handIn.logs[index].facts);
        const bool isErased = roster.index().isErased(log.ownerId) && log.partnerId.isEmpty();
        if (facts != m_folders[index]->facts() && !isErased)
            m_folders[index]->add({facts});
    }
}

Edits Collector::labelsFor(const HandInLog& log, const RosterIndex& before) const
{
    const QString& ownerId = m_result.player.id;
    const WorkLog known = before.logs().value(log.id);
    const bool isSecond = log.share == Share::SecondOfPair;
    const Section& ours = isSecond ? keys::partners : keys::owners;
    const QString holder = isSecond ? known.partnerId : known.ownerId;
    const bool isMoved = m_options.recipient.name && holder != ownerId;
    if (known.id.isEmpty() && (isMoved || !before.isErased(log.id))) {
        Edits edits{
            {ours(log.id), ownerId},
            {keys::sources(log.id), LogSource{m_handIn.name, shortPath(m_result.path)}.text()}};
        if (log.share != Share::Alone)
            edits.append({(isSecond ? keys::owners : keys::partners)(log.id), WorkLog::unknown});
        return edits;
    }
    // --player corrects where a file went, and never takes away what was played here.
    if (holder != WorkLog::unknown && !(isMoved && known.source))
        return {};
    return {{ours(log.id), ownerId}};
}

void Collector::noteHandedIn()
{
    const QDateTime now = m_session.dataFolder().now();
    const QDateTime time = m_handIn.written.isValid() ? std::min(m_handIn.written, now) : now;
    const Facts notes = WorkBoard(m_session).handInNotes(*m_work, m_handIn.facts(), time);
    const WorkLog log = m_session.roster().index().logs().value(m_handIn.logs.first().id);
    if (!notes.isEmpty() && log.belongsTo(m_result.player.id))
        m_folders.first()->add({notes});
    m_session.dataFolder().whenIdle(this, [this] { finish(); });
}

void Collector::finish(const std::optional<Failure>& refusal)
{
    if (refusal)
        m_result = {.path = m_result.path, .refusal = *refusal};
    m_handIn = {};
    m_candidate.reset();
    m_work.reset();
    m_folders.clear();
    emit collected(m_result);
    readNext();
}

} // namespace lastpick
