#include "store/disk.h"

#include <QStandardPaths>

namespace lastpick {

Disk::Disk(const QString& path)
    : m_root(path.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)
                            : QDir(path).absolutePath())
{
    m_saver.setMaxThreadCount(1);
    m_reader.setMaxThreadCount(1);
}

Disk::~Disk()
{
    // Those who listened are gone or going.
    for (auto& [name, each] : m_folders)
        each.disconnect();
    flush();
}

QString Disk::landmark() const
{
    const auto hadFiles = [](const auto& entry) { return entry.second.hasHadFiles(); };
    return std::ranges::any_of(m_folders, hadFiles) ? path() : QString();
}

DataFolder& Disk::folder(const QString& name, Purpose purpose)
{
    const auto [entry, isNew] =
        m_folders.try_emplace(name, *this, QDir::cleanPath(m_root.filePath(name)));
    DataFolder& found = entry->second;
    if (isNew) {
        connect(&found, &DataFolder::changed, this, [this, name] { emit changed(name); });
        connect(&found, &DataFolder::troubleChanged, this, &Disk::troubleChanged);
        connect(&found, &DataFolder::told, this, &Disk::told);
    }
    if (isNew || purpose == Purpose::Open)
        found.read(purpose);
    return found;
}

void Disk::run(const Errand& errand, const Job& job)
{
    ++m_jobsUnderWay;
    const auto runAndReply = [this, job] {
        const auto finish = [this, reply = job()] {
            --m_jobsUnderWay;
            reply();
        };
        QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
        m_replies.release();
    };
    const int priority = errand.purpose == Purpose::Open ? 1 : 0;
    (errand.changes.isEmpty() ? m_reader : m_saver).start(runAndReply, priority);
}

void Disk::waitUntil(const std::function<bool()>& isSo, QDeadlineTimer deadline)
{
    while (m_jobsUnderWay > 0 && !isSo()
           && m_replies.tryAcquire(1, static_cast<int>(deadline.remainingTime())))
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

void Disk::flush(QDeadlineTimer deadline)
{
    const auto hasFailed = [](const auto& entry) { return entry.second.hasFailed(); };
    for (int retry = 0;; ++retry) {
        waitUntil([] { return false; }, deadline);
        if (retry == DataFolder::quietFailures || std::ranges::none_of(m_folders, hasFailed))
            return;
        QThread::msleep(10);
        for (auto& [name, each] : m_folders) {
            if (each.hasFailed())
                each.read(Purpose::Look);
        }
    }
}

bool Disk::hasUnsavedWork() const
{
    return std::ranges::any_of(m_folders, [](const auto& entry) {
        const Contents& unsaved = entry.second.unsaved();
        return !unsaved.facts.isEmpty()
               || std::ranges::any_of(unsaved.games, &Match::isUnfinished, &SavedGame::match);
    });
}

bool Disk::rescueTo(const QDir& elsewhere) const
{
    return std::ranges::all_of(m_folders, [&](const auto& entry) {
        const auto& [name, each] = entry;
        const Errand errand{{each.facts(), {}, each.unsaved().games}};
        return each.unsaved().isEmpty()
               || Keeper(elsewhere.filePath(name)).run(errand).saved == errand.changes;
    });
}

} // namespace lastpick
