#include "games/games.h"
#include "games/wythoff/wythoff_rules.h"
#include "text/codes.h"
#include "text/game_words.h"
#include "text/rules_text.h"
#include "text/typed_text.h"

namespace lastpick {
namespace {

/// The sentences that name shells.
GamePhrases shellPhrases() // NOLINT(*-function-size): a list, with no logic.
{
    return {
        .names = wordPattern(
            "wythoff(?:[\"\uFFFD]?s)?(?:[ _\uFFFD-](?:game|nim))?|twin[ _\uFFFD-]?shores"),
        .character = "@",
        .usualSize = {1, 20},
        .name = {QT_TRANSLATE_NOOP("GameWords", "Twin Shores")},
        .summary = {QT_TRANSLATE_NOOP(
            "GameWords", "Two players take turns at two rows of shells. This is Wythoff's game.")},
        .start = {QT_TRANSLATE_NOOP("GameWords",
                                    "You start with rows of %1, or with up to %3 in each.")},
        .forbidden = {QT_TRANSLATE_NOOP("GameWords",
                                        "If you take from both rows, it must be equally many.")},
        .lastWins = {QT_TRANSLATE_NOOP("GameWords", "Whoever takes the last shell wins.")},
        .lastLoses = {QT_TRANSLATE_NOOP("GameWords", "Whoever takes the last shell loses.")},
        .howToPick = {QT_TRANSLATE_NOOP("GameWords", "Click a shell to take it.")},
        .piece = {QT_TRANSLATE_NOOP("GameWords", "Row %3, shell %1 of %2")},
        .sizes = {QT_TRANSLATE_NOOP("GameWords", "Shells in each row")},
        .rowSize = {QT_TRANSLATE_NOOP("GameWords", "Shells in row %2")},
        .askSizes = {QT_TRANSLATE_NOOP("GameWords", "How many shells in each row?")},
        .askMove = {QT_TRANSLATE_NOOP("GameWords",
                                      "Which row, and how many? (such as 1:2 or both:2)")},
        .answerLine = {QT_TRANSLATE_NOOP("GameWords",
                                         "I take ____ from row 1 and ____ from row 2")},
        .chartTab = {QT_TRANSLATE_NOOP("GameWords", "Shells")},
        .pattern = {QT_TRANSLATE_NOOP(
            "GameWords", "The traps are 1-2, 3-5, 4-7, 6-10 and so on. Each begins with the "
                         "smallest number not yet used, and its gap is one more than the last.")},
        .nothingTaken = {QT_TRANSLATE_NOOP("GameWords", "Take at least one shell.")},
        .notEnough = {QT_TRANSLATE_N_NOOP("GameWords", "Row %2 has only %n shell(s).")},
        .notAMove = {QT_TRANSLATE_NOOP(
            "GameWords", "A move is a row and how many to take from it, such as 1:2 or both:2.")},
        .wrongRowCount = {QT_TRANSLATE_NOOP("GameWords",
                                            "Twin Shores needs two rows, as in “wythoff 6-8”.")},
        .wrongRowSize = {QT_TRANSLATE_NOOP("GameWords", "A row can hold at most %2 shells.")},
        .noPieces = {QT_TRANSLATE_NOOP("GameWords", "There must be at least one shell.")}};
}

/// The words of Twin Shores: two rows, moves from one or both, and the gap between them.
class WythoffWords : public GameWords {
    Q_DECLARE_TR_FUNCTIONS(WythoffWords)

public:
    using GameWords::GameWords;

    /// Reads the rows of a code, such as "6-8".
    [[nodiscard]] Expected<std::vector<int>> readRows(const QString& text) const override
    {
        return readRowSizes(text, GameKind::Wythoff);
    }

    /// Reads a move such as "1:3" or "both:3", with a colon or a space.
    [[nodiscard]] std::optional<Move> readMove(const QString& text) const override
    {
        static const QRegularExpression both(R"(^both ?:? ?(\d+)$)");
        const QString digits = both.match(text).captured(1);
        return digits.isEmpty() ? readRowMove(text)
                                : Move(0, numberFrom(digits)).with(1, numberFrom(digits));
    }

