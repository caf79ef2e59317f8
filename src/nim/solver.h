#pragma once

#include "nim/position.h"

namespace lastpick {

/// What a move did to its player's chances against perfect play.
enum class Verdict { Kept, Mistake, NoWin };

/// What a position is for the player who has to move from it.
enum class Standing { Win, Trap };

/// Whether the player to move can force a win. Once the game is over: whether that player has won.
[[nodiscard]] bool isWinning(const Position& position);
/// Every move that leaves the opponent without a win; empty when the position is lost.
[[nodiscard]] std::vector<Move> winningMoves(const Position& position);
/// The biggest winning move or, without one, the smallest take that leaves the fewest winning
/// replies. Ties go to the first row. The game must not be over.
[[nodiscard]] Move bestMove(const Position& position);
/// Whether a legal move kept a win, gave one away, or had none to keep.
[[nodiscard]] Verdict judge(const Position& position, const Move& move);

/// Whether each pile of sticks, from 0 to the biggest, is a win or a trap.
[[nodiscard]] std::vector<Standing> pileChart(const Rules& rules, int biggestPile);

} // namespace lastpick
