#include "nim/brute_force.h"
#include "nim/positions.h"

#include "nim/setup.h"
#include "nim/solver.h"

#include <QTest>

#include <climits>
#include <set>

using namespace lastpick;

namespace {

using Moves = std::vector<Move>;
using Rows = std::vector<int>;

/// What the opponent at a level plays.
Move chooseMove(const Position& position, Level level, Dice& dice)
{
    return robotMove(level, position, dice);
}

/// Whether Perfect, moving first, wins whatever the opponent does. Skips the rows in `seen`.
bool perfectWinsEveryLine(const Position& start, std::set<Rows>& seen)
{
    Dice dice(0);
    const bool lastPieceWins = start.rules.lastPiece == LastPiece::Wins;
    Positions open{start};
    while (!open.empty()) {
        const Position position = open.back();
        open.pop_back();
        if (!seen.insert(position.rows).second)
            continue;
        if (position.isEmpty()) {
            if (lastPieceWins)
                return false;
            continue;
        }
        const Move move = chooseMove(position, Level::Perfect, dice);
        const Position next = position.after(move);
        if (position.errorIn(move) || (next.isEmpty() && !lastPieceWins))
            return false;
        for (const Move& reply : next.legalMoves())
            open.push_back(next.after(reply));
    }
    return true;
}

/// How many of the games the first level wins, when the two take turns to start.
int winsOf(Level level, Level opponent, const Position& start, int games)
{
    Dice dice(7);
    int wins = 0;
    for (int number = 0; number < games; ++number) {
        Position position = start;
        bool isLevelsTurn = number % 2 == 0;
        for (; !position.isEmpty(); isLevelsTurn = !isLevelsTurn)
            position = position.after(chooseMove(position, isLevelsTurn ? level : opponent, dice));
        wins += isLevelsTurn ? 0 : 1;
    }
    return wins;
}

/// The tables that are lost for the player to move.
Positions lostAmong(Positions tables)
{
    std::erase_if(tables, isWinning);
    return tables;
}

} // namespace

/// The rules, the solver and the computer's levels.
class PlayTest : public QObject {
    Q_OBJECT

private slots:
    /// Each illegal move gets its own reason, and the game stays as it was.
    void illegalMovesAreRefusedWithTheirReason()
    {
        struct Case {
            Position position;
            Move move;
            MoveError error;
        };
        using enum MoveError;
        const std::vector<Case> cases{{sticks(21), {0, 0}, NothingTaken},
                                      {sticks(21), {0, -1}, NothingTaken},
                                      {sticks(21), {0, INT_MIN}, NothingTaken},
                                      {sticks(21), {0, 4}, NotAllowed},
                                      {sticks(21), {0, INT_MAX}, NotAllowed},
                                      {sticks(21, 9), {0, 10}, NotAllowed},
                                      {sticks(2), {0, 3}, NotEnough},
                                      {sticks(2), {0, 4}, NotEnough},
                                      {sticks(21), {1, 1}, NoSuchRow},
                                      {candy({1, 2}), {-1, 1}, NoSuchRow},
                                      {candy({1, 2}), {2, 1}, NoSuchRow},
                                      {candy({5, 9}), {0, 6}, NotEnough},
                                      {candy({0, 2}), {0, 1}, NotEnough},
                                      {candy({0, 0}), {0, 1}, GameOver},
                                      {sticks(21, {1, 3, 4}), {0, 2}, NotAllowed},
                                      {sticks(21, {1, 3, 4}), {0, 5}, NotAllowed},
                                      {sticks(2, {1, 3, 4}), {0, 3}, NotEnough},
                                      {sticks(1, {2, 3}), {0, 1}, GameOver},
                                      {sticks(0), {0, 0}, GameOver}};
        for (const Case& each : cases) {
            Game game(each.position);
            QVERIFY2(game.play(each.move) == each.error, qPrintable(describe(each.position)));
            QCOMPARE(game, Game(each.position));
        }
    }

