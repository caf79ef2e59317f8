#pragma once

#include "store/roster.h"

namespace lastpick {

/// One player's saved results and progress. A work log is a folder of those, `players/ID`, and a
/// player can have several. This merges them, and changes when the Roster gives a log to or from
/// the player.
class PlayerWork : public QObject {
    Q_OBJECT

public:
    /// One folder of one of the player's logs.
    struct Part {
        WorkLog log;
        std::shared_ptr<CachedFolder> folder;
    };

    /// Begins to read the player's logs.
    PlayerWork(Roster& roster, QString playerId);

    /// Whose work it is.
    [[nodiscard]] const QString& playerId() const { return m_playerId; }
    /// The facts that have been read or changed so far.
    [[nodiscard]] const Facts& facts() const { return m_facts; }
    /// The value of a fact, or an empty one.
    [[nodiscard]] QString value(const Key& key) const { return valueOf(m_facts, key); }
    /// The facts of a group that have not been removed, oldest first.
    [[nodiscard]] QList<NamedFact> under(const Key& group) const;
    /// The folders that are read. The first is the one that the player writes to.
    [[nodiscard]] const QList<Part>& parts() const { return m_parts; }
    /// Whether every folder has been read, or tried.
    [[nodiscard]] bool isLoaded() const;
    /// Why the facts are not whole, if they are not.
    [[nodiscard]] std::optional<Failure> failure() const;
    /// Whether some record is damaged, and its loss has not been accepted.
    [[nodiscard]] bool isDamaged() const;
    /// When the player last did something. A time that lies in the future is not believed.
    [[nodiscard]] std::optional<QDateTime> lastSeen() const;
    /// The id of the other player, if a fact comes from a pair's log.
    [[nodiscard]] std::optional<QString> partnerBehind(const Key& key) const;

    /// Stores new values for some keys, which must be of one section.
    void set(const Edits& edits);
    /// Stores a new value for one key.
    void set(const Key& key, const QString& value) { set(Edits{{key, value}}); }
    /// Removes every fact of a group.
    void remove(const Key& group);
    /// Sends all learning from now on to a pair's log or, for an empty id, to the player's own.
    void setPartner(const QString& id) { m_partnerId = id; }
    /// Whom the player works with; empty if nobody.
    [[nodiscard]] const QString& partnerId() const { return m_partnerId; }
    /// Picks up what other programs wrote.
    void sync() const;
    /// Stops reporting the records that are damaged now.
    void acceptLoss() const;

signals:
    /// facts() or failure() is different, for any reason.
    void changed();
    /// facts() or failure() is different, and not because of set(). It comes before changed().
    void reloaded();
    /// set() is about to store something.
    void aboutToWrite();

private:
    /// Takes the logs that the list now gives the player, with the one that they write to first.
    void findLogs();
    /// Keeps the logs' folders in memory, and has those read that are new.
    void holdFolders();
    /// Adds one folder's facts to those of the folders before it.
    void addPart(const Part& part, Facts& facts) const;
    /// Takes the folders' facts together anew.
    void reload();

    Roster& m_roster;
    QString m_playerId;
    QString m_partnerId;
    QList<WorkLog> m_logs;
    QList<Part> m_parts;
    Facts m_facts;
    bool m_isWriting = false;
};

/// The folder in the data folder to which a work log is written.
[[nodiscard]] QString logFolderName(const QString& logId);

} // namespace lastpick
