#include "cli/players_command.h"

#include "cli/class_list_input.h"
#include "cli/console.h"
#include "cli/stats_command.h"
#include "learn/lesson.h"
#include "learn/try_line.h"
#include "learn/try_text.h"
#include "school/class_table.h"
#include "text/rules_text.h"
#include "text/typed_text.h"

#include <QJsonArray>

namespace lastpick {
namespace {

/// Where a pupil is stuck, for a script.
QJsonArray stuckJson(const PupilReport& pupil)
{
    QJsonArray all;
    for (const SubjectReport& report : pupil.stuck()) {
        const auto& [missed, of, rule] = report.struggle;
        all << QJsonObject{{"lesson", QString::fromStdString(report.subject.key)},
                           {"missed", missed},
                           {"of", of},
                           {"rule", rule ? QJsonValue(keyOf(*rule)) : QJsonValue()}};
    }
    return all;
}

} // namespace

ExitStatus PlayersCommand::run(const Request& request, Console& console)
{
    const QString verb = request.operands.value(0);
    const QString name = request.operands.mid(1).join(u' ');
    if (const std::optional<Failure> misuse = misuseIn(request))
        return Console::refuse(*misuse);
    TerminalSession session(request.options);
    // A damaged list must not keep the names from being added again.
    const std::optional<Failure> unreadable = session.unreadableList();
    if (unreadable
        && (verb != u"add" || session.disk().folder("players").reading() != Trouble::Damaged))
        return Console::refuse(*unreadable);
    if (request.operands.isEmpty())
        return list(request.format, session, console);
    const Expected<QString> news =
        verb == u"add" ? add(request, session, console) : change(verb, name, session);
    if (!news)
        return Console::refuse(news.failure());
    if (!session.saveAndTell())
        return ExitStatus::Inaccessible;
    if (request.format != OutputFormat::Text)
        return list(request.format, session, console);
    console.print(*news);
    return ExitStatus::Success;
}

ExitStatus PlayersCommand::list(OutputFormat format, Session& session, Console& console)
{
    session.waitForEveryone();
    if (format == OutputFormat::Json)
        console.printJson(toJson(session));
    else if (format == OutputFormat::Csv)
        console.write(ClassTable::of(session).csv());
    else
        console.print(toText(session));
    ExitStatus status = ExitStatus::Success;
    for (const PlayerInfo& player : session.roster().list()) {
        if (const std::optional<Failure> failure = errorOf(player, session))
            status = Console::refuse(*failure);
    }
    return status;
}

Expected<QString> PlayersCommand::change(const QString& verb, const QString& name, Session& session)
{
    Roster& roster = session.roster();
    // Of two who share a name, the removed one is meant, so that no pupil is erased by mistake.
    std::optional<PlayerInfo> player =
        verb == u"remove" ? std::nullopt : roster.find(name, Among::Removed);
    if (!player)
        player = roster.find(name);
    if (!player)
        return Failure{[name = excerpt(name)] { return StorageText::noSuchName(name); }};
    const auto answer = [&](const std::optional<Failure>& failure, const QString& sentence) {
        return failure ? Expected<QString>(*failure) : sentence.arg(printable(player->name));
    };
    if (verb == u"remove")
        return answer(roster.remove(player->id), tr("%1 was removed."));
    if (verb == u"restore")
        return answer(roster.restore(player->id), tr("%1 is back."));
    return answer(session.erase(player->id), tr("%1 was erased."));
}

Expected<QString> PlayersCommand::add(const Request& request, Session& session, Console& console)
{
    const QString name = request.operands.mid(1).join(u' ');
    const Expected<QStringList> names =
        name == u"-" ? ClassListInput::read(request.columns, session.roster().takenNames(), console)
                     : QStringList{name};
    const Expected<QList<PlayerInfo>> players =
        names ? session.roster().add(*names) : names.failure();
    if (!players)
        return players.failure();
    QStringList lines;
    for (const PlayerInfo& player : *players)
        lines << printable(player.name);
    lines << tr("Added %n player(s).", nullptr, static_cast<int>(players->size()));
    return lines.join(u'\n');
}

std::optional<Failure> PlayersCommand::misuseIn(const Request& request)
{
    const bool isKnown =
        QStringList{"add", "remove", "restore", "erase"}.contains(request.operands.value(0));
    if (!request.operands.isEmpty() && (!isKnown || request.operands.size() == 1)) {
        return Failure{[] {
            return tr("After players comes nothing, add NAME, add - for a class list, "
                      "remove NAME, restore NAME or erase NAME.");
        }};
    }
    if (request.columns && request.code() != u"add -")
        return Failure{[] { return tr("--columns goes with players add -."); }};
    return std::nullopt;
}

std::optional<Failure> PlayersCommand::errorOf(const PlayerInfo& player, Session& session)
{
    return readingFailure(session.disk().folder(playerFolder(player.id)));
}

QJsonObject PlayersCommand::toJson(Session& session)
{
    QJsonArray players;
    const ClassTable table = ClassTable::of(session);
    for (const PupilReport& pupil : table.pupils()) {
        const PlayerFigures figures = session.figuresOf(pupil.player.id);
        QJsonArray lessons;
        for (const std::string& key : summaryOf(figures.doneKeys).lessons)
            lessons << QString::fromStdString(key);
        QJsonObject json = StatsCommand::toJson(figures.scores);
        json.insert("name", pupil.player.name);
        json.insert("lessons", lessons);
        json.insert("seen", QJsonValue());
        if (const auto seen = pupil.seen)
            json.insert("seen", seen->toString(Qt::ISODate));
        json.insert("stuck", stuckJson(pupil));
        if (const std::optional<Failure> failure = errorOf(pupil.player, session))
            json.insert("error", failure->message());
        players << json;
    }
    return {{"players", players}};
}

QString PlayersCommand::toText(Session& session)
{
    const ClassTable table = ClassTable::of(session);
    QList<QStringList> lines{ClassTable::headings()};
    QStringList stuck;
    for (const PupilReport& pupil : table.pupils()) {
        QStringList& cells = lines.emplace_back();
        for (const CsvCell& cell : table.totalsOf(pupil)) {
            const int* number = std::get_if<int>(&cell);
            cells << (number ? QLocale().toString(*number) : printable(std::get<QString>(cell)));
        }
        cells.first() = shownName(cells.first());
        for (const SubjectReport& report : pupil.stuck())
            stuck << TryText::stuck(cells.first(), report.subject.fullTitle(), report.struggle);
    }
    return (QStringList{inColumns(lines, Alignment::Right)} + stuck).join(u'\n');
}

} // namespace lastpick