    /// The listed moves are exactly those that pass the check.
    void legalMovesAreThoseThatPassTheCheck()
    {
        QCOMPARE(sticks(21).legalMoves(), (Moves{{0, 1}, {0, 2}, {0, 3}}));
        QCOMPARE(candy({0, 4}).legalMoves(), (Moves{{1, 1}, {1, 2}, {1, 3}, {1, 4}}));
        const auto agrees = [](const Position& position) {
            Moves passing;
            for (int row = -1; row <= position.rowCount(); ++row) {
                for (int count = -1; count <= 16; ++count) {
                    if (!position.errorIn({row, count}))
                        passing.emplace_back(row, count);
                }
            }
            return passing == position.legalMoves();
        };
        QCOMPARE(counterexample(m_positions, agrees), "");
    }

    /// With a take-set the game can end with sticks on the table, and the last mover still decides.
    void aGameEndsWhenNoMoveIsLeft()
    {
        const Game game = gameOf(sticks(6, {2, 3}), {{0, 2}, {0, 3}});
        QVERIFY(game.isOver() && !game.position().isEmpty());
        QCOMPARE(game.winnersPly(), 1);
        QCOMPARE(gameOf(sticks(6, {2, 3}, LastPiece::Loses), {{0, 2}, {0, 3}}).winnersPly(), 2);
    }

    /// All 502 sets, with every pile and both endings.
    void takeSetsAgreeWithBruteForce()
    {
        const auto agrees = [this](const Position& pile) {
            return isWinning(pile) == m_bruteForce.wins(pile)
                   && winningMoves(pile) == m_bruteForce.winningMoves(pile);
        };
        const Positions piles = allTakeSetPiles();
        QCOMPARE(std::ranges::count(piles, limits::sticks.most, &Position::piecesLeft), 2 * 502);
        QCOMPARE(counterexample(piles, agrees), "");
    }

    /// The published lost piles, one of which has a beginning that does not repeat.
    void takeSetsHaveTheirKnownTraps()
    {
        for (int pile = 0; pile <= limits::sticks.most; ++pile) {
            QCOMPARE(!isWinning(sticks(pile, {1, 3, 4})), pile % 7 == 0 || pile % 7 == 2);
            QCOMPARE(!isWinning(sticks(pile, {1, 3, 5})), pile % 2 == 0);
            QCOMPARE(!isWinning(sticks(pile, {2, 3, 4})), pile % 6 < 2);
            QCOMPARE(!isWinning(sticks(pile, {2, 4, 7})), pile < 2 || (pile >= 6 && pile % 3 == 0));
        }
    }

    /// Every opponent plays an allowed amount, and Perfect keeps every win.
    void opponentsFollowTakeSets()
    {
        Dice dice(2);
        Positions piles = allTakeSetPiles();
        std::erase_if(piles, [&](const Position&) { return !dice.chance(3); });
        const auto follows = [&](const Position& pile) {
            const auto isLegal = [&](Level level) {
                return !pile.errorIn(chooseMove(pile, level, dice));
            };
            return std::ranges::all_of(levels, isLegal)
                   && (!m_bruteForce.wins(pile)
                       || m_bruteForce.isWinningMove(pile, chooseMove(pile, Level::Perfect, dice)));
        };
        QCOMPARE(counterexample(piles, follows), "");
        for (int turn = 0; turn < 50; ++turn)
            QCOMPARE(chooseMove(sticks(4, {2, 3}), Level::Casual, dice).count(), 3);
    }

    /// The cursor moves within the list, and a new move drops the undone ones.
    void theCursorUndoesAndRedoes()
    {
        Game game = gameOf(sticks(10), {{0, 1}, {0, 2}, {0, 3}});
        game.seek(-5);
        QCOMPARE(game.position(), sticks(10));
        game.seek(99);
        QCOMPARE(game.position(), sticks(4));
        game.seek(1);
        QCOMPARE(game.length(), 3);
        QVERIFY(!game.play({0, 3}));
        QCOMPARE(game, gameOf(sticks(10), {{0, 1}, {0, 3}}));
    }

    /// The win rule in force decides who has won.
    void theLastPieceDecides()
    {
        const Moves moves{{0, 3}, {0, 2}};
        const Lineup lineup;
        const Game normal = gameOf(sticks(5), moves);
        const Game misere = gameOf(sticks(5, 3, LastPiece::Loses), moves);
        QCOMPARE(lineup.actorAt(normal.winnersPly()), Actor::Computer);
        QCOMPARE(lineup.actorAt(misere.winnersPly()), Actor::You);
    }

