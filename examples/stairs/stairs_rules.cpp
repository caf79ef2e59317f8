// The rule of Stairs, a small game to copy. docs/adding-a-game.md has the steps.

#include "games/games.h"
#include "nim/game_spec.h"

#include <algorithm>

namespace lastpick {
namespace {

/// Steps of bricks, each at least as long as the one above. It has no strategy of its own, so the
/// computer searches every move.
class StairsSpec : public GameSpec {
public:
    /// Sets the usual start, and the limits of other starts.
    StairsSpec()
        : GameSpec({.classicStart = {{GameKind::Stairs, TakeSet::upTo(9)}, {2, 4, 7}},
                    .rowCount = {2, 4},
                    .rowSize = {0, 9},
                    .surprisingSize = {1, 7}})
    {}

    /// The rule: remove bricks from one step, but never make it shorter than the step above.
    [[nodiscard]] std::vector<Move> legalMoves(const Position& position) const override
    {
        std::vector<Move> moves;
        for (int step = 0; step < position.rowCount(); ++step) {
            const int above = step == 0 ? 0 : position.piecesIn(step - 1);
            for (int count = 1; count <= position.piecesIn(step) - above; ++count)
                moves.emplace_back(step, count);
        }
        return moves;
    }

    /// Puzzles get harder through more steps.
    [[nodiscard]] std::array<Recipe, 3> puzzles() const override
    {
        return {{{.kind = GameKind::Stairs, .rowCount = {2, 2}, .rowSize = {1, 9}},
                 {.kind = GameKind::Stairs, .rowCount = {3, 3}, .rowSize = {1, 7}},
                 {.kind = GameKind::Stairs, .rowCount = {4, 4}, .rowSize = {1, 7}}}};
    }

    /// Random steps, put in order so that they make stairs.
    [[nodiscard]] std::vector<int> rollRows(int rows, Range sizes, Dice& dice) const override
    {
        std::vector<int> steps = GameSpec::rollRows(rows, sizes, dice);
        std::ranges::sort(steps);
        return steps;
    }
};

} // namespace

/// The game's rules, for the list in games/games.h.
const GameSpec& stairsSpec()
{
    static const StairsSpec spec;
    return spec;
}

} // namespace lastpick
