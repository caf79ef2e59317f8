#pragma once

#include "store/roster.h"

namespace lastpick {

/// What --player and --class say, as they were typed.
struct PlayerChoice {
    std::optional<QString> name;
    std::optional<QString> className; ///< Empty for those who are in no class.
};

/// The classes on the list, and the finding of players by name and class.
class Classes {
    Q_DECLARE_TR_FUNCTIONS(Classes)

public:
    /// Works on the roster's list.
    explicit Classes(Roster& roster) : m_roster(roster) {}

    /// The current or the archived classes, by name.
    [[nodiscard]] QList<ClassInfo> list(Status status = Status::Listed) const;
    /// The class with an id. Any other id gives an empty one, which stands for no class.
    [[nodiscard]] ClassInfo info(const QString& id) const;
    /// The class of a name, in any of its spellings. One of the preferred status comes first.
    [[nodiscard]] Expected<ClassInfo> find(const QString& name,
                                           Status preferred = Status::Listed) const;
    /// The pupils of a class by name, or for an empty id the players who are in none.
    [[nodiscard]] QList<PlayerInfo> pupils(const QString& id) const;
    /// The players of a class who have a status, by name.
    [[nodiscard]] QList<PlayerInfo> members(const QString& id, Status status) const;
    /// The chosen player, with the first of the statuses that anybody of that name has. A name that
    /// two classes have is a failure.
    [[nodiscard]] Expected<std::optional<PlayerInfo>>
    findPlayer(const PlayerChoice& choice, const QList<Status>& statuses = {Status::Listed}) const;
    /// What stands for a class where its name is wanted. For no class, it says so.
    [[nodiscard]] static QString titleOf(const ClassInfo& info);

    /// The current class of a name, which is added if it is new.
    Expected<ClassInfo> findOrAdd(const QString& name);
    /// The chosen player as a listed one. One who was removed is brought back, and a new one added.
    Expected<PlayerInfo> findOrAddPlayer(const PlayerChoice& choice);
    /// Gives a class another name.
    std::optional<Failure> rename(const QString& id, const QString& name);
    /// Takes a class and its pupils off the list, which frees their names. Their work is kept.
    void archive(const QString& id);
    /// Undoes archive(), unless a current class has the name or the list has no room.
    std::optional<Failure> restore(const QString& id);
    /// Deletes a class, its set work and all its pupils for good.
    std::optional<Failure> erase(const QString& id);

private:
    /// A typed name as it is kept, if the class with that id can be a current one under it.
    [[nodiscard]] Expected<QString> freeName(const QString& id, const QString& typed) const;

    Roster& m_roster;
};

} // namespace lastpick
