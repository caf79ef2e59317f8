#pragma once

#include "play/session.h"
#include "school/set_work.h"

namespace lastpick {

/// How far a player is with one piece of set work.
struct WorkReport {
    SetWork work;
    int done = 0;                      ///< The tasks passed, even before they were set.
    std::optional<QDateTime> handedIn; ///< The hand-in that last brought a task more.

    /// Whether every task is done.
    [[nodiscard]] bool isComplete() const { return done == work.tasks.size(); }
};

/// All the work that has been set: for each class in the list, and in each player's own log for
/// the files that they opened. New work is added beside the old.
class WorkBoard {
public:
    /// Looks at the session's data folder.
    explicit WorkBoard(Session& session) : m_session(session) {}

    /// The work of a class or, for an empty id, of the players who are in none. Oldest first.
    [[nodiscard]] QList<SetWork> ofClass(const QString& classId) const;
    /// How far a player is with all that is set for them, their class's first.
    [[nodiscard]] QList<WorkReport> reportsOn(PlayerWork& player) const;
    /// Whether the current player may see a chart's answers: no unfinished work forbids it.
    [[nodiscard]] Reveal reveal() const;
    /// The facts that note which of a player's set work a hand-in has brought, and when.
    [[nodiscard]] Facts handInNotes(PlayerWork& player, const Facts& handIn,
                                    const QDateTime& time) const;

    /// Sets work for a class or, for an empty id, for the players who are in none.
    void set(SetWork work, const QString& classId);
    /// Takes a class's work back. What its pupils have done stays.
    void withdraw(const SetWork& work, const QString& classId);
    /// Sets work for the current player alone.
    void open(const SetWork& work);
    /// The rules to which the current player's Lab is to turn. It gives them once for each new
    /// piece of work, so that a pupil who is done can go on to others.
    std::optional<Rules> takeLabRules();

private:
    /// The stored work of a class, under the names of its keys.
    [[nodiscard]] QList<NamedFact> factsOfClass(const QString& classId) const;

    Session& m_session;
};

} // namespace lastpick
