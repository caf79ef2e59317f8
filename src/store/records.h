#pragma once

#include "store/files.h"

#include <QSet>

namespace lastpick {

/// What came of reading each record, or each file of format 1.
using Troubles = QMap<QString, Trouble>;

/// Which files a save deletes once the new record is whole.
enum class Sweep {
    Loaded, ///< The records whose facts it has stored anew.
    All,    ///< Damaged and half-written ones too, since they could hold an erased name.
};

/// A folder of records. A record is an INI file with all the facts that its writer knew. Each save
/// writes a new one as two "twins", in case one gets damaged, and deletes those that it had read.
/// None is ever changed, so any number of programs can share the folder without a lock.
class Records {
public:
    /// Reads nothing yet.
    explicit Records(const QString& path) : m_folder(path) {}

    /// The facts of every record that has been loaded or saved.
    [[nodiscard]] const Facts& facts() const { return m_facts; }
    /// Merges the records that are new since the last time. It changes no file.
    Troubles load();
    /// Writes facts that include all of facts() as a record, and deletes the records that load()
    /// last found. Says if it could; a failed deletion counts only with Sweep::All.
    [[nodiscard]] bool save(const Facts& facts, Sweep sweep);

private:
    /// Merges each listed record from whichever of its twins is whole.
    Troubles loadListed();
    /// Merges one file, or says why not.
    Trouble loadFile(const QString& name);
    /// Whether a listed file holds nothing that is not stored elsewhere too.
    [[nodiscard]] bool isSpent(const QString& name) const;

    QDir m_folder;
    QStringList m_listed;
    QSet<QString> m_loadedIds;
    Facts m_facts;
};

} // namespace lastpick
