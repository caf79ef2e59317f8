#pragma once

// The one place that knows how formats 1 and 2 stored the first player: under the id "first", with
// their files in the data folder itself.

#include "store/files.h"

namespace lastpick {

/// The first player's files in a data folder, as a work log that has yet to be moved.
class FormatTwo {
public:
    /// Reads their files among the folder's names. The spare id is for a player who has done
    /// nothing.
    FormatTwo(const QDir& dataFolder, QStringList names, Facts roster, const QString& spareId);

    /// Whether there is a first player to migrate.
    [[nodiscard]] bool exists() const { return !m_id.isEmpty(); }
    /// Whether any of their work still lies in the data folder itself.
    [[nodiscard]] bool hasFiles() const { return !m_files.isEmpty(); }
    /// The id of their work log. Copies of one folder agree on it, and two children's do not.
    [[nodiscard]] const QString& id() const { return m_id; }
    /// What the list needs in place of its old entries, for them and for senders of hand-ins.
    [[nodiscard]] Facts rosterFacts() const;

    /// Moves the files into the work log. Once all are there, returns what removes the old entry.
    [[nodiscard]] Facts moveFiles();

private:
    /// Copies the settings into the work log. They also stay, as every computer's defaults.
    [[nodiscard]] bool copySettings() const;
    /// The id that follows from the work in the files.
    [[nodiscard]] QString idFromWork(const QString& spareId) const;
    /// Moves one file or folder. If the log has one of that name, a second folder of it gets it.
    [[nodiscard]] bool moveFile(const QString& name) const;

    QDir m_folder;
    Facts m_roster;
    QStringList m_names;
    QStringList m_files;
    QString m_id;
};

/// The settings that a computer uses until it chooses its own: those in the data folder itself.
/// In format 1 they also held each computer's last player.
[[nodiscard]] Values roomSettings(const QDir& dataFolder, const QString& computer);

} // namespace lastpick
