#pragma once

#include "store/facts.h"

#include <QHash>

namespace lastpick {

/// Where a player stands on the list.
enum class Status {
    Listed,
    Removed,    ///< Off the list, with their work kept.
    Archived,   ///< In a class that has been archived.
    Unassigned, ///< Stands for work that has not been given to anybody yet.
};

/// One player.
struct PlayerInfo {
    QString id;
    QString name;   ///< Empty for Player 1.
    int colour = 0; ///< Counts up as players are added. The first player has 0.
    QString classId;
    Status status = Status::Listed;

    bool operator==(const PlayerInfo&) const = default;
};

/// One class of pupils.
struct ClassInfo {
    QString id;
    QString name;
    Status status = Status::Listed; ///< Listed or Archived.

    bool operator==(const ClassInfo&) const = default;
};

/// The hand-in that a work log first came in.
struct LogSource {
    QString name;     ///< The name that was on it.
    QString file;     ///< Its folder and file name.
    qint64 stamp = 0; ///< When it was collected.

    /// The value under which the list stores it.
    [[nodiscard]] QString text() const;

    bool operator==(const LogSource&) const = default;
};

/// A folder of work that only grows, with the labels that say whose it is.
struct WorkLog {
    /// Stands for the other one of a pair, while it is not known who that is.
    static constexpr QLatin1String unknown{"-"};

    QString id;
    QString ownerId;
    QString partnerId;               ///< Empty unless it is a pair's.
    std::optional<LogSource> source; ///< Nothing if the work was done in this data folder.
    QStringList folders;             ///< Those that exist. A service may have made a second.

    /// Whether its work counts for a player.
    [[nodiscard]] bool belongsTo(const QString& playerId) const
    {
        return ownerId == playerId || partnerId == playerId;
    }

    bool operator==(const WorkLog&) const = default;
};

/// What the list's facts say: who the players and classes are, and whose each work log is.
///
/// Entries of one name in one class are one player, so two computers may both add a name. Each such
/// player goes by the id of their oldest entry.
class RosterIndex {
public:
    /// Works that out from the facts, and from each work log's id by its folder.
    RosterIndex(const Facts& facts, const Values& logFolders);

    /// Every player of any status, in the order in which they were added.
    [[nodiscard]] const QList<PlayerInfo>& players() const { return m_players; }
    /// Every class, oldest first.
    [[nodiscard]] const QList<ClassInfo>& classes() const { return m_classes; }
    /// Every work log by its id, erased ones too.
    [[nodiscard]] const QMap<QString, WorkLog>& logs() const { return m_logs; }
    /// The id by which the player or class of an entry goes. Any other id stays as it is.
    [[nodiscard]] QString mainId(const QString& id) const { return m_mainIds.value(id, id); }
    /// The ids of all entries that make up a player or a class.
    [[nodiscard]] QStringList entriesOf(const QString& id) const;
    /// Whether an id is that of a player who has been erased.
    [[nodiscard]] bool isErased(const QString& id) const;
    /// The folders of the work logs that belong to erased players alone.
    [[nodiscard]] QStringList erasedFolders() const;

private:
    /// Notes that an entry belongs to a group, and says whether it is the group's first.
    bool isFirstOfGroup(const QString& id, const QStringList& group);
    /// Reads the classes.
    void readClasses();
    /// Reads the players.
    void readPlayers();
    /// The id of the class that a player is in, or an empty one.
    [[nodiscard]] QString classOf(const QString& id) const;
    /// Reads the labels of a work log, and adds a player for work that is nobody's.
    WorkLog& readLog(const QString& id);

    Facts m_facts;
    QList<PlayerInfo> m_players;
    QList<ClassInfo> m_classes;
    QMap<QString, WorkLog> m_logs;
    QHash<QString, QString> m_mainIds;
    QHash<QStringList, QString> m_groups;
};

} // namespace lastpick
