#pragma once

#include "nim/match.h"
#include "nim/setup.h"
#include "nim/solver.h"

namespace lastpick {

/// One played move, with what the solver makes of it.
struct ReviewedMove {
    int ply = 0;
    Position before;
    Move move;
    Verdict verdict = Verdict::NoWin;
};

/// The summary of a finished game, for the people who played it.
enum class Story { Flawless, Mistakes, LostFromTheStart };

/// Judges the move of one ply.
[[nodiscard]] ReviewedMove reviewMove(const Game& game, int ply);

/// Judges every move up to the cursor.
[[nodiscard]] std::vector<ReviewedMove> review(const Game& game);

/// The plies at which a person gave a win away.
[[nodiscard]] std::vector<int> peoplesMistakes(const Game& game, const Lineup& lineup);

/// Sums up a finished game.
[[nodiscard]] Story storyOf(const Game& game, const Lineup& lineup);

} // namespace lastpick
