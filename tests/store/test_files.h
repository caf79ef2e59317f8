#pragma once

#include "play/session.h"

#include <QByteArray>
#include <QMap>
#include <QStringList>

namespace lastpick {

/// What is stored of one player.
struct PlayerFigures {
    Scores scores;
    std::vector<std::string> doneKeys;
    Trouble reading = Trouble::None;
};

/// Where the sample of a stored format is.
[[nodiscard]] QString fixturePath(const QString& fileName, int format = 1);

/// A file's bytes; empty if it cannot be read.
[[nodiscard]] QByteArray bytesOf(const QString& path);

/// Makes the bytes a file's whole content. A test cannot go on without it, so a failure aborts.
void putFile(const QString& path, const QByteArray& bytes);

/// Every file in a folder and below it, by its path from there, with its bytes.
[[nodiscard]] QMap<QString, QByteArray> filesIn(const QString& folder);

/// Copies every file of one folder into another, in the order of their names.
void copyFolder(const QString& from, const QString& to);

/// The paths of the records of one player, or of the list.
[[nodiscard]] QStringList recordsIn(const QString& folder);

/// The figures that a program would find for a player, or else for the first, if it looked now.
[[nodiscard]] PlayerFigures storedFigures(const QString& path, const QString& id = {});

/// The figures of a player as a session finds them, once it has waited for the disk.
[[nodiscard]] PlayerFigures figuresOf(Session& session, const QString& id);
/// The folder of the first player's work log in a data folder. They are stored if they are not yet.
[[nodiscard]] QString firstLogIn(const QString& path);
/// The totals among those figures.
[[nodiscard]] Tally storedTally(const QString& path, const QString& id = {});

/// UTF-8 text in each encoding and with each line end that editors save, by the form's name.
[[nodiscard]] QMap<QByteArray, QByteArray> savedByEditors(const QByteArray& utf8);

} // namespace lastpick
