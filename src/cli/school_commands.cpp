#include "cli/school_commands.h"

#include "school/lastpick_file.h"
#include "school/pin.h"
#include "school/work_board.h"
#include "store/player_name.h"
#include "text/rules_text.h"
#include "text/typed_text.h"

#include <QJsonArray>

namespace lastpick {

ExitStatus SchoolCommands::setWork(const Request& request, Console& console)
{
    if (request.operands.size() < 2 || request.operands.first().isEmpty())
        return Console::refuse(
            {[] { return tr("set-work needs a file, --title, and lessons or quoted codes."); }});
    const QString& path = request.operands.first();
    const PlayerChoice& choice = request.options.player;
    const Expected<SetWork> work = SetWork::make(request.title, request.operands.mid(1),
                                                 request.reveal, choice.className.value_or(""));
    if (!work)
        return Console::refuse(work.failure());
    if (const std::optional<Failure> failure = work->save(path))
        return Console::refuse(failure->about(path));
    if (request.audience == Audience::DataFolder) {
        TerminalSession session(request.options);
        if (const std::optional<Failure> failure = share(*work, choice, session))
            return Console::refuse(*failure);
        if (!session.saveAndTell())
            return ExitStatus::Inaccessible;
    }
    console.print(tr("Saved as %1.").arg(printable(path)));
    return ExitStatus::Success;
}

ExitStatus SchoolCommands::handIn(const Request& request, Console& console)
{
    if (request.operands.size() != 1 || request.operands.first().isEmpty())
        return Console::refuse(
            {[] { return tr("hand-in needs one file or folder to write to."); }});
    TerminalSession session(request.options, Mode::ReadOnly);
    if (const std::optional<Failure> failure = session.lookAt(request.options.player))
        return Console::refuse(*failure);
    const HandIn work = HandIn::of(session.player().work(), session.roster());
    QString path = request.operands.first();
    if (QFileInfo(path).isDir())
        path = LastpickFile::pathFor(work, path);
    if (const std::optional<Failure> failure = work.save(path))
        return Console::refuse(failure->about(path));
    console.print(tr("Saved as %1.").arg(printable(path)));
    return ExitStatus::Success;
}

ExitStatus SchoolCommands::collect(const Request& request, Console& console)
{
    if (request.operands.isEmpty())
        return Console::refuse({[] { return tr("collect needs files or a folder."); }});
    const PlayerChoice& choice = request.options.player;
    TerminalSession session(request.options);
    std::optional<Failure> failure = session.unreadableList();
    const Expected<ClassInfo> place = Classes(session.roster()).find(choice.className.value_or(""));
    if (!failure && !place)
        failure = place.failure();
    if (!failure && choice.name)
        failure = refusalOfOnePlayer(request.operands);
    if (failure)
        return Console::refuse(*failure);
    ExitStatus status = ExitStatus::Success;
    Collector collector(session, {.recipient = choice});
    QObject::connect(&collector, &Collector::collected, [&](const CollectResult& result) {
        if (session.dataFolder().hasUnsavedWork())
            collector.cancel();
        else
            status = std::max(status, report(result, console));
    });
    collector.add(request.operands);
    return session.saveAndTell() ? status : ExitStatus::Inaccessible;
}

ExitStatus SchoolCommands::classes(const Request& request, Console& console)
{
    const QString verb = request.operands.value(0);
    const QString name = request.operands.mid(1).join(u' ').trimmed();
    const bool isLook = request.operands.isEmpty();
    if (!isLook && (name.isEmpty() || !QStringList{"archive", "restore", "erase"}.contains(verb))) {
        return Console::refuse({[] {
            return tr("After classes comes nothing, archive NAME, restore NAME or erase NAME.");
        }});
    }
    TerminalSession session(request.options, isLook ? Mode::ReadOnly : Mode::Terminal);
    if (const std::optional<Failure> failure = session.unreadableList())
        return Console::refuse(*failure);
    const Expected<QString> news = isLook ? QString() : changeClass(verb, name, session.roster());
    if (!news)
        return Console::refuse(news.failure());
    if (!session.saveAndTell()
        || (verb == u"erase" && !session.roster().folder().lastSync().undeleted.isEmpty()))
        return ExitStatus::Inaccessible;
    if (isLook || request.format == OutputFormat::Json)
        listClasses(request.format, session.roster(), console);
    else
        console.print(*news);
    return ExitStatus::Success;
}

ExitStatus SchoolCommands::pin(const Request& request, Console& console)
{
    const bool sets = request.code() == u"set";
    if (!sets && request.code() != u"clear")
        return Console::refuse({[] { return tr("After pin comes set or clear."); }});
    TerminalSession session(request.options);
    std::optional<Failure> failure = session.roster().unreadable();
    if (!failure && sets)
        failure = Pin(session).set(console.ask(tr("New PIN:")).value_or(QString()));
    else if (!failure)
        Pin(session).clear();
    if (failure)
        return Console::refuse(*failure);
    if (!session.saveAndTell())
        return ExitStatus::Inaccessible;
    console.print(sets ? tr("The PIN is set.") : tr("There is no PIN now."));
    return ExitStatus::Success;
}

std::optional<Failure> SchoolCommands::share(const SetWork& work, const PlayerChoice& choice,
                                             TerminalSession& session)
{
    const Classes classes(session.roster());
    const Expected<ClassInfo> place = classes.find(choice.className.value_or(QString()));
    if (!place)
        return place.failure();
    WorkBoard(session).set(work, place->id);
    for (const ClassInfo& each : choice.className ? QList<ClassInfo>() : classes.list())
        WorkBoard(session).set(work, each.id);
    return std::nullopt;
}

std::optional<Failure> SchoolCommands::refusalOfOnePlayer(const QStringList& paths)
{
    QSet<QString> names;
    for (const QString& path : paths) {
        const Expected<QStringList> files = Collector::filesAt(path);
        for (const QString& file : files ? *files : QStringList()) {
            if (const Expected<HandIn> handIn = LastpickFile::openHandIn(file))
                names << PlayerName::key(handIn->name);
        }
    }
    if (names.size() <= 1)
        return std::nullopt;
    return Failure{[] {
        return tr(
            "These files have different names on them. With --player, collect them one by one.");
    }};
}

ExitStatus SchoolCommands::report(const CollectResult& result, Console& console)
{
    using Kind = CollectResult::Kind;
    if (result.kind == Kind::Refused)
        return Console::refuse(Failure{result.refusal.message}.about(result.path));
    const QString name = printable(shownName(result.player.name));
    if (result.kind == Kind::SecondSender) {
        //: %1 is a file, and %2 a name with a number after it, such as "Emma 2".
        Console::warn(tr("%1 is from another sender of that name, who is now “%2”. If both are one "
                         "child, collect it again with --player.")
                          .arg(result.path, name));
    }
    //: %1 is a player's name, and %2 a file.
    QString line = tr("%1: a new player, from %2");
    if (result.kind == Kind::Collected)
        line = tr("%1: collected from %2");
    else if (result.kind == Kind::NothingNew)
        line = tr("%1: nothing new in %2");
    else if (result.kind == Kind::Waiting)
        line = tr("%1: %2 waits on the Teacher page");
    console.print(line.arg(name, printable(result.path)));
    return ExitStatus::Success;
}

void SchoolCommands::listClasses(OutputFormat format, Roster& roster, Console& console)
{
    const Classes classes(roster);
    QJsonArray json;
    QList<QStringList> lines{{tr("Class"), tr("Pupils"), QString()}};
    for (const ClassInfo& each : classes.list() + classes.list(Status::Archived)) {
        const qsizetype pupils = classes.pupils(each.id).size();
        const bool isArchived = each.status == Status::Archived;
        json << QJsonObject{{"name", each.name}, {"pupils", pupils}, {"archived", isArchived}};
        lines.append({printable(each.name), QLocale().toString(pupils),
                      isArchived ? tr("archived") : QString()});
    }
    if (format == OutputFormat::Json)
        console.printJson({{"classes", json}});
    else
        console.print(inColumns(lines, Alignment::Right));
}

Expected<QString> SchoolCommands::changeClass(const QString& verb, const QString& name,
                                              Roster& roster)
{
    Classes classes(roster);
    // Of two that share a name, last year's is meant, so that no class is erased by mistake.
    const Expected<ClassInfo> found =
        classes.find(name, verb == u"archive" ? Status::Listed : Status::Archived);
    if (!found)
        return found.failure();
    const auto answer = [&](const std::optional<Failure>& failure, const QString& sentence) {
        return failure ? Expected<QString>(*failure) : sentence.arg(printable(found->name));
    };
    if (verb == u"restore")
        return answer(classes.restore(found->id), tr("%1 is back."));
    if (verb == u"erase")
        return answer(classes.erase(found->id), tr("%1 was erased."));
    classes.archive(found->id);
    return answer({}, tr("%1 was archived."));
}

} // namespace lastpick
