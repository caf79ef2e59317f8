#include "school/pupil_report.h"

#include "lab/chart.h"
#include "learn/lesson.h"

#include <algorithm>
#include <array>
#include <map>

namespace lastpick {
namespace {

/// The time of the latest fact. Migrated ones have stamps from 1 up, and some have none of a clock.
std::optional<QDateTime> lastSeenIn(const Facts& facts)
{
    constexpr qint64 year2001 = 1'000'000'000'000;
    constexpr qint64 year2286 = 10 * year2001;
    qint64 latest = 0;
    for (const auto& [key, fact] : facts.asKeyValueRange()) {
        // Set work chooses the Lab's rules for anybody whose window is open.
        if (fact.stamp < year2286 && !fact.value.isEmpty() && !key.startsWith("choices/"))
            latest = std::max(latest, fact.stamp);
    }
    if (latest < year2001)
        return std::nullopt;
    return QDateTime::fromMSecsSinceEpoch(latest).toUTC();
}

/// The Lab's subjects of which some facts speak.
QList<Lesson> labSubjectsIn(const Facts& facts)
{
    QList<Lesson> subjects;
    for (const char* prefix :
         {"chart-", "lessons/lab-", "shared/lab-", "tries/lab-", "revealed/lab-"}) {
        for (const NamedFact& fact : factsUnder(facts, prefix)) {
            const std::optional<Rules> rules =
                rulesOfLabKey("lab-" + fact.name.section(u'/', 0, 0));
            if (rules && !subjects.contains(Lesson::chart(*rules)))
                subjects << Lesson::chart(*rules);
        }
    }
    return subjects;
}

/// Whether there is work that is no try yet: a warm-up, marks on a chart, or a game under way.
bool hasPrepared(const Lesson& subject, const Facts& facts)
{
    const QString key = QString::fromStdString(subject.key);
    return subject.isPileChart() || !factsUnder(facts, "steps/" + key).isEmpty()
           || facts.contains("stars/" + key) || !facts.value("challenges/" + key).value.isEmpty();
}

/// How the owner of a folder stands with a subject.
SubjectReport reportOn(const Lesson& subject, const Progress& progress)
{
    SubjectReport report{.subject = subject, .wasRevealed = progress.wasRevealed(subject.key)};
    if (progress.isDone(subject.key)) {
        report.headway = Headway::Passed;
        report.hasStar = progress.isDone(subject.key + "-star");
        report.isShared = !progress.pairBehind(subject.key).isEmpty();
        return report;
    }
    const std::vector<Try> tries = triesAt(subject, progress);
    if (const std::optional<Struggle> struggle = struggleIn(tries, subject)) {
        report.headway = Headway::Stuck;
        report.struggle = *struggle;
    } else if (!tries.empty() || report.wasRevealed
               || hasPrepared(subject, progress.folder().facts())) {
        report.headway = Headway::AtWork;
    }
    report.isShared = !tries.empty() && tries.back().wasShared;
    return report;
}

} // namespace

QList<Lesson> lessonsOutsideLab(const std::optional<SetWork>& work)
{
    QList<Lesson> lessons;
    for (const Lesson& lesson : allLessons()) {
        if (lesson.type == Lesson::Type::Challenge && !isFrontGame(lesson.game()))
            lessons << Lesson::chart(lesson.position.rules);
        lessons << lesson;
    }
    for (const Lesson& task : work.value_or(SetWork{}).tasks) {
        if (task.type == Lesson::Type::SingleGame)
            lessons << task;
    }
    return lessons;
}

QString SubjectReport::summary() const
{
    //: How a pupil stands with a lesson.
    const std::array words{tr("stuck"), tr("at work"), tr("not begun"), tr("passed")};
    QString text = words.at(static_cast<std::size_t>(headway));
    if (isShared)
        //: %1 is "passed", "stuck" or "at work".
        text = tr("%1, in a pair").arg(text);
    //: %1 is "passed", "stuck" or "at work". Reveal is the button that shows a chart's answers.
    return wasRevealed ? tr("%1, after Reveal").arg(text) : text;
}

PupilReport PupilReport::of(Session& session, const PlayerInfo& player,
                            const QList<Lesson>& outsideLab)
{
    DataFolder& folder = session.disk().folder(playerFolder(player.id));
    const Progress progress(folder);
    PupilReport pupil{player, folder.reading(), lastSeenIn(folder.facts())};
    for (const Lesson& subject : outsideLab + labSubjectsIn(folder.facts())) {
        const SubjectReport report = reportOn(subject, progress);
        if (report.headway != Headway::NotBegun)
            pupil.begun << report;
    }
    return pupil;
}

SubjectReport PupilReport::on(const Lesson& subject) const
{
    const auto report = std::ranges::find(begun, subject, &SubjectReport::subject);
    return report == begun.end() ? SubjectReport{subject} : *report;
}

QList<SubjectReport> PupilReport::stuck() const
{
    QList<SubjectReport> reports = begun;
    reports.removeIf([](const SubjectReport& each) { return each.headway != Headway::Stuck; });
    return reports;
}

QList<Lesson> labSubjectsOf(const QList<PupilReport>& pupils)
{
    std::map<std::string, Lesson> byKey;
    for (const PupilReport& pupil : pupils) {
        for (const SubjectReport& report : pupil.begun) {
            if (report.subject.isPileChart())
                byKey.emplace(report.subject.key, report.subject);
        }
    }
    QList<Lesson> subjects;
    for (const auto& [key, subject] : byKey)
        subjects << subject;
    return byKey.empty() ? QList{Lesson::chart({.takes = goodTakeSets().front()})} : subjects;
}

std::vector<Try> triesAt(const Lesson& subject, const Progress& progress)
{
    std::vector<Try> tries = progress.tries(subject.key);
    std::erase_if(tries, [&](const Try& each) {
        return each.decision.position.rules.kind != subject.position.rules.kind;
    });
    return tries;
}

} // namespace lastpick
