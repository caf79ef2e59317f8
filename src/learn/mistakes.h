#pragma once

#include "nim/position.h"

namespace lastpick {

/// A table on which the player gave a win away.
struct Mistake {
    Position table;
    int timesSolved = 0; ///< Unaided, and each time in another round of practice.

    bool operator==(const Mistake&) const = default;
};

/// The tables that one player still has to practise.
struct Mistakes {
    static constexpr std::size_t limit = 50;
    static constexpr int solutionsNeeded = 2;

    std::vector<Mistake> kept; ///< The latest first.

    /// Puts a table at the front, unsolved. One that has no winning move is no mistake.
    void note(const Position& table);
    /// Counts an unaided solution, and drops the table when that was the last one needed.
    void noteSolved(const Position& table);
};

} // namespace lastpick
