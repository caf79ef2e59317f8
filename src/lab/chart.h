#pragma once

#include "learn/lesson.h"
#include "nim/game_spec.h"

#include <map>

namespace lastpick {

/// Whether a game brings a chart of its own. The charts of piles are not such: there is one for
/// each set of takes.
[[nodiscard]] bool hasOneChart(GameKind kind);
/// The game of the charts of piles, and then each game that brings a chart of its own.
[[nodiscard]] std::vector<GameKind> chartedGames();

/// A mark on a chart: the length of the row of candies that a position plays like. Charts that
/// ask only for the traps know two worths.
using Worth = int;
constexpr Worth trapWorth = 0;
constexpr Worth winWorth = 1;

/// A game's small positions, with the marks that one player has given them.
class Chart {
public:
    /// A blank chart. Only the empty position is marked, so that there is something to build on.
    explicit Chart(const Rules& rules = {});

    /// The rules that the chart is for.
    [[nodiscard]] const Rules& rules() const { return cells().front().rules; }
    /// The positions to mark, each after all those that its moves reach.
    [[nodiscard]] const std::vector<Position>& cells() const { return m_spec.cells; }
    /// How many cells stand in a line, unless the player chooses otherwise.
    [[nodiscard]] int columns() const { return m_spec.columns; }
    /// Whether the cells are single piles, under takes that the player chooses.
    [[nodiscard]] bool isOfPiles() const { return !hasOneChart(rules().kind); }
    /// Whether the chart asks for each cell's worth, and not only for the traps.
    [[nodiscard]] bool asksForWorths() const { return m_spec.worthOf != nullptr; }
    /// The marks that a cell can get: up to the biggest that is right for one.
    [[nodiscard]] Range worths() const;
    /// The mark that a cell should get.
    [[nodiscard]] Worth rightMark(const Position& cell) const;

    /// The player's mark on a cell. Cells with the same heaps share one.
    [[nodiscard]] std::optional<Worth> markOf(const Position& cell) const;
    /// What the player's marks make of a position with several heaps, if each heap has a mark.
    [[nodiscard]] std::optional<Worth> worthOfGroups(const Position& position) const;
    /// Whether a cell has a mark, and that is not the right one.
    [[nodiscard]] bool isWrong(const Position& cell) const;
    /// How many marks the player has made.
    [[nodiscard]] int markCount() const;
    /// How many of the player's marks are wrong.
    [[nodiscard]] int wrongMarkCount() const;
    /// The index of the next blank or wrong cell, going round from a cell. None once all are right.
    [[nodiscard]] std::optional<int> nextOpenCell(int from = 0) const;
    /// A copy of the chart in which every cell has its right mark.
    [[nodiscard]] Chart solved() const;

    /// Gives a cell a mark. The empty position keeps its own.
    void mark(const Position& cell, Worth worth);

    /// Charts with the same rules and marks are the same.
    bool operator==(const Chart& other) const
    {
        return rules() == other.rules() && m_marks == other.m_marks;
    }

private:
    ChartSpec m_spec;
    std::map<std::vector<int>, Worth> m_marks; ///< By sorted heaps.
};

/// A win or a trap that the chart of some rules does not show.
[[nodiscard]] Position randomStartBeyondChart(const Rules& rules, Standing standing, Dice& dice);
/// The rounds beyond a chart, which show that its pattern is known.
[[nodiscard]] Lesson proofOf(const Rules& rules);
/// What one move can leave of a position. Mirror images are listed once.
[[nodiscard]] std::vector<Position> positionsReached(const Position& position);
/// Take-sets whose patterns are worth finding, from easy to hard.
[[nodiscard]] std::vector<TakeSet> goodTakeSets();

} // namespace lastpick
