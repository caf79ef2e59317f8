#include "nim/puzzle.h"

#include "nim/game_spec.h"

#include <algorithm>

namespace lastpick {
namespace {

/// Any position within the recipe's sizes and rules.
Position rollPosition(const Recipe& recipe, const GameSpec& spec, Dice& dice)
{
    Position position{spec.classicStart.rules, {}};
    const int takeLimit = dice.roll(recipe.takeLimit);
    if (spec.takes == Takes::Chosen)
        position.rules.takes = TakeSet::upTo(takeLimit);
    if (dice.chance(recipe.lastPieceLosesPercent))
        position.rules.lastPiece = LastPiece::Loses;
    position.rows = spec.rollRows(dice.roll(recipe.rowCount), recipe.rowSize, dice);
    return position;
}

} // namespace

bool isSamePuzzle(const Position& one, const Position& other)
{
    return one.rules == other.rules && one.sortedHeaps() == other.sortedHeaps();
}

bool isAmong(const Position& puzzle, const std::vector<Position>& others)
{
    return std::ranges::any_of(others,
                               [&](const Position& other) { return isSamePuzzle(puzzle, other); });
}

bool hasDifferentRows(const Position& position)
{
    return std::ranges::none_of(position.rows, [&](int size) {
        return size > 0 && std::ranges::count(position.rows, size) > 1;
    });
}

Position randomPuzzle(const Recipe& recipe, const std::vector<Position>& avoid, Dice& dice)
{
    const GameSpec& spec = specOf(recipe.kind);
    const bool wantsAWin = recipe.standing ? recipe.standing == Standing::Win : dice.chance(50);
    while (true) {
        Position puzzle = rollPosition(recipe, spec, dice);
        if (std::ranges::max(puzzle.rows) >= recipe.longestRow
            && spec.isWinning(puzzle) == wantsAWin && !puzzle.isOver()
            && (!recipe.suits || recipe.suits(puzzle)) && !isAmong(puzzle, avoid))
            return puzzle;
    }
}

} // namespace lastpick
