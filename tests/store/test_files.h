#pragma once

#include "play/session.h"

#include <QByteArray>
#include <QMap>
#include <QStringList>

namespace lastpick {

/// Where the sample of a stored format is.
[[nodiscard]] QString fixturePath(const QString& fileName);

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

/// The figures that a program would find for a player if it looked now.
[[nodiscard]] PlayerFigures storedFigures(const QString& path, const QString& id = firstPlayerId);

/// The totals among those figures.
[[nodiscard]] Tally storedTally(const QString& path, const QString& id = firstPlayerId);

/// UTF-8 text in each encoding and with each line end that editors save, by the form's name.
[[nodiscard]] QMap<QByteArray, QByteArray> savedByEditors(const QByteArray& utf8);

} // namespace lastpick