    /// Writes a move as "1:3" or "both:3".
    [[nodiscard]] QString writeMove(const Move& move) const override
    {
        return isFromBoth(move) ? QStringLiteral("both:%1").arg(move.from(0))
                                : GameWords::writeMove(move);
    }

    /// States what a turn may take, which no house rule changes.
    [[nodiscard]] QString turnRule(const Rules& /*rules*/) const override
    {
        return tr("Take from one row, or the same number from both.");
    }

    /// The sentences about a move from one row, or from each.
    [[nodiscard]] MoveWords wordsFor(const Move& move) const override
    {
        if (isFromBoth(move)) {
            return {.youTook = {QT_TRANSLATE_N_NOOP("GameWords",
                                                    "You took %n shell(s) from each row.")},
                    .computerTook = {QT_TRANSLATE_N_NOOP(
                        "GameWords", "The computer took %n shell(s) from each row.")},
                    .namedTook = {QT_TRANSLATE_N_NOOP("GameWords",
                                                      "%1 took %n shell(s) from each row.")},
                    .take = {QT_TRANSLATE_N_NOOP("GameWords", "Take %n shell(s) from each row.")},
                    .brief = {QT_TRANSLATE_N_NOOP("GameWords", "%n shell(s) from each row")}};
        }
        return {.youTook = {QT_TRANSLATE_N_NOOP("GameWords", "You took %n shell(s) from row %2.")},
                .computerTook = {QT_TRANSLATE_N_NOOP("GameWords",
                                                     "The computer took %n shell(s) from row %2.")},
                .namedTook = {QT_TRANSLATE_N_NOOP("GameWords", "%1 took %n shell(s) from row %2.")},
                .take = {QT_TRANSLATE_N_NOOP("GameWords", "Take %n shell(s) from row %2.")},
                .brief = {QT_TRANSLATE_N_NOOP("GameWords", "%n shell(s) from row %2")}};
    }

    /// "3", or "3 from each".
    [[nodiscard]] QString amount(const Move& move) const override
    {
        return isFromBoth(move)
                   ? tr("%1 from each", "row of shells; follows “took”").arg(move.from(0))
                   : GameWords::amount(move);
    }

    /// Hints at a row, or at the gap.
    [[nodiscard]] QString whereToLook(const Position& position, const Move& move) const override
    {
        return isFromBoth(move) ? tr("Look at the gap between the rows. Taking from both keeps it.")
                                : GameWords::whereToLook(position, move);
    }

    /// Explains a position by comparing it with the trap that has its gap.
    [[nodiscard]] QString explain(const Position& position) const override
    {
        return paragraph({tr("The gap is %1, and the trap with that gap is %2.")
                              .arg(QString::number(wythoff::gapOf(position)),
                                   sizesOf(wythoff::trapWithGapOf(position))),
                          isWinning(position) ? GameWords::explain(position) : QString()});
    }

    /// Explains why a trap holds: a move keeps one row or the gap, and no other trap has either.
    [[nodiscard]] QString whyTrapHolds(const Position& trap) const override
    {
        return tr("That leaves %1, a trap. A move keeps one row or the gap, and no other trap has either.")
            .arg(sizesOf(trap));
    }

    /// Names the gap.
    [[nodiscard]] QString groupCaption(const Group& group, Picture picture) const override
    {
        return group.role == GroupRole::LeftOver
                   ? tr("gap %1", "below some shells; keep it very short").arg(group.size)
                   : GameWords::groupCaption(group, picture);
    }

private:
    /// Whether a move takes from both rows.
    static bool isFromBoth(const Move& move) { return move.takes().size() > 1; }
};

} // namespace

/// The game's sentences, for the list in games/games.h.
const GameWords& wythoffWords()
{
    static const WythoffWords words(shellPhrases());
    return words;
}

} // namespace lastpick
