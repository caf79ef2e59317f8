#include "app/window_driver.h"
#include "nim/solver.h"
#include "play/coach_text.h"

#include <QAction>
#include <QListWidget>
#include <QRegularExpression>
#include <QTest>

#include <algorithm>

using namespace lastpick;

namespace {

/// How many pieces the board points at.
qsizetype markedPieces(const WindowDriver& driver)
{
    return std::ranges::count_if(driver.board().pieces().all(), &PieceButton::isMarked);
}

/// Whether a text uses the words that explain how to win.
bool tellsTheSecret(const QString& text)
{
    return text.contains(
        QRegularExpression("bundle|partner|odd number", QRegularExpression::CaseInsensitiveOption));
}

} // namespace

/// Hints, the secret, and the review, through the real window.
class CoachingTest : public QObject {
    Q_OBJECT

private slots:
    /// Four presses go from "a win exists" to why, and the game then counts as helped.
    void hintsComeInSteps()
    {
        const WindowDriver driver({"candy 1-2-7"});
        driver.press("hint");
        QVERIFY(driver.text("note").startsWith("You can win from here!"));
        driver.press("hint");
        QVERIFY(driver.text("note").startsWith("Look at row 3."));
        QCOMPARE(markedPieces(driver), 0);
        driver.press("hint");
        QVERIFY(driver.text("note").startsWith("Take 4 candies from row 3."));
        QCOMPARE(markedPieces(driver), 4);
        QVERIFY(!tellsTheSecret(driver.text("note")));
        driver.press("hint");
        QVERIFY(driver.text("aside").contains("two of one size are partners"));
        driver.playBest();
        QCOMPARE(driver.total().won, 1);
        QCOMPARE(driver.total().wonWithoutHelp, 0);
    }

    /// A lost position gets no marked move, however often the person asks.
    void hintsAreHonest()
    {
        const WindowDriver driver({"sticks 8"});
        driver.shortcut("hint");
        QVERIFY(driver.text("note").endsWith("That is called a trap."));
        for (int press = 0; press < 5; ++press)
            driver.shortcut("hint");
        QCOMPARE(markedPieces(driver), 0);
        QVERIFY(driver.text("note").startsWith("A trap:"));
    }

    /// The secret is off at first, follows the hand, and marks this game and the next as helped.
    void secretFollowsTheHand()
    {
        const WindowDriver driver({"sticks 6"});
        QVERIFY(driver.board().scene().grouping == Grouping::Off);
        driver.shortcut("secret");
        QVERIFY(driver.text("note").startsWith("Not a trap: 2 sticks left over."));
        driver.clickPiece({0, 0});
        QCOMPARE(driver.text("note"), "Not a trap: 1 stick left over.");
        driver.clickPiece({0, 0});
        QCOMPARE(driver.text("note"), "A trap: only full bundles of 4. This is a winning move!");
        driver.shortcut("newGame");
        QVERIFY(driver.model().match().help == Help::Used);
    }

    /// Each picture has its own sentence.
    void secretHasWordsForEveryPicture()
    {
        const WindowDriver driver;
        QCOMPARE(CoachText::explain(candy({3, 5, 7})),
                 "Not a trap: one group of 1 has no partner.");
        QCOMPARE(CoachText::explain(candy({1, 2, 4})),
                 "Not a trap: groups of 4, 2 and 1 have no partner.");
        QCOMPARE(CoachText::explain(sticks(9, 3, LastPiece::Loses)),
                 "A trap: full bundles of 4, and the last stick.");
        QCOMPARE(CoachText::explain(candy({1, 1, 1}, LastPiece::Loses)),
                 "A trap: 3 single candies, an odd number.");
        QVERIFY(
            CoachText::secret(candy({1, 1, 2}, LastPiece::Loses)).line.contains("an odd number"));
    }

    /// The review keeps the secret until asked, judges new tries, and plays on without scoring.
    void reviewLetsOneTryAgain()
    {
        const WindowDriver driver({"sticks 10"});
        driver.playSingles();
        driver.press("seeSlip");
        QCOMPARE(driver.text("subline"), "You could have won this game!");
        QCOMPARE(driver.text("note"), "You took 1 stick. That gave the win away.");
        QVERIFY(driver.shown() == sticks(10) && markedPieces(driver) == 1);
        driver.press("retryMove");
        QVERIFY(!tellsTheSecret(driver.text("note")));
        driver.playByMouse({0, 3});
        QCOMPARE(driver.text("headline"), "Not that one");
        driver.press("tryAgain");
        driver.press("showMe");
        QCOMPARE(driver.text("note"), "Not a trap: 2 sticks left over.");
        QVERIFY(driver.scene().leftSeat.highlight == Highlight::On);
        QVERIFY(driver.scene().rightSeat.highlight == Highlight::Off);
        driver.playByMouse({0, 2});
        QCOMPARE(driver.text("headline"), "That wins!");
        driver.press("playOn");
        driver.playBest();
        QCOMPARE(driver.text("headline"), "You win!");
        QCOMPARE(driver.total().won + driver.total().givenUp, 0);
        QCOMPARE(driver.total().lost, 1);
    }

