#pragma once

#include "learn/struggle.h"
#include "pupil.h"

namespace lastpick {

/// What the class view showed of one pupil, as shares of many runs at a lesson.
struct Sightings {
    double stuckSoon = 0;     ///< Stuck within ten puzzles, or ten games of a Challenge.
    double rightRuleSoon = 0; ///< Stuck, and with the pupil's own rule, within those ten.
    double stuck = 0;         ///< Stuck at any time within 30.
    double believes = 0;      ///< Given any belief at any time within 30.
};

/// Looks at the class view after each try, as a teacher would who never looks away.
class Teacher {
public:
    /// Has seen nothing yet.
    explicit Teacher(const Pupil& pupil) : m_pupil(pupil) {}

    /// Judges the tries so far, after one more that did not pass the lesson.
    void see(const Try& attempt, Goal goal);
    /// Forgets the tries, since another lesson begins.
    void nextLesson() { m_tries.clear(); }
    /// Counts this run, as one of so many.
    void addTo(Sightings& all, int runs) const;

private:
    const Pupil& m_pupil;
    std::vector<Try> m_tries;
    Sightings m_seen; ///< Each is 0 or 1.
};

} // namespace lastpick
