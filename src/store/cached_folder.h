#pragma once

#include "store/folder_io.h"

#include <QTimer>

namespace lastpick {

class DataFolder;

/// The copy in memory of one folder: a work log, the roster or this computer's settings. A change
/// shows in memory at once, and another thread writes it, again and again until that works.
class CachedFolder : public QObject {
    Q_OBJECT

public:
    /// So many requests may fail before the person is told. A network's hiccup is over by then.
    static constexpr int quietFailures = 4;

    /// Reads nothing yet.
    CachedFolder(DataFolder& dataFolder, QString path, std::shared_ptr<FolderIo> io);

    /// Where the folder is.
    [[nodiscard]] const QString& path() const { return m_path; }
    /// All that has been read or changed so far.
    [[nodiscard]] const Contents& contents() const { return m_contents; }
    /// The facts that have been read or changed so far.
    [[nodiscard]] const Facts& facts() const { return m_contents.facts; }
    /// The changes that are not on disk yet.
    [[nodiscard]] const Contents& unsaved() const { return m_unsaved; }
    /// What the latest reading of the records found.
    [[nodiscard]] const IoResult& lastSync() const { return m_lastSync; }
    /// How well the records could be read; nothing before the first try has ended.
    [[nodiscard]] std::optional<Trouble> reading() const { return m_lastSync.reading; }
    /// Why the records are not known whole, if they are not. Before the first try they are not.
    [[nodiscard]] std::optional<Failure> readFailure() const
    {
        return StorageText::failureOf(reading().value_or(Trouble::CannotRead), m_path);
    }
    /// What the person should know is wrong.
    [[nodiscard]] Trouble trouble() const { return m_trouble; }
    /// Whether the settings and saved games have been read since open() was last called.
    [[nodiscard]] bool isOpen() const { return m_isOpen; }
    /// Whether a request is under way.
    [[nodiscard]] bool isBusy() const { return m_isBusy; }
    /// Whether the latest request left something for another try.
    [[nodiscard]] bool hasFailed() const { return m_failures > 0; }
    /// Whether the last request failed, but too few in a row have for anybody to be told.
    [[nodiscard]] bool isFailingQuietly() const
    {
        return hasFailed() && m_failures <= quietFailures;
    }

    /// Gives some keys new values and stamps, and queues their writing.
    void set(const Edits& edits);
    /// Takes in facts that have stamps already, settings and saved games, and queues their writing.
    void add(const Contents& changes);
    /// Stops reporting the records that are damaged now. Their files stay.
    void acceptLoss();
    /// Gives up the changes that are not on disk yet.
    void discardChanges();
    /// Picks up the records that other programs wrote, and writes what waits.
    void sync();
    /// Reads the settings and the saved games, and sets aside those that are damaged.
    void open();

signals:
    /// add() or set() is about to change something.
    void aboutToWrite();
    /// facts() or lastSync() is different.
    void changed();
    /// isOpen() has become true.
    void opened();

private:
    /// Sends the next request to a thread, unless one is under way or none is wanted.
    void startRequest();
    /// Takes in what a request found, and starts the next.
    void finishRequest(const IoRequest& request, const IoResult& result);
    /// Plans another try if one is needed, and brings trouble() up to date.
    void noteTrouble(Trouble trouble);

    DataFolder& m_dataFolder;
    QString m_path;
    std::shared_ptr<FolderIo> m_io; ///< A request under way keeps it alive.
    Contents m_contents;
    Contents m_unsaved;
    IoResult m_lastSync;
    Trouble m_trouble = Trouble::None;
    bool m_isBusy = false;
    bool m_isOpen = false;
    bool m_wantsOpen = false;
    bool m_wantsSync = false;
    bool m_hasHadFiles = false;
    int m_failures = 0;
    QTimer m_retryTimer;
};

} // namespace lastpick
