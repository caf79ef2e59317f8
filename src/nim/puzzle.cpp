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

/// Whether a position in which the game goes on has the shape.
bool hasShape(const Position& position, Shape shape)
{
    const int limit = position.rules.takes.most();
    switch (shape) {
    case Shape::Any: break;
    case Shape::TakesOne: return bestMove(position).count() == 1;
    case Shape::TakesSome: return Range{2, limit - 1}.contains(bestMove(position).count());
    case Shape::TakesMost: return bestMove(position).count() == limit;
    case Shape::EvenTotal: return position.piecesLeft() % 2 == 0;
    case Shape::AllDifferent: return !hasEqualRows(position);
    case Shape::EqualRows: return hasEqualRows(position);
    case Shape::LeadsToOneTwoThree:
        return !hasEqualRows(position)
               && isSamePuzzle(position.after(bestMove(position)), candy({1, 2, 3}));
    case Shape::ThreeOfASize: return !hasEqualRows(position) && winningMoves(position).size() == 3;
    case Shape::OneBigRow: return bigRowCount(position) == 1;
    }
    return true;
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

bool hasEqualRows(const Position& position)
{
    return std::ranges::any_of(position.rows, [&](int size) {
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
            && hasShape(puzzle, recipe.shape) && (!recipe.suits || recipe.suits(puzzle))
            && !isAmong(puzzle, avoid))
            return puzzle;
    }
}

} // namespace lastpick
