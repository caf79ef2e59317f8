// What each of the more games gets without writing any of it, tried in the real window.
#include "app/window_driver.h"
#include "games/habits.h"
#include "text/codes.h"
#include "text/game_words.h"
#include "text/keys.h"

#include <QTest>

using namespace lastpick;

namespace {

/// Opens the cards, and presses Play on one game's.
void playFromCard(const WindowDriver& driver, GameKind kind)
{
    driver.choose("tabs", PageId::More);
    WindowDriver::click(driver.visible<QWidget>(keyOf(kind)));
}

} // namespace

class EveryGameTest : public QObject {
    Q_OBJECT

private slots:
    /// Each test runs for each game.
    void initTestCase_data()
    {
        QTest::addColumn<GameKind>("kind");
        for (const GameKind kind : moreGames)
            QTest::newRow(qPrintable(keyOf(kind))) << kind;
    }

    /// Dealing looks for a win or a trap until it has one, so each ending must have both.
    void bothEndingsHaveWinsAndTraps()
    {
        QFETCH_GLOBAL(const GameKind, kind);
        Dice dice(1);
        Position table = classicStart(kind);
        for (const LastPiece ending : {LastPiece::Wins, LastPiece::Loses}) {
            table.rules.lastPiece = ending;
            QSet<bool> standings;
            for (int roll = 0; roll < 1000 && standings.size() < 2; ++roll) {
                table.rows =
                    specOf(kind).rollRows(table.rowCount(), specOf(kind).surprisingSize, dice);
                if (!table.isOver())
                    standings << isWinning(table);
            }
            QCOMPARE(standings.size(), 2);
        }
    }

    /// Codes and moves read back as they were written, and a game's own rule agrees with a search.
    void codesAndSolverHold()
    {
        QFETCH_GLOBAL(const GameKind, kind);
        Dice dice(1);
        for (int puzzle = 0; puzzle < 10; ++puzzle) {
            const Position table = randomPuzzle(specOf(kind).puzzles().front(), {}, dice);
            for (const Move& move : table.legalMoves()) {
                const Position left = table.after(move);
                QCOMPARE(afterTyping(PositionCode::write(table), MoveCode::write(move, kind)),
                         PositionCode::write(left));
                QCOMPARE(isWinning(left), specOf(kind).GameSpec::isWinning(left));
                QCOMPARE(left.isOver(), left.legalMoves().empty());
            }
        }
    }

    /// A game goes on after a restart, and its win is counted, reviewed and undone.
    void isPlayedSavedAndScored()
    {
        QFETCH_GLOBAL(const GameKind, kind);
        WindowDriver driver;
        playFromCard(driver, kind);
        QCOMPARE(driver.shown(), classicStart(kind));
        driver.playByMouse(bestMove(driver.shown()));
        const Position left = driver.shown();
        driver.start();
        QCOMPARE(driver.shown(), left);
        driver.playBest();
        QCOMPARE(driver.scene().headline, "You win!");
        QCOMPARE(driver.session().player().scoreboard().scores().tally({kind, std::nullopt}).won,
                 1);
        driver.press("undo");
        QVERIFY(driver.board().scene().isPlayable());
        driver.press("redo");
        driver.press("review");
        QCOMPARE(driver.scene().subline, "You never gave the win away.");
    }

    /// The third hint marks the pieces of the winning move, and the fourth shows the secret.
    void hintsComeInSteps()
    {
        QFETCH_GLOBAL(const GameKind, kind);
        const WindowDriver driver({PositionCode::write(classicStart(kind))});
        QSet<QString> notes;
        for (int press = 0; press < 4; ++press) {
            driver.press("hint");
            notes << driver.scene().note;
        }
        QCOMPARE(notes.size(), 4);
        QCOMPARE(std::ranges::count_if(driver.board().pieces().all(), &PieceButton::isMarked),
                 bestMove(driver.shown()).count());
        QVERIFY(driver.scene().board.grouping == Grouping::On);
    }

    /// Surprises can be won, and the fields of the setup keep the start that they were given.
    void setupDealsSurprises()
    {
        QFETCH_GLOBAL(const GameKind, kind);
        const WindowDriver driver({PositionCode::write(classicStart(kind))});
        driver.shortcut("setup");
        driver.choose("ending", LastPiece::Loses);
        driver.press("surprise");
        driver.press("start");
        const Position surprise = driver.shown();
        QVERIFY(surprise.rules.lastPiece == LastPiece::Loses && isWinning(surprise));
        driver.setUp({});
        QCOMPARE(driver.shown(), surprise);
    }
};

QTEST_MAIN(EveryGameTest)
#include "every_game_test.moc"
