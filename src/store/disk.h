#pragma once

#include "store/data_folder.h"

#include <QDeadlineTimer>
#include <QSemaphore>
#include <QThreadPool>

namespace lastpick {

/// The data folder as a whole: the folders in it that this run uses, and the threads that wait for
/// the drive so that the window never does.
class Disk : public QObject {
    Q_OBJECT

public:
    /// Work for another thread. What it returns is then run on ours.
    using Job = std::function<std::function<void()>()>;

    /// Uses the given folder, or the platform's usual one for an empty path. Creates nothing yet.
    explicit Disk(const QString& path);
    /// Gives the changes that wait a last try.
    ~Disk() override;

    /// Where the data folder is.
    [[nodiscard]] QString path() const { return m_root.path(); }
    /// The data folder if it is known to have had files, and otherwise an empty path.
    [[nodiscard]] QString landmark() const;
    /// The folders in use, by their paths within the data folder.
    [[nodiscard]] std::map<QString, DataFolder>& folders() { return m_folders; }
    /// A folder, which is read if it is new to this run or is to be opened.
    DataFolder& folder(const QString& name, Purpose purpose = Purpose::Look);

    /// Queues the job that does an errand.
    void run(const Errand& errand, const Job& job);
    /// Waits until something is so, or no errand is left. No window may be on show.
    void waitUntil(const std::function<bool()>& isSo,
                   QDeadlineTimer deadline = QDeadlineTimer::Forever);
    /// Waits for every errand, and does the quiet retries of whatever has failed.
    void flush(QDeadlineTimer deadline = QDeadlineTimer::Forever);
    /// Whether ending now would lose a fact or a move. Settings are not worth a question.
    [[nodiscard]] bool hasUnsavedWork() const;
    /// Writes every folder that has unsaved changes into another data folder. Says if it could.
    [[nodiscard]] bool rescueTo(const QDir& elsewhere) const;

signals:
    /// The facts of the folder of that name are different, or how well they could be read.
    void changed(const QString& name);
    /// Some folder's trouble is different.
    void troubleChanged();
    /// There is something to tell the person once.
    void told(const lastpick::LazyText& news);

private:
    QDir m_root;
    std::map<QString, DataFolder> m_folders;
    int m_jobsUnderWay = 0;
    QSemaphore m_replies;
    // Two threads, so that switching players does not wait behind a slow save.
    QThreadPool m_saver;
    QThreadPool m_reader;
};

} // namespace lastpick
