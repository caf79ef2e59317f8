#include "cli/players_command.h"

#include "cli/class_list_input.h"
#include "cli/stats_command.h"
#include "learn/progress.h"
#include "learn/try_text.h"
#include "school/class_report.h"
#include "text/rules_text.h"
#include "text/typed_text.h"

#include <QJsonArray>

namespace lastpick {
namespace {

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

/// How far a pupil is with each piece of set work, for a script.
QJsonArray workJson(const PupilReport& pupil)
{
    QJsonArray all;
    for (const WorkReport& report : pupil.setWork) {
        all << QJsonObject{{"title", report.work.title},
                           {"done", report.done},
                           {"of", report.work.tasks.size()},
                           {"handed_in", timeJson(report.handedIn)}};
    }
    return all;
}

/// Every player's wins, lessons and set work, for a script.
QJsonObject playersJson(ClassReport& report, Roster& roster)
{
    QJsonArray players;
    for (int row = 0; const PupilReport& pupil : report.pupils()) {
        PlayerWork& work = report.workOf(row++);
        QJsonArray lessons;
        for (const std::string& key : summaryOf(Progress(work).doneKeys()).lessons)
            lessons << QString::fromStdString(key);
        const QString className = Classes(roster).info(pupil.player.classId).name;
        QJsonObject json = StatsCommand::toJson(scoresFrom(work.facts()));
        json.insert("name", pupil.player.name);
        json.insert("class", className.isEmpty() ? QJsonValue() : className);
        json.insert("lessons", lessons);
        json.insert("seen", timeJson(pupil.seen));
        json.insert("stuck", stuckJson(pupil));
        json.insert("work", workJson(pupil));
        if (const std::optional<Failure>& failure = pupil.failure)
            json.insert("error", failure->message());
        players << json;
    }
    return {{"players", players}};
}

} // namespace

ExitStatus PlayersCommand::run(const Request& request, Console& console)
{
    if (const std::optional<Failure> misuse = misuseIn(request))
        return Console::refuse(*misuse);
    const bool isLook = request.operands.isEmpty();
    TerminalSession session(request.options, isLook ? Mode::ReadOnly : Mode::Terminal);
    // A damaged list must not keep the names from being added again.
    const bool mends = QStringList{"add", "accept"}.contains(request.operands.value(0));
    if (const std::optional<Failure> unreadable = session.unreadableList();
        unreadable && !(mends && session.roster().folder().reading() == Trouble::Damaged))
        return Console::refuse(*unreadable);
    if (isLook)
        return list(request, session, console);
    const Expected<QString> news = change(request, session, console);
    if (!news)
        return Console::refuse(news.failure());
    const bool isErasing = request.operands.first() == u"erase";
    if (!session.saveAndTell()
        || (isErasing && !session.roster().folder().lastSync().undeleted.isEmpty()))
        return ExitStatus::Inaccessible;
    if (request.format != OutputFormat::Text)
        return list(request, session, console);
    console.print(*news);
    return ExitStatus::Success;
}

ExitStatus PlayersCommand::list(const Request& request, Session& session, Console& console)
{
    Roster& roster = session.roster();
    const std::optional<QString>& className = request.options.player.className;
    const Expected<ClassInfo> place = Classes(roster).find(className.value_or(QString()));
    if (!place)
        return Console::refuse(place.failure());
    QList<PlayerInfo> players = roster.list(place->status);
    players.removeIf(
        [&](const PlayerInfo& each) { return className && each.classId != place->id; });
    ClassReport report(session, players);
    session.flush();
    if (request.format == OutputFormat::Json)
        console.printJson(playersJson(report, roster));
    else if (request.format == OutputFormat::Csv)
        console.write(report.lessonsCsv());
    else
        console.print(toText(report, roster));
    ExitStatus status = ExitStatus::Success;
    for (const PupilReport& pupil : report.pupils()) {
        if (const std::optional<Failure>& failure = pupil.failure)
            status = Console::refuse(*failure);
    }
    return status;
}

Expected<QString> PlayersCommand::change(const Request& request, TerminalSession& session,
                                         Console& console)
{
    const QString& verb = request.operands.first();
    if (verb == u"add")
        return add(request, session, console);
    if (verb == u"accept")
        return acceptLoss(session);
    if (verb != u"undo") {
        return changePlayer(
            verb, {request.operands.mid(1).join(u' '), request.options.player.className}, session);
    }
    const QStringList ids = session.roster().lastAdded();
    if (const std::optional<Failure> failure = session.roster().erase(ids))
        return *failure;
    return tr("Took back %n player(s).", nullptr, static_cast<int>(ids.size()));
}

Expected<QString> PlayersCommand::changePlayer(const QString& verb, const PlayerChoice& choice,
                                               TerminalSession& session)
{
    Roster& roster = session.roster();
    // Of two who share a name, the removed one is meant, so that no pupil is erased by mistake.
    const Expected<std::optional<PlayerInfo>> removed =
        verb == u"remove" ? std::optional<PlayerInfo>()
                          : Classes(roster).findPlayer(choice, Status::Removed);
    if (!removed)
        return removed.failure();
    const Expected<PlayerInfo> player =
        removed->has_value() ? removed->value_or(PlayerInfo{}) : session.findPlayer(choice);
    if (!player)
        return player.failure();
    const auto answer = [&](const std::optional<Failure>& failure, const QString& sentence) {
        return failure ? Expected<QString>(*failure) : sentence.arg(printable(player->name));
    };
    if (verb == u"restore")
        return answer(roster.restore(player->id), tr("%1 is back."));
    if (verb == u"erase")
        return answer(roster.erase({player->id}), tr("%1 was erased."));
    roster.remove(player->id);
    return answer({}, tr("%1 was removed."));
}

Expected<QString> PlayersCommand::add(const Request& request, Session& session, Console& console)
{
    const QString name = request.operands.mid(1).join(u' ');
    const QString className = request.options.player.className.value_or(QString());
    const Expected<std::vector<ClassList::Entry>> entries =
        name == u"-" ? ClassListInput::read(request.columns, className, session.roster(), console)
                     : std::vector<ClassList::Entry>{{.name = name, .className = className}};
    const Expected<QList<PlayerInfo>> players =
        entries ? ClassList::add(*entries, session.roster()) : entries.failure();
    if (!players)
        return players.failure();
    QStringList lines;
    for (const PlayerInfo& player : *players)
        lines << printable(player.name);
    // No guess knows a heading in every language.
    if (lines.size() > 1) {
        Console::warn(tr("The first name added is “%1”. If that is no pupil, “players undo” takes "
                         "the list back.")
                          .arg(lines.first()));
    }
    lines << tr("Added %n player(s).", nullptr, static_cast<int>(players->size()));
    return lines.join(u'\n');
}

QString PlayersCommand::acceptLoss(Session& session)
{
    const ClassReport everyone(session, session.roster().list());
    session.flush();
    int count = 0;
    for (const auto& [name, folder] : session.dataFolder().folders()) {
        count += static_cast<int>(folder->lastSync().damagedRecords.size());
        folder->acceptLoss();
    }
    return tr("Accepted the loss of %n damaged record(s).", nullptr, count);
}

std::optional<Failure> PlayersCommand::misuseIn(const Request& request)
{
    const QString verb = request.operands.value(0);
    const bool isWellFormed = request.operands.size() > 1
                                  ? QStringList{"add", "remove", "restore", "erase"}.contains(verb)
                                  : QStringList{"undo", "accept"}.contains(verb);
    if (!request.operands.isEmpty() && !isWellFormed) {
        return Failure{[] {
            return tr("After players comes nothing, add NAME, add - for a class list, undo, "
                      "remove NAME, restore NAME, erase NAME or accept.");
        }};
    }
    if (request.columns && request.code() != u"add -")
        return Failure{[] { return tr("--columns goes with players add -."); }};
    return std::nullopt;
}

QString PlayersCommand::toText(ClassReport& report, Roster& roster)
{
    QList<QStringList> lines{ClassReport::headings()};
    QStringList stuck;
    for (int row = 0; const PupilReport& pupil : report.pupils()) {
        QStringList& cells = lines.emplace_back();
        for (const CsvCell& cell : report.totalsOf(row++)) {
            const int* number = std::get_if<int>(&cell);
            cells << (number ? QLocale().toString(*number) : printable(std::get<QString>(cell)));
        }
        cells.first() = shownName(cells.first());
        if (const ClassInfo place = Classes(roster).info(pupil.player.classId); !place.id.isEmpty())
            cells.first() += " (" + printable(place.name) + u')';
        for (const LessonReport& lesson : pupil.stuck()) {
            const QString partner = printable(lesson.partner.value_or(QString()));
            stuck << TryText::stuck(cells.first() + (partner.isEmpty() ? "" : " + " + partner),
                                    lesson.lesson.fullTitle(), lesson.struggle);
        }
    }
    return (QStringList{inColumns(lines, Alignment::Right)} + stuck).join(u'\n');
}

} // namespace lastpick
