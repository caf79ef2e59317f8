#include "learn/puzzle_text.h"

#include "lab/pattern_text.h"
#include "nim/hint.h"
#include "play/coach_text.h"
#include "text/game_words.h"
#include "text/play_text.h"
#include "text/rules_text.h"

#include <algorithm>
#include <cstdlib>

namespace lastpick {
namespace {

/// A number's groups as "4 + 1". The spaces do not let a line break there.
QString sumOfGroups(int size)
{
    return numerals(groupsIn(size)).join(u"\u00a0+\u00a0");
}

/// The sizes that players speak of, which leave out the rows that are empty.
QString sizesLeft(const Position& table)
{
    std::vector<int> heaps = table.heaps();
    std::erase(heaps, 0);
    return numerals(heaps).join(u'-');
}

} // namespace

QString PuzzleText::headline(const Question& question)
{
    switch (question.ask) {
    case Ask::FirstOrSecond: return tr("First or second?");
    case Ask::WinningMove: return tr("Find the winning move");
    case Ask::WinOrTrap: return tr("Is %1 a win or a trap?").arg(question.table.piecesLeft());
    case Ask::NextGroup: return tr("Step 1: split the rows");
    case Ask::LoneGroup: return tr("Step 2: find the group");
    case Ask::RowToChange: return tr("Step 3: choose its row");
    case Ask::NewRow: return tr("Step 4: change that row");
    }
    std::abort();
}

Message PuzzleText::prompt(const Question& question)
{
    const Position& table = question.table;
    const int row = question.row + 1;
    switch (question.ask) {
    case Ask::FirstOrSecond:
    case Ask::WinningMove: break;
    case Ask::WinOrTrap: return chartPrompt(table);
    case Ask::NextGroup:
        return {(question.grouped == 0
                     ? tr("Row %1 has %2. Which is the biggest group that fits?")
                     : tr("Row %1 has %2 more. Which is the biggest group that fits now?"))
                    .arg(row)
                    .arg(table.piecesIn(question.row) - question.grouped)};
    case Ask::LoneGroup:
        return {tr("Which is the biggest group without a partner?"), groupsOf(question)};
    case Ask::RowToChange:
        return {tr("Which row has a group of %1?").arg(loneGroup(table)), groupsOf(question)};
    case Ask::NewRow:
        return {tr("Leave in row %1 just the partners that the other rows need.").arg(row),
                paragraph({groupsOf(question),
                           tr("Without row %1, which groups have no partner?").arg(row)})};
    }
    if (!question.lastMove)
        return {};
    return {.line = PlayText::move(Actor::Computer, *question.lastMove, table.rules.kind)};
}

QString PuzzleText::choice(const Question& question, const Answer& answer)
{
    if (const int* number = std::get_if<int>(&answer))
        return question.ask == Ask::RowToChange ? RulesText::rowName(*number)
                                                : QString::number(*number);
    return answer == Answer(Standing::Win) ? tr("Win") : tr("Trap");
}

QString PuzzleText::starter(Side first)
{
    return first == Side::One ? tr("I go first") : tr("I go second");
}

Message PuzzleText::verdict(const Question& question, const Answer& answer, Aid aid)
{
    const Position& table = question.table;
    if (const Move* move = std::get_if<Move>(&answer))
        return moveVerdict(table, *move, aid);
    if (const int* number = std::get_if<int>(&answer); number && !isRight(question, answer))
        return {solution(question, aid).headline, whyNot(question, *number)};
    if (question.ask != Ask::FirstOrSecond)
        return solution(question, aid);
    if (isWinning(table))
        //: %1 is what is on the table, such as "8" or "1-2-3".
        return {tr("%1 is no trap, so it was better to go first.").arg(sizesOf(table)),
                howComputerWins(table, aid)};
    //: %1 is what is on the table, such as "8" or "1-2-3".
    return {tr("You gave the computer %1, a trap.").arg(sizesOf(table)), whyTrap(table, aid)};
}

Message PuzzleText::solution(const Question& question, Aid aid)
{
    const Position& table = question.table;
    const int size = table.piecesIn(question.row);
    const Answer answer = solutionOf(question);
    switch (question.ask) {
    case Ask::WinOrTrap: return {PatternText::reason(table.rules, size)};
    case Ask::NextGroup:
        if (const int rest = size - question.grouped; answer != Answer(rest))
            return {tr("The biggest group that fits into %1 is %2.")
                        .arg(rest)
                        .arg(std::get<int>(answer))};
        return {splitOf(table, question.row)};
    case Ask::LoneGroup: return {whyLone(table)};
    case Ask::RowToChange:
        return {tr("Row %1 has a group of %2.").arg(question.row + 1).arg(loneGroup(table))};
    case Ask::FirstOrSecond:
    case Ask::WinningMove:
    case Ask::NewRow: break;
    }
    if (const Move* move = std::get_if<Move>(&answer))
        return winningMove(table, *move, aid);
    //: %1 is what is on the table, such as "8" or "1-2-3".
    return {tr("%1 is a trap, so go second.").arg(sizesOf(table)), whyTrap(table, aid)};
}

QString PuzzleText::wrongRule(const CounterExample& example)
{
    switch (example.rule) {
    case WrongRule::Copy: return tr("Are you copying what the computer takes?");
    case WrongRule::MakeFour:
        return tr("Are you making the computer's turn and yours add up to %1?")
            .arg(bundleSize(example.question.table.rules));
    case WrongRule::TakeMost: return tr("Are you always taking as many as you can?");
    case WrongRule::LeaveEven: return tr("Are you trying to leave an even number?");
    case WrongRule::EvenUpTwo:
        return tr("Are you making two rows equal, and forgetting the others?");
    case WrongRule::IgnoreMisere: return tr("Are you playing to get the last one?");
    }
    std::abort();
}

QString PuzzleText::remedy(WrongRule rule)
{
    switch (rule) {
    case WrongRule::Copy: return tr("Look at what you leave, not at what was taken.");
    case WrongRule::MakeFour:
        return tr("Adding up works only after you have left a trap. Reach a trap first.");
    case WrongRule::TakeMost: return tr("Taking many does not win. What counts is what you leave.");
    case WrongRule::LeaveEven: return tr("An even number is not always a trap.");
    case WrongRule::EvenUpTwo:
        return tr("Two equal rows are a trap only when they are alone. Every row counts.");
    case WrongRule::IgnoreMisere: return tr("At the end, leave an odd number of single candies.");
    }
    std::abort();
}

Message PuzzleText::chartPrompt(const Position& pile)
{
    const int size = pile.piecesLeft();
    return {tr("A pile is a win if you can leave a trap."),
            paragraph({size == 1 ? tr("0 is a trap: the other player has taken the last stick.")
                                 : QString(),
                       PatternText::moves(pile.rules, size)})};
}

Message PuzzleText::moveVerdict(const Position& table, const Move& move, Aid aid)
{
    const Position left = table.after(move);
    if (left.isOver() && !left.isWonByLastMover())
        return {tr("You made the last move, so the computer wins.")};
    if (left.isOver())
        return {left.isEmpty() ? tr("You took the last one, so you win.")
                               : tr("You made the last move, so you win.")};
    if (!isWinning(left))
        //: %1 is what is left on the table, such as "8" or "1-2-3".
        return {tr("You left %1, a trap.").arg(sizesLeft(left)), whyTrap(left, aid)};
    //: %1 is what is left on the table, such as "8" or "1-2-3".
    return {isWinning(table)
                ? tr("You left %1, which is no trap.").arg(sizesLeft(left))
                : tr("%1 was a trap, so it was better to go second.").arg(sizesOf(table)),
            howComputerWins(left, aid)};
}

Message PuzzleText::winningMove(const Position& table, const Move& move, Aid aid)
{
    const QString take = CoachText::take(move, table.rules.kind);
    const Position left = table.after(move);
    if (left.isOver())
        return {paragraph({take, tr("Then you win.")})};
    if (aid == Aid::Groups && secretOf(table).picture == Picture::Partners)
        return {take, paragraph({whyLone(table), whatRowsNeed(table, move.row())})};
    //: %1 is what is left on the table, such as "8" or "1-2-3".
    return {paragraph({take, tr("That leaves %1, a trap.").arg(sizesLeft(left))}),
            whyTrap(left, aid)};
}

QString PuzzleText::whyNot(const Question& question, int number)
{
    const Position& table = question.table;
    if (question.ask == Ask::RowToChange)
        return splitOf(table, number);
    if (question.ask == Ask::NextGroup) {
        return (number > table.piecesIn(question.row) - question.grouped
                    ? tr("A group of %1 is too big.")
                    : tr("A group bigger than %1 fits."))
            .arg(number);
    }
    if ((nimSum(table) & number) != 0)
        return tr("A group bigger than %1 has no partner either.").arg(number);
    return (secretOf(table).groupsOfSize(number) == 0 ? tr("There is no group of %1 here.")
                                                      : tr("Each group of %1 has a partner."))
        .arg(number);
}

QString PuzzleText::whyTrap(const Position& table, Aid aid)
{
    Position rows = table;
    std::erase(rows.rows, 0);
    const Picture picture = secretOf(table).picture;
    const int pieces = table.piecesLeft();
    const int bundle = bundleSize(table.rules);
    if (pieces == 1 && table.rules.lastPiece == LastPiece::Loses)
        return tr("Whoever moves must take the last one.");
    if (picture == Picture::Plain)
        return wordsOf(table.rules.kind).explain(table);
    if (picture == Picture::OddOrEven)
        return tr("With an odd number of single candies, whoever moves gets the last one.");
    if (picture == Picture::Partners && aid == Aid::Groups)
        return tr("Every group has a partner.");
    if (rows.rowCount() == 2)
        return tr("With two equal rows, the second player can copy every move.");
    if (isSamePuzzle(rows, candy({1, 2, 3})))
        return tr("After any move, the other player can leave just two equal rows.");
    if (picture != Picture::Bundles || table.rules.lastPiece == LastPiece::Loses)
        return tr("Every move leaves the other player a win.");
    if (pieces == bundle)
        return tr("Whatever one player takes, the other takes the rest.");
    if (aid == Aid::Groups)
        return tr("There are only full bundles of %1.").arg(bundle);
    return tr("Whatever one player takes, the other can leave %1.").arg(pieces - bundle);
}

QString PuzzleText::howComputerWins(const Position& table, Aid aid)
{
    const Secret secret = secretOf(table);
    const Move move = bestMove(table);
    if (table.after(move).isEmpty())
        return tr("Now the computer can take the rest, and win.");
    QString flaw;
    if (aid == Aid::Groups && secret.picture == Picture::Bundles)
        flaw = tr("Bundles of %1 leave %2 over.").arg(bundleSize(table.rules)).arg(move.count());
    if (aid == Aid::Groups && secret.picture == Picture::Partners)
        flaw = whyLone(table);
    //: %2 is what is left on the table, such as "8" or "1-2-3".
    return paragraph(
        {flaw, tr("Now the computer can take %1 and leave you %2, a trap.")
                   .arg(wordsOf(table.rules.kind).amount(move), sizesLeft(table.after(move)))});
}

QString PuzzleText::whatRowsNeed(const Position& table, int row)
{
    const int needed = table.piecesIn(row) ^ nimSum(table);
    if (needed == 0)
        return tr("Without row %1, the other rows need no more partners.").arg(row + 1);
    //: %2 is a sum such as "4 + 1".
    return tr("Without row %1, the other rows need %2 as partners.")
        .arg(QString::number(row + 1), sumOfGroups(needed));
}

QString PuzzleText::whyLone(const Position& table)
{
    const int size = loneGroup(table);
    const int groups = secretOf(table).groupsOfSize(size);
    if (groups == 1)
        return tr("The biggest group without a partner is the %1.").arg(size);
    return (groups == 3 ? tr("There are three groups of %1, so one has no partner.")
                        : tr("There are five groups of %1, so one has no partner."))
        .arg(size);
}

QString PuzzleText::groupsOf(const Question& question)
{
    const Position& table = question.table;
    if (question.support != Support::None) {
        const auto comesThrice = [&](int size) { return secretOf(table).groupsOfSize(size) == 3; };
        const bool needsAWord = question.ask == Ask::LoneGroup
                                && std::ranges::any_of(groupsIn(nimSum(table)), comesThrice);
        return needsAWord ? tr("Of three groups of one size, two pair up and one is left over.")
                          : QString();
    }
    QStringList rows;
    for (int row = 0; row < table.rowCount(); ++row) {
        if (question.ask != Ask::NewRow || row != question.row)
            rows << splitOf(table, row);
    }
    return paragraph(rows);
}

QString PuzzleText::splitOf(const Position& table, int row)
{
    //: %2 is the row's groups, such as "4" or "4 + 2".
    return tr("Row %1 is %2.").arg(QString::number(row + 1), sumOfGroups(table.piecesIn(row)));
}

} // namespace lastpick
