#pragma once

#include "learn/challenge.h"
#include "nim/match.h"
#include "text/codes.h"
#include "text/play_text.h"

#include <functional>
#include <numeric>

namespace lastpick {

/// A code as it is written out again, or why it is refused.
inline QString reread(const QString& code)
{
    const Expected<Position> position = PositionCode::read(code);
    return position ? PositionCode::write(*position) : position.failure().message();
}

/// The code of what a typed move leaves, or why it is refused.
inline QString afterTyping(const QString& code, const QString& typed)
{
    const Position position = *PositionCode::read(code);
    const Expected<Move> move = MoveCode::read(typed, position.rules.kind);
    if (!move)
        return move.failure().message();
    const std::optional<MoveError> error = position.check(*move);
    return error ? PlayText::refusal(*error, position, *move)
                 : PositionCode::write(position.after(*move));
}

/// Which tables a simulated pupil takes for traps.
using Belief = std::function<bool(const Position&)>;

/// Those in which every heap has a twin.
inline bool mirrorsAreTraps(const Position& table)
{
    const std::vector<int> heaps = table.heaps();
    return std::ranges::all_of(heaps,
                               [&](int size) { return std::ranges::count(heaps, size) % 2 == 0; });
}

/// Those that would be traps if the heaps were candies.
inline bool balanceIsATrap(const Position& table)
{
    const std::vector<int> heaps = table.heaps();
    return std::accumulate(heaps.begin(), heaps.end(), 0, std::bit_xor{}) == 0;
}

/// Plays one game of a Challenge by a belief. Without one, or where it is silent, it guesses.
inline Outcome playBy(const Belief& isTrap, const Position& start, Dice& dice)
{
    const bool goesSecond = isTrap ? isTrap(start) : dice.chance(50);
    const int ownTurn = goesSecond ? 1 : 0;
    Game game(start);
    while (!game.isOver()) {
        const Position table = game.position();
        std::vector<Move> moves = table.legalMoves();
        std::erase_if(moves,
                      [&](const Move& move) { return isTrap && !isTrap(table.after(move)); });
        if (game.ply() % 2 == ownTurn)
            game.play(dice.pick(moves.empty() ? table.legalMoves() : moves));
        else
            game.play(VariedPerfect().choose(table, dice).value_or(Move{}));
    }
    return game.winnersPly() % 2 == ownTurn ? Outcome::Won : Outcome::Lost;
}

/// In how many of the runs a pupil wins a game's Challenge before its tenth loss.
inline int challengesWon(GameKind kind, const Belief& isTrap, int runs)
{
    int won = 0;
    for (int run = 1; run <= runs; ++run) {
        Dice dice(static_cast<Seed>(runs + run));
        Challenge challenge(challengeOf(kind), static_cast<Seed>(run));
        for (int losses = 0; losses < 10 && !challenge.isWon();) {
            challenge.deal();
            const Outcome outcome = playBy(isTrap, challenge.start(), dice);
            challenge.count(outcome);
            losses += outcome == Outcome::Won ? 0 : 1;
        }
        won += challenge.isWon() ? 1 : 0;
    }
    return won;
}

} // namespace lastpick
