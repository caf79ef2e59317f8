#include "learn/wrong_rule.h"

#include "nim/game_spec.h"
#include "nim/hint.h"
#include "nim/puzzle.h"

#include <algorithm>
#include <cstdlib>

namespace lastpick {
namespace {

/// The same table in a game where the last piece wins.
Position asNormalGame(Position table)
{
    table.rules.lastPiece = LastPiece::Wins;
    return table;
}

/// Whether the rule allows a legal move.
bool followsRule(const Move& move, WrongRule rule, const Question& question)
{
    const Position& table = question.table;
    const Move last = question.lastMove.value_or(Move{});
    const int rest = table.piecesIn(move.row()) - move.count();
    switch (rule) {
    case WrongRule::Copy:
        return move.count() == last.count() && (move.row() != last.row() || table.rowCount() == 1);
    case WrongRule::MakeFour:
        return last.count() > 0 && move.count() + last.count() == bundleSize(table.rules);
    case WrongRule::TakeMost:
        return move.count() == std::min(std::ranges::max(table.rows), table.rules.takes.most());
    case WrongRule::LeaveEven: return (table.piecesLeft() - move.count()) % 2 == 0;
    case WrongRule::EvenUpTwo: return rest > 0 && std::ranges::count(table.rows, rest) > 0;
    case WrongRule::IgnoreMisere: return !isWinning(asNormalGame(table).after(move));
    }
    std::abort();
}

/// Every table with the rules and the number of rows of another, and with that many pieces.
std::vector<Position> tablesWith(int pieces, const Position& like)
{
    std::vector<Position> tables{{like.rules, {}}};
    for (int row = 0; row < like.rowCount(); ++row) {
        std::vector<Position> longer;
        for (const Position& table : tables) {
            for (int size = 1; table.piecesLeft() + size <= pieces; ++size)
                longer.emplace_back(table).rows.push_back(size);
        }
        tables = longer;
    }
    std::erase_if(tables, [&](const Position& table) { return table.piecesLeft() < pieces; });
    return tables;
}

/// A way for the rule to give the win away on this table, if there is one.
std::optional<CounterExample> failureOn(const Position& table, WrongRule rule)
{
    Question question{table, Ask::WinningMove, Support::Eased};
    for (const int lastTake : table.rules.takes.amounts()) {
        if (needsLastMove(rule))
            question.lastMove = Move{0, lastTake};
        for (const Move& move : movesBy(rule, question)) {
            if (judge(table, move) == Verdict::Mistake)
                return CounterExample{rule, question, move};
        }
    }
    return std::nullopt;
}

} // namespace

bool needsLastMove(WrongRule rule)
{
    return rule == WrongRule::Copy || rule == WrongRule::MakeFour;
}

bool goesSecond(WrongRule rule, const Position& table)
{
    switch (rule) {
    case WrongRule::Copy: return true;
    case WrongRule::MakeFour: return specOf(table.rules.kind).takes == Takes::Chosen;
    case WrongRule::TakeMost: return false;
    case WrongRule::LeaveEven: return table.piecesLeft() % 2 == 0;
    case WrongRule::EvenUpTwo: return hasEqualRows(table);
    case WrongRule::IgnoreMisere: return !isWinning(asNormalGame(table));
    }
    std::abort();
}

std::vector<Move> movesBy(WrongRule rule, const Question& question)
{
    std::vector<Move> moves = question.table.legalMoves();
    std::erase_if(moves, [&](const Move& move) { return !followsRule(move, rule, question); });
    return moves;
}

std::optional<CounterExample> smallestCounterExample(WrongRule rule, const Position& like)
{
    // A rule that can fail at all does so soon after the first bundle.
    constexpr int mostPieces = limits::takeLimit.most + 3;
    for (int pieces = 1; pieces <= mostPieces; ++pieces) {
        for (const Position& table : tablesWith(pieces, like)) {
            if (std::optional<CounterExample> example = failureOn(table, rule))
                return example;
        }
    }
    return std::nullopt;
}

} // namespace lastpick
