#include "school/pupil_report.h"

#include "lab/chart.h"
#include "learn/progress.h"
#include "text/rules_text.h"

namespace lastpick {
namespace {

/// The charts of piles at which a player has done anything.
QList<Lesson> pileChartsIn(const PlayerWork& work)
{
    QStringList names;
    for (const NamedFact& mark : work.under(keys::chart()))
        names << "lab-" + mark.name;
    for (const Section& section : {keys::passed, keys::passedInPair, keys::tries, keys::revealed}) {
        for (const NamedFact& fact : work.under(section()))
            names << fact.name;
    }
    for (QString& name : names)
        name = name.section(u'/', 0, 0);
    names.removeDuplicates();
    QList<Lesson> charts;
    for (const QString& name : std::as_const(names)) {
        if (const std::optional<Rules> rules = rulesOfLabKey(name))
            charts << Lesson::chart(*rules);
    }
    return charts;
}

/// The id of the other player, if a pair passed a lesson or, until then, last worked at it.
std::optional<QString> partnerIn(const QString& lesson, const PlayerWork& work,
                                 const Roster& roster)
{
    if (!work.value(keys::passed(lesson)).isEmpty())
        return work.partnerBehind(keys::passed(lesson));
    // Version 2.0 gave each of a pair a copy of the pass, with the ids of both.
    for (const QString& id :
         work.value(keys::passedInPair(lesson)).split(u' ', Qt::SkipEmptyParts)) {
        if (roster.index().mainId(id) != roster.index().mainId(work.playerId()))
            return id;
    }
    const QList<NamedFact> tries = work.under(keys::tries(lesson));
    return work.partnerBehind(tries.isEmpty() ? keys::stars(lesson)
                                              : keys::tries(lesson, tries.last().name));
}

/// Whether there is work that is no try: stars, a game under way, or marks on a chart.
bool hasOpened(const QString& lesson, const PlayerWork& work)
{
    const auto isOfLesson = [&](const NamedFact& step) { return step.name.startsWith(lesson); };
    return !work.value(keys::stars(lesson)).isEmpty()
           || !work.value(keys::challenges(lesson)).isEmpty()
           || std::ranges::any_of(work.under(keys::steps()), isOfLesson);
}

/// How a player stands with a lesson.
LessonReport reportOn(const Lesson& lesson, PlayerWork& work, const Roster& roster)
{
    const Progress progress(work);
    const QString key = QString::fromStdString(lesson.key);
    LessonReport report{.lesson = lesson, .wasRevealed = progress.wasRevealed(lesson.key)};
    if (const std::optional<QString> id = partnerIn(key, work, roster)) {
        const std::optional<PlayerInfo> partner = roster.info(*id);
        report.partner = partner ? shownName(partner->name) : QString();
    }
    if (progress.isDone(lesson.key)) {
        report.status = LessonStatus::Passed;
        report.hasChallengeStar = progress.isDone(lesson.key + "-star");
        return report;
    }
    const std::vector<Try> tries = triesAt(lesson, progress);
    if (!report.partner && !tries.empty() && tries.back().wasShared)
        report.partner = QString();
    report.stars = progress.starsIn(lesson);
    if (const std::optional<Struggle> struggle = struggleIn(tries, lesson)) {
        report.status = LessonStatus::Stuck;
        report.struggle = *struggle;
    } else if (!tries.empty() || report.wasRevealed || hasOpened(key, work)) {
        report.status = LessonStatus::AtWork;
    }
    return report;
}

} // namespace

QString LessonReport::summary() const
{
    //: How a pupil stands with a lesson.
    const std::array words{tr("stuck"), tr("at work"), tr("not begun"), tr("passed")};
    QString text = words.at(static_cast<std::size_t>(status));
    if (partner) {
        //: %1 is "passed", "stuck" or "at work", and %2 another pupil.
        text = partner->isEmpty() ? tr("%1, in a pair").arg(text)
                                  : tr("%1, with %2").arg(text, *partner);
    }
    //: %1 is "passed", "stuck" or "at work". Reveal is the button that shows a chart's answers.
    return wasRevealed ? tr("%1, after Reveal").arg(text) : text;
}

PupilReport PupilReport::of(PlayerWork& work, Session& session)
{
    Roster& roster = session.roster();
    const PlayerInfo player = roster.info(work.playerId()).value_or(PlayerInfo{});
    PupilReport pupil{.work = &work,
                      .player = player,
                      .className = Classes(roster).info(player.classId).name,
                      .isLoaded = work.isLoaded(),
                      .failure = work.failure(),
                      .seen = work.lastSeen(),
                      .setWork = WorkBoard(session).reportsOn(work)};
    const QList<Lesson> charts = pileChartsIn(work);
    QList<Lesson> lessons = courseLessons();
    for (const WorkReport& report : std::as_const(pupil.setWork))
        lessons << report.work.tasks;
    for (const Lesson& lesson : lessons + charts) {
        if (std::ranges::count(pupil.begun, lesson, &LessonReport::lesson) > 0)
            continue;
        LessonReport report = reportOn(lesson, work, roster);
        if (report.status == LessonStatus::NotBegun && charts.contains(lesson))
            report.status = LessonStatus::AtWork;
        if (report.status != LessonStatus::NotBegun)
            pupil.begun << report;
    }
    return pupil;
}

LessonReport PupilReport::on(const Lesson& lesson) const
{
    const auto report = std::ranges::find(begun, lesson, &LessonReport::lesson);
    return report == begun.end() ? LessonReport{lesson} : *report;
}

WorkReport PupilReport::on(const SetWork& piece) const
{
    const auto report = std::ranges::find(setWork, piece.id(),
                                          [](const WorkReport& each) { return each.work.id(); });
    return report == setWork.end() ? WorkReport{piece} : *report;
}

bool PupilReport::hasBegun(const QList<Lesson>& lessons) const
{
    return std::ranges::any_of(
        begun, [&](const LessonReport& report) { return lessons.contains(report.lesson); });
}

bool PupilReport::isStuckIn(const QList<Lesson>& lessons) const
{
    return std::ranges::any_of(
        stuck(), [&](const LessonReport& report) { return lessons.contains(report.lesson); });
}

QList<LessonReport> PupilReport::stuck() const
{
    QList<LessonReport> reports = begun;
    reports.removeIf([](const LessonReport& each) { return each.status != LessonStatus::Stuck; });
    return reports;
}

LessonSummary PupilReport::passed() const
{
    return summaryOf(Progress(*work).doneKeys());
}

QList<Lesson> courseLessons()
{
    QList<Lesson> lessons;
    for (const Lesson& lesson : allLessons()) {
        if (lesson.type == Lesson::Type::Challenge && hasOneChart(lesson.game()))
            lessons << Lesson::chart(lesson.position.rules);
        lessons << lesson;
    }
    return lessons;
}

QList<Lesson> usualTasks()
{
    QList<Lesson> tasks = courseLessons();
    for (const TakeSet& takes : goodTakeSets())
        tasks << Lesson::chart({.takes = takes});
    return tasks;
}

std::vector<Try> triesAt(const Lesson& lesson, const Progress& progress)
{
    std::vector<Try> tries = progress.tries(lesson.key);
    std::erase_if(
        tries, [&](const Try& each) { return each.decision.position.rules.kind != lesson.game(); });
    return tries;
}

} // namespace lastpick
