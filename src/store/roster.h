#pragma once

#include "store/data_folder.h"
#include "store/ids.h"

namespace lastpick {

/// One player, as the roster knows them.
struct PlayerInfo {
    QString id;
    QString name;   ///< Empty only for a first player who has none.
    int colour = 0; ///< Counts up from 0 as players are added. Take it modulo the palette's size.

    bool operator==(const PlayerInfo&) const = default;
};

/// Which players are meant. Those who were removed still have their files.
enum class Among { Listed, Removed, Both };

/// Who the players are.
class Roster : public QObject {
    Q_OBJECT

public:
    static constexpr int playerLimit = 500;

    /// Follows the list in the folder that also holds the players' own folders.
    explicit Roster(DataFolder& folder);

    /// The players in the order in which they were added, so the first player comes first.
    [[nodiscard]] QList<PlayerInfo> list(Among among = Among::Listed) const;
    /// The names that a newcomer cannot have: those of the players on the list.
    [[nodiscard]] QStringList takenNames() const;
    /// The player of that name, in any of its spellings; of several, the one who was added last.
    [[nodiscard]] std::optional<PlayerInfo> find(const QString& name,
                                                 Among among = Among::Listed) const;
    /// The player with that id, even a removed one.
    [[nodiscard]] std::optional<PlayerInfo> info(const QString& id) const;
    /// Whether the id is that of a player on the list.
    [[nodiscard]] bool isListed(const QString& id) const;
    /// Whether the id was that of a player who has been erased.
    [[nodiscard]] bool isErased(const QString& id) const;
    /// The colour that the next new player gets.
    [[nodiscard]] int nextColour() const { return list(Among::Both).last().colour + 1; }

    /// Adds a player, unless the name is bad or taken or the list is full.
    Expected<PlayerInfo> add(const QString& name);
    /// Adds all of them, or none.
    Expected<QList<PlayerInfo>> add(const QStringList& names);
    /// The player of that name, who is added if new.
    Expected<PlayerInfo> findOrAdd(const QString& name);
    /// Gives a player another name. All their files stay as they are.
    std::optional<Failure> rename(const QString& id, const QString& name);
    /// Takes a player off the list, but leaves their files for restore(). The first player stays.
    std::optional<Failure> remove(const QString& id);
    /// Undoes remove(), unless the name has been taken or the list has filled up since.
    std::optional<Failure> restore(const QString& id);
    /// Deletes a player's name and folder for good. Of the first player, only the name goes.
    void erase(const QString& id);

signals:
    /// The list is different, here or because another program changed it.
    void changed();
    /// remove() was called for that player in this program.
    void removed(const QString& id);

private:
    /// Why the players who would join the list cannot, if they cannot. Names of one form clash.
    [[nodiscard]] std::optional<Failure> refusalOf(const QList<PlayerInfo>& joining,
                                                   QString (*formOf)(const QString& name)) const;

    DataFolder& m_folder;
};

} // namespace lastpick
