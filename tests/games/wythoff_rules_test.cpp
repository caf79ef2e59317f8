#include "games/habits.h"
#include "text/language.h"

#include <QTest>

using namespace lastpick;

namespace {

using Grid = std::array<std::array<bool, 21>, 21>;

/// The moves of a queen that reach a lost square. It shares no code with the game.
QStringList queensWins(const Grid& wins, int first, int second)
{
    QStringList moves;
    for (const auto& [name, down, left] : {std::tuple{"1", 1, 0}, {"2", 0, 1}, {"both", 1, 1}}) {
        for (int steps = 1; steps * down <= first && steps * left <= second; ++steps) {
            if (!wins.at(first - steps * down).at(second - steps * left))
                moves << QStringLiteral("%1:%2").arg(name).arg(steps);
        }
    }
    return moves;
}

} // namespace

class WythoffRulesTest : public QObject {
    Q_OBJECT

private slots:
    /// The plurals come from the English catalogue.
    void initTestCase() { m_translator.use(Language::English); }

    /// Every table within the limits, under both endings, has the winning moves of brute force.
    void agreesWithBruteForce()
    {
        for (const bool isMisere : {false, true}) {
            Grid wins{{{isMisere}}};
            for (int table = 1; table < 21 * 21; ++table) {
                const auto [first, second] = std::div(table, 21);
                const QStringList moves = queensWins(wins, first, second);
                wins.at(first).at(second) = !moves.isEmpty();
                const Position position = *PositionCode::read(QStringLiteral("wythoff %1-%2 %3")
                                                                  .arg(first)
                                                                  .arg(second)
                                                                  .arg(isMisere ? "misere" : ""));
                QCOMPARE(MoveCode::ofWinningMoves(position), moves);
                QCOMPARE(isWinning(position), !moves.isEmpty());
            }
        }
    }

    /// Wythoff's traps (1907), and NRICH's puzzle 2656.
    void matchesPublishedResults()
    {
        for (const char* trap : {"1-2", "5-3", "4-7", "10-6", "8-13"})
            QVERIFY(!isWinning(*PositionCode::read(QString("wythoff ") + trap)));
        QCOMPARE(MoveCode::ofWinningMoves(*PositionCode::read("wythoff 4-8")), QStringList{"2:1"});
    }

    /// Codes are read as people type them, and refused with their cause.
    void readsCodes()
    {
        QCOMPARE(reread("Wythoff (4, 8)"), "wythoff 4-8");
        QCOMPARE(reread("Misère Wythoff’s game: 0 and 20"), "wythoff 0-20 misere");
        QCOMPARE(reread("Wythoff's Nim (4,7)"), "wythoff 4-7");
        QCOMPARE(reread("wythoff-nim 4-7"), "wythoff 4-7");
        QCOMPARE(reread("Twin Shores 6–8"), "wythoff 6-8");
        QCOMPARE(reread("wythoff 0-0"), "There must be at least one shell.");
        QCOMPARE(reread("wythoff 3-21"), "A row can hold at most 20 shells.");
        QCOMPARE(reread("wythoff 1-2-3"), "Twin Shores needs two rows, as in “wythoff 6-8”.");
        QCOMPARE(reread("wythoff 6-8 take 3"), "Twin Shores has no take limit.");
    }

    /// So are moves.
    void readsMoves()
    {
        QCOMPARE(afterTyping("wythoff 6-8", "Both 3"), "wythoff 3-5");
        QCOMPARE(afterTyping("wythoff 6-20", "2:20"), "wythoff 6-0");
        QCOMPARE(afterTyping("wythoff 8-6", "both:7"), "Row 2 has only 6 shells.");
        QCOMPARE(afterTyping("wythoff 6-8", "both:99999999999"), "Row 1 has only 6 shells.");
        QCOMPARE(afterTyping("wythoff 6-8", "both:0"), "Take at least one shell.");
        QCOMPARE(afterTyping("wythoff 6-8", "3:1"), "The rows are numbered 1 to 2.");
        QVERIFY(afterTyping("wythoff 6-8", "3").startsWith("A move is a row"));
    }

    /// A hand may be uneven on its way to both rows, but cannot end the turn so.
    void handsGrowTowardsAMove()
    {
        const Position table = *PositionCode::read("wythoff 6-2");
        QVERIFY(table.mayHold(Move(0, 2).with(1)));
        QCOMPARE(table.errorIn(Move(0, 2).with(1)), MoveError::NotAllowed);
        QVERIFY(!table.mayHold(Move(0, 3).with(1)));
    }

private:
    Translator m_translator;
};

QTEST_GUILESS_MAIN(WythoffRulesTest)
#include "wythoff_rules_test.moc"
