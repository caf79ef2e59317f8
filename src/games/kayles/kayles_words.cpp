#include "games/games.h"
#include "games/kayles/kayles_rules.h"
#include "text/codes.h"
#include "text/game_words.h"
#include "text/rules_text.h"
#include "text/typed_text.h"

namespace lastpick {
namespace {

/// The sentences that name pins.
GamePhrases pinPhrases() // NOLINT(*-function-size): a list, with no logic.
{
    return {
        .names = wordPattern("kayles|nine[ _\uFFFD-]?pins"),
        .character = "o",
        .usualSize = kayles::pinCount,
        .name = {QT_TRANSLATE_NOOP("GameWords", "Ninepins")},
        .summary = {QT_TRANSLATE_NOOP(
            "GameWords", "Two players take turns at a row of pins. This is the game of Kayles.")},
        .start = {QT_TRANSLATE_NOOP("GameWords",
                                    "You start with %1 pins, or any number from %2 to %3.")},
        .forbidden = {QT_TRANSLATE_NOOP("GameWords",
                                        "Two pins with a gap between them are not neighbours.")},
        .lastWins = {QT_TRANSLATE_NOOP("GameWords", "Whoever knocks down the last pin wins.")},
        .lastLoses = {QT_TRANSLATE_NOOP("GameWords", "Whoever knocks down the last pin loses.")},
        .howToPick = {QT_TRANSLATE_NOOP("GameWords", "Click a pin to knock it down.")},
        .piece = {QT_TRANSLATE_NOOP("GameWords", "Pin %3")},
        .sizes = {QT_TRANSLATE_NOOP("GameWords", "Gaps in the row")},
        .rows = {QT_TRANSLATE_NOOP("GameWords", "Pins")},
        .askSizes = {QT_TRANSLATE_NOOP("GameWords", "How many pins?")},
        .askMove = {QT_TRANSLATE_NOOP("GameWords", "Which pin, or which two? (such as 6 or 6-7)")},
        .answerLine = {QT_TRANSLATE_NOOP("GameWords", "I knock down ______")},
        .chartTab = {QT_TRANSLATE_NOOP("GameWords", "Pins")},
        .pattern = {QT_TRANSLATE_NOOP(
            "GameWords", "Each group of pins plays like a row of candies. Swap each group for its "
                         "worth, and pair up as you know how: this is Candy Trail in disguise!")},
        .worthsTask = {QT_TRANSLATE_NOOP(
            "GameWords", "Each group of pins plays like a row of candies: write in how many. Two "
                         "groups play like two rows, so count only the candies without partners.")},
        .youTookShort = {QT_TRANSLATE_NOOP("GameWords", "You knocked down %1")},
        .namedTookShort = {QT_TRANSLATE_NOOP("GameWords", "%1 knocked down %2")},
        .tookAndLeft = {QT_TRANSLATE_NOOP("GameWords", "hit %1, left %2")},
        .nothingTaken = {QT_TRANSLATE_NOOP("GameWords", "Knock down at least one pin.")},
        .notAMove = {QT_TRANSLATE_NOOP("GameWords",
                                       "A move is one pin or two neighbours, such as 6 or 6-7.")},
        .wrongRowCount = {QT_TRANSLATE_NOOP(
            "GameWords", "Ninepins needs one number of pins from %1 to %2, as in “kayles 9”.")},
        .noPieces = {QT_TRANSLATE_NOOP("GameWords", "At least one pin must stand.")}};
}

/// The words of Ninepins: pins that keep their numbers, and groups that are worth candies.
class KaylesWords : public GameWords {
    Q_DECLARE_TR_FUNCTIONS(KaylesWords)

public:
    using GameWords::GameWords;

    /// Reads the pins of a code: "13", "13 down 2,6-7", or a picture such as "o.ooo" or "IIIXI".
    [[nodiscard]] Expected<std::vector<int>> readRows(const QString& text) const override
    {
        static const QRegularExpression picture(R"(^[ {}():"]*([o.]+|[ix]+)[ "{}()]*$)");
        static const QRegularExpression down = wordPattern("down");
        if (const QString drawn = picture.match(text).captured(1); !drawn.isEmpty())
            return readPicture(drawn);
        const QStringList parts = text.split(down);
        const Expected<NumberList> count = NumberList::read(parts.first());
        if (!count)
            return count.failure();
        if (count->numbers.size() > 1 && parts.size() == 1)
            return severalNumbers(count->numbers);
        if (count->numbers.size() != 1 || !kayles::pinCount.contains(count->numbers.front()))
            return wrongCount();
        if (parts.size() > 2)
            return NumberList::unclear();
        const std::vector pins(static_cast<std::size_t>(count->numbers.front()), 1);
        return parts.size() == 1 ? pins : knockDown(pins, parts.last());
    }

