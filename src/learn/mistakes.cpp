#include "learn/mistakes.h"

#include "nim/puzzle.h"

namespace lastpick {

void Mistakes::note(const Position& table)
{
    if (winningMoves(table).empty())
        return;
    std::erase_if(kept, [&](const Mistake& old) { return isSamePuzzle(old.table, table); });
    kept.insert(kept.begin(), {table});
    if (kept.size() > limit)
        kept.resize(limit);
}

void Mistakes::noteSolved(const Position& table)
{
    for (Mistake& mistake : kept) {
        if (isSamePuzzle(mistake.table, table))
            ++mistake.timesSolved;
    }
    std::erase_if(kept, [](const Mistake& each) { return each.timesSolved >= solutionsNeeded; });
}

} // namespace lastpick
