#include "games/games.h"
#include "text/codes.h"
#include "text/game_words.h"
#include "text/rules_text.h"

namespace lastpick {
namespace {

/// The sentences that name candies.
GamePhrases candyPhrases() // NOLINT(*-function-size): a list, with no logic.
{
    return {
        .names = wordPattern("candy[ _\uFFFD-]?trail|candy|candies|nim"),
        .usualSize = limits::classicRowSize,
        .name = {QT_TRANSLATE_NOOP("GameWords", "Candy Trail")},
        .summary = {QT_TRANSLATE_NOOP("GameWords",
                                      "Two players take turns at some rows of candies.")},
        .start = {QT_TRANSLATE_NOOP(
            "GameWords",
            "You start with rows of %1. Each row can have %2 to %3, or more with house rules.")},
        .forbidden = {QT_TRANSLATE_NOOP(
            "GameWords", "You must take at least one, and never from two rows in one turn.")},
        .lastWins = {QT_TRANSLATE_NOOP("GameWords", "Whoever takes the last candy wins.")},
        .lastLoses = {QT_TRANSLATE_NOOP("GameWords", "Whoever takes the last candy loses.")},
        .howToPick = {QT_TRANSLATE_NOOP("GameWords", "Click a candy to take it.")},
        .piece = {QT_TRANSLATE_NOOP("GameWords", "Row %3, candy %1 of %2")},
        .onlyRow = {QT_TRANSLATE_N_NOOP("GameWords", "%n candy(s) on the table.")},
        .sizes = {QT_TRANSLATE_NOOP("GameWords", "Candies in each row")},
        .rowSize = {QT_TRANSLATE_NOOP("GameWords", "Candies in row %2")},
        .rows = {QT_TRANSLATE_NOOP("GameWords", "Rows")},
        .askSizes = {QT_TRANSLATE_NOOP("GameWords", "How many candies in each row?")},
        .askMove = {QT_TRANSLATE_NOOP("GameWords", "Which row, and how many? (such as 1:2)")},
        .answerLine = {QT_TRANSLATE_NOOP("GameWords", "I take ______ from row ______")},
        .nothingTaken = {QT_TRANSLATE_NOOP("GameWords", "Take at least one candy.")},
        .notEnough = {QT_TRANSLATE_N_NOOP("GameWords", "Row %2 has only %n candy(s).")},
        .notAMove = {QT_TRANSLATE_NOOP(
            "GameWords", "A move is a row and how many to take from it, such as 1:2.")},
        .wrongRowCount = {QT_TRANSLATE_NOOP(
            "GameWords", "Candy Trail needs %1 to %2 rows, as in “candy 3-5-7”.")},
        .wrongRowSize = {QT_TRANSLATE_NOOP("GameWords", "A row can hold at most %2 candies.")},
        .noPieces = {QT_TRANSLATE_NOOP("GameWords", "There must be at least one candy.")}};
}

/// The words of Candy Trail: rows, moves that name one of them, and partners.
class CandyTrailWords : public GameWords {
    Q_DECLARE_TR_FUNCTIONS(CandyTrailWords)

public:
    using GameWords::GameWords;

    /// Reads the rows of a code, such as "3-5-7".
    [[nodiscard]] Expected<std::vector<int>> readRows(const QString& text) const override
    {
        return readRowSizes(text, GameKind::Candy);
    }

    /// States what a turn may take, which no house rule changes.
    [[nodiscard]] QString turnRule(const Rules& /*rules*/) const override
    {
        return tr("Take as many candies as you like from one row.");
    }

    /// The sentences about a move, which are the same for all moves.
    [[nodiscard]] MoveWords wordsFor(const Move& /*move*/) const override
    {
        return {.youTook = {QT_TRANSLATE_N_NOOP("GameWords", "You took %n candy(s) from row %2.")},
                .computerTook = {QT_TRANSLATE_N_NOOP("GameWords",
                                                     "The computer took %n candy(s) from row %2.")},
                .namedTook = {QT_TRANSLATE_N_NOOP("GameWords", "%1 took %n candy(s) from row %2.")},
                .take = {QT_TRANSLATE_N_NOOP("GameWords", "Take %n candy(s) from row %2.")},
                .brief = {QT_TRANSLATE_N_NOOP("GameWords", "%n candy(s) from row %2")}};
    }