    /// Turns alternate from whoever begins, and a lone person is always "you".
    void turnsAlternate()
    {
        const Mover person;
        const Mover computer{Level::Casual};
        const auto firstThree = [](const Lineup& lineup) {
            return std::array{lineup.actorAt(0), lineup.actorAt(1), lineup.actorAt(2)};
        };
        using enum Actor;
        QCOMPARE(firstThree(lineupOf(person, computer)), (std::array{You, Computer, You}));
        QCOMPARE(firstThree(lineupOf(computer, person)), (std::array{Computer, You, Computer}));
        const std::array byNumber{PlayerOne, PlayerTwo, PlayerOne};
        QCOMPARE(firstThree(lineupOf(person, person)), byNumber);
        QCOMPARE(firstThree(lineupOf(computer, computer)), byNumber);
        QCOMPARE(lineupOf(computer, person).moverAt(0), computer);
    }

    /// Every pile, and every table of up to four rows, under both win rules.
    void theSolverAgreesWithBruteForce()
    {
        const auto sameVerdict = [this](const Position& position) {
            return isWinning(position) == m_bruteForce.wins(position);
        };
        QCOMPARE(counterexample(allPiles(), sameVerdict), "");
        for (const LastPiece ending : bothEndings) {
            for (int rows = 1; rows <= 4; ++rows)
                QCOMPARE(counterexample(allTables(rows, limits::rowSize, ending), sameVerdict), "");
        }
    }

    /// The rule of 4 and the nim-sum give the very move that trying every move gives.
    void strategiesFindTheBiggestWinningMove()
    {
        const auto isTheBiggest = [this](const Position& position) {
            const Moves wins = m_bruteForce.winningMoves(position);
            return wins.empty() || bestMove(position) == std::ranges::max(wins, {}, &Move::count);
        };
        QCOMPARE(counterexample(assortedPositions(), isTheBiggest), "");
    }

    /// The solver lists every winning move and no other.
    void winningMovesAgreeWithBruteForce()
    {
        const auto sameMoves = [this](const Position& position) {
            return winningMoves(position) == m_bruteForce.winningMoves(position);
        };
        QCOMPARE(counterexample(m_positions, sameMoves), "");
    }

    /// The known answers for the classic starts.
    void classicStartsHaveTheirKnownAnswers()
    {
        QCOMPARE(winningMoves(sticks(21)), (Moves{{0, 1}}));
        QCOMPARE(winningMoves(candy({5, 5, 5})), (Moves{{0, 5}, {1, 5}, {2, 5}}));
        const Positions starts = allTables(3, limits::classicRowSize);
        QCOMPARE(std::ssize(starts), 343);
        QCOMPARE(std::ssize(lostAmong(starts)), 42);
    }

    /// The 35 lost tables with three different rows that C. L. Bouton listed in 1901.
    void boutonsListIsFound()
    {
        QStringList found;
        for (const Position& table : lostAmong(allTables(3, {1, 15}))) {
            if (table.rows[0] < table.rows[1] && table.rows[1] < table.rows[2])
                found << describe(table);
        }
        QCOMPARE(found.join(' '),
                 "1-2-3 1-4-5 1-6-7 1-8-9 1-10-11 1-12-13 1-14-15 2-4-6 2-5-7 2-8-10 2-9-11 "
                 "2-12-14 2-13-15 3-4-7 3-5-6 3-8-11 3-9-10 3-12-15 3-13-14 4-8-12 4-9-13 4-10-14 "
                 "4-11-15 5-8-13 5-9-12 5-10-15 5-11-14 6-8-14 6-9-15 6-10-12 6-11-13 7-8-15 "
                 "7-9-14 7-10-13 7-11-12");
    }

    /// The number of lost tables with three rows of 0 to n is OEIS A236305.
    void lostTablesAreCountedAsPublished()
    {
        QList<qsizetype> counts;
        for (int most = 0; most <= 7; ++most)
            counts << std::ssize(lostAmong(allTables(3, {0, most})));
        QCOMPARE(counts, (QList<qsizetype>{1, 4, 7, 16, 19, 28, 43, 64}));
    }

