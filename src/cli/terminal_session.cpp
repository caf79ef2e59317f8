#include "cli/terminal_session.h"

#include "cli/cli.h"
#include "text/typed_text.h"

namespace lastpick {

std::optional<Failure> TerminalSession::readRoster()
{
    flush();
    const QString path = dataFolder().path();
    if (QFileInfo(path).isFile()) {
        const QString shown = QDir::toNativeSeparators(path);
        return Failure{[shown] { return Cli::tr("%1 is a file, not a folder.").arg(shown); },
                       Failure::Cause::Inaccessible};
    }
    const CachedFolder& list = roster().folder();
    return list.reading() == Trouble::Gone ? StorageText::failureOf(Trouble::Gone, path)
                                           : list.readFailure();
}

Expected<PlayerInfo> TerminalSession::findPlayer(const PlayerChoice& choice,
                                                 const QList<Status>& statuses)
{
    const auto found = Classes(roster()).findPlayer(choice, statuses);
    if (!found)
        return found.failure();
    if (const std::optional<PlayerInfo>& player = *found)
        return *player;
    return badInput(Cli::tr("No player is called “%1”.").arg(excerpt(choice.name.value_or(""))));
}

std::optional<Failure> TerminalSession::readPlayer(const PlayerChoice& choice)
{
    // The list says which work is whose, so without all of it no figure is certain.
    if (std::optional<Failure> failure = readRoster())
        return failure;
    if (!choice.name && choice.className)
        return badInput(Cli::tr("Here --class needs --player as well."));
    if (choice.name) {
        const Expected<PlayerInfo> named = findPlayer(choice, {Status::Listed});
        if (!named)
            return named.failure();
        switchTo(named->id);
    }
    flush();
    return player().work().failure();
}

bool TerminalSession::save()
{
    flush();
    for (const LazyText& notice : takeNotices())
        Console::warn(notice());
    const LazyText lazyTrouble = troubleText();
    const QString trouble = lazyTrouble ? lazyTrouble() : QString();
    if (std::exchange(m_printedTrouble, trouble) != trouble && !trouble.isEmpty())
        Console::warn(trouble);
    return !dataFolder().hasUnsavedWork();
}

} // namespace lastpick