    /// No verdict shows before it is asked for, and a game that could not be won blames no move.
    void verdictsWaitToBeAskedFor()
    {
        const WindowDriver driver({"sticks 8"});
        const auto unjudged = [&] {
            return std::ranges::count(driver.scene().history.steps, Mark::None,
                                      &HistoryStep::verdict);
        };
        driver.playSingles();
        QCOMPARE(driver.text("note"), "Perfect took 3 sticks.");
        driver.clickLine("history", 3);
        QCOMPARE(driver.shown(), sticks(4));
        QCOMPARE(driver.text("note"), "You took 1 stick.");
        QCOMPARE(unjudged(), 5);
        QVERIFY(!driver.scene().leftSeat.isTrapped);
        driver.press("showVerdicts");
        QCOMPARE(unjudged(), 1);
        QVERIFY(driver.text("subline").startsWith("The start was a trap"));
        QVERIFY(driver.text("note").endsWith("No move could win there: a trap."));
        QVERIFY(driver.scene().leftSeat.isTrapped && !driver.scene().rightSeat.isTrapped);
        QCOMPARE(driver.scene().history.steps.at(3).verdict, Mark::Cage);
        QCOMPARE(driver.button("retryMove"), nullptr);
        driver.press("closeReview");
        QCOMPARE(driver.text("headline"), "Perfect wins");
    }

    /// Where the rows can be made to match, no hint speaks of groups.
    void aHintUsesTheSimplestReason()
    {
        const WindowDriver driver({"candy 5-5-5"});
        for (int press = 0; press < 4; ++press)
            driver.shortcut("hint");
        QCOMPARE(driver.text("aside"), "Then the rows match, and you can copy each move.");
        QCOMPARE(driver.board().boardLayout().frames.size(), 2U);
    }

    /// Under a take-set no hint speaks of bundles, and the table marks the piles to leave.
    void takeSetsHaveTheirOwnSecret()
    {
        const WindowDriver driver({"sticks 13 take 1,3,4"});
        for (int press = 0; press < 4; ++press) {
            driver.shortcut("hint");
            QVERIFY(!tellsTheSecret(driver.text("note")));
        }
        QCOMPARE(driver.text("note"), "Take 4 sticks. That sets a trap.");
        QVERIFY(driver.scene().rightSeat.isTrapped && !driver.scene().leftSeat.isTrapped);
        QVERIFY(driver.text("aside").startsWith("That leaves 9, a trap"));
        QCOMPARE(driver.board().boardLayout().traps, (std::vector{2, 7, 9}));
    }

    /// Against Perfect no hint hopes for a slip. It offers the way back, over several turns.
    void aTrapAgainstPerfectHasAWayOut()
    {
        const WindowDriver driver;
        driver.playByMouse({0, 2});
        driver.playByMouse({0, 1});
        for (int press = 0; press < 3; ++press) {
            driver.press("hint");
            QVERIFY(!(driver.text("note") + driver.text("aside")).contains("slip"));
        }
        driver.press("undoToWin");
        QCOMPARE(driver.text("note"), "You can win from here!");
        driver.press("hint");
        QVERIFY(driver.scene().board.grouping == Grouping::On);
        QCOMPARE(driver.shown(), sticks(21));
        driver.window().filesAndCodes().start(sticks(8));
        driver.press("hint");
        QCOMPARE(driver.button("otherStarter")->text(), "Go second this time");
        driver.model().playAgainst(Level::Sharp);
        driver.press("hint");
        driver.press("hint");
        QCOMPARE(driver.text("note"), "Take as few as you may, and hope for a slip.");
    }

    /// In every game, what a hint or the secret leads with is short, and calls a trap a trap.
    void adviceIsOneBigSentence()
    {
        const WindowDriver driver;
        std::vector starts{sticks(30, {1, 3, 4}), sticks(21, 3, LastPiece::Loses),
                           candy({15, 9, 6, 1}, LastPiece::Loses)};
        for (const GameKind kind : gameKinds)
            starts.push_back(classicStart(kind));
        Dice dice(1);
        for (int game = 0; game < 70; ++game) {
            for (Position table = starts.at(game % starts.size()); !table.isOver();
                 table = table.after(dice.pick(table.legalMoves()))) {
                for (int presses = 0; presses <= 4; ++presses) {
                    const Message advice = presses == 0
                                               ? CoachText::secret(table)
                                               : CoachText::hint(hintFor(table, presses), table);
                    QVERIFY2(advice.headline.count(QRegularExpression("\\b[A-Za-z]+")) <= 14,
                             qPrintable(advice.headline));
                    QVERIFY(
                        !(advice.headline + advice.line).contains("balance", Qt::CaseInsensitive));
                }
            }
        }
        driver.press("hint");
        QVERIFY(driver.scene().tone == Tone::Teaching);
    }
};

QTEST_MAIN(CoachingTest)
#include "coaching_test.moc"
