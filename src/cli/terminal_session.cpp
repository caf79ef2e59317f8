#include "cli/terminal_session.h"

#include "cli/console.h"
#include "text/typed_text.h"

namespace lastpick {

TerminalSession::TerminalSession(const CommonOptions& options)
    : Session({.dataFolder = options.dataFolder, .seed = options.seed, .front = Front::Terminal})
{}

std::optional<Failure> TerminalSession::unreadableList()
{
    flush();
    return readingFailure(disk().folder("players"));
}

std::optional<Failure> TerminalSession::lookAt(const std::optional<QString>& name)
{
    if (name) {
        const std::optional<PlayerInfo> named = roster().find(*name);
        if (!named) {
            return unreadableList().value_or(
                Failure{[name = excerpt(*name)] { return StorageText::noSuchName(name); }});
        }
        switchTo(named->id);
    }
    flush();
    return readingFailure(player().folder());
}

bool TerminalSession::saveAndTell()
{
    flush();
    for (const LazyText& news : takeNews())
        Console::warn(news());
    const LazyText wording = troubleText();
    const QString trouble = wording ? wording() : QString();
    if (std::exchange(m_toldTrouble, trouble) != trouble && !trouble.isEmpty())
        Console::warn(trouble);
    return !disk().hasUnsavedWork();
}

std::optional<Failure> readingFailure(const DataFolder& folder)
{
    for (const QString& path : {folder.path(), QFileInfo(folder.path()).path()}) {
        if (QFileInfo(path).isFile())
            return Failure{[path] { return StorageText::notAFolder(path); },
                           Failure::Cause::Inaccessible};
    }
    if (folder.reading() == Trouble::None)
        return std::nullopt;
    return Failure{[trouble = folder.reading().value_or(Trouble::CannotRead),
                    path = folder.path()] { return StorageText::aboutFolder(trouble, path); },
                   Failure::Cause::Inaccessible};
}

} // namespace lastpick
