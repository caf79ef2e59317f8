#pragma once

#include "nim/position.h"

#include <algorithm>
#include <cstdint>
#include <unordered_map>

namespace lastpick {

/// Solves positions by trying every move. It shares no code with the solver or with the rules.
class BruteForce {
public:
    /// Whether the player to move can force a win.
    bool wins(const Position& position) { return wins(position.rules, tableOf(position)); }

    /// The moves after which the opponent cannot force a win, by row and then by count.
    std::vector<Move> winningMoves(const Position& position)
    {
        const Table table = tableOf(position);
        std::vector<Move> moves;
        for (std::size_t row = 0; row < table.size(); ++row) {
            for (const int count : takesFrom(position.rules, table.at(row))) {
                Table next = table;
                next.at(row) -= count;
                if (!wins(position.rules, next))
                    moves.emplace_back(static_cast<int>(row), count);
            }
        }
        return moves;
    }

    /// Whether the move is legal and leaves the opponent without a win.
    bool isWinningMove(const Position& position, const Move& move)
    {
        return std::ranges::count(winningMoves(position), move) == 1;
    }

private:
    using Table = std::array<int, limits::rowCount.most>;

    /// The position's rows, filled up with empty ones.
    static Table tableOf(const Position& position)
    {
        Table table{};
        std::ranges::copy(position.rows, table.begin());
        return table;
    }

    /// What a turn may take from a row of that size.
    static std::vector<int> takesFrom(const Rules& rules, int size)
    {
        std::vector<int> takes;
        for (int count = 1; count <= size; ++count) {
            if (rules.kind == GameKind::Candy || rules.takes.allows(count))
                takes.push_back(count);
        }
        return takes;
    }

    /// A number that no other table or rules have.
    static std::uint64_t keyOf(const Rules& rules, const Table& table)
    {
        std::uint64_t key = 0;
        for (const int count : takesFrom(rules, limits::take.most + 1))
            key |= 1U << count;
        key = key * 2 + (rules.lastPiece == LastPiece::Wins ? 1 : 0);
        for (const int size : table)
            key = key * 128 + size;
        return key;
    }

    /// Searches the game below a table, and remembers the answer.
    bool wins(const Rules& rules, Table table) // NOLINT(misc-no-recursion)
    {
        std::ranges::sort(table);
        if (takesFrom(rules, table.back()).empty())
            return rules.lastPiece == LastPiece::Loses;
        const std::uint64_t key = keyOf(rules, table);
        if (const auto known = m_known.find(key); known != m_known.end())
            return known->second;
        for (std::size_t row = table.size(); row-- > 0;) {
            for (const int count : takesFrom(rules, table.at(row))) {
                Table next = table;
                next.at(row) -= count;
                if (!wins(rules, next))
                    return m_known[key] = true;
            }
        }
        return m_known[key] = false;
    }

    std::unordered_map<std::uint64_t, bool> m_known;
};

} // namespace lastpick
