#pragma once

#include "lab/pattern.h"
#include "lab/training.h"
#include "store/data_folder.h"

namespace lastpick {

/// One player's work in the Lab. Each set of rules has a chart and an Apprentice of its
/// own, so a change of rules loses nothing.
class LabBook {
public:
    /// Looks at a player's folder.
    explicit LabBook(DataFolder& folder) : m_folder(folder) {}

    /// The folder, whose signal tells of every change, ours or another window's.
    [[nodiscard]] const DataFolder& folder() const { return m_folder; }

    /// The rules whose pattern the player is looking for.
    [[nodiscard]] Rules chartRules() const;
    /// Remembers other rules for the chart.
    void setChartRules(const Rules& rules);
    /// What the player has marked on the chart of those rules.
    [[nodiscard]] Marks marks(const Rules& rules) const;
    /// Marks one pile or, given no standing, takes its mark away.
    void mark(const Rules& rules, int pile, std::optional<Standing> standing);
    /// Empties the chart of those rules.
    void clearMarks(const Rules& rules);

    /// The game that the Apprentice practises.
    [[nodiscard]] Drill drill() const;
    /// Remembers another game for it.
    void setDrill(const Drill& drill);
    /// What the Apprentice has learned under those rules.
    [[nodiscard]] Experience experience(const Rules& rules) const;
    /// Adds games as a spell of their own, so that two windows can teach one Apprentice.
    void record(const Rules& rules, const std::vector<Bout>& bouts);
    /// Makes the Apprentice forget all that it learned under those rules.
    void forget(const Rules& rules);

private:
    DataFolder& m_folder;
};

} // namespace lastpick
