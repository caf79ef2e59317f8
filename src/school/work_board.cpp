#include "school/work_board.h"

#include "learn/progress.h"

#include <QJsonDocument>

namespace lastpick {
namespace {

/// The name under which version 2.0 kept its one piece of work, in the list or a computer's folder.
constexpr QLatin1String formatTwoName("set");

/// The value that stores some work.
QString workText(const SetWork& work)
{
    return QString::fromUtf8(QJsonDocument(work.toJson()).toJson(QJsonDocument::Compact));
}

/// The work in some facts, each piece once. What cannot be read is left out.
QList<SetWork> workIn(const QList<NamedFact>& facts)
{
    QList<SetWork> all;
    for (const NamedFact& fact : facts) {
        const Expected<SetWork> work =
            SetWork::fromJson(QJsonDocument::fromJson(fact.value.toUtf8()).object());
        if (work && std::ranges::count(all, work->id(), &SetWork::id) == 0)
            all << *work;
    }
    return all;
}

} // namespace

QList<SetWork> WorkBoard::ofClass(const QString& classId) const
{
    QList<SetWork> all = workIn(factsOfClass(classId));
    for (SetWork& work : all)
        work.className = Classes(m_session.roster()).info(classId).name;
    return all;
}

QList<WorkReport> WorkBoard::reportsOn(PlayerWork& player) const
{
    const PlayerInfo info = m_session.roster().info(player.playerId()).value_or(PlayerInfo{});
    QList<WorkReport> reports;
    for (const SetWork& work : workIn(factsOfClass(info.classId) + player.under(keys::setWork()))) {
        WorkReport& report = reports.emplace_back(WorkReport{work});
        for (const Lesson& task : work.tasks)
            report.done += Progress(player).isDone(task.rewardKey()) ? 1 : 0;
        // A note's name is the number of tasks that were done by then.
        int most = -1;
        for (const NamedFact& note : player.under(keys::handedIn(work.id()))) {
            if (std::exchange(most, std::max(most, note.name.toInt())) < most)
                report.handedIn = QDateTime::fromString(note.value, Qt::ISODate);
        }
    }
    return reports;
}

Reveal WorkBoard::reveal() const
{
    const auto forbids = [](const WorkReport& report) {
        return report.work.reveal == Reveal::Off && !report.isComplete();
    };
    return std::ranges::any_of(reportsOn(m_session.player().work()), forbids) ? Reveal::Off
                                                                              : Reveal::On;
}

Facts WorkBoard::handInNotes(PlayerWork& player, const Facts& handIn, const QDateTime& time) const
{
    const bool namesItsWork = !factsUnder(handIn, keys::setWork()).isEmpty();
    Facts notes;
    for (const WorkReport& report : reportsOn(player)) {
        const QString id = report.work.id();
        const Key key = keys::handedIn(id, QString::number(report.done));
        const bool isMeant =
            namesItsWork ? handIn.contains(keys::setWork(id).path) : report.done > 0;
        // The lowest stamp, since collecting is no sign that the player has been here.
        if (isMeant && player.value(key).isEmpty())
            notes.insert(key.path, {1, time.toUTC().toString(Qt::ISODate)});
    }
    return notes;
}

void WorkBoard::set(SetWork work, const QString& classId)
{
    work.className.clear();
    const QString name = hashId(work.id() + classId);
    m_session.roster().set({{keys::setWork(name), workText(work)}, {keys::classOf(name), classId}});
}

void WorkBoard::withdraw(const SetWork& work, const QString& classId)
{
    for (const NamedFact& fact : factsOfClass(classId)) {
        if (const QList<SetWork> stored = workIn({fact});
            stored.isEmpty() || stored.first().id() != work.id())
            continue;
        const Facts blank{{keys::setWork(fact.name).path, {fact.stamp + 1}}};
        m_session.roster().folder().add({blank});
    }
}

void WorkBoard::open(const SetWork& work)
{
    m_session.player().work().set(keys::setWork(work.id()), workText(work));
}

std::optional<Rules> WorkBoard::takeLabRules()
{
    PlayerWork& player = m_session.player().work();
    const QList<WorkReport> reports = reportsOn(player);
    const Key adopted = keys::choices("work");
    const SetWork newest = reports.isEmpty() ? SetWork{} : reports.last().work;
    const std::optional<Rules> rules = newest.labRules();
    if (!rules || !player.isLoaded() || player.value(adopted) == newest.id())
        return std::nullopt;
    player.set(adopted, newest.id());
    return rules;
}

QList<NamedFact> WorkBoard::factsOfClass(const QString& classId) const
{
    const Roster& roster = m_session.roster();
    Facts facts = roster.folder().facts();
    const QString oldPath = keys::setWork(formatTwoName).path;
    merge(facts, {{oldPath, m_session.computerFolder().facts().value(oldPath)}});
    QList<NamedFact> found = factsUnder(facts, keys::setWork());
    found.removeIf([&](const NamedFact& fact) {
        return roster.index().mainId(valueOf(facts, keys::classOf(fact.name))) != classId;
    });
    return found;
}

} // namespace lastpick
