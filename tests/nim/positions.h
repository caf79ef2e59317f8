#pragma once

#include "nim/dice.h"
#include "nim/match.h"

#include <QStringList>

#include <functional>

namespace lastpick {

using Positions = std::vector<Position>;

inline constexpr std::array bothEndings{LastPiece::Wins, LastPiece::Loses};

/// Every pile, under every take limit and both endings.
inline Positions allPiles()
{
    Positions piles;
    for (const LastPiece ending : bothEndings) {
        for (int limit = limits::takeLimit.least; limit <= limits::takeLimit.most; ++limit) {
            for (int count = limits::sticks.least; count <= limits::sticks.most; ++count)
                piles.push_back(sticks(count, limit, ending));
        }
    }
    return piles;
}

/// Every pile that has a move, under every set of two or more amounts and both endings.
inline Positions allTakeSetPiles()
{
    Positions piles;
    for (int bits = 0; bits < 1 << limits::take.most; ++bits) {
        TakeSet takes;
        for (int amount = limits::take.least; amount <= limits::take.most; ++amount) {
            if ((bits >> (amount - 1) & 1) != 0)
                takes.add(amount);
        }
        if (!takes.offersAChoice())
            continue;
        for (int count = takes.least(); count <= limits::sticks.most; ++count) {
            for (const LastPiece ending : bothEndings)
                piles.push_back(sticks(count, takes, ending));
        }
    }
    return piles;
}

/// Every table of that many rows with sizes in the range.
inline Positions allTables(int rowCount, Range sizes, LastPiece ending = LastPiece::Wins)
{
    Positions tables{candy({}, ending)};
    for (int row = 0; row < rowCount; ++row) {
        Positions longer;
        for (const Position& table : tables) {
            for (int size = sizes.least; size <= sizes.most; ++size)
                longer.emplace_back(table).rows.push_back(size);
        }
        tables = std::move(longer);
    }
    return tables;
}

/// Every pile, every classic table under both endings, and a seeded sample of bigger tables.
/// None is empty.
inline Positions assortedPositions()
{
    Positions positions = allPiles();
    Dice dice(1);
    for (const LastPiece ending : bothEndings) {
        for (const Position& table : allTables(3, {0, 7}, ending))
            positions.push_back(table);
        // Short rows reach the endings in which the two win rules part ways.
        for (const Position& table : allTables(5, {0, 2}, ending))
            positions.push_back(table);
        for (int sample = 0; sample < 200; ++sample) {
            std::vector<int> rows(dice.roll(limits::rowCount));
            std::ranges::generate(rows, [&] { return dice.roll(limits::rowSize); });
            positions.push_back(candy(rows, ending));
        }
    }
    std::erase_if(positions, std::mem_fn(&Position::isEmpty));
    return positions;
}

/// A position in words, for the message of a failed test.
inline QString describe(const Position& position)
{
    QStringList rows;
    for (const int size : position.rows)
        rows << QString::number(size);
    QStringList takes;
    for (const int amount : position.rules.takes.amounts())
        takes << QString::number(amount);
    QString text = rows.join('-');
    if (position.rules.kind == GameKind::Sticks)
        text += " take " + takes.join(',');
    return position.rules.lastPiece == LastPiece::Loses ? text + " misere" : text;
}

/// The first position for which the claim is false, in words; empty if it holds for all of them.
inline QString counterexample(const Positions& positions,
                              const std::function<bool(const Position&)>& claim)
{
    if (positions.empty())
        return "no position was tried";
    const auto found = std::ranges::find_if_not(positions, claim);
    return found == positions.end() ? QString() : describe(*found);
}

/// The game that the moves make. An illegal one ends the test program.
inline Game gameOf(const Position& start, const std::vector<Move>& moves)
{
    Game game(start);
    for (const Move& move : moves) {
        if (game.play(move))
            qFatal("The test plays an illegal move");
    }
    return game;
}

} // namespace lastpick