    /// Writes the pins of a code, as "9" or "13 down 2,6,7".
    [[nodiscard]] QString writeRows(const Position& position) const override
    {
        QStringList down;
        for (int pin = 0; pin < position.rowCount(); ++pin) {
            if (position.piecesIn(pin) == 0)
                down << rowName(pin);
        }
        return QString::number(position.rowCount()) + (down.isEmpty() ? "" : " down ")
               + down.join(u',');
    }

    /// Reads a move: "6", or two pins with a dash, a comma or a space between them.
    [[nodiscard]] std::optional<Move> readMove(const QString& text) const override
    {
        static const QRegularExpression pins(R"(^(\d+)(?:(?: ?[-,+&] ?| | and )(\d+))?$)");
        const QRegularExpressionMatch match = pins.match(text);
        if (!match.hasMatch())
            return std::nullopt;
        const Move first(numberFrom(match.captured(1)) - 1, 1);
        return match.captured(2).isEmpty() ? first : first.with(numberFrom(match.captured(2)) - 1);
    }

    /// Writes a move as "6" or "6-7".
    [[nodiscard]] QString writeMove(const Move& move) const override
    {
        return rowName(move.row())
               + (move.count() > 1 ? u'-' + rowName(move.takes().back().row) : QString());
    }

    /// Draws the pins in the terminal, above their numbers, in lines of 20.
    [[nodiscard]] QString drawing(const Position& position) const override
    {
        QStringList lines;
        for (int pin = 0; pin < position.rowCount(); ++pin) {
            if (pin % 20 == 0)
                lines << QString() << QString();
            lines[lines.size() - 2] +=
                QString(position.piecesIn(pin) > 0 ? character : ".").rightJustified(3);
            lines.last() += rowName(pin).rightJustified(3);
        }
        return lines.join(u'\n');
    }

    /// States what a turn may take, which no house rule changes.
    [[nodiscard]] QString turnRule(const Rules& /*rules*/) const override
    {
        return tr("Knock down one pin, or two neighbours.");
    }

    /// The sentences about knocking down one pin, or two.
    [[nodiscard]] MoveWords wordsFor(const Move& move) const override
    {
        if (move.count() > 1) {
            return {
                .youTook = {QT_TRANSLATE_NOOP("GameWords", "You knocked down pins %2 and %3.")},
                .computerTook = {QT_TRANSLATE_NOOP("GameWords",
                                                   "The computer knocked down pins %2 and %3.")},
                .namedTook = {QT_TRANSLATE_NOOP("GameWords", "%1 knocked down pins %2 and %3.")},
                .take = {QT_TRANSLATE_NOOP("GameWords", "Knock down pins %2 and %3.")},
                .brief = {QT_TRANSLATE_NOOP("GameWords", "pins %2 and %3")}};
        }
        return {
            .youTook = {QT_TRANSLATE_NOOP("GameWords", "You knocked down pin %2.")},
            .computerTook = {QT_TRANSLATE_NOOP("GameWords", "The computer knocked down pin %2.")},
            .namedTook = {QT_TRANSLATE_NOOP("GameWords", "%1 knocked down pin %2.")},
            .take = {QT_TRANSLATE_NOOP("GameWords", "Knock down pin %2.")},
            .brief = {QT_TRANSLATE_NOOP("GameWords", "pin %2")}};
    }

    /// Describes the groups that stand, by the numbers of their pins.
    [[nodiscard]] QString describe(const Position& position) const override
    {
        QStringList groups;
        for (const auto [first, last] : kayles::groupsOf(position))
            groups << (first == last ? rowName(first) : rowName(first) + u'–' + rowName(last));
        //: %1 is a list such as "1, 3–5 and 7–13".
        return tr("Still standing: %1.").arg(RulesText::list(groups));
    }

    /// Each pin is a row, which is named by its number alone.
    [[nodiscard]] QString rowName(int row) const override { return QString::number(row + 1); }

    /// Refuses a move, and names a pin that is not there.
    [[nodiscard]] QString refusal(MoveError error, const Position& position,
                                  const Move& move) const override
    {
        if (error == MoveError::NoSuchRow)
            return tr("The pins are numbered 1 to %1.").arg(position.rowCount());
        for (const Take take : move.takes()) {
            if (take.row < position.rowCount() && position.piecesIn(take.row) == 0)
                return tr("Pin %1 is down already.").arg(take.row + 1);
        }
        return error == MoveError::NothingTaken ? nothingTaken() : turnRule(position.rules);
    }

