#include "games/games.h"
#include "text/codes.h"
#include "text/game_words.h"
#include "text/keys.h"

#include <algorithm>

namespace lastpick {
namespace {

/// The sentences that name a row, which in Stairs is a step.
RowPhrases stairsRowPhrases()
{
    return {.label = {QT_TRANSLATE_NOOP("GameWords", "Step %1")},
            .inTerminal = {QT_TRANSLATE_NOOP("GameWords", "step %1")},
            .contents = {QT_TRANSLATE_NOOP("GameWords", "The steps have %1 bricks.")},
            .askSize = {QT_TRANSLATE_NOOP("GameWords", "How many in step %1?")},
            .lookAt = {QT_TRANSLATE_NOOP("GameWords", "Look at step %1.")},
            .isEmpty = {QT_TRANSLATE_NOOP("GameWords", "Step %1 is gone.")},
            .noSuchRow = {QT_TRANSLATE_NOOP("GameWords", "The steps are numbered 1 to %1.")}};
}

/// The sentences that name bricks.
GamePhrases stairsPhrases() // NOLINT(*-function-size): a list, with no logic.
{
    return {.names = wordPattern(keyOf(GameKind::Stairs)),
            .character = "#",
            .usualSize = {1, 9},
            .name = {QT_TRANSLATE_NOOP("GameWords", "Stairs")},
            .summary = {QT_TRANSLATE_NOOP("GameWords",
                                          "Two players take turns to pull down some stairs.")},
            .start = {QT_TRANSLATE_NOOP(
                "GameWords", "You start with steps of %1 bricks. Each can have %2 to %3.")},
            .forbidden = {QT_TRANSLATE_NOOP(
                "GameWords", "You cannot remove bricks from two steps in one turn.")},
            .lastWins = {QT_TRANSLATE_NOOP("GameWords", "Whoever removes the last brick wins.")},
            .lastLoses = {QT_TRANSLATE_NOOP("GameWords", "Whoever removes the last brick loses.")},
            .howToPick = {QT_TRANSLATE_NOOP("GameWords", "Click a brick to remove it.")},
            .piece = {QT_TRANSLATE_NOOP("GameWords", "Step %3, brick %1 of %2")},
            .sizes = {QT_TRANSLATE_NOOP("GameWords", "Bricks in each step")},
            .rowSize = {QT_TRANSLATE_NOOP("GameWords", "Bricks in step %2")},
            .rows = {QT_TRANSLATE_NOOP("GameWords", "Steps")},
            .askSizes = {QT_TRANSLATE_NOOP("GameWords", "How many bricks in each step?")},
            .askMove = {QT_TRANSLATE_NOOP("GameWords", "Which step, and how many? (such as 1:2)")},
            .answerLine = {QT_TRANSLATE_NOOP("GameWords", "I remove ______ from step ______")},
            .rowWords = stairsRowPhrases(),
            .youTookShort = {QT_TRANSLATE_NOOP("GameWords", "You removed %1")},
            .namedTookShort = {QT_TRANSLATE_NOOP("GameWords", "%1 removed %2")},
            .tookAndLeft = {QT_TRANSLATE_NOOP("GameWords", "removed %1, left %2")},
            .nothingTaken = {QT_TRANSLATE_NOOP("GameWords", "Remove at least one brick.")},
            .notEnough = {QT_TRANSLATE_N_NOOP("GameWords", "Step %2 has only %n brick(s).")},
            .notAMove = {QT_TRANSLATE_NOOP(
                "GameWords", "A move is a step and how many to remove from it, such as 1:2.")},
            .wrongRowCount = {QT_TRANSLATE_NOOP(
                "GameWords", "Stairs needs %1 to %2 steps, as in “stairs 2-4-7”.")},
            .wrongRowSize = {QT_TRANSLATE_NOOP("GameWords", "A step can have at most %2 bricks.")},
            .noPieces = {QT_TRANSLATE_NOOP("GameWords", "There must be at least one brick.")}};
}

/// The words of Stairs.
class StairsWords : public GameWords {
    Q_DECLARE_TR_FUNCTIONS(StairsWords)

public:
    using GameWords::GameWords;

    /// Reads the steps of a code, such as "2-4-7", and refuses those that make no stairs.
    [[nodiscard]] Expected<std::vector<int>> readRows(const QString& text) const override
    {
        Expected<std::vector<int>> steps = readRowSizes(text, GameKind::Stairs);
        if (steps && !std::ranges::is_sorted(*steps))
            return Failure{[] { return tr("No step can be shorter than the one above it."); }};
        return steps;
    }

    /// States what a turn may take, which no house rule changes.
    [[nodiscard]] QString turnRule(const Rules& /*rules*/) const override
    {
        return tr("Remove bricks from one step, but keep it as long as the step above.");
    }

    /// The sentences about a move, which are the same for all moves.
    [[nodiscard]] MoveWords wordsFor(const Move& /*move*/) const override
    {
        return {
            .youTook = {QT_TRANSLATE_N_NOOP("GameWords", "You removed %n brick(s) from step %2.")},
            .computerTook = {QT_TRANSLATE_N_NOOP("GameWords",
                                                 "The computer removed %n brick(s) from step %2.")},
            .namedTook = {QT_TRANSLATE_N_NOOP("GameWords", "%1 removed %n brick(s) from step %2.")},
            .take = {QT_TRANSLATE_N_NOOP("GameWords", "Remove %n brick(s) from step %2.")},
            .brief = {QT_TRANSLATE_N_NOOP("GameWords", "%n brick(s) from step %2")}};
    }
};

} // namespace

/// The game's sentences, for the list in games/games.h.
const GameWords& stairsWords()
{
    static const StairsWords words(stairsPhrases());
    return words;
}

} // namespace lastpick
