#include "learn/challenge.h"

#include <algorithm>
#include <numeric>

namespace lastpick {

Challenge::Challenge(const Lesson& lesson, Seed seed) : m_dice(seed), m_cases(lesson.cases)
{
    deal();
}

bool Challenge::resume(const ChallengeTry& earlier)
{
    const Range openPlaces{0, static_cast<int>(earlier.openCases.size()) - 1};
    if (earlier.openCases.empty() || !std::ranges::includes(m_openCases, earlier.openCases)
        || (earlier.game && !openPlaces.contains(earlier.casePlayed)))
        return false;
    m_openCases = earlier.openCases;
    if (earlier.game) {
        m_casePlayed = earlier.casePlayed;
        m_seen.push_back(earlier.game->game.start());
    } else {
        deal();
    }
    return true;
}

void Challenge::count(Outcome outcome)
{
    if (outcome == Outcome::Won)
        m_openCases.erase(m_openCases.begin() + m_casePlayed);
    else
        openAllCases();
}

void Challenge::deal()
{
    if (m_openCases.empty())
        openAllCases();
    m_casePlayed = m_dice.roll({0, static_cast<int>(m_openCases.size()) - 1});
    const Recipe& recipe = m_cases.at(m_openCases.at(m_casePlayed));
    // There are only so many starts. Once none seems to be new, the oldest are forgotten.
    constexpr int patience = 50;
    Position start = randomPuzzle(recipe, {}, m_dice);
    for (int tries = 0; isAmong(start, m_seen); ++tries) {
        if (tries >= patience)
            m_seen.erase(m_seen.begin());
        start = randomPuzzle(recipe, {}, m_dice);
    }
    m_seen.push_back(start);
}

void Challenge::openAllCases()
{
    m_openCases.resize(m_cases.size());
    std::iota(m_openCases.begin(), m_openCases.end(), 0);
}

} // namespace lastpick