    /// Hints at a group, or at the mirror.
    [[nodiscard]] QString whereToLook(const Position& position, const Move& move) const override
    {
        const std::vector<Range> groups = kayles::groupsOf(position);
        if (const Position left = position.after(move); !left.isEmpty() && kayles::isMirror(left))
            return tr("Can you leave every group with a twin?");
        const auto holdsTheMove = [&](Range group) { return group.contains(move.row()); };
        return tr("Look at the group that begins with pin %1.")
            .arg(std::ranges::find_if(groups, holdsTheMove)->least + 1);
    }

    /// Explains a position by the mirror if there is one, and otherwise by the groups' worths.
    [[nodiscard]] QString explain(const Position& position) const override
    {
        if (position.rules.lastPiece == LastPiece::Wins && kayles::isMirror(position))
            return tr("A trap: every group has a twin, as in a mirror.");
        std::vector<int> worths = position.heaps();
        for (int& each : worths)
            each = kayles::worthOf(each);
        const QString candies = numerals(worths).join(u'-');
        if ((kayles::worthOf(position) == 0) == isWinning(position)) {
            //: %1 is a table of Candy Trail, such as "1-3-2".
            return paragraph({tr("In candies this is %1, but it is an exception.").arg(candies),
                              GameWords::explain(position)});
        }
        return (isWinning(position) ? tr("In candies this is %1, which is not a trap.")
                                    : tr("In candies this is %1, which is a trap."))
            .arg(candies);
    }

    /// Explains why a trap holds, as explain() does.
    [[nodiscard]] QString whyTrapHolds(const Position& trap) const override
    {
        //: %1 is what is left on the table, such as "8" or "1-2-3".
        return paragraph({tr("That leaves %1.").arg(sizesOf(trap)), explain(trap)});
    }

private:
    /// The refusal of a row that is too short or too long.
    [[nodiscard]] Failure wrongCount() const
    {
        return {[this] { return wrongRowCount(kayles::pinCount); }};
    }

    /// The refusal of several numbers, with the code for groups of those lengths. They are not read
    /// as groups, since "1-9" may mean a row and "13, 2" a pin that is down.
    [[nodiscard]] Failure severalNumbers(const std::vector<int>& lengths) const
    {
        Position groups;
        for (const int size : lengths) {
            if (size == 0 || size > kayles::pinCount.most - groups.rowCount())
                return wrongCount();
            groups.rows.insert(groups.rows.end(), static_cast<std::size_t>(size), 1);
            groups.rows.push_back(0);
        }
        groups.rows.pop_back();
        return {[lengths, code = "kayles " + writeRows(groups)] {
            //: %1 is a list such as "3, 4 and 5", and %2 a position code.
            return tr("If you mean groups of %1 pins, write “%2”.")
                .arg(RulesText::list(numerals(lengths)), code);
        }};
    }

    /// Reads "o" or "i" for each pin that stands, and "." or "x" for each that is down.
    [[nodiscard]] Expected<std::vector<int>> readPicture(const QString& picture) const
    {
        // "XII" may be a number just as well.
        static const QRegularExpression romanNumeral("^(?:x{1,3}i{0,3}|x{0,2}ix)$");
        if (picture.size() > kayles::pinCount.most || picture.contains(romanNumeral))
            return wrongCount();
        std::vector<int> pins;
        for (const QChar place : picture)
            pins.push_back(place == u'o' || place == u'i' ? 1 : 0);
        return pins;
    }

    /// A row without the pins that a list names.
    static Expected<std::vector<int>> knockDown(std::vector<int> pins, const QString& text)
    {
        const Expected<NumberList> list = readSpokenList(text);
        if (!list)
            return list.failure();
        const auto count = static_cast<int>(pins.size());
        const std::vector<int> down = list->spelledOut({1, count}).value_or(std::vector<int>());
        if (down.empty())
            return Failure{[count] {
                return tr("After “down” come pins from 1 to %1, as in “kayles 9 down 2,6-7”.")
                    .arg(count);
            }};
        for (const int pin : down)
            pins.at(pin - 1) = 0;
        return pins;
    }
};

} // namespace

/// The game's sentences, for the list in games/games.h.
const GameWords& kaylesWords()
{
    static const KaylesWords words(pinPhrases());
    return words;
}

} // namespace lastpick