    /// Refuses a move. One that is not allowed takes from two rows.
    [[nodiscard]] QString refusal(MoveError error, const Position& position,
                                  const Move& move) const override
    {
        return error == MoveError::NotAllowed
                   ? tr("One row per turn. Put these candies back to choose another row.")
                   : GameWords::refusal(error, position, move);
    }

    /// Explains a position by its matching rows, by which groups have partners or, at the end of a
    /// misere game, by how many single candies there are.
    [[nodiscard]] QString explain(const Position& position) const override
    {
        const Secret secret = secretOf(position);
        if (secret.picture == Picture::Matching)
            return secret.isBalanced() ? tr("A trap: the rows match.")
                                       : tr("Not a trap: the rows do not match.");
        if (secret.picture == Picture::Partners)
            return secret.isBalanced() ? tr("A trap: every group has a partner.")
                                       : missingPartners(secret);
        if (secret.picture == Picture::OneBigRow)
            return tr("Not a trap: only one row has more than one candy.");
        const int singles = position.piecesLeft();
        if (singles == 1)
            return tr("A trap: only the last candy is left.");
        return secret.isBalanced()
                   ? tr("A trap: %n single candy(s), an odd number.", nullptr, singles)
                   : tr("Not a trap: %n single candy(s), an even number.", nullptr, singles);
    }

    /// Says why matching rows matter, what partners are, or that they no longer count.
    [[nodiscard]] QString legend(const Position& position) const override
    {
        if (secretOf(position).picture == Picture::Matching)
            return tr("When the rows match, the second player can copy each move.");
        return secretOf(position).picture == Picture::Partners
                   ? partnersIdea()
                   : tr("Forget the partners: an odd number of single candies is a trap.");
    }

    /// Explains why a trap holds: the player can always copy, or pair the groups again.
    [[nodiscard]] QString whyTrapHolds(const Position& trap) const override
    {
        if (secretOf(trap).picture == Picture::Matching)
            return tr("Then the rows match, and you can copy each move.");
        if (secretOf(trap).picture == Picture::OddOrEven)
            return tr("That leaves an odd number of single candies, so the other player gets the "
                      "last one.");
        return paragraph(
            {partnersIdea(),
             tr("Now every group has one, and you can mend any pair that is broken.")});
    }

    /// Names the group that keeps the position from being a trap.
    [[nodiscard]] QString groupCaption(const Group& group, Picture picture) const override
    {
        if (group.role != GroupRole::LeftOver)
            return GameWords::groupCaption(group, picture);
        if (picture == Picture::Matching)
            return tr("%1 more", "below what a row has more than another; keep it very short")
                .arg(group.size);
        if (picture == Picture::OneBigRow)
            return tr("the big row", "below a row of candies; keep it very short");
        if (picture == Picture::OddOrEven)
            return tr("one too many", "below a candy; keep it very short");
        return tr("%1, no partner", "below a group of %1 candies; keep it very short")
            .arg(group.size);
    }

private:
    /// What partners are, for someone who has not had that lesson.
    static QString partnersIdea()
    {
        return tr(
            "Each row splits into groups of 8, 4, 2 and 1, and two of one size are partners.");
    }

    /// Which groups lack a partner.
    static QString missingPartners(const Secret& secret)
    {
        QStringList sizes;
        for (const Group& group : secret.leftOvers())
            sizes << QString::number(group.size);
        if (sizes.size() == 1)
            return tr("Not a trap: one group of %1 has no partner.").arg(sizes.first());
        //: %1 is a list such as "4, 2 and 1".
        return tr("Not a trap: groups of %1 have no partner.").arg(RulesText::list(sizes));
    }
};

} // namespace

/// The game's sentences, for the list in games/games.h.
const GameWords& candyTrailWords()
{
    static const CandyTrailWords words(candyPhrases());
    return words;
}

} // namespace lastpick
