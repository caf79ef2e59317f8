#include "play/session.h"

#include "store/format_two.h"
#include "store/player_name.h"
#include "text/rules_text.h"

namespace lastpick {
namespace {

constexpr std::chrono::milliseconds listRetryTime{250};

/// Where a computer's settings are. A network may add its domain to the computer's name.
QString computerFolderName(const QString& computer)
{
    return "computers/" + hashId(computer.section(u'.', 0, 0).toLower());
}

} // namespace

Session::Session(SessionOptions options)
    : m_options(std::move(options)),
      m_dataFolder(m_options.dataFolder,
                   m_options.mode == Mode::ReadOnly ? Access::ReadOnly : Access::ReadWrite,
                   m_options.clockError),
      m_computerFolder(m_dataFolder.folder(computerFolderName(m_options.computer))),
      m_settings(*m_computerFolder, m_options.mode == Mode::Window
                                        ? roomSettings(m_dataFolder.path(), m_options.computer)
                                        : Values())
{
    connect(&m_dataFolder, &DataFolder::noticed, this, &Session::addNotice);
    connect(&m_dataFolder, &DataFolder::troubleChanged, this, &Session::announceNotices);
    if (m_options.mode == Mode::Window)
        m_computerFolder->open();
    m_computerFolder->sync();
    m_dataFolder.waitUntil([this] {
        return m_roster.folder().reading()
               && (m_options.mode != Mode::Window || m_computerFolder->isOpen());
    });
    // One failed read must not seat somebody else.
    if (m_roster.unreadable())
        m_dataFolder.flush(QDeadlineTimer(listRetryTime));
    connect(&m_roster, &Roster::changed, this, &Session::followRoster);
    loadPlayer(firstPlayerId());
}

PlayerSession& Session::player()
{
    m_dataFolder.waitUntil([this] { return m_player != nullptr; });
    return *m_player;
}

PlayerInfo Session::who()
{
    const QString id = player().id();
    if (m_waitingPlayer)
        return {id, *PlayerName::read(m_waitingPlayer->name.value_or(QString()))};
    return m_roster.info(id).value_or(PlayerInfo{id});
}

std::optional<PlayerInfo> Session::partner()
{
    return m_roster.info(player().work().partnerId());
}

void Session::switchTo(const QString& id)
{
    const std::optional<PlayerInfo> wanted = m_roster.info(id);
    if (!wanted)
        return;
    m_waitingPlayer.reset();
    if (m_options.mode == Mode::Window)
        m_settings.set(choices::lastPlayer, wanted->id);
    if (m_player && m_player->id() == wanted->id)
        m_nextPlayer.reset();
    else
        loadPlayer(wanted->id);
}

std::optional<Failure> Session::playAs(const PlayerChoice& choice)
{
    if (!choice.name && !choice.className)
        return std::nullopt;
    if (!choice.name) {
        const Expected<ClassInfo> place = Classes(m_roster).find(*choice.className);
        return place || m_roster.unreadable() ? std::nullopt : std::optional(place.failure());
    }
    if (const Expected<QString> name = PlayerName::read(*choice.name); !name)
        return name.failure();
    const Expected<PlayerInfo> named = Classes(m_roster).findOrAddPlayer(choice);
    if (named) {
        switchTo(named->id);
    } else if (named.failure().cause == Failure::Cause::Inaccessible) {
        m_waitingPlayer = choice;
        loadPlayer(randomId());
    } else {
        return named.failure();
    }
    m_dataFolder.waitUntil([this] { return m_nextPlayer == nullptr; });
    return std::nullopt;
}

Expected<PlayerInfo> Session::claimWork(const QString& name)
{
    const QString id = who().id;
    if (const QList<PlayerInfo> known = m_roster.find(name, QString()); !known.isEmpty())
        m_roster.join(id, known.first());
    else if (const std::optional<Failure> failure = m_roster.rename(id, name))
        return *failure;
    switchTo(id);
    return who();
}

void Session::pairWith(const QString& id)
{
    const std::optional<PlayerInfo> other = m_roster.info(id);
    const bool isPossible = other && other->status == Status::Listed && other->id != who().id;
    player().work().setPartner(isPossible ? other->id : QString());
    // Their work is read now, so that it can be handed in at any moment.
    if (isPossible)
        std::ignore = player().workOf(other->id);
    emit paired();
}

void Session::refresh()
{
    for (const auto& [name, folder] : m_dataFolder.folders())
        folder->sync();
}

LazyText Session::troubleText()
{
    QList<const CachedFolder*> folders{&m_roster.folder()};
    for (const PlayerWork::Part& part : player().work().parts())
        folders << part.folder.get();
    // When the drive fails, every folder has the same trouble, and once is enough.
    QMap<Trouble, QString> paths;
    for (const auto& [name, folder] : m_dataFolder.folders()) {
        const Trouble trouble = folder->trouble();
        if (trouble != Trouble::None
            && (folders.contains(folder.get()) || !folder->unsaved().isEmpty()))
            paths[trouble] = paths.contains(trouble) ? m_dataFolder.path() : folder->path();
    }
    if (paths.contains(Trouble::CannotRead) && m_dataFolder.hasUnsavedWork())
        paths.insert(Trouble::CannotWrite, paths[Trouble::CannotRead]);
    const bool isRemoved = who().status == Status::Removed && !m_nextPlayer;
    if (paths.isEmpty() && !isRemoved)
        return {};
    return [paths, isRemoved, name = who().name] {
        //: %1 is a player's name.
        const QString removal = tr(
            "“%1” was removed from the players in another window. What you play here is still saved.");
        QStringList sentences{isRemoved ? removal.arg(shownName(name)) : ""};
        for (const auto& [trouble, path] : paths.asKeyValueRange())
            sentences.prepend(StorageText::aboutFolder(trouble, path));
        return paragraph(sentences);
    };
}

QString Session::firstPlayerId() const
{
    // In a school the last player at this computer is somebody else by now.
    if (m_options.mode == Mode::Window && m_roster.isSchool())
        return m_roster.playerOne().id;
    const std::optional<PlayerInfo> last = m_roster.info(m_settings.get(choices::lastPlayer));
    return last && last->status == Status::Listed ? last->id : m_roster.list().first().id;
}

void Session::loadPlayer(const QString& id)
{
    m_nextPlayer = std::make_unique<PlayerSession>(id, m_roster, m_options);
    connect(m_nextPlayer.get(), &PlayerSession::loaded, this, &Session::switchIfLoaded);
    switchIfLoaded();
}

void Session::switchIfLoaded()
{
    // The first window does not wait for the scores, of which there may be many thousands.
    const bool needsWork = m_player || m_options.mode != Mode::Window;
    if (!m_nextPlayer || !m_nextPlayer->isOpen() || (needsWork && !m_nextPlayer->work().isLoaded()))
        return;
    const bool isSwitch = m_player != nullptr;
    if (isSwitch)
        emit aboutToSwitch();
    m_player = std::move(m_nextPlayer);
    m_who = who();
    connect(&m_player->work(), &PlayerWork::aboutToWrite, this, &Session::keepListed);
    connect(m_player.get(), &PlayerSession::mistakeMade, this, &Session::mistakeMade);
    if (isSwitch)
        emit switched();
    emit noticesChanged();
}

void Session::followRoster()
{
    if (m_waitingPlayer && m_player && !m_roster.unreadable())
        lookUpWaitingPlayer();
    if (!m_player || m_nextPlayer || m_waitingPlayer)
        return;
    const PlayerInfo before = std::exchange(m_who, who());
    const bool isOurChange = !m_roster.folder().unsaved().isEmpty();
    const bool isErased = m_roster.index().isErased(m_player->id());
    if (isErased && !isOurChange)
        addNotice([] { return tr("The player who was playing here has been erased."); });
    if (isErased)
        dropErasedWork();
    // Whoever plays on here without a name is not the one who took the name elsewhere.
    const bool wasClaimed = before.name.isEmpty() && !m_who.name.isEmpty() && !isOurChange;
    const bool hasLeft = m_who.status != before.status && m_who.status != Status::Listed;
    if (m_options.mode == Mode::Window && (isErased || wasClaimed || (hasLeft && isOurChange)))
        switchTo(m_roster.playerOne().id);
    else if (!m_player->work().partnerId().isEmpty()
             && partner().value_or(PlayerInfo{.status = Status::Removed}).status != Status::Listed)
        pairWith({});
    emit noticesChanged();
}

void Session::lookUpWaitingPlayer()
{
    const PlayerChoice choice = std::exchange(m_waitingPlayer, {}).value_or(PlayerChoice{});
    const Expected<PlayerInfo> named = Classes(m_roster).findOrAddPlayer(choice);
    if (!named) {
        addNotice(named.failure().message);
        return;
    }
    m_who = *named;
    // A game that has begun goes on, under the name that has been found.
    const Contents& played = m_player->folder().contents();
    if (played.facts.isEmpty() && played.games.isEmpty() && m_options.mode == Mode::Window)
        switchTo(named->id);
    else
        m_roster.join(m_player->id(), *named);
}

void Session::dropErasedWork()
{
    for (const PlayerWork::Part& part : m_player->work().parts()) {
        if (part.log.partnerId.isEmpty())
            part.folder->discardChanges();
    }
    m_player->folder().discardChanges();
    // A write that is under way may make the folder anew.
    m_dataFolder.whenIdle(this, [this] { m_roster.folder().sync(); });
}

void Session::keepListed()
{
    m_roster.folder().sync();
    if (who().status != Status::Removed || m_roster.restore(who().id))
        return;
    addNotice([name = who().name] {
        //: %1 is a player's name.
        return tr("“%1” had been removed in another window, but has played on and so is back on the list.")
            .arg(shownName(name));
    });
}

void Session::addNotice(const LazyText& notice)
{
    m_notices << notice;
    announceNotices();
}

void Session::announceNotices()
{
    // Whoever listens would ask for the player, from inside the wait for that player.
    if (m_player)
        emit noticesChanged();
}

} // namespace lastpick
