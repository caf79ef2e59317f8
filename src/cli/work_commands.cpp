#include "cli/work_commands.h"

#include "cli/terminal_session.h"
#include "school/lastpick_file.h"
#include "store/player_name.h"
#include "text/rules_text.h"
#include "text/typed_text.h"

#include <QFileInfo>
#include <QSet>

namespace lastpick {

ExitStatus WorkCommands::setWork(const Request& request, Console& console)
{
    if (request.operands.size() < 2 || request.operands.first().isEmpty())
        return Console::refuse(
            {[] { return tr("set-work needs a file, --title, and lessons or quoted codes."); }});
    const QString& path = request.operands.first();
    const Expected<SetWork> work =
        SetWork::make(request.title, request.operands.mid(1), request.reveal);
    if (!work)
        return Console::refuse(work.failure());
    if (const std::optional<Failure> failure = work->save(path))
        return Console::refuse(failure->about(path));
    if (request.audience == Audience::DataFolder) {
        TerminalSession session(request.options);
        session.workBoard().share(*work);
        if (!session.saveAndTell())
            return ExitStatus::Inaccessible;
    }
    console.print(tr("Saved as %1.").arg(printable(path)));
    return ExitStatus::Success;
}

ExitStatus WorkCommands::handIn(const Request& request, Console& console)
{
    if (request.operands.size() != 1 || request.operands.first().isEmpty())
        return Console::refuse(
            {[] { return tr("hand-in needs one file or folder to write to."); }});
    TerminalSession session(request.options);
    if (const std::optional<Failure> failure = session.lookAt(request.options.player))
        return Console::refuse(*failure);
    const HandIn work = Collection(session).handIn(session.who());
    QString path = request.operands.first();
    if (QFileInfo(path).isDir())
        path = LastpickFile::pathFor(work, path);
    if (const std::optional<Failure> failure = work.save(path))
        return Console::refuse(failure->about(path));
    console.print(tr("Saved as %1.").arg(printable(path)));
    return ExitStatus::Success;
}

ExitStatus WorkCommands::collect(const Request& request, Console& console)
{
    if (request.operands.isEmpty())
        return Console::refuse({[] { return tr("collect needs files or a folder."); }});
    const QList<CollectedFile> files = Collection::gather(request.operands);
    const std::optional<QString>& name = request.options.player;
    TerminalSession session(request.options);
    // Without the whole list, nobody could tell who has been erased.
    if (const std::optional<Failure> failure = session.unreadableList())
        return Console::refuse(*failure);
    if (const std::optional<Failure> failure = name ? refusalOfOnePlayer(files) : std::nullopt)
        return Console::refuse(*failure);
    ExitStatus status = ExitStatus::Success;
    for (const CollectedFile& file : files) {
        const Expected<QString> line = merge(file, name, session);
        if (!session.saveAndTell())
            return ExitStatus::Inaccessible;
        if (line)
            console.print(*line);
        else
            status = Console::refuse(Failure{line.failure().message}.about(file.path));
    }
    return status;
}

std::optional<Failure> WorkCommands::refusalOfOnePlayer(const QList<CollectedFile>& files)
{
    QSet<QString> names;
    for (const CollectedFile& file : files) {
        if (file.work)
            names << PlayerName::key(file.work->name);
    }
    if (names.size() <= 1)
        return std::nullopt;
    return Failure{[] {
        return tr(
            "These files have different names on them. With --player, collect them one by one.");
    }};
}

Expected<PlayerInfo> WorkCommands::recipientOf(const HandIn& work,
                                               const std::optional<QString>& name, Session& session)
{
    const Owner owner = Collection(session).ownerOf(work);
    if (name || owner.kind == Owner::Kind::New)
        return session.roster().findOrAdd(name.value_or(work.name));
    if (owner.isClear())
        return owner.player;
    const QString remedy = owner.kind == Owner::Kind::Removed
                               ? tr("To collect it, use players restore first.")
                               : tr("To collect it, say whose it is with --player.");
    return Failure{
        [text = paragraph({Collection::doubtAbout(owner, work), remedy})] { return text; }};
}

Expected<QString> WorkCommands::merge(const CollectedFile& file, const std::optional<QString>& name,
                                      Session& session)
{
    const qsizetype playersBefore = session.roster().list().size();
    const Expected<PlayerInfo> player =
        file.work ? recipientOf(*file.work, name, session) : file.work.failure();
    if (!player)
        return player.failure();
    session.disk().folder(playerFolder(player->id));
    session.flush();
    Collection collection(session);
    //: %1 is a player's name, and %2 a file.
    QString line = tr("%1: nothing new in %2");
    if (session.roster().list().size() > playersBefore)
        line = tr("%1: a new player, from %2");
    else if (collection.isNews(*file.work, player->id))
        line = tr("%1: collected from %2");
    collection.give(*file.work, player->id);
    return line.arg(printable(shownName(player->name)), printable(file.path));
}

} // namespace lastpick
