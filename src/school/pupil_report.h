#pragma once

#include "learn/struggle.h"
#include "play/session.h"
#include "school/set_work.h"

#include <QDateTime>

namespace lastpick {

/// How a pupil stands with a subject, in the order in which a teacher wants to know.
enum class Headway { Stuck, AtWork, NotBegun, Passed };

/// One cell of the class view.
struct SubjectReport {
    Q_DECLARE_TR_FUNCTIONS(SubjectReport)

public:
    Lesson subject;
    Headway headway = Headway::NotBegun;
    Struggle struggle; ///< Of one who is stuck.
    bool hasStar = false;
    bool wasRevealed = false;
    bool isShared = false; ///< Whether a pair passed it or, until then, made the latest try.

    /// All of that in a few words, such as "passed, in a pair".
    [[nodiscard]] QString summary() const;
};

/// One row of the class view: what a player's folder says of their learning.
struct PupilReport {
    PlayerInfo player;
    std::optional<Trouble> reading; ///< Why it is not whole; nothing until it has been read.
    std::optional<QDateTime> seen;  ///< When they last did anything that is stored.
    QList<SubjectReport> begun;

    /// The report as last read, on those subjects and the Lab. The first call has the folder read.
    [[nodiscard]] static PupilReport of(Session& session, const PlayerInfo& player,
                                        const QList<Lesson>& outsideLab);

    /// Whether the folder was tried, and could not be read whole.
    [[nodiscard]] bool isUnreadable() const { return reading && reading != Trouble::None; }
    /// How they stand with any subject.
    [[nodiscard]] SubjectReport on(const Lesson& subject) const;
    /// The subjects in which they are stuck.
    [[nodiscard]] QList<SubjectReport> stuck() const;
};

/// Every course's lessons, the further games' charts, and the single games that are set.
[[nodiscard]] QList<Lesson> lessonsOutsideLab(const std::optional<SetWork>& work);
/// The Lab's subjects that any of the pupils has begun, or else the one on which the Lab opens.
[[nodiscard]] QList<Lesson> labSubjectsOf(const QList<PupilReport>& pupils);
/// A player's latest tries at a subject, oldest first.
[[nodiscard]] std::vector<Try> triesAt(const Lesson& subject, const Progress& progress);

} // namespace lastpick
