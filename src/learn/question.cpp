#include "learn/question.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace lastpick {
namespace {

/// The biggest of 8, 4, 2 and 1 that fits into the number, or 0.
int biggestGroupIn(int size)
{
    return static_cast<int>(std::bit_floor(static_cast<unsigned>(size)));
}

} // namespace

bool Question::wantsAMove() const
{
    return ask == Ask::FirstOrSecond || ask == Ask::WinningMove || ask == Ask::NewRow;
}

std::vector<Answer> possibleAnswers(const Question& question)
{
    if (question.ask == Ask::WinOrTrap)
        return {Standing::Win, Standing::Trap};
    std::vector<Answer> answers;
    if (question.ask == Ask::NextGroup || question.ask == Ask::LoneGroup) {
        for (int size = biggestGroupIn(std::ranges::max(question.table.rows)); size > 0; size /= 2)
            answers.emplace_back(size);
        return answers;
    }
    if (question.ask == Ask::RowToChange) {
        for (int row = 0; row < question.table.rowCount(); ++row)
            answers.emplace_back(row);
        return answers;
    }
    for (const Move& move : question.table.legalMoves())
        answers.emplace_back(move);
    if (question.ask == Ask::FirstOrSecond)
        answers.emplace_back(GoSecond{});
    return answers;
}

bool isRight(const Question& question, const Answer& answer)
{
    const Position& table = question.table;
    if (const Move* move = std::get_if<Move>(&answer))
        return !isWinning(table.after(*move));
    if (question.ask == Ask::RowToChange)
        return (table.piecesIn(std::get<int>(answer)) & loneGroup(table)) != 0;
    return answer == solutionOf(question);
}

Answer solutionOf(const Question& question)
{
    const Position& table = question.table;
    const int rowSize = table.piecesIn(question.row);
    switch (question.ask) {
    case Ask::FirstOrSecond:
    case Ask::WinningMove: return isWinning(table) ? Answer(bestMove(table)) : GoSecond{};
    case Ask::WinOrTrap: return isWinning(table) ? Standing::Win : Standing::Trap;
    case Ask::NextGroup: return biggestGroupIn(rowSize - question.grouped);
    case Ask::LoneGroup: return loneGroup(table);
    case Ask::RowToChange: return question.row;
    case Ask::NewRow: return Move{question.row, rowSize - (rowSize ^ nimSum(table))};
    }
    std::abort();
}

std::vector<int> groupsIn(int size)
{
    std::vector<int> groups;
    for (int rest = size; rest > 0; rest -= groups.back())
        groups.push_back(biggestGroupIn(rest));
    return groups;
}

int loneGroup(const Position& table)
{
    return biggestGroupIn(nimSum(table));
}

std::vector<Question> chartSteps(int biggestPile)
{
    std::vector<Question> steps;
    for (int pile = 1; pile <= biggestPile; ++pile)
        steps.push_back({sticks(pile), Ask::WinOrTrap, Support::Eased});
    return steps;
}

std::vector<Question> splittingSteps(const Position& table)
{
    std::vector<Question> steps;
    for (int row = 0; row < table.rowCount(); ++row) {
        int grouped = 0;
        for (const int group : groupsIn(table.piecesIn(row))) {
            steps.push_back(
                {.table = table, .ask = Ask::NextGroup, .row = row, .grouped = grouped});
            grouped += group;
        }
    }
    return steps;
}

std::vector<Question> methodSteps(const Position& table, Support support)
{
    const int row = bestMove(table).row();
    return {{.table = table, .ask = Ask::LoneGroup, .support = support, .row = row},
            {.table = table, .ask = Ask::RowToChange, .support = support, .row = row},
            {.table = table, .ask = Ask::NewRow, .support = support, .row = row}};
}

} // namespace lastpick
