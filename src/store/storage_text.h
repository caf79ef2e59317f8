#pragma once

#include "text/failure.h"

#include <QCoreApplication>

#include <optional>

namespace lastpick {

/// Why something could not be read or written whole, from the mildest to the worst.
enum class Trouble { None, Damaged, Newer, CannotWrite, CannotRead, Gone };

/// The sentences about stored files and the list of players, for the window and the terminal.
class StorageText {
    Q_DECLARE_TR_FUNCTIONS(StorageText)

public:
    /// Some settings could not be read.
    [[nodiscard]] static QString settingsLost();
    /// A game could not be resumed.
    [[nodiscard]] static QString savedGameLost();
    /// Where to find a damaged file.
    [[nodiscard]] static QString keptAs(const QString& fileName);
    /// Why a file of settings or a saved game is left as it is.
    [[nodiscard]] static QString aboutFile(Trouble trouble, const QString& fileName);
    /// What is wrong with a folder, and what that means for the person.
    [[nodiscard]] static QString aboutFolder(Trouble trouble, const QString& path);
    /// A folder's trouble as a failure, unless it has none.
    [[nodiscard]] static std::optional<Failure> failureOf(Trouble trouble, const QString& path);
    /// The folder of an erased player's work is still there.
    [[nodiscard]] static QString cannotDelete(const QString& path);
    /// A file was named as the data folder.
    [[nodiscard]] static QString notAFolder(const QString& path);

    /// Why a name cannot be given.
    [[nodiscard]] static QString nameTaken(const QString& name);
    /// Why nobody more can be added.
    [[nodiscard]] static QString tooManyPlayers(int limit);
    /// The id is nobody's.
    [[nodiscard]] static QString noSuchPlayer();
    /// No player has the name that was typed.
    [[nodiscard]] static QString noSuchName(const QString& name);
    /// For the window whose player another window removed.
    [[nodiscard]] static QString removedElsewhere(const QString& name);
    /// For the window whose player another program erased.
    [[nodiscard]] static QString erasedElsewhere();
    /// For the window whose removed player played on.
    [[nodiscard]] static QString listedAgain(const QString& name);
};

} // namespace lastpick
