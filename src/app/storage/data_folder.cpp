#include "app/storage/data_folder.h"

#include "app/storage/disk.h"

#include <QDateTime>
#include <QPointer>

#include <algorithm>

namespace lastpick {
namespace {

constexpr std::chrono::milliseconds quietRetryPause{250};
constexpr std::chrono::milliseconds laterRetryPause{3000};

/// Drops the entries that have been saved, unless they have changed again since.
template <typename Map>
void dropSaved(Map& unsaved, const Map& saved)
{
    for (const auto& [key, value] : saved.asKeyValueRange()) {
        if (const auto entry = unsaved.find(key); entry != unsaved.end() && *entry == value)
            unsaved.erase(entry);
    }
}

} // namespace

DataFolder::DataFolder(Disk& disk, const QString& path, Purpose purpose)
    : m_disk(disk), m_path(path), m_keeper(std::make_shared<Keeper>(path))
{
    m_retryTimer.setSingleShot(true);
    connect(&m_retryTimer, &QTimer::timeout, this, &DataFolder::retry);
    read(purpose);
}

void DataFolder::set(const QMap<QString, QString>& values)
{
    emit aboutToState(values);
    // Stamps keep the order of this run's changes, and a slow clock cannot lose an edit.
    m_latestStamp = std::max(QDateTime::currentMSecsSinceEpoch(), m_latestStamp + 1);
    Facts more;
    for (const auto& [key, value] : values.asKeyValueRange())
        more.insert(key, {std::max(m_latestStamp, facts().value(key).stamp + 1), value});
    add(more);
}

void DataFolder::add(const Facts& more)
{
    if (more.isEmpty())
        return;
    merge(m_contents.facts, more);
    merge(m_unsaved.facts, more);
    read(Purpose::Look);
    emit changed();
    emit stated();
}

void DataFolder::setSettings(const IniValues& values)
{
    m_contents.settings.insert(values);
    m_unsaved.settings.insert(values);
    read(Purpose::Look);
}

void DataFolder::setGame(const SavedTable& table)
{
    m_contents.games.insert(table.match.kind(), table);
    m_unsaved.games.insert(table.match.kind(), table);
    read(Purpose::Look);
}

void DataFolder::read(Purpose purpose)
{
    m_nextErrand = std::max(m_nextErrand.value_or(purpose), purpose);
    sendKeeper();
}

void DataFolder::retry()
{
    m_retryTimer.stop();
    ++m_retries;
    read(Purpose::Look);
}

void DataFolder::sendKeeper()
{
    if (m_isKeeperAway || !m_nextErrand)
        return;
    m_isKeeperAway = true;
    const Errand errand{m_unsaved, *m_nextErrand, m_hasHadFiles ? m_path : m_disk.landmark()};
    m_nextErrand.reset();
    m_disk.run(errand, [keeper = m_keeper, errand, self = QPointer(this)] {
        return [self, errand, report = keeper->run(errand)] {
            if (self)
                self->receive(errand, report);
        };
    });
}

void DataFolder::receive(const Errand& errand, const Report& report)
{
    m_isKeeperAway = false;
    m_hasHadFiles = m_hasHadFiles || report.hasFiles;
    dropSaved(m_unsaved.facts, report.saved.facts);
    dropSaved(m_unsaved.settings, report.saved.settings);
    dropSaved(m_unsaved.games, report.saved.games);
    const Facts before = std::exchange(m_contents.facts, report.found.facts);
    merge(m_contents.facts, m_unsaved.facts);
    if (errand.purpose == Purpose::Open)
        takeOpened(errand.changes, report.found);
    const bool isNews = std::exchange(m_reading, report.reading) != report.reading;
    judge(report.saved == errand.changes, report.reading);
    sendKeeper();
    for (const Wording& news : report.news)
        emit told(news);
    if (isNews || facts() != before)
        emit changed();
    if (errand.purpose == Purpose::Open)
        emit opened();
}

void DataFolder::takeOpened(const Contents& sent, const Contents& found)
{
    m_contents.settings = found.settings;
    m_contents.games = found.games;
    for (const Contents* later : {&sent, &std::as_const(m_unsaved)}) {
        m_contents.settings.insert(later->settings);
        m_contents.games.insert(later->games);
    }
}

void DataFolder::judge(bool isWritten, Trouble reading)
{
    Trouble trouble = isWritten ? reading : std::max(reading, Trouble::CannotWrite);
    if (trouble < Trouble::CannotWrite) {
        m_retries = 0;
        m_retryTimer.stop();
    } else if (!m_retryTimer.isActive()) {
        m_retryTimer.start(m_retries < quietRetries ? quietRetryPause : laterRetryPause);
    }
    if (hasFailed() && m_retries < quietRetries)
        trouble = Trouble::None;
    if (std::exchange(m_trouble, trouble) != trouble)
        emit troubleChanged();
}

} // namespace lastpick
