#pragma once

#include "app/storage/data_folder.h"

namespace lastpick {

/// The player whose files lie in the data folder itself, and who needs no name.
constexpr QLatin1String firstPlayerId("first");

/// One player, as the roster knows them.
struct PlayerInfo {
    QString id;
    QString name;   ///< Empty only for a first player who was never named.
    int colour = 0; ///< Counts up from 0 as players are added. Take it modulo the palette's size.

    bool operator==(const PlayerInfo&) const = default;
};

/// Whether text has the form of a player's id, and so is safe in a key or a path.
[[nodiscard]] bool isPlayerId(const QString& text);

/// Who the players are.
class Roster : public QObject {
    Q_OBJECT

public:
    static constexpr int playerLimit = 500;

    /// Follows the list in the folder that also holds the players' own folders.
    explicit Roster(DataFolder& folder);

    /// The players in the order in which they were added, so the first player comes first.
    [[nodiscard]] QList<PlayerInfo> list() const;
    /// The names that a newcomer cannot have: those of the players on the list.
    [[nodiscard]] QStringList takenNames() const;
    /// The players who were removed, and whose files are still there.
    [[nodiscard]] QList<PlayerInfo> removedPlayers() const;
    /// The player with that id, even a removed one.
    [[nodiscard]] std::optional<PlayerInfo> info(const QString& id) const;
    /// Whether the id is that of a player in list().
    [[nodiscard]] bool isListed(const QString& id) const;
    /// The listed player of that name, in any of its spellings.
    [[nodiscard]] std::optional<PlayerInfo> find(const QString& name) const;
    /// The removed player of that name, or the one added last if there are several.
    [[nodiscard]] std::optional<PlayerInfo> findRemoved(const QString& name) const;
    /// The id of who has that name, or else of who was added under it and has been renamed or
    /// erased since. If there is no such player, it is nobody's.
    [[nodiscard]] QString idOnceCalled(const QString& name) const;
    /// The colour that the next new player gets.
    [[nodiscard]] int nextColour() const { return everyone().last().colour + 1; }
    /// Whether the id was that of a player who has been erased.
    [[nodiscard]] bool isErased(const QString& id) const;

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
    /// Deletes a player's name and folder for good, whether they are listed or removed.
    std::optional<Failure> erase(const QString& id);

signals:
    /// The list is different, here or because another program changed it.
    void changed();
    /// remove() was called for that player in this program.
    void removed(const QString& id);

private:
    using NameForm = QString (*)(const QString& name);

    /// Why the players who would join the list cannot, if they cannot. Names of one form clash.
    [[nodiscard]] std::optional<Failure> refusalOf(const QList<PlayerInfo>& joining,
                                                   NameForm formOf) const;
    /// An id that follows from the name, so that programs which add one name at once agree on it.
    [[nodiscard]] QString newId(const QString& name) const;
    /// Why a player cannot be removed or erased, if they cannot.
    [[nodiscard]] std::optional<Failure> reasonToKeep(const QString& id) const;
    /// Every player who was added and not erased.
    [[nodiscard]] QList<PlayerInfo> everyone() const;

    DataFolder& m_folder;
};

} // namespace lastpick
