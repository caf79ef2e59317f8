#pragma once

#include "nim/rules.h"

#include <map>

namespace lastpick {

/// All 502 take-sets of two or more amounts from 1 to 9, each with both endings.
inline std::vector<Rules> everyPileRule()
{
    std::vector<Rules> all;
    for (int bits = 0; bits < 512; ++bits) {
        TakeSet takes;
        for (int amount = 1; amount <= 9; ++amount) {
            if ((bits >> (amount - 1)) % 2 == 1)
                takes.add(amount);
        }
        if (takes.size() < 2)
            continue;
        all.push_back({GameKind::Sticks, takes, LastPiece::Wins});
        all.push_back({GameKind::Sticks, takes, LastPiece::Loses});
    }
    return all;
}

/// Solves one pile by trying every move from the top. It shares no code with the solver.
class PileSearch {
public:
    /// Knows nothing yet.
    explicit PileSearch(const Rules& rules)
        : m_takes(rules.takes.amounts()), m_ending(rules.lastPiece)
    {}

    /// Whether the player to move can force a win.
    bool wins(int pile) // NOLINT(misc-no-recursion)
    {
        if (const auto known = m_known.find(pile); known != m_known.end())
            return known->second;
        int moves = 0;
        for (const int take : m_takes) {
            moves += take <= pile ? 1 : 0;
            if (take <= pile && !wins(pile - take))
                return m_known[pile] = true;
        }
        return m_known[pile] = moves == 0 && m_ending == LastPiece::Loses;
    }

    /// The piles up to the biggest that the player to move loses.
    std::vector<int> trapsUpTo(int biggestPile)
    {
        std::vector<int> traps;
        for (int pile = 0; pile <= biggestPile; ++pile) {
            if (!wins(pile))
                traps.push_back(pile);
        }
        return traps;
    }

private:
    std::vector<int> m_takes;
    LastPiece m_ending;
    std::map<int, bool> m_known;
};

} // namespace lastpick
