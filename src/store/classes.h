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
    /// The class with an id. For any other id, the nameless place of those who are in no class.
    [[nodiscard]] ClassInfo info(const QString& id) const;
    /// The class of a name, in any of its spellings. One of the preferred status comes first.
    [[nodiscard]] Expected<ClassInfo> find(const QString& name,
                                           Status preferred = Status::Listed) const;
    /// The pupils of a class by name, or for an empty id the players who are in none.
    [[nodiscard]] QList<PlayerInfo> pupils(const QString& id) const;
    /// Those of a class who were removed, or who stand for work that is nobody's yet.
    [[nodiscard]] QList<PlayerInfo> others(const QString& id, Status status) const;
    /// The player who is meant, if there is one. A name that two classes have is a failure.
    [[nodiscard]] Expected<std::optional<PlayerInfo>>
    findPlayer(const PlayerChoice& choice, Status status = Status::Listed) const;
    /// What stands for a class where its name is wanted. For no class, it says so.
    [[nodiscard]] static QString titleOf(const ClassInfo& info);

    /// The current class of a name, which is added if it is new.
    Expected<ClassInfo> findOrAdd(const QString& name);
    /// The listed player who is meant. One who was removed is brought back, and a new one added.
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
    /// Why a class cannot be a current one under a name, if it cannot.
    [[nodiscard]] std::optional<Failure> refusalOf(const QString& id, const QString& name) const;
    /// Stores one value for every entry of a class.
    void setForClass(const Section& section, const QString& id, const QString& value);

    Roster& m_roster;
};

} // namespace lastpick
