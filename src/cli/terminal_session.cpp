#include "cli/terminal_session.h"

#include "cli/console.h"
#include "text/typed_text.h"

namespace lastpick {

TerminalSession::TerminalSession(const CommonOptions& options, Mode mode)
    : Session({.dataFolder = options.dataFolder, .seed = options.seed, .mode = mode})
{}

std::optional<Failure> TerminalSession::unreadableList()
{
    flush();
    if (const QString path = dataFolder().path(); QFileInfo(path).isFile())
        return Failure{[path] { return StorageText::notAFolder(path); },
                       Failure::Cause::Inaccessible};
    const CachedFolder& list = roster().folder();
    const Trouble trouble = list.reading().value_or(Trouble::CannotRead);
    return StorageText::failureOf(trouble,
                                  trouble == Trouble::Gone ? dataFolder().path() : list.path());
}

Expected<PlayerInfo> TerminalSession::findPlayer(const PlayerChoice& choice)
{
    const Expected<std::optional<PlayerInfo>> found = Classes(roster()).findPlayer(choice);
    if (!found)
        return found.failure();
    if (const std::optional<PlayerInfo>& player = *found)
        return *player;
    return Failure{[name = excerpt(choice.name.value_or(QString()))] {
        return StorageText::noSuchName(name);
    }};
}

std::optional<Failure> TerminalSession::lookAt(const PlayerChoice& choice)
{
    // The list says which work is whose, so without all of it no figure is certain.
    if (std::optional<Failure> failure = unreadableList())
        return failure;
    if (!choice.name && choice.className)
        return Failure{[] { return tr("Here --class needs --player as well."); }};
    if (choice.name) {
        const Expected<PlayerInfo> named = findPlayer(choice);
        if (!named)
            return named.failure();
        switchTo(named->id);
    }
    flush();
    return player().work().failure();
}

bool TerminalSession::saveAndTell()
{
    flush();
    for (const LazyText& notice : takeNotices())
        Console::warn(notice());
    const LazyText wording = troubleText();
    const QString trouble = wording ? wording() : QString();
    if (std::exchange(m_toldTrouble, trouble) != trouble && !trouble.isEmpty())
        Console::warn(trouble);
    return !dataFolder().hasUnsavedWork();
}

} // namespace lastpick
