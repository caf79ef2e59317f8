#include "store/cached_folder.h"

#include "store/data_folder.h"

namespace lastpick {
namespace {

constexpr std::chrono::milliseconds quietRetryPause{250};
constexpr std::chrono::milliseconds laterRetryPause{3000};

/// Copies changes into a folder's contents.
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

CachedFolder::CachedFolder(DataFolder& dataFolder, QString path, std::shared_ptr<FolderIo> io)
    : m_dataFolder(dataFolder), m_path(std::move(path)), m_io(std::move(io))
{
    connect(&m_retryTimer, &QTimer::timeout, this, &CachedFolder::sync);
}

void CachedFolder::set(const Edits& edits)
{
    add({stamped(edits, facts(), m_dataFolder.now().toMSecsSinceEpoch())});
}

void CachedFolder::add(const Contents& changes)
{
    emit aboutToWrite();
    applyTo(m_contents, changes);
    applyTo(m_unsaved, changes);
    sync();
    if (!changes.facts.isEmpty())
        emit changed();
}

void CachedFolder::acceptLoss()
{
    // The lowest stamp, since this is no sign that the player has been here.
    for (const QString& record : std::as_const(m_lastSync.damagedRecords))
        add({.facts = {{keys::acceptedLoss(record).path, {1, "accepted"}}}});
}

void CachedFolder::discardChanges()
{
    m_unsaved = {};
    noteTrouble(Trouble::None);
}

void CachedFolder::sync()
{
    m_wantsSync = true;
    startRequest();
}

void CachedFolder::open()
{
    // What waits to be saved is newer than anything on the drive, which may be slow or away.
    if (m_isOpen && !m_unsaved.isEmpty())
        return;
    m_isOpen = false;
    m_wantsOpen = true;
    startRequest();
}

void CachedFolder::startRequest()
{
    // Changes made while a request is under way are saved together by the next.
    if (m_isBusy || !(m_wantsOpen || m_wantsSync))
        return;
    m_isBusy = true;
    const Files files = m_wantsOpen ? Files::SettingsAndGames : Files::Records;
    (m_wantsOpen ? m_wantsOpen : m_wantsSync) = false;
    const IoRequest request{m_unsaved, files, m_hasHadFiles ? m_path : m_dataFolder.knownPath(),
                            m_dataFolder.parentPath()};
    const Queue queue = m_unsaved.isEmpty() ? Queue::Reading : Queue::Writing;
    m_dataFolder.run(queue, [this, io = m_io, request] {
        return [this, request, result = io->run(request)] { finishRequest(request, result); };
    });
}

void CachedFolder::finishRequest(const IoRequest& request, const IoResult& result)
{
    const Facts before = std::exchange(m_contents.facts, result.found.facts);
    const bool hasOpened = request.files == Files::SettingsAndGames;
    if (hasOpened)
        m_contents = result.found;
    dropSaved(m_unsaved.facts, result.saved.facts);
    dropSaved(m_unsaved.settings, result.saved.settings);
    dropSaved(m_unsaved.games, result.saved.games);
    applyTo(m_contents, m_unsaved);
    m_isOpen = m_isOpen || (hasOpened && !m_wantsOpen);
    m_hasHadFiles = m_hasHadFiles || !result.names.isEmpty() || !result.saved.isEmpty();
    const IoResult previous = result.reading ? std::exchange(m_lastSync, result) : m_lastSync;
    m_isBusy = false;
    startRequest();
    const Trouble found = reading().value_or(Trouble::None);
    noteTrouble(result.saved == request.changes ? found : std::max(found, Trouble::CannotWrite));
    m_dataFolder.report(result);
    if (previous.reading != reading() || previous.logFolders != m_lastSync.logFolders
        || facts() != before)
        emit changed();
    if (hasOpened && m_isOpen)
        emit opened();
}

void CachedFolder::noteTrouble(Trouble trouble)
{
    m_failures = trouble < Trouble::CannotWrite ? 0 : m_failures + 1;
    const bool isQuiet = isFailingQuietly();
    m_retryTimer.stop();
    if (hasFailed())
        m_retryTimer.start(isQuiet ? quietRetryPause : laterRetryPause);
    if (!isQuiet && std::exchange(m_trouble, trouble) != trouble)
        emit m_dataFolder.troubleChanged();
}

} // namespace lastpick
