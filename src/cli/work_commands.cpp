// The commands `set-work`, `hand-in` and `collect`.

#include "cli/cli.h"
#include "cli/terminal_session.h"
#include "school/collector.h"
#include "school/lastpick_file.h"
#include "school/work_board.h"
#include "store/player_name.h"
#include "text/rules_text.h"
#include "text/typed_text.h"

namespace lastpick {
namespace {

/// Whether the hand-ins in some files and folders have different names on them.
bool haveDifferentNames(const QStringList& paths)
{
    QSet<QString> names;
    for (const QString& path : paths) {
        const Expected<QStringList> files = Collector::filesAt(path);
        for (const QString& file : files ? *files : QStringList()) {
            if (const Expected<HandIn> handIn = LastpickFile::openHandIn(file))
                names << PlayerName::key(handIn->name);
        }
    }
    return names.size() > 1;
}

/// Prints whose a file was, or why it was refused, and returns the status that this calls for.
ExitStatus printCollected(const CollectResult& result, Console& console)
{
    using Kind = CollectResult::Kind;
    if (result.kind == Kind::Refused)
        return Console::printFailure(badInput(result.refusal.message()).about(result.path));
    const QString name = printable(shownName(result.player.name));
    if (result.kind == Kind::SecondSender) {
        //: %1 is a file, and %2 a name with a number after it, such as "Emma 2".
        Console::warn(Cli::tr("%1 is from another sender of that name, who is now “%2”. If both "
                              "are one child, collect it again with --player.")
                          .arg(result.path, name));
    }
    //: %1 is a player's name, and %2 a file.
    QString line = Cli::tr("%1: a new player, from %2");
    if (result.kind == Kind::Collected)
        line = Cli::tr("%1: collected from %2");
    else if (result.kind == Kind::NothingNew)
        line = Cli::tr("%1: nothing new in %2");
    else if (result.kind == Kind::Waiting)
        line = Cli::tr("%1: %2 waits on the Teacher page");
    console.print(line.arg(name, printable(result.path)));
    return ExitStatus::Success;
}

} // namespace

CommandResult Cli::setWork(const Request& request, Console& console)
{
    const QString path = request.operands.value(0);
    if (request.operands.size() < 2 || path.isEmpty())
        return badInput(tr("set-work needs a file, --title, and lessons or quoted codes."));
    const std::optional<QString>& className = request.options.player.className;
    const Expected<SetWork> work = SetWork::make(
        request.flags.value("title"), request.operands.mid(1),
        request.flags.isSet("no-reveal") ? Reveal::Off : Reveal::On, className.value_or(""));
    if (!work)
        return work.failure();
    if (const std::optional<Failure> failure = work->save(path))
        return failure->about(path);
    if (request.flags.isSet("share")) {
        TerminalSession session(request.options);
        const Classes all(session.roster());
        const Expected<ClassInfo> named = all.find(className.value_or(""));
        if (!named)
            return named.failure();
        // Without --class, it is for those who are in no class and for every class.
        for (const ClassInfo& each : className ? QList{*named} : QList{*named} + all.list())
            WorkBoard(session).set(*work, each.id);
        if (!session.save())
            return ExitStatus::Inaccessible;
    }
    console.print(tr("Saved as %1.").arg(printable(path)));
    return ExitStatus::Success;
}

CommandResult Cli::handIn(const Request& request, Console& console)
{
    QString path = request.operands.value(0);
    if (request.operands.size() != 1 || path.isEmpty())
        return badInput(tr("hand-in needs one file or folder to write to."));
    TerminalSession session(request.options, Mode::ReadOnly);
    if (const std::optional<Failure> failure = session.readPlayer(request.options.player))
        return *failure;
    const HandIn work = HandIn::of(session.player().work(), session.roster());
    if (QFileInfo(path).isDir())
        path = LastpickFile::pathFor(work, path);
    if (const std::optional<Failure> failure = work.save(path))
        return failure->about(path);
    console.print(tr("Saved as %1.").arg(printable(path)));
    return ExitStatus::Success;
}

CommandResult Cli::collect(const Request& request, Console& console)
{
    if (request.operands.isEmpty())
        return badInput(tr("collect needs files or a folder."));
    const PlayerChoice& choice = request.options.player;
    TerminalSession session(request.options);
    if (const std::optional<Failure> failure = session.readRoster())
        return *failure;
    if (const auto named = Classes(session.roster()).find(choice.className.value_or("")); !named)
        return named.failure();
    if (choice.name && haveDifferentNames(request.operands))
        return badInput(tr(
            "These files have different names on them. With --player, collect them one by one."));
    ExitStatus status = ExitStatus::Success;
    Collector collector(session, {.recipient = choice});
    QObject::connect(&collector, &Collector::collected, [&](const CollectResult& result) {
        if (session.dataFolder().hasUnsavedWork())
            collector.cancel();
        else
            status = std::max(status, printCollected(result, console));
    });
    collector.add(request.operands);
    return session.save() ? status : ExitStatus::Inaccessible;
}

} // namespace lastpick
