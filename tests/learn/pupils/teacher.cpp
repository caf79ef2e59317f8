#include "teacher.h"

namespace lastpick {

void Teacher::see(const Try& attempt, Goal goal)
{
    constexpr std::size_t soon = 10;
    m_tries.push_back(attempt);
    // Judging takes most of a run's time, and can add nothing any more.
    if (m_seen.believes > 0 && (m_seen.rightRuleSoon > 0 || m_tries.size() > soon))
        return;
    const std::optional<Struggle> struggle = struggleIn(m_tries, goal);
    if (!struggle)
        return;
    m_seen.stuck = 1;
    if (struggle->rule)
        m_seen.believes = 1;
    if (m_tries.size() <= soon)
        m_seen.stuckSoon = 1;
    if (m_tries.size() <= soon && struggle->rule == m_pupil.rule)
        m_seen.rightRuleSoon = 1;
}

void Teacher::addTo(Sightings& all, int runs) const
{
    all.stuckSoon += m_seen.stuckSoon / runs;
    all.rightRuleSoon += m_seen.rightRuleSoon / runs;
    all.stuck += m_seen.stuck / runs;
    all.believes += m_seen.believes / runs;
}

} // namespace lastpick
