#include "store/storage_text.h"

#include <QDir>

namespace lastpick {

QString StorageText::settingsLost()
{
    return tr("The settings were damaged, so some are back to their defaults.");
}

QString StorageText::savedGameLost()
{
    return tr("A saved game was damaged, so a new game was dealt.");
}

QString StorageText::keptAs(const QString& fileName)
{
    return tr("The damaged file is kept as %1.").arg(fileName);
}

QString StorageText::aboutFile(Trouble trouble, const QString& fileName)
{
    if (trouble != Trouble::Newer)
        return tr("%1 cannot be read.").arg(fileName);
    return tr("%1 is from a newer version of Last Pick. It is left as it is, "
              "so changes to it are not being saved.")
        .arg(fileName);
}

QString StorageText::aboutFolder(Trouble trouble, const QString& path)
{
    const QString folder = QDir::toNativeSeparators(path);
    switch (trouble) {
    case Trouble::None: break;
    case Trouble::Damaged:
        return tr("Some names or scores are missing, because files in %1 are damaged. "
                  "Those files are kept.")
            .arg(folder);
    case Trouble::Newer:
        return tr("Some names or scores are missing here, because a newer version of Last Pick "
                  "saved them in %1. They are left as they are.")
            .arg(folder);
    case Trouble::CannotWrite:
        return tr("Scores and games are not being saved, because %1 cannot be written. "
                  "The disk may be full or read-only.")
            .arg(folder);
    case Trouble::CannotRead:
        return tr("Names or scores may be missing here, because %1 cannot be read.").arg(folder);
    case Trouble::Gone:
        return tr("%1 cannot be reached. New work is saved when it is back.").arg(folder);
    }
    return {};
}

std::optional<Failure> StorageText::failureOf(Trouble trouble, const QString& path)
{
    if (trouble == Trouble::None)
        return std::nullopt;
    return Failure{[trouble, path] { return aboutFolder(trouble, path); },
                   Failure::Cause::Inaccessible};
}

QString StorageText::cannotDelete(const QString& path)
{
    return tr("%1 holds erased work, and cannot be deleted. Please delete it by hand.")
        .arg(QDir::toNativeSeparators(path));
}

QString StorageText::notAFolder(const QString& path)
{
    return tr("%1 is a file, not a folder.").arg(QDir::toNativeSeparators(path));
}

QString StorageText::nameTaken(const QString& name)
{
    return tr("There is already a player called “%1”.").arg(name);
}

QString StorageText::tooManyPlayers(int limit)
{
    //: %1 is 500.
    return tr("There can be no more than %1 players.").arg(limit);
}

QString StorageText::noSuchPlayer()
{
    return tr("That player is not on the list.");
}

QString StorageText::noSuchName(const QString& name)
{
    return tr("No player is called “%1”.").arg(name);
}

QString StorageText::removedElsewhere(const QString& name)
{
    //: %1 is a player's name.
    return tr("“%1” was removed from the players in another window. What you play here is still saved.")
        .arg(name);
}

QString StorageText::erasedElsewhere()
{
    return tr("The player who was playing here has been erased.");
}

QString StorageText::listedAgain(const QString& name)
{
    //: %1 is a player's name.
    return tr("“%1” had been removed in another window, but has played on and so is back on the list.")
        .arg(name);
}

} // namespace lastpick
