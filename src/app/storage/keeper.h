#pragma once

#include "app/storage/format_one.h"
#include "app/storage/plain_files.h"

namespace lastpick {

/// The start of the key that says that a player's folder, which lies in this one, is to be gone.
constexpr QLatin1String erasedPrefix("erased/");

/// What a folder holds, or some changes to that.
struct Contents {
    Facts facts;
    IniValues settings;
    QMap<GameKind, SavedTable> games;

    /// Whether there is nothing in it.
    [[nodiscard]] bool isEmpty() const { return *this == Contents{}; }

    bool operator==(const Contents&) const = default;
};

/// Why a folder is read.
enum class Purpose {
    Look, ///< For its facts. That writes nothing.
    Open, ///< To play in it: for its settings and games too, and to put right what is wrong.
};

/// What is to be done in a folder.
struct Errand {
    Contents changes;
    Purpose purpose = Purpose::Look;
    QString landmark; ///< A folder that had files. If it has none now, the drive has gone.
};

/// What came of an errand.
struct Report {
    Contents found; ///< Every fact known so far. The rest only if the folder was opened.
    Contents saved; ///< Those of the changes that need no other try.
    Trouble reading = Trouble::None;
    bool hasFiles = false;
    QList<Wording> news;
};

/// Does all the reading and writing of one folder. It waits for the disk, so it works on another
/// thread than the window's, at one errand at a time.
class Keeper {
public:
    /// Reads nothing yet.
    explicit Keeper(const QString& path);

    /// Reads what is new in the folder, and writes the changes.
    [[nodiscard]] Report run(const Errand& errand);

private:
    /// Merges the facts of all files, and saves them if the errand is one that writes.
    void keepFacts(const Errand& errand, const QStringList& names, Report& report);
    /// Saves the known facts, and deletes whatever belongs to erased players. Says if all is done.
    bool saveFacts(const Errand& errand, const FormatOne& old, const QStringList& names,
                   Trouble reading);
    /// Saves the changed settings and games, and reads them all if the folder is being opened.
    void keepPlainFiles(const Errand& errand, Report& report);

    QDir m_folder;
    Records m_records;
    PlainFiles m_plainFiles;
    Facts m_known;
};

} // namespace lastpick
