#include "app/window_driver.h"
#include "nim/solver.h"
#include "widgets/choosers.h"

#include <QAction>
#include <QLineEdit>
#include <QTest>

using namespace lastpick;

/// The sheet on which the next game is chosen.
class SetupTest : public QObject {
    Q_OBJECT

private slots:
    /// Whatever is chosen or typed, the running game and its opponent stay until Start.
    void nothingChangesUntilStart()
    {
        WindowDriver driver({"sticks 9"});
        driver.playByMouse({0, 1});
        const Match before = driver.model().match();
        driver.shortcut("setup");
        driver.press("randomCard");
        WindowDriver::type(driver.visible<Stepper>("size1"), "30");
        driver.shortcut("newGame");
        QCOMPARE(driver.scene().rightSeat.name, "Perfect");
        WindowDriver::key(Qt::Key_Escape);
        QVERIFY(driver.model().match() == before);
        QVERIFY(driver.model().setup() == Setup{sticks(9)});

        driver.shortcut("setup");
        driver.press("randomCard");
        WindowDriver::type(driver.visible<Stepper>("size1"), "30");
        WindowDriver::key(Qt::Key_Return);
        driver.start();
        QCOMPARE(driver.shown(), sticks(30));
        QCOMPARE(driver.scene().rightSeat.name, "Random");
    }

    /// 5, 9 and 11 are played as typed, and a size past the limit is refused and left as it is.
    void aTypedSizeIsNeverChanged()
    {
        const WindowDriver driver({"candy 5-5-5"});
        driver.shortcut("setup");
        WindowDriver::type(driver.visible<Stepper>("size2"), "9");
        auto* third = driver.visible<Stepper>("size3");
        WindowDriver::type(third, "21");
        QCOMPARE(third->value(), 21);
        QCOMPARE(driver.text("rule"), "A row can hold at most 15 candies.");
        QVERIFY(!driver.button("start")->isEnabled());
        WindowDriver::type(third, "x");
        QCOMPARE(driver.text("rule"), "Type a whole number in each box.");
        WindowDriver::type(third, "11");
        driver.press("start");
        QCOMPARE(driver.shown(), candy({5, 9, 11}));
    }

    /// The toggles make a take-set, of which one amount alone is too little.
    void togglesMakeATakeSet()
    {
        const WindowDriver driver;
        driver.shortcut("setup");
        const auto toggle = [&](int amount) { driver.choose("takes", amount - 1); };
        toggle(2);
        toggle(3);
        QVERIFY(driver.text("rule").startsWith("Allow at least two amounts"));
        toggle(3);
        toggle(4);
        driver.choose("ending", LastPiece::Loses);
        QCOMPARE(driver.visible<QLineEdit>("code")->text(), "sticks 21 take 1,3,4 misere");
        driver.press("surprise");
        driver.press("start");
        QVERIFY(driver.shown().rules == sticks(21, {1, 3, 4}, LastPiece::Loses).rules);
        QVERIFY(driver.shown().piecesLeft() != 21 && isWinning(driver.shown()));
    }

    /// A typed code fills the fields, even that of the other game.
    void aCodeCanBeTyped()
    {
        const WindowDriver driver;
        driver.shortcut("setup");
        WindowDriver::type(driver.visible<QLineEdit>("code"), "candy 1 3 5 7");
        QCOMPARE(driver.visible<Stepper>("size4")->value(), 7);
        driver.press("start");
        QCOMPARE(driver.shown(), candy({1, 3, 5, 7}));
        driver.shortcut("sticks");
        QCOMPARE(driver.shown(), sticks(21));
    }

    /// Friends who turn hints off get neither hints nor the secret.
    void friendsCanPlayWithoutHints()
    {
        const WindowDriver driver;
        driver.shortcut("secret");
        driver.setUp({"friendCard", "hints"});
        QCOMPARE(driver.button("hint"), nullptr);
        QVERIFY(!driver.action("hint").isEnabled() && !driver.action("secret").isEnabled());
        QVERIFY(driver.scene().board.grouping == Grouping::Off);
    }

    /// A newcomer gets an easier opponent with one click, and keeps it.
    void anEasierOpponentIsOneClickAway()
    {
        WindowDriver driver;
        driver.press("easierOpponent");
        QCOMPARE(driver.scene().rightSeat.name, "Casual");
        driver.start();
        QCOMPARE(driver.scene().rightSeat.name, "Casual");
    }

    /// Someone who has finished one game is still a newcomer to the others.
    void everyNewGameOffersAnEasierOpponent()
    {
        const WindowDriver driver({"sticks 1"});
        driver.playBest();
        driver.choose("tabs", PageId::Candy);
        QVERIFY(driver.button("easierOpponent") != nullptr);
    }
};

QTEST_MAIN(SetupTest)
#include "setup_test.moc"
