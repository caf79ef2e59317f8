// The command `stats`, and the lists that `players` and `classes` print.

#include "cli/cli.h"
#include "cli/terminal_session.h"
#include "learn/try_text.h"
#include "school/class_report.h"
#include "text/keys.h"
#include "text/play_text.h"
#include "text/rules_text.h"
#include "text/typed_text.h"

#include <QJsonArray>

namespace lastpick {
namespace {

/// Each game's wins, for a script.
QJsonObject winsJson(const Scores& scores)
{
    QJsonObject json;
    for (const GameKind kind : gameKinds) {
        const Tally tally = scores.tally({kind, std::nullopt});
        json.insert(keyOf(kind),
                    QJsonObject{{keyOf(Side::One), tally.won}, {keyOf(Side::Two), tally.lost}});
    }
    return json;
}

/// Every figure of every game and level, for a person.
QString statsText(const Scores& scores)
{
    //: Column titles. Keep them short: a terminal may be only 80 characters wide.
    QList<QStringList> lines{{"", Cli::tr("Played"), Cli::tr("Won"), Cli::tr("Lost"),
                              Cli::tr("Won %"), Cli::tr("No help"), Cli::tr("Streak"),
                              Cli::tr("Best"), Cli::tr("Given up"), Cli::tr("Kept")}};
    for (const Scope scope : allScopes()) {
        const QString game = scope.kind ? RulesText::gameName(*scope.kind) : Cli::tr("Total");
        const QString title = scope.level ? "  " + RulesText::levelName(*scope.level) : game;
        lines.append(QStringList{title} + PlayText::figures(scores.tally(scope)));
    }
    return QStringList{inColumns(lines, Alignment::Right), "",
                       Cli::tr("No help: wins without Undo, a hint or the secret."),
                       Cli::tr("Kept: the share of winnable turns on which you kept the win.")}
        .join(u'\n');
}

/// A time for a script, or null.
QJsonValue timeJson(const std::optional<QDateTime>& time)
{
    return time ? QJsonValue(time->toUTC().toString(Qt::ISODate)) : QJsonValue();
}

/// Where a pupil is stuck, for a script.
QJsonArray stuckJson(const PupilReport& pupil)
{
    QJsonArray all;
    for (const LessonReport& report : pupil.stuck()) {
        const auto& [missed, of, rule] = report.struggle;
        all << QJsonObject{{"lesson", QString::fromStdString(report.lesson.key)},
                           {"missed", missed},
                           {"of", of},
                           {"rule", rule ? QJsonValue(keyOf(*rule)) : QJsonValue()}};
    }
    return all;
}

/// A pupil's wins, lessons and set work, for a script.
QJsonObject pupilJson(const PupilReport& pupil)
{
    QJsonArray lessons;
    for (const std::string& key : pupil.passed().lessons)
        lessons << QString::fromStdString(key);
    QJsonArray work;
    for (const WorkReport& report : pupil.setWork) {
        work << QJsonObject{{"title", report.work.title},
                            {"done", report.done},
                            {"of", report.work.tasks.size()},
                            {"handed_in", timeJson(report.handedIn)}};
    }
    QJsonObject json = winsJson(scoresFrom(pupil.work->facts()));
    json.insert("name", pupil.player.name);
    json.insert("class", pupil.className.isEmpty() ? QJsonValue() : pupil.className);
    json.insert("lessons", lessons);
    json.insert("seen", timeJson(pupil.seen));
    json.insert("stuck", stuckJson(pupil));
    json.insert("work", work);
    if (const std::optional<Failure>& failure = pupil.failure)
        json.insert("error", failure->message());
    return json;
}

/// Each pupil's totals, and below them who is stuck, for a person.
QString pupilsText(const QList<PupilReport>& pupils)
{
    QList<QStringList> lines{ClassReport::headings()};
    QStringList stuck;
    for (const PupilReport& pupil : pupils) {
        QStringList& cells = lines.emplace_back();
        for (const CsvCell& cell : ClassReport::totalsOf(pupil)) {
            const int* number = std::get_if<int>(&cell);
            cells << (number ? QLocale().toString(*number) : printable(std::get<QString>(cell)));
        }
        cells.first() = shownName(cells.first());
        if (!pupil.className.isEmpty())
            cells.first() += " (" + printable(pupil.className) + u')';
        for (const LessonReport& lesson : pupil.stuck()) {
            const QString partner = printable(lesson.partner.value_or(QString()));
            stuck << TryText::stuck(cells.first() + (partner.isEmpty() ? "" : " + " + partner),
                                    lesson.lesson.fullTitle(), lesson.struggle);
        }
    }
    return (QStringList{inColumns(lines, Alignment::Right)} + stuck).join(u'\n');
}

} // namespace

CommandResult Cli::stats(const Request& request, Console& console)
{
    if (!request.operands.isEmpty())
        return badInput(tr("stats takes no code or file."));
    TerminalSession session(request.options, Mode::ReadOnly);
    // A script would take figures for the truth, so there are none unless they are whole.
    if (const std::optional<Failure> failure = session.readPlayer(request.options.player))
        return *failure;
    const Scores& scores = session.player().scoreboard().scores();
    if (request.wantsJson())
        console.printJson(winsJson(scores));
    else
        console.print(statsText(scores));
    return ExitStatus::Success;
}

CommandResult Cli::listPlayers(const Request& request, Session& session, Console& console)
{
    const std::optional<QString>& className = request.options.player.className;
    const Expected<ClassInfo> named = Classes(session.roster()).find(className.value_or(""));
    if (!named)
        return named.failure();
    QList<PlayerInfo> listed = session.roster().list(named->status);
    listed.removeIf([&](const PlayerInfo& each) { return className && each.classId != named->id; });
    ClassReport report(session, listed);
    session.flush();
    if (request.wantsJson()) {
        QJsonArray json;
        std::ranges::transform(report.pupils(), std::back_inserter(json), pupilJson);
        console.printJson({{"players", json}});
    } else if (request.flags.isSet("csv")) {
        console.write(report.lessonsCsv());
    } else {
        console.print(pupilsText(report.pupils()));
    }
    ExitStatus status = ExitStatus::Success;
    for (const PupilReport& pupil : report.pupils()) {
        if (const std::optional<Failure>& failure = pupil.failure)
            status = Console::printFailure(*failure);
    }
    return status;
}

CommandResult Cli::listClasses(const Request& request, Session& session, Console& console)
{
    const Classes all(session.roster());
    QJsonArray json;
    QList<QStringList> lines{{tr("Class"), tr("Pupils"), QString()}};
    for (const ClassInfo& each : all.list() + all.list(Status::Archived)) {
        const qsizetype pupils = all.pupils(each.id).size();
        const bool isArchived = each.status == Status::Archived;
        json << QJsonObject{{"name", each.name}, {"pupils", pupils}, {"archived", isArchived}};
        lines.append({printable(each.name), QLocale().toString(pupils),
                      isArchived ? tr("archived") : QString()});
    }
    if (request.wantsJson())
        console.printJson({{"classes", json}});
    else
        console.print(inColumns(lines, Alignment::Right));
    return ExitStatus::Success;
}

} // namespace lastpick
