#pragma once

#include <vector>

namespace lastpick {

/// Some pieces of one row. Rows count from 0 here, and from 1 wherever people read them.
struct Take {
    int row = 0;
    int count = 0;

    bool operator==(const Take&) const = default;
};

/// The pieces that one turn takes, or that a hand holds. Those of a row are alike, so it says how
/// many of each row. A piece whose place matters, such as a pin, is a row by itself.
class Move {
public:
    /// No pieces.
    Move() = default;
    /// Pieces of one row.
    Move(int row, int count) : m_takes{{row, count}} {}

    /// What it takes from each row that it names, in the order of the rows.
    [[nodiscard]] const std::vector<Take>& takes() const { return m_takes; }
    /// The first of those rows, or 0.
    [[nodiscard]] int row() const { return m_takes.empty() ? 0 : m_takes.front().row; }
    /// How many pieces it takes in all.
    [[nodiscard]] int count() const;
    /// How many it takes from one row.
    [[nodiscard]] int from(int row) const;
    /// Whether it takes all that another does, and perhaps more.
    [[nodiscard]] bool contains(const Move& part) const;
    /// The same with more pieces of a row.
    [[nodiscard]] Move with(int row, int count = 1) const;

    bool operator==(const Move&) const = default;

private:
    std::vector<Take> m_takes;
};

} // namespace lastpick
