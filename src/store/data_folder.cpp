#include "store/data_folder.h"

#include "store/disk.h"

#include <QDateTime>
#include <QPointer>

namespace lastpick {
namespace {

constexpr std::chrono::milliseconds quietRetryPause{250};
constexpr std::chrono::milliseconds laterRetryPause{3000};

/// Makes some changes hold.
void applyTo(Contents& contents, const Contents& changes)
{
    merge(contents.facts, changes.facts);
    contents.settings.insert(changes.settings);
    contents.games.insert(changes.games);
}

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

DataFolder::DataFolder(Disk& disk, const QString& path)
    : m_disk(disk), m_path(path), m_keeper(std::make_shared<Keeper>(path))
{
    connect(&m_retryTimer, &QTimer::timeout, this, [this] { read(Purpose::Look); });
}

void DataFolder::set(const Values& values)
{
    emit aboutToState(values);
    // Stamps keep the order of this run's changes, and a slow clock cannot lose an edit.
    m_latestStamp = std::max(QDateTime::currentMSecsSinceEpoch(), m_latestStamp + 1);
    Facts more;
    for (const auto& [key, value] : values.asKeyValueRange())
        more.insert(key, {std::max(m_latestStamp, facts().value(key).stamp + 1), value});
    add({more});
}

void DataFolder::takeBack(const QString& prefix)
{
    Values blanks;
    for (const NamedFact& fact : factsUnder(facts(), prefix))
        blanks.insert(prefix + fact.name, {});
    set(blanks);
}

void DataFolder::add(const Contents& changes)
{
    applyTo(m_contents, changes);
    applyTo(m_unsaved, changes);
    read(Purpose::Look);
    if (!changes.facts.isEmpty())
        emit changed();
}

void DataFolder::read(Purpose purpose)
{
    // While the keeper is away, all changes and wishes add up to one errand.
    m_nextErrand = std::max(m_nextErrand.value_or(purpose), purpose);
    if (std::exchange(m_isKeeperAway, true))
        return;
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
    const Facts before = std::exchange(m_contents.facts, report.found.facts);
    if (errand.purpose == Purpose::Open)
        m_contents = report.found;
    applyTo(m_contents, m_unsaved);
    dropSaved(m_unsaved.facts, report.saved.facts);
    dropSaved(m_unsaved.settings, report.saved.settings);
    dropSaved(m_unsaved.games, report.saved.games);
    m_hasHadFiles = m_hasHadFiles || !report.names.isEmpty() || !report.saved.isEmpty();
    m_isKeeperAway = false;
    if (m_nextErrand)
        read(*m_nextErrand);
    const bool isWritten = report.saved == errand.changes;
    judge(isWritten ? report.reading : std::max(report.reading, Trouble::CannotWrite));
    for (const LazyText& news : report.news)
        emit told(news);
    if (std::exchange(m_reading, report.reading) != report.reading || facts() != before)
        emit changed();
    if (errand.purpose == Purpose::Open)
        emit opened();
}

void DataFolder::judge(Trouble trouble)
{
    m_failures = trouble < Trouble::CannotWrite ? 0 : m_failures + 1;
    const bool isQuiet = hasFailed() && m_failures <= quietFailures;
    m_retryTimer.stop();
    if (hasFailed())
        m_retryTimer.start(isQuiet ? quietRetryPause : laterRetryPause);
    if (!isQuiet && std::exchange(m_trouble, trouble) != trouble)
        emit troubleChanged();
}

} // namespace lastpick
