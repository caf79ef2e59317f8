#pragma once

#include "store/data_folder.h"
#include "store/roster_index.h"

namespace lastpick {

/// A player who is to be added.
struct NewPlayer {
    QString name;
    QString classId;
    QString schoolId; ///< What the school's own list knows them by, if it says.
    QString id = randomId();
};

/// The list of players: who they are, and whose each work log is. Every change to it is a change
/// of labels, so no work is ever copied or moved.
class Roster : public QObject {
    Q_OBJECT

public:
    /// The most that can be listed at once. Removed and archived players do not count.
    static constexpr int playerLimit = 500;
    /// More players than this are no family.
    static constexpr int familySize = 8;

    /// Begins to read the list.
    explicit Roster(DataFolder& dataFolder);

    /// Why a name cannot be given.
    [[nodiscard]] static QString nameTakenText(const QString& name);
    /// Why nobody more can be added.
    [[nodiscard]] static QString listFullText();

    /// The data folder that the list and the work logs are in.
    [[nodiscard]] DataFolder& dataFolder() const { return m_dataFolder; }
    /// The list's own folder.
    [[nodiscard]] CachedFolder& folder() const { return *m_folder; }
    /// The players, classes and work logs as they are stored.
    [[nodiscard]] const RosterIndex& index() const { return m_index; }
    /// Why the list is not known well enough to be changed, if it is not. Damage alone is no
    /// reason, or a damaged list could never be filled again.
    [[nodiscard]] std::optional<Failure> unreadable() const;

    /// The players of a status, in the order in which they were added. The first of the listed
    /// ones is the terminal's: Player 1, or whoever gave Player 1 their name.
    [[nodiscard]] QList<PlayerInfo> list(Status status = Status::Listed) const;
    /// The player with an id, of any status.
    [[nodiscard]] std::optional<PlayerInfo> info(const QString& id) const;
    /// The player without a name, who is stored only once they have done something.
    [[nodiscard]] PlayerInfo playerOne() const;
    /// The players of a status who have a name, in any of its spellings. Each class has at most
    /// one. Given a class's id, or an empty one for no class, it looks there alone.
    [[nodiscard]] QList<PlayerInfo> find(const QString& name,
                                         const std::optional<QString>& classId = {},
                                         Status status = Status::Listed) const;
    /// The work logs of a player.
    [[nodiscard]] QList<WorkLog> logsOf(const QString& id) const;
    /// Whether any work log of a player has a folder, or is about to.
    [[nodiscard]] bool hasWork(const QString& id) const;
    /// The id of the log that a player's new work goes into, or a pair's. It is never a log that
    /// was collected or given away, so that either can be undone.
    [[nodiscard]] QString logToWrite(const QString& id, const QString& partnerId = {}) const;
    /// The colour that the next new player gets.
    [[nodiscard]] int nextColour() const;
    /// The ids of the players who were added last, in one step, as far as they have no work yet.
    [[nodiscard]] QStringList lastAdded() const;
    /// Whether the list is a school's: it has a class, or more players than a family.
    [[nodiscard]] bool isSchool() const;

    /// Stores new values in the list.
    void set(const Edits& edits) { m_folder->set(edits); }
    /// Stores one value in a section for every entry that makes up a player or a class.
    void setForEntries(const Section& section, const QString& id, const QString& value);
    /// Adds all of the players, or none if a name is bad or taken or the list is full.
    Expected<QList<PlayerInfo>> add(const QList<NewPlayer>& players);
    /// Adds one player, unless the name is bad or taken or the list is full.
    Expected<PlayerInfo> add(const QString& name, const QString& classId = {});
    /// Gives a player another name, in the same class or another. Unassigned work becomes a player.
    std::optional<Failure> rename(const QString& id, const QString& name,
                                  const std::optional<QString>& classId = {});
    /// Makes a player part of another, by giving them the other's name and class.
    void join(const QString& id, const PlayerInfo& other);
    /// Gives a player's share in some work logs to another, and perhaps to a partner as well.
    void give(const QList<WorkLog>& logs, const QString& fromId, const QString& toId,
              const QString& partnerId = {});
    /// Before a log's first write, stores its owner and partner, and Player 1 if they are new.
    void prepareLog(const QString& id, const QString& partnerId = {});
    /// Takes a player off the list, and keeps their work for restore().
    void remove(const QString& id);
    /// Undoes remove(), unless the name has been taken or the list has filled up since.
    std::optional<Failure> restore(const QString& id);
    /// Deletes the names and the work of some players for good. What a pair did stays the other's.
    std::optional<Failure> erase(const QStringList& ids);
    /// Why some players cannot be listed, if they cannot: a name is taken, or there is no room.
    [[nodiscard]] std::optional<Failure> refusalOf(const QList<PlayerInfo>& players) const;

signals:
    /// The list is different, here or because another program changed it.
    void changed();

private:
    /// Brings index() up to date.
    void reindex();
    /// Gives every entry of a player the name and class of `label`.
    void relabel(const QString& id, const PlayerInfo& label);

    DataFolder& m_dataFolder;
    std::shared_ptr<CachedFolder> m_folder;
    RosterIndex m_index{{}, {}};
    QString m_playerOneId = randomId(); ///< For as long as no Player 1 is stored.
};

} // namespace lastpick
