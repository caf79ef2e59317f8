#include "games/games.h"
#include "games/matchsticks/pattern.h"
#include "text/codes.h"
#include "text/game_words.h"
#include "text/rules_text.h"

namespace lastpick {
namespace {

/// The sentences that name sticks.
GamePhrases sticksPhrases() // NOLINT(*-function-size): a list, with no logic.
{
    return {
        .names = wordPattern("(?:match[ _\uFFFD-]?)?sticks?|matches"),
        .character = "|",
        .usualSize = limits::sticks,
        .name = {QT_TRANSLATE_NOOP("GameWords", "Matchsticks")},
        .summary = {QT_TRANSLATE_NOOP("GameWords",
                                      "Two players take turns at one pile of sticks.")},
        .start = {QT_TRANSLATE_NOOP(
            "GameWords", "The pile starts with %1 sticks, or any number from %2 to %3.")},
        .forbidden = {QT_TRANSLATE_NOOP(
            "GameWords",
            "You cannot pass, take more than is left, or put sticks back from an earlier turn.")},
        .lastWins = {QT_TRANSLATE_NOOP("GameWords", "Whoever takes the last stick wins.")},
        .lastLoses = {QT_TRANSLATE_NOOP("GameWords", "Whoever takes the last stick loses.")},
        .howToPick = {QT_TRANSLATE_NOOP("GameWords", "Click a stick to take it.")},
        .piece = {QT_TRANSLATE_NOOP("GameWords", "Stick %1 of %2")},
        .onlyRow = {QT_TRANSLATE_N_NOOP("GameWords", "%n stick(s) on the table.")},
        .sizes = {QT_TRANSLATE_NOOP("GameWords", "Sticks")},
        .rowSize = {QT_TRANSLATE_NOOP("GameWords", "Sticks")},
        .askSizes = {QT_TRANSLATE_NOOP("GameWords", "How many sticks?")},
        .askMove = {QT_TRANSLATE_NOOP("GameWords", "How many sticks do you take?")},
        .answerLine = {QT_TRANSLATE_NOOP("GameWords", "I take ______")},
        .chartTab = {QT_TRANSLATE_NOOP("GameWords", "Sticks")},
        .nothingTaken = {QT_TRANSLATE_NOOP("GameWords", "Take at least one stick.")},
        .notEnough = {QT_TRANSLATE_N_NOOP("GameWords", "Only %n stick(s) left.")},
        .notAMove = {QT_TRANSLATE_NOOP("GameWords",
                                       "A move is how many sticks to take, such as 2.")},
        .wrongRowCount = {QT_TRANSLATE_NOOP(
            "GameWords", "Matchsticks needs one whole number of sticks, as in “sticks 21”.")},
        .wrongRowSize = {QT_TRANSLATE_NOOP("GameWords", "There can be %1 to %2 sticks.")}};
}

/// The words of Matchsticks: a pile, moves that are one number, and bundles.
class MatchsticksWords : public GameWords {
    Q_DECLARE_TR_FUNCTIONS(MatchsticksWords)

public:
    using GameWords::GameWords;

    /// Reads the pile of a code, such as "21".
    [[nodiscard]] Expected<std::vector<int>> readRows(const QString& text) const override
    {
        return readRowSizes(text, GameKind::Sticks);
    }

    /// Reads a move such as "2" or "1:2". "1 2" could be a slip for 1, 2 or 12, so the row needs
    /// its colon.
    [[nodiscard]] std::optional<Move> readMove(const QString& text) const override
    {
        if (text.contains(u':'))
            return readRowMove(text);
        return readRowMove("1:" + text);
    }

    /// Draws the pile in the terminal, in lines of 25, with its count.
    [[nodiscard]] QString drawing(const Position& position) const override
    {
        constexpr int piecesPerLine = 25;
        QStringList lines;
        for (int left = position.piecesLeft(); left > 0; left -= piecesPerLine)
            lines << QStringList(std::min(left, piecesPerLine), character).join(u' ');
        return lines.join(u'\n') + u'\n' + describe(position);
    }

    /// States what a turn may take: a limit, or a list of the amounts.
    [[nodiscard]] QString turnRule(const Rules& rules) const override
    {
        if (rules.takes.limit() > limits::classicTakeLimit)
            return tr("Take 1 to %1 sticks.").arg(rules.takes.most());
        //: %1 is a list such as "1, 2 or 3".
        return tr("Take %1 sticks.").arg(RulesText::oneOf(numerals(rules.takes.amounts())));
    }

