#include "games/habits.h"
#include "games/kayles/kayles_rules.h"

#include <QTest>

using namespace lastpick;

namespace {

/// A row with a pin for each bit.
Position rowOf(unsigned bits, int length, LastPiece ending)
{
    Position row{{GameKind::Kayles, {1, 2}, ending}, {}};
    for (int pin = 0; pin < length; ++pin)
        row.rows.push_back(static_cast<int>(bits >> pin & 1U));
    return row;
}

/// Solves rows by trying every move. It shares no code with the game.
struct PinSearch {
    LastPiece ending;
    std::map<std::vector<int>, bool> known;

    /// Whether the player to move wins with these groups.
    bool wins(std::vector<int> groups) // NOLINT(misc-no-recursion)
    {
        std::erase(groups, 0);
        std::ranges::sort(groups);
        if (const auto found = known.find(groups); found != known.end())
            return found->second;
        bool isWon = groups.empty() && ending == LastPiece::Loses;
        for (std::size_t group = 0; group < groups.size(); ++group) {
            for (const int rest : {groups[group] - 1, groups[group] - 2}) {
                for (int left = 0; 2 * left <= rest; ++left) {
                    std::vector<int> next = groups;
                    next[group] = left;
                    next.push_back(rest - left);
                    isWon |= !wins(next);
                }
            }
        }
        return known[groups] = isWon;
    }
};

/// Whether knocking down one bit, or two neighbours, reaches a row that is lost.
bool reachesATrap(unsigned bits, const std::vector<bool>& wins)
{
    for (int pin = 0; pin < 16; ++pin) {
        for (const unsigned move : {1U << pin, 3U << pin}) {
            if ((bits & move) == move && !wins[bits ^ move])
                return true;
        }
    }
    return false;
}

} // namespace

class KaylesRulesTest : public QObject {
    Q_OBJECT

private slots:
    /// Every table of up to 16 pins, under both endings.
    void agreesWithBruteForce()
    {
        for (const LastPiece ending : {LastPiece::Wins, LastPiece::Loses}) {
            std::vector<bool> wins{ending == LastPiece::Loses};
            for (unsigned bits = 1; bits < 1U << 16; ++bits) {
                wins.push_back(reachesATrap(bits, wins));
                const Position row = rowOf(bits, 16, ending);
                QCOMPARE(isWinning(row), wins.back());
                QCOMPARE(std::ssize(row.legalMoves()),
                         std::popcount(bits) + std::popcount(bits & bits >> 1));
            }
        }
    }

    /// Every choice of groups that 30 pins can hold, which covers all the misere exceptions.
    void agreesUpToThirtyPins()
    {
        for (const LastPiece ending : {LastPiece::Wins, LastPiece::Loses}) {
            PinSearch search{ending};
            search.wins({30});
            QCOMPARE(search.known.size(), 6842);
            for (const auto& [groups, wins] : search.known) {
                Position row = rowOf(0, 0, ending);
                for (const int size : groups) {
                    row.rows.insert(row.rows.end(), size, 1);
                    row.rows.push_back(0);
                }
                QVERIFY2(isWinning(row) == wins, qPrintable(PositionCode::write(row)));
            }
        }
    }

    /// The worths of Guy and Smith (1956), and Dudeney's puzzle.
    void matchesPublishedResults()
    {
        std::vector<int> worths;
        for (int pins = 1; pins <= kayles::chartedPins; ++pins)
            worths.push_back(kayles::worthOf(pins));
        QCOMPARE(worths, (std::vector{1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4}));
        QCOMPARE(MoveCode::ofWinningMoves(*PositionCode::read("kayles 13 down 2")),
                 (QStringList{"6", "10"}));
    }

    /// Codes are read as people type them, and refused with their cause.
    void readsCodes()
    {
        QCOMPARE(reread("kayles 9 down 7, 2 and 3"), "kayles 9 down 2,3,7");
        QCOMPARE(reread("kayles o.ooooooooooo"), "kayles 13 down 2");
        QCOMPARE(reread("Misère Kayles: .OO…o"), "kayles 7 down 1,4,5,6 misere");
        QCOMPARE(reread("Ninepins 30 (down 6–8)"), "kayles 30 down 6,7,8");
        QCOMPARE(reread("kayles IIIXI"), "kayles 5 down 4");
        QCOMPARE(reread("kayles 3, 4, 5"),
                 "If you mean groups of 3, 4 and 5 pins, write “kayles 14 down 4,9”.");
        QCOMPARE(reread("kayles 14-15"),
                 "If you mean groups of 14 and 15 pins, write “kayles 30 down 15”.");
        QCOMPARE(reread("kayles 2 down 1,2"), "At least one pin must stand.");
        for (const QString& code :
             QStringList{"0", "31", "15-15", "3,0", "XII", "", QString(31, u'o')})
            QVERIFY(reread("kayles " + code)
                        .startsWith("Ninepins needs one number of pins from 1 to 30"));
        for (const char* down : {"10", "0", "", "5-3", "0-2"})
            QVERIFY(reread(QString("kayles 9 down ") + down)
                        .startsWith("After “down” come pins from 1 to 9"));
    }

    /// So are moves.
    void readsMoves()
    {
        const QString row = "kayles 9 down 2";
        QCOMPARE(afterTyping(row, "7–6"), "kayles 9 down 2,6,7");
        QCOMPARE(afterTyping(row, "1-2"), "Pin 2 is down already.");
        for (const char* move : {"1-3", "6-6"})
            QCOMPARE(afterTyping(row, move), "Knock down one pin, or two neighbours.");
        for (const char* move : {"0", "9-10", "99999999999"})
            QCOMPARE(afterTyping(row, move), "The pins are numbered 1 to 9.");
        QVERIFY(afterTyping(row, "1:2").startsWith("A move is one pin"));
    }
};

QTEST_GUILESS_MAIN(KaylesRulesTest)
#include "kayles_rules_test.moc"
