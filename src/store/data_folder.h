#pragma once

#include "store/cached_folder.h"
#include "store/roster_io.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QSemaphore>
#include <QThreadPool>

namespace lastpick {

/// The threads that wait for drives. There are three, so that switching players waits neither
/// behind a slow save nor behind files that are being collected.
enum class Queue { Reading, Writing, OtherFiles };

/// The data folder as a whole: the folders in it that this run uses, and the threads that wait for
/// the drive so that the window never does.
class DataFolder : public QObject {
    Q_OBJECT

public:
    /// Work for a worker thread. It returns a function that is then called on the main thread.
    using Job = std::function<std::function<void()>()>;

    /// Uses the given folder, or the platform's usual one for an empty path. Creates nothing yet.
    /// Tests give the clock an error.
    DataFolder(const QString& path, Access access, std::chrono::milliseconds clockError = {});
    /// Gives the changes that wait a last try.
    ~DataFolder() override;

    /// Where the data folder is.
    [[nodiscard]] QString path() const { return m_root.path(); }
    /// The data folder if it is known to have had files, and otherwise an empty path.
    [[nodiscard]] QString knownPath() const { return m_hasHadFiles ? path() : QString(); }
    /// The folder in which a data folder that somebody named must lie. The usual one needs none.
    [[nodiscard]] const QString& parentPath() const { return m_parentPath; }
    /// The time by this computer's clock.
    [[nodiscard]] QDateTime now() const;
    /// A folder, by its path in the data folder. It stays in memory while anybody holds it, or it
    /// has changes to save.
    [[nodiscard]] std::shared_ptr<CachedFolder> folder(const QString& name);
    /// The folders in memory, by their paths in the data folder.
    [[nodiscard]] const auto& folders() const { return m_folders; }

    /// Queues a job.
    void run(Queue queue, const Job& job);
    /// Calls a function once no job is under way, unless its context is gone by then.
    void whenIdle(const QObject* context, const std::function<void()>& function);
    /// Passes on what a folder's request has found out about the data folder.
    void report(const IoResult& result);
    /// Whether any job is under way.
    [[nodiscard]] bool isBusy() const { return m_jobsUnderWay > 0; }
    /// Waits until a condition holds, or no job is left. No window may be on show.
    void waitUntil(const std::function<bool()>& condition,
                   QDeadlineTimer deadline = QDeadlineTimer::Forever);
    /// Waits for every job, and retries what has failed as often as is done before a warning.
    void flush(QDeadlineTimer deadline = QDeadlineTimer::Forever);
    /// Whether ending now would lose a fact or a move. Settings are not worth a question.
    [[nodiscard]] bool hasUnsavedWork() const;
    /// Writes the list, and every folder that has unsaved changes, into another data folder. Says
    /// if it could.
    [[nodiscard]] bool rescueTo(const QDir& elsewhere) const;

signals:
    /// The last job that was under way has ended.
    void idle();
    /// Some folder's trouble() is different.
    void troubleChanged();
    /// There is something to tell the person once.
    void noticed(const lastpick::LazyText& notice);

private:
    /// Runs a job's reply, and lets go of the folders that nobody needs any more.
    void finishJob(const std::function<void()>& reply);

    QDir m_root;
    QString m_parentPath;
    Access m_access;
    std::chrono::milliseconds m_clockError;
    bool m_hasHadFiles = false;
    std::map<QString, std::shared_ptr<CachedFolder>> m_folders;
    int m_jobsUnderWay = 0;
    QSemaphore m_replies;
    std::array<QThreadPool, 3> m_threads; ///< One for each Queue.
};

} // namespace lastpick