    /// The sentences about a move, which are the same for all moves.
    [[nodiscard]] MoveWords wordsFor(const Move& /*move*/) const override
    {
        return {
            .youTook = {QT_TRANSLATE_N_NOOP("GameWords", "You took %n stick(s).")},
            .computerTook = {QT_TRANSLATE_N_NOOP("GameWords", "The computer took %n stick(s).")},
            .namedTook = {QT_TRANSLATE_N_NOOP("GameWords", "%1 took %n stick(s).")},
            .take = {QT_TRANSLATE_N_NOOP("GameWords", "Take %n stick(s).")},
            .brief = {QT_TRANSLATE_N_NOOP("GameWords", "%n stick(s)")}};
    }

    /// Refuses a move, and names the limit if there is one.
    [[nodiscard]] QString refusal(MoveError error, const Position& position,
                                  const Move& move) const override
    {
        if (error != MoveError::NotAllowed)
            return GameWords::refusal(error, position, move);
        if (const std::optional<int> limit = position.rules.takes.limit())
            return tr("You can take at most %1 sticks in one turn.").arg(*limit);
        return paragraph({tr("That amount is not allowed."), turnRule(position.rules)});
    }

    /// Hints at the bundles, or at the piles that can be left.
    [[nodiscard]] QString whereToLook(const Position& position, const Move& /*move*/) const override
    {
        if (!hasBundles(position)) {
            const std::vector<int> piles = pilesReached(position.rules, position.piecesLeft());
            //: %1 is a list such as "20, 18 or 17".
            return piles.size() == 1 ? tr("Only one move is allowed here.")
                                     : tr("You can leave %1. Which is a trap?")
                                           .arg(RulesText::oneOf(numerals(piles)));
        }
        const int bundle = bundleSize(position.rules);
        if (position.piecesLeft() <= bundle)
            return tr("So few sticks! Who will get the last one?");
        if (position.rules.lastPiece == LastPiece::Loses)
            return tr("Put one stick aside. Count the rest in bundles of %1.").arg(bundle);
        return tr("Count the sticks in bundles of %1. What is left over?").arg(bundle);
    }

    /// Explains a pile by what its bundles leave over.
    [[nodiscard]] QString explain(const Position& position) const override
    {
        if (!hasBundles(position))
            return GameWords::explain(position);
        if (const Secret secret = secretOf(position); !secret.isBalanced())
            return tr("Not a trap: %n stick(s) left over.", nullptr,
                      secret.leftOvers().front().size);
        if (position.rules.lastPiece == LastPiece::Wins)
            return tr("A trap: only full bundles of %1.").arg(bundleSize(position.rules));
        if (position.piecesLeft() == 1)
            return tr("A trap: only the last stick is left.");
        return tr("A trap: full bundles of %1, and the last stick.")
            .arg(bundleSize(position.rules));
    }

    /// Says why bundles work, or what the cages mean.
    [[nodiscard]] QString legend(const Position& position) const override
    {
        if (!hasBundles(position))
            return tr("The piles with a cage are the traps.");
        return tr("In a bundle of %1, whatever one player takes, the other can take the rest.")
            .arg(bundleSize(position.rules));
    }

    /// Explains why a trap holds: the player finishes every bundle.
    [[nodiscard]] QString whyTrapHolds(const Position& trap) const override
    {
        if (!hasBundles(trap))
            return GameWords::whyTrapHolds(trap);
        return (trap.rules.lastPiece == LastPiece::Loses
                    ? tr("That leaves full bundles of %1 and the last stick. You finish every "
                         "bundle, so the other player gets the last stick.")
                    : tr("That leaves only full bundles of %1. Whatever the other player takes, "
                         "you take the rest of that bundle."))
            .arg(bundleSize(trap.rules));
    }

    /// Names the sticks that are left over.
    [[nodiscard]] QString groupCaption(const Group& group, Picture picture) const override
    {
        if (group.role != GroupRole::LeftOver)
            return GameWords::groupCaption(group, picture);
        return tr("%n left over", "below a group; keep it very short", group.size);
    }

private:
    /// Whether the secret is bundles, and not marked piles.
    static bool hasBundles(const Position& position)
    {
        return secretOf(position).picture == Picture::Bundles;
    }
};

} // namespace

/// The game's sentences, for the list in games/games.h.
const GameWords& matchsticksWords()
{
    static const MatchsticksWords words(sticksPhrases());
    return words;
}

} // namespace lastpick