    /// The two win rules differ only near the end.
    void misereIsNotNormalPlayInverted()
    {
        const auto wonUnderEach = [](const Rows& rows) {
            return std::pair(isWinning(candy(rows)), isWinning(candy(rows, LastPiece::Loses)));
        };
        QCOMPARE(wonUnderEach({1, 1, 1}), std::pair(true, false));
        for (const Rows& rows : {Rows{1, 1}, Rows{1, 1, 1, 1}})
            QCOMPARE(wonUnderEach(rows), std::pair(false, true));
        for (const Rows& rows : {Rows{2, 2}, Rows{1, 2, 3}, Rows{1, 3, 5, 7}})
            QCOMPARE(wonUnderEach(rows), std::pair(false, false));
        QCOMPARE(winningMoves(candy({1, 1, 2})), (Moves{{2, 2}}));
        QCOMPARE(winningMoves(candy({1, 1, 2}, LastPiece::Loses)), (Moves{{2, 1}}));
    }

    /// From every classic start that it can win, moving first or second, under both win rules.
    void perfectBeatsEveryLineOfPlay()
    {
        for (const LastPiece ending : bothEndings) {
            Positions starts = allTables(3, limits::classicRowSize, ending);
            for (int count = 1; count <= 100; ++count)
                starts.push_back(sticks(count, 3, ending));
            std::set<Rows> seen;
            const auto isWon = [&](const Position& start) {
                if (m_bruteForce.wins(start))
                    return perfectWinsEveryLine(start, seen);
                return std::ranges::all_of(start.legalMoves(), [&](const Move& opening) {
                    return perfectWinsEveryLine(start.after(opening), seen);
                });
            };
            QCOMPARE(counterexample(starts, isWon), "");
        }
    }

    /// The biggest win; else one piece, leaving the fewest replies; then the first row.
    void theBestMoveBreaksTiesAsDescribed()
    {
        QCOMPARE(bestMove(candy({5, 5, 5})), (Move{0, 5}));
        QCOMPARE(bestMove(candy({2, 3, 3})), (Move{0, 2}));
        QCOMPARE(bestMove(candy({5, 6, 7})), (Move{0, 4}));
        QCOMPARE(bestMove(candy({4, 5, 6})), (Move{2, 5}));
        QCOMPARE(bestMove(candy({1, 1, 2, 2})), (Move{0, 1}));
        QCOMPARE(bestMove(sticks(20)), (Move{0, 1}));
    }

    /// The recipe that beats one fixed reply now needs four guesses of one in three.
    void noRecipeBeatsPerfect()
    {
        Dice dice(3);
        int wins = 0;
        for (int game = 0; game < 810; ++game) {
            Position pile = sticks(20);
            while (!pile.isOver() && !isWinning(pile)) {
                pile = pile.after(chooseMove(pile, Level::Perfect, dice));
                pile = pile.after({0, std::min(3, pile.piecesLeft())});
            }
            wins += pile.isOver() ? 1 : 0;
        }
        QCOMPARE_LT(wins, 25);
    }

    /// In every game it makes every move where all of them lose, and the seed decides which.
    void perfectVariesByTheSeed()
    {
        for (const GameKind kind : gameKinds) {
            const Position trap = classicStart(kind).after(bestMove(classicStart(kind)));
            std::vector<Move> unseen = trap.legalMoves();
            for (Seed seed = 0; seed < 300; ++seed) {
                Dice dice(seed);
                Dice same(seed);
                const Move move = chooseMove(trap, Level::Perfect, dice);
                QCOMPARE(chooseMove(trap, Level::Perfect, same), move);
                std::erase(unseen, move);
            }
            QVERIFY(unseen.empty());
        }
    }

    /// No level ever tries an illegal move.
    void everyLevelPlaysLegally()
    {
        Dice dice(4);
        for (const Level level : {Level::Random, Level::Casual, Level::Sharp}) {
            const auto isLegal = [&](const Position& position) {
                return !position.errorIn(chooseMove(position, level, dice));
            };
            QCOMPARE(counterexample(m_positions, isLegal), "");
        }
    }

