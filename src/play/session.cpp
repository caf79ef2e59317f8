#include "play/session.h"

#include "players/first_player.h"
#include "store/storage_text.h"
#include "text/rules_text.h"

#include <utility>

namespace lastpick {
namespace {

/// Where a computer's settings are. A network may add its domain to the computer's name.
QString computerFolder(const QString& computer)
{
    return "computers/" + nameFrom(computer.section(u'.', 0, 0).toLower());
}

/// Whose folder a folder is, if it is a player's.
QString playerIdOf(const QString& folder)
{
    return folder.isEmpty() ? QString(firstPlayerId) : folder.section(u'/', 1);
}

} // namespace

Session::Session(SessionOptions options)
    : m_options(std::move(options)),
      m_purpose(m_options.front == Front::Window ? Purpose::Open : Purpose::Look),
      m_disk(m_options.dataFolder),
      m_computerFolder(m_disk.folder(computerFolder(m_options.computer), m_purpose)),
      m_rosterFolder(m_disk.folder("players", m_purpose)),
      m_settings(m_computerFolder, m_options.front == Front::Window
                                       ? roomSettings(m_disk.path(), m_options.computer)
                                       : Values())
{
    connect(&m_disk, &Disk::told, this, &Session::tell);
    connect(&m_disk, &Disk::troubleChanged, this, &Session::newsChanged);
    connect(&m_disk, &Disk::changed, this,
            [this](const QString& folder) { emit figuresChanged(playerIdOf(folder)); });
    m_disk.waitUntil([this] { return m_computerFolder.reading() && m_rosterFolder.reading(); });
    // Queued, so that a player who is removed here is on their way out before anyone looks.
    connect(&m_roster, &Roster::changed, this, &Session::newsChanged, Qt::QueuedConnection);
    connect(&m_roster, &Roster::changed, this, &Session::dropErased);
    connect(&m_roster, &Roster::changed, this, [this] {
        if (m_pair && !m_roster.isListed(m_pair->partnerId()))
            pairWith({});
    });
    connect(&m_roster, &Roster::removed, this, [this](const QString& id) {
        if (id == m_wantedId)
            switchTo(firstPlayerId);
    });
    const QString last = m_settings.get(choices::lastPlayer);
    sendFor(m_roster.isListed(last) ? last : firstPlayerId);
}

PlayerSession& Session::player()
{
    m_disk.waitUntil([this] { return m_player != nullptr; });
    return *m_player;
}

PlayerInfo Session::who()
{
    return m_roster.info(player().id()).value_or(PlayerInfo{player().id(), {}, 0});
}

std::optional<PlayerInfo> Session::partner() const
{
    return m_pair ? m_roster.info(m_pair->partnerId()) : std::nullopt;
}

PlayerFigures Session::figuresOf(const QString& id)
{
    DataFolder& folder = m_disk.folder(playerFolder(id));
    return {Scoreboard(folder).scores(), Progress(folder).doneKeys(), folder.reading()};
}

void Session::switchTo(const QString& id)
{
    if (!m_roster.isListed(id))
        return;
    if (m_options.front == Front::Window)
        m_settings.set(choices::lastPlayer, id);
    if (id != m_wantedId)
        sendFor(id);
}

void Session::pairWith(const QString& id)
{
    m_pair.reset();
    if (m_roster.isListed(id) && id != player().id()) {
        m_pair =
            std::make_unique<Pair>(player().folder(), player().progress(),
                                   m_disk.folder(playerFolder(id)), QStringList{player().id(), id});
    }
    emit paired();
}

std::optional<Failure> Session::playAs(const QString& name)
{
    const Expected<PlayerInfo> named = m_roster.findOrAdd(name);
    if (!named)
        return named.failure();
    switchTo(named->id);
    m_disk.waitUntil([this] { return m_player && m_player->id() == m_wantedId; });
    return std::nullopt;
}

std::optional<Failure> Session::erase(const QString& id)
{
    if (id == firstPlayerId) {
        // Only what has been read can be taken back. What is damaged is deleted.
        const Trouble trouble = m_disk.folder({}).reading().value_or(Trouble::CannotRead);
        if (trouble > Trouble::Damaged)
            return Failure{
                [trouble, path = m_disk.path()] { return StorageText::aboutFolder(trouble, path); },
                Failure::Cause::Inaccessible};
        eraseFirstPlayersWork(m_disk);
    }
    m_roster.erase(id);
    if (id == firstPlayerId && m_wantedId == id)
        renewPlayer();
    return std::nullopt;
}

void Session::refresh()
{
    for (auto& [name, folder] : m_disk.folders())
        folder.read(Purpose::Look);
}

void Session::waitForEveryone()
{
    for (const PlayerInfo& listed : m_roster.list())
        m_disk.folder(playerFolder(listed.id));
    flush();
}

LazyText Session::troubleText()
{
    // When the drive fails, every folder has the same trouble, and once is enough.
    QMap<Trouble, QString> paths;
    for (const auto& [name, folder] : m_disk.folders()) {
        const bool isOurs = &folder == &m_rosterFolder || name == playerFolder(m_wantedId);
        if (folder.trouble() != Trouble::None && (isOurs || !folder.unsaved().isEmpty()))
            paths.insert(folder.trouble(),
                         paths.contains(folder.trouble()) ? m_disk.path() : folder.path());
    }
    if (paths.contains(Trouble::CannotRead) && m_disk.hasUnsavedWork())
        paths.insert(Trouble::CannotWrite, paths[Trouble::CannotRead]);
    const std::optional<PlayerInfo> wanted = m_roster.info(m_wantedId);
    const QString removed = wanted && !m_roster.isListed(m_wantedId) ? wanted->name : QString();
    if (paths.isEmpty() && removed.isEmpty())
        return {};
    return [paths, removed] {
        QStringList sentences{removed.isEmpty() ? QString()
                                                : StorageText::removedElsewhere(removed)};
        for (const auto& [trouble, path] : paths.asKeyValueRange())
            sentences.prepend(StorageText::aboutFolder(trouble, path));
        return paragraph(sentences);
    };
}

void Session::sendFor(const QString& id)
{
    m_wantedId = id;
    DataFolder& folder = m_disk.folder(playerFolder(id), m_purpose);
    if (m_options.front == Front::Terminal)
        m_disk.waitUntil([&folder] { return folder.reading().has_value(); });
    // What waits to be saved is newer than anything on the drive, which may be slow or away.
    if (m_options.front == Front::Terminal || !folder.unsaved().isEmpty()) {
        admitWanted();
        return;
    }
    const auto admitIfStillWanted = [this, id] {
        if (id == m_wantedId)
            admitWanted();
    };
    connect(&folder, &DataFolder::opened, this, admitIfStillWanted, Qt::SingleShotConnection);
}

void Session::admitWanted()
{
    if (!m_player || m_player->id() != m_wantedId)
        renewPlayer();
}

void Session::renewPlayer()
{
    const bool isSwitch = m_player != nullptr;
    if (isSwitch)
        emit aboutToSwitch();
    m_pair.reset();
    m_player = std::make_unique<PlayerSession>(m_wantedId, m_disk, m_options);
    connect(&m_player->folder(), &DataFolder::aboutToState, m_player.get(),
            [this] { keepListed(); });
    forgetErasedFolders();
    if (isSwitch)
        emit switched();
    emit newsChanged();
}

void Session::keepListed()
{
    if (m_wantedId == firstPlayerId)
        return;
    m_rosterFolder.read(Purpose::Look);
    if (!m_roster.isListed(m_wantedId) && !m_roster.restore(m_wantedId))
        tell([name = who().name] { return StorageText::listedAgain(name); });
}

void Session::dropErased()
{
    if (m_options.front == Front::Window && m_roster.isErased(m_wantedId)) {
        if (m_rosterFolder.unsaved().isEmpty())
            tell(StorageText::erasedElsewhere);
        switchTo(firstPlayerId);
    }
    forgetErasedFolders();
}

void Session::forgetErasedFolders()
{
    const auto isToGo = [this](const auto& entry) {
        const QString id = playerIdOf(entry.first);
        return m_roster.isErased(id) && !(m_player && m_player->id() == id);
    };
    // We may have written for them since they were erased, and opening the list deletes that.
    if (std::erase_if(m_disk.folders(), isToGo) > 0)
        m_rosterFolder.read(Purpose::Open);
}

void Session::tell(const LazyText& news)
{
    m_news << news;
    emit newsChanged();
}

} // namespace lastpick
