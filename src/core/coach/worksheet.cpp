#include "core/coach/worksheet.h"

#include "core/coach/puzzle.h"
#include "core/game_spec.h"
#include "core/solver.h"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace lastpick {
namespace {

/// A winnable pile that is not on the sheet yet. Once the sizes run out, it is the next bigger one.
Position unusedPile(const Rules& rules, Range sizes, const std::vector<Position>& used, Dice& dice)
{
    std::vector<Position> unused;
    for (int size = sizes.least; size <= sizes.most || unused.empty(); ++size) {
        const Position pile{rules, {size}};
        if (!winningMoves(pile).empty() && std::ranges::count(used, pile) == 0)
            unused.push_back(pile);
    }
    return dice.pick(unused);
}

/// One more puzzle of a game, as the order asks.
Position nextPuzzle(GameKind kind, const Worksheet& sheet, Dice& dice)
{
    const std::optional<Rules>& rules = sheet.order.rules;
    Recipe recipe = specOf(kind).puzzles().at(static_cast<std::size_t>(sheet.order.difficulty));
    if (rules && specOf(kind).takes == Takes::Chosen)
        return unusedPile({kind, rules->takes, rules->lastPiece}, recipe.rowSize, sheet.puzzles,
                          dice);
    if (rules)
        recipe.lastPieceLosesPercent = rules->lastPiece == LastPiece::Loses ? 100 : 0;
    return dealPuzzle(recipe, sheet.puzzles, dice);
}

/// What orders a sheet: the game, then the ending, and then how much there is to count.
/// The rest only breaks ties, so that every library sorts alike.
auto hardnessOf(const Position& puzzle)
{
    return std::tuple(puzzle.rules.kind, puzzle.rules.lastPiece, puzzle.piecesLeft(),
                      puzzle.rules.takes.most(), puzzle.rows);
}

} // namespace

Worksheet dealWorksheet(const WorksheetOrder& order, Dice& dice)
{
    const auto [fewest, most] = limits::worksheetPuzzles;
    const int count = order.type == SheetType::Chart ? 0 : std::clamp(order.count, fewest, most);
    Worksheet sheet{.order = order};
    for (int index = 0; index < count; ++index) {
        const auto share = static_cast<std::size_t>(index * std::ssize(frontGames) / count);
        sheet.puzzles.push_back(nextPuzzle(order.kind.value_or(frontGames[share]), sheet, dice));
    }
    std::ranges::sort(sheet.puzzles, {}, hardnessOf);
    sheet.number = dice.roll({1000, 9999});
    return sheet;
}

} // namespace lastpick
