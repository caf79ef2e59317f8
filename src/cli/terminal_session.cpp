#include "cli/terminal_session.h"

#include "cli/console.h"

namespace lastpick {

TerminalSession::TerminalSession(const CommonOptions& options)
    : Session({.dataFolder = options.dataFolder, .seed = options.seed, .front = Front::Terminal})
{}

std::optional<Failure> TerminalSession::unreadableList()
{
    flush();
    return readingFailure(disk().folder("players"));
}

bool TerminalSession::saveAndTell()
{
    flush();
    for (const Wording& news : takeNews())
        Console::warn(news());
    const Wording wording = troubleText();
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
