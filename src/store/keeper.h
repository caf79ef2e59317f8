#pragma once

#include "store/format_one.h"
#include "store/plain_files.h"

namespace lastpick {

/// A fact under this has the files swept of all that was taken back. If the rest of its key is the
/// id of a player whose folder lies in this one, that folder goes too.
constexpr QLatin1String erasedPrefix("erased/");

/// Does all the reading and writing of one folder. It waits for the disk, so it works on another
/// thread than the window's, at one errand at a time.
class Keeper {
public:
    /// Reads nothing yet.
    explicit Keeper(const QString& path)
        : m_folder(path), m_records(m_folder.filePath("records")), m_plainFiles(path)
    {}

    /// Reads what is new in the folder, and writes the changes.
    [[nodiscard]] Report run(Errand errand);

private:
    /// Merges the facts of all files, and saves them if the errand is one that writes.
    void keepFacts(const Errand& errand, Report& report);
    /// Saves the known facts, and deletes whatever belongs to erased players. Says if all is done.
    bool saveFacts(const Errand& errand, const FormatOne& old, const Report& report);

    QDir m_folder;
    Records m_records;
    PlainFiles m_plainFiles;
    Facts m_known;
};

} // namespace lastpick
