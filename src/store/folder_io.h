#pragma once

#include "store/format_one.h"
#include "store/game_file.h"

namespace lastpick {

/// What a folder holds, or some changes to that.
struct Contents {
    Facts facts;
    Values settings;
    QMap<GameKind, SavedGame> games;

    /// Whether there is nothing in it.
    [[nodiscard]] bool isEmpty() const { return *this == Contents{}; }

    bool operator==(const Contents&) const = default;
};

/// Which of a folder's files are read.
enum class Files { Records, SettingsAndGames };

/// What the main thread wants done in a folder.
struct IoRequest {
    Contents changes;
    Files files = Files::Records;
    QString knownPath;  ///< A folder that had files. If it has none now, the drive has gone.
    QString parentPath; ///< A folder that must exist, or else the drive has not come yet.
};

/// What came of an IoRequest.
struct IoResult {
    QStringList names; ///< What was in the folder.
    Contents found;    ///< Every fact known so far, and the settings and games if they were read.
    Contents saved;    ///< Those of the changes that need no other try.
    std::optional<Trouble> reading; ///< How well the records could be read, if that was tried.
    QStringList damagedRecords;
    Values logFolders;       ///< For the roster only: each work log's id, by its folder.
    QList<LazyText> notices; ///< What the person is to be told once.
    QStringList undeleted;   ///< For the roster only: erased folders that are still there.
};

/// Does all the reading and writing of one folder. It waits for the disk, so it runs on another
/// thread than the window's, one request at a time.
class FolderIo {
    Q_DISABLE_COPY_MOVE(FolderIo)

public:
    /// Reads nothing yet.
    explicit FolderIo(const QString& path) : m_folder(path), m_records(path + "/records") {}
    /// Virtual, since the list of players has more to do than other folders.
    virtual ~FolderIo() = default;

    /// Reads what is new in the folder, and writes the request's changes.
    [[nodiscard]] IoResult run(IoRequest request);

protected:
    /// Loads the folder's facts, and saves them if the request changes anything.
    virtual void syncFacts(const IoRequest& request, IoResult& result);
    /// Merges the facts of all files into facts(). Returns version 1.0's files, to be retired.
    FormatOne loadFacts(IoResult& result);
    /// Saves facts() and deletes old records. If all are stored already, only Sweep::All writes.
    [[nodiscard]] bool saveFacts(Sweep sweep);
    /// Where the folder is.
    [[nodiscard]] const QDir& folder() const { return m_folder; }
    /// Every fact that has been loaded or is to be saved.
    [[nodiscard]] Facts& facts() { return m_facts; }

private:
    /// Reads settings.ini, and stores the request's settings in it. The last writer wins.
    void syncSettings(const IoRequest& request, IoResult& result);
    /// Reads a saved game, and replaces it if the request has another.
    void syncGame(GameKind kind, const IoRequest& request, IoResult& result);
    /// Renames a damaged file, has the person told once, and returns the trouble that is left.
    Trouble setAside(const QString& name, Trouble trouble, const LazyText& loss, IoResult& result);

    QDir m_folder;
    Records m_records;
    Facts m_facts;
    /// Applied again at each save: QSettings misses a change within one tick of the disk's clock.
    Values m_chosenSettings;
    QStringList m_reportedFiles;
};

} // namespace lastpick
