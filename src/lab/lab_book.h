#pragma once

#include "lab/apprentice.h"
#include "lab/chart.h"
#include "store/player_work.h"

namespace lastpick {

/// One player's work in the Lab. Each set of rules has a chart and an Apprentice of its
/// own, so a change of rules loses nothing.
class LabBook {
public:
    /// Looks at a player's work.
    explicit LabBook(PlayerWork& work) : m_work(work) {}

    /// The player's work, whose signal tells of every change, ours or another window's.
    [[nodiscard]] const PlayerWork& work() const { return m_work; }

    /// The rules of the chart of piles that the player is working on.
    [[nodiscard]] Rules chartRules() const;
    /// Remembers other rules for the chart of piles, and makes them the Apprentice's too.
    void setChartRules(const Rules& rules);
    /// The chart of any game's rules, with the player's marks.
    [[nodiscard]] Chart chart(const Rules& rules) const;
    /// Stores the mark on one cell of a chart.
    void mark(const Position& cell, Worth worth);
    /// Empties the chart of some rules.
    void clearMarks(const Rules& rules);

    /// The game that was last chosen for the Apprentice.
    [[nodiscard]] TrainingSetup storedSetup() const;
    /// The game that the Apprentice practises. It has the chart's rules, unless an earlier release
    /// trained the Apprentice under others.
    [[nodiscard]] TrainingSetup setup() const;
    /// Remembers another game for the Apprentice, and makes its rules the chart's too.
    void setSetup(const TrainingSetup& setup);
    /// What the Apprentice has learned under some rules.
    [[nodiscard]] Experience experience(const Rules& rules) const;
    /// Adds games as a record of their own, so that two windows can teach one Apprentice.
    void record(const Rules& rules, const std::vector<TrainingGame>& games);
    /// Makes the Apprentice forget all that it learned under some rules.
    void forget(const Rules& rules);

private:
    PlayerWork& m_work;
};

} // namespace lastpick