    /// Random plays every legal move now and then, even when one would win on the spot.
    void randomPlaysAnything()
    {
        Dice dice(5);
        std::set<int> counts;
        for (int turn = 0; turn < 200; ++turn)
            counts.insert(chooseMove(candy({0, 5}), Level::Random, dice).count());
        QCOMPARE(counts, (std::set{1, 2, 3, 4, 5}));
    }

    /// Casual and Sharp take the winning last piece, or leave only the losing one.
    void middleLevelsNeverMissAWinOnTheSpot()
    {
        Dice dice(6);
        const auto neverMisses = [&](const Position& position) {
            const int toLeave = position.rules.lastPiece == LastPiece::Wins ? 0 : 1;
            const auto winsNow = [&](const Move& move) {
                return position.piecesLeft() - move.count() == toLeave;
            };
            if (std::ranges::none_of(position.legalMoves(), winsNow))
                return true;
            return std::ranges::all_of(
                std::vector{Level::Casual, Level::Casual, Level::Sharp},
                [&](Level level) { return winsNow(chooseMove(position, level, dice)); });
        };
        QCOMPARE(counterexample(m_positions, neverMisses), "");
    }

    /// From 21, a random turn also finds the one winning move a third of the time.
    void levelsPlayPerfectlyAsOftenAsStated()
    {
        constexpr int turns = 5000;
        Dice dice(8);
        for (const auto& [level, share] :
             {std::pair(Level::Random, 0.0), std::pair(Level::Casual, 0.25),
              std::pair(Level::Sharp, 0.70)}) {
            double found = 0;
            for (int turn = 0; turn < turns; ++turn)
                found += chooseMove(sticks(21), level, dice).count() == 1 ? 1 : 0;
            QCOMPARE_LT(std::abs(found / turns - (share + (1 - share) / 3)), 0.02);
        }
    }

    /// Each level clearly beats the one below it, from 21 and from 5-5-5.
    void levelsRankInOrder()
    {
        constexpr int games = 400;
        for (const GameKind kind : gameKinds) {
            for (std::size_t rank = 1; rank < levels.size(); ++rank) {
                QCOMPARE_GT(winsOf(levels.at(rank), levels.at(rank - 1), classicStart(kind), games),
                            games * 55 / 100);
            }
        }
    }

    /// A surprise keeps the rules, differs from the start before, and the person can win it.
    void surprisesCanBeWonByThePerson()
    {
        Dice dice(9);
        Positions starts{
            sticks(21),       sticks(1, 2),  sticks(100, 9), sticks(21, {2, 4, 7}),
            candy({5, 5, 5}), candy({0, 1}), candy({15, 1}), candy({1, 2, 3, 4, 5, 15})};
        for (const Position& start : Positions(starts))
            starts.emplace_back(start).rules.lastPiece = LastPiece::Loses;
        for (const Side first : {Side::One, Side::Two}) {
            const auto dealsWell = [&](Position start) {
                for (int deal = 0; deal < 20; ++deal) {
                    const Position next = surpriseStart({start, {.first = first}}, dice);
                    if (next == start || next.rules != start.rules
                        || next.rowCount() != start.rowCount()
                        || (start.rowCount() == 3
                            && std::ranges::max(next.rows) > limits::classicRowSize.most)
                        || m_bruteForce.wins(next) != (first == Side::One))
                        return false;
                    start = next;
                }
                return true;
            };
            QCOMPARE(counterexample(starts, dealsWell), "");
        }
    }

    /// The C++ standard gives the engine's 10,000th number for this seed: 9981545732273789042.
    void diceRollTheSameOnEverySystem()
    {
        Dice dice(5489);
        int roll = 0;
        for (int number = 0; number < 10000; ++number)
            roll = dice.roll({0, 999999});
        QCOMPARE(roll, 789042);
    }

private:
    Positions m_positions = assortedPositions();
    BruteForce m_bruteForce;
};

QTEST_APPLESS_MAIN(PlayTest)
#include "play_test.moc"
