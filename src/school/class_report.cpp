#include "school/class_report.h"

#include "lab/chart.h"

namespace lastpick {
namespace {

/// A time as spreadsheets read it in every country.
QString csvTime(const std::optional<QDateTime>& time)
{
    return time ? time->toLocalTime().toString(u"yyyy-MM-dd HH:mm") : QString();
}

} // namespace

ClassReport::ClassReport(Session& session, const QList<PlayerInfo>& players)
    : m_session(session), m_pupils(players.size())
{
    for (int row = 0; row < players.size(); ++row) {
        const auto markStale = [this, row] {
            m_staleRows << row;
            emit changed();
        };
        connect(&m_work.emplace_back(session.roster(), players[row].id), &PlayerWork::changed, this,
                markStale);
        connect(&session.roster(), &Roster::changed, this, markStale);
        m_staleRows << row;
    }
}

QString ClassReport::unreadableText()
{
    //: In place of a player's figures. Keep it short.
    return tr("Cannot be read");
}

QStringList ClassReport::headings()
{
    //: A column of the class table. Use Spieler, Joueur, Jugador or 玩家: a class list is known
    //: as ours by that word.
    const QString player = tr("Player");
    return {player, tr("Games"), tr("Wins without help"), tr("Lessons passed"),
            tr("Challenges won")};
}

const QList<PupilReport>& ClassReport::pupils()
{
    for (const int row : std::exchange(m_staleRows, {}))
        m_pupils[row] = PupilReport::of(m_work.at(row), m_session);
    return m_pupils;
}

QList<Lesson> ClassReport::pileCharts()
{
    std::map<std::string, Lesson> byKey;
    for (const PupilReport& pupil : pupils()) {
        for (const LessonReport& report : pupil.begun) {
            if (report.lesson.isPileChart())
                byKey.emplace(report.lesson.key, report.lesson);
        }
    }
    QList<Lesson> charts;
    for (const auto& [key, chart] : byKey)
        charts << chart;
    return byKey.empty() ? QList{Lesson::chart({.takes = goodTakeSets().front()})} : charts;
}

CsvRow ClassReport::totalsOf(const PupilReport& pupil)
{
    if (!pupil.isWhole())
        return {pupil.player.name, unreadableText(), QString(), QString(), QString()};
    const Tally total = scoresFrom(pupil.work->facts()).tally({});
    const LessonSummary lessons = pupil.passed();
    return {pupil.player.name, total.played(), total.wonWithoutHelp, lessons.passed,
            static_cast<int>(lessons.challengesWon.size())};
}

QByteArray ClassReport::lessonsCsv(QChar separator)
{
    QList<Lesson> lessons = courseLessons();
    for (const PupilReport& pupil : pupils()) {
        for (const WorkReport& report : pupil.setWork) {
            std::ranges::copy_if(report.work.tasks, std::back_inserter(lessons), [&](auto& task) {
                return task.type == Lesson::Type::SingleGame && !lessons.contains(task);
            });
        }
    }
    lessons << pileCharts();
    QStringList titles = headings() << tr("Last seen");
    for (const Lesson& lesson : std::as_const(lessons))
        titles << lesson.fullTitle();
    titles << tr("Class");
    std::vector<CsvRow> rows{CsvRow(titles.begin(), titles.end())};
    for (const PupilReport& pupil : pupils()) {
        CsvRow& row = rows.emplace_back(totalsOf(pupil));
        row.emplace_back(csvTime(pupil.isWhole() ? pupil.seen : std::nullopt));
        for (const Lesson& lesson : std::as_const(lessons))
            row.emplace_back(pupil.isWhole() ? pupil.on(lesson).summary() : QString());
        row.emplace_back(pupil.className);
    }
    return toCsv(rows, separator);
}

QByteArray ClassReport::marksCsv(const SetWork& work, QChar separator)
{
    const bool hasIds = std::ranges::any_of(
        pupils(), [this](const PupilReport& pupil) { return !schoolIdOf(pupil).isEmpty(); });
    //: "Done" and "Out of" are the two numbers of "3 of 4".
    std::vector<CsvRow> rows{{tr("Class"), tr("Name"), tr("ID"), tr("Begun"), tr("Handed in"),
                              tr("Done"), tr("Out of")}};
    for (const PupilReport& pupil : pupils()) {
        const WorkReport report = pupil.on(work);
        rows.push_back({pupil.className, pupil.player.name, schoolIdOf(pupil),
                        pupil.hasBegun(work.tasks) ? tr("yes") : tr("no"), csvTime(report.handedIn),
                        pupil.isWhole() ? CsvCell(report.done) : CsvCell(unreadableText()),
                        static_cast<int>(work.tasks.size())});
    }
    for (CsvRow& row : rows) {
        if (!hasIds)
            row.erase(row.begin() + 2);
    }
    return toCsv(rows, separator);
}

QString ClassReport::schoolIdOf(const PupilReport& pupil) const
{
    const Roster& roster = m_session.roster();
    QString id;
    for (const QString& entry : roster.index().entriesOf(pupil.player.id))
        id = std::max(id, valueOf(roster.folder().facts(), keys::schoolIds(entry)));
    return id;
}

} // namespace lastpick
