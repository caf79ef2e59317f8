#include "print/worksheet.h"

#include "nim/game_spec.h"
#include "nim/puzzle.h"
#include "nim/solver.h"

#include <algorithm>

namespace lastpick {
namespace {

constexpr int puzzlesForEachTrap = 3;
/// Some recipes have only two or three traps, so the search for another has to end.
constexpr int triesForATrap = 40;

/// The piles with that standing that are not used yet. Wins go on beyond the sizes if they must.
std::vector<Position> unusedPiles(const Rules& rules, Range sizes, Standing standing,
                                  const std::vector<Position>& used)
{
    const bool wantsAWin = standing == Standing::Win;
    std::vector<Position> unused;
    for (int size = sizes.least; size <= sizes.most || (wantsAWin && unused.empty()); ++size) {
        const Position pile{rules, {size}};
        if (!pile.isOver() && isWinning(pile) == wantsAWin && !isAmong(pile, used))
            unused.push_back(pile);
    }
    return unused;
}

/// Positions that may come next on a sheet. There is always a win, but the traps can run out.
std::vector<Position> candidates(GameKind kind, Standing standing, const WorksheetOptions& options,
                                 const std::vector<Position>& used, Dice& dice)
{
    const std::optional<Rules>& rules = options.rules;
    Recipe recipe = specOf(kind).puzzles().at(static_cast<std::size_t>(options.difficulty));
    recipe.standing = standing;
    if (rules && specOf(kind).takes == Takes::Chosen)
        return unusedPiles({kind, rules->takes, rules->lastPiece}, recipe.rowSize, standing, used);
    if (rules)
        recipe.lastPieceLosesPercent = rules->lastPiece == LastPiece::Loses ? 100 : 0;
    if (standing == Standing::Win)
        return {randomPuzzle(recipe, used, dice)};
    for (int attempt = 0; attempt < triesForATrap; ++attempt) {
        if (const Position trap = randomPuzzle(recipe, {}, dice); !isAmong(trap, used))
            return {trap};
    }
    return {};
}

} // namespace

Worksheet randomWorksheet(const WorksheetOptions& options, Dice& dice)
{
    const auto [fewest, most] = limits::worksheetPuzzles;
    const int count = std::clamp(options.count, fewest, most);
    Worksheet sheet;
    for (int index = 0; index < count; ++index) {
        const auto share = static_cast<std::size_t>(index * std::ssize(frontGames) / count);
        const GameKind kind = options.kind.value_or(frontGames[share]);
        std::vector<Position> choices;
        if (index % puzzlesForEachTrap == 1)
            choices = candidates(kind, Standing::Trap, options, sheet.puzzles, dice);
        if (choices.empty())
            choices = candidates(kind, Standing::Win, options, sheet.puzzles, dice);
        // At a random place, so that no answer can be guessed from the one before.
        const Position puzzle = dice.pick(choices);
        sheet.puzzles.insert(sheet.puzzles.begin() + dice.roll({0, index}), puzzle);
    }
    std::ranges::stable_sort(sheet.puzzles, {},
                             [](const Position& puzzle) { return puzzle.rules.kind; });
    sheet.number = dice.roll({1000, 9999});
    return sheet;
}

} // namespace lastpick
