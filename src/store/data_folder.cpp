#include "store/data_folder.h"

#include <QRandomGenerator>
#include <QStandardPaths>

namespace lastpick {

DataFolder::DataFolder(const QString& path, Access access, std::chrono::milliseconds clockError)
    : m_root(path.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)
                            : QDir::cleanPath(QDir(path).absolutePath())),
      m_parentPath(path.isEmpty() ? QString() : QFileInfo(m_root.path()).path()), m_access(access),
      m_clockError(clockError)
{
    // The top of a share, \\server\share, has a parent that is no folder.
    if (m_parentPath.startsWith(u"//") && m_parentPath.count(u'/') == 2)
        m_parentPath = m_root.path();
    for (QThreadPool& thread : m_threads)
        thread.setMaxThreadCount(1);
}

DataFolder::~DataFolder()
{
    // Those who listened are gone or going.
    disconnect();
    flush();
}

QDateTime DataFolder::now() const
{
    return QDateTime::currentDateTimeUtc().addMSecs(m_clockError.count());
}

std::shared_ptr<CachedFolder> DataFolder::folder(const QString& name)
{
    std::shared_ptr<CachedFolder>& folder = m_folders[name];
    if (!folder) {
        const QString path = QDir::cleanPath(m_root.filePath(name));
        folder = std::make_shared<CachedFolder>(*this, path,
                                                name == RosterIo::folderName
                                                    ? std::make_shared<RosterIo>(m_root, m_access)
                                                    : std::make_shared<FolderIo>(path));
    }
    return folder;
}

void DataFolder::run(Queue queue, const Job& job)
{
    ++m_jobsUnderWay;
    m_threads.at(static_cast<std::size_t>(queue)).start([this, job] {
        QMetaObject::invokeMethod(
            this, [this, reply = job()] { finishJob(reply); }, Qt::QueuedConnection);
        m_replies.release();
    });
}

void DataFolder::whenIdle(const QObject* context, const std::function<void()>& function)
{
    connect(this, &DataFolder::idle, context, function, Qt::SingleShotConnection);
    // So that there is a last job to end.
    run(Queue::Reading, [] { return [] {}; });
}

void DataFolder::report(const IoResult& result)
{
    m_hasHadFiles = m_hasHadFiles || !result.names.isEmpty() || !result.saved.isEmpty();
    for (const LazyText& notice : result.notices)
        emit noticed(notice);
}

void DataFolder::finishJob(const std::function<void()>& reply)
{
    --m_jobsUnderWay;
    reply();
    if (!isBusy())
        emit idle();
    std::erase_if(m_folders, [](const auto& entry) {
        const std::shared_ptr<CachedFolder>& folder = entry.second;
        return folder.use_count() == 1 && !folder->isBusy() && folder->unsaved().isEmpty();
    });
}

void DataFolder::waitUntil(const std::function<bool()>& condition, QDeadlineTimer deadline)
{
    while (isBusy() && !condition()
           && m_replies.tryAcquire(1, static_cast<int>(deadline.remainingTime())))
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

void DataFolder::flush(QDeadlineTimer deadline)
{
    const auto isQuiet = [](const auto& entry) { return entry.second->isFailingQuietly(); };
    for (int retry = 0;; ++retry) {
        waitUntil([] { return false; }, deadline);
        // On Windows two programs at one file make each other fail, and again if both hurry back.
        if (retry < CachedFolder::quietFailures && std::ranges::any_of(m_folders, isQuiet))
            QThread::msleep(QRandomGenerator::global()->bounded(1, 6 << retry));
        else if (retry > 0)
            return;
        for (const auto& [name, folder] : m_folders) {
            if (folder->hasFailed())
                folder->sync();
        }
    }
}

bool DataFolder::hasUnsavedWork() const
{
    return std::ranges::any_of(m_folders, [](const auto& entry) {
        const Contents& unsaved = entry.second->unsaved();
        return !unsaved.facts.isEmpty()
               || std::ranges::any_of(unsaved.games, &Match::isUnfinished, &SavedGame::match);
    });
}

bool DataFolder::rescueTo(const QDir& elsewhere) const
{
    return std::ranges::all_of(m_folders, [&](const auto& entry) {
        const auto& [name, folder] = entry;
        const IoRequest request{{folder->facts(), {}, folder->unsaved().games}};
        return (folder->unsaved().isEmpty() && name != RosterIo::folderName)
               || FolderIo(elsewhere.filePath(name)).run(request).saved == request.changes;
    });
}

} // namespace lastpick
