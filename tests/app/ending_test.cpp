#include "app/window_driver.h"
#include "play/ui/confetti.h"

#include <QApplication>
#include <QTest>
#include <QTimer>

using namespace lastpick;

namespace {

/// The titles of the cards on the table.
QString cardsOf(const WindowDriver& driver)
{
    QStringList titles;
    for (const Card& card : driver.scene().cards)
        titles << card.action.text;
    return titles.join(u'|');
}

/// Loses a game from 5 sticks, by a slip.
void slipUp(const WindowDriver& driver)
{
    driver.playByMouse({0, 2});
}

/// Puts games of Matchsticks against a robot on the scoreboard.
void recordGames(const WindowDriver& driver, Level level, Outcome outcome, int count,
                 Help help = Help::None)
{
    for (int game = 0; game < count; ++game)
        driver.session().player().scoreboard().record(
            {beginMatch({}).id, GameKind::Sticks, level, outcome, help, {4, 1}});
}

} // namespace

/// What a loss offers, what a first win earns, and the picture that the games add up to.
class EndingTest : public QObject {
    Q_OBJECT

private slots:
    /// The very first loss offers all three doors, and each leads where it says.
    void aLossOpensDoors()
    {
        const WindowDriver driver({"sticks 5"});
        slipUp(driver);
        QCOMPARE(cardsOf(driver), "Learn the secret|See where you slipped|Play Casual");
        driver.press("seeSlip");
        QCOMPARE(driver.text("note"), "You took 2 sticks. That gave the win away.");
        driver.press("closeReview");
        driver.press("learnSecret");
        QVERIFY(driver.window().pages().id() == PageId::Learn);
        QCOMPARE(driver.text("headline"), "Who starts?");
        driver.shortcut("sticks");
        QCOMPARE(driver.button("playRobot")->text(), "Play Casual");
        driver.press("playRobot");
        QVERIFY(driver.shown() == sticks(5) && driver.board().isVisible());
        QVERIFY(driver.model().setup().lineup.two.level == Level::Casual);
    }

    /// The easier robot follows the player's wins, and doors that are not needed close.
    void doorsCloseAsThePlayerImproves()
    {
        const WindowDriver driver({"sticks 5"});
        recordGames(driver, Level::Casual, Outcome::Won, 1);
        slipUp(driver);
        QCOMPARE(cardsOf(driver), "Learn the secret|See where you slipped|Play Sharp");
        recordGames(driver, Level::Perfect, Outcome::Won, 1, Help::Used);
        WindowDriver::settle();
        QCOMPARE(cardsOf(driver), "Learn the secret|See where you slipped");
        recordGames(driver, Level::Perfect, Outcome::Won, 1);
        WindowDriver::settle();
        QCOMPARE(cardsOf(driver), "See where you slipped");
    }

    /// One who never had a win is not told of a slip, and gets the side that can win.
    void aLostStartIsNoSlip()
    {
        const WindowDriver driver({"sticks 4"});
        driver.playSingles();
        QCOMPARE(cardsOf(driver), "Learn the secret|Go second this time|Play Casual");
        driver.press("otherStarter");
        driver.playBest();
        QCOMPARE(driver.text("headline"), "You win!");
    }

    /// The secret's door leads to that game's own teaching, and the keyboard reaches it.
    void everyGameHasItsSecret()
    {
        for (const char* code : {"candy 1-1", "wythoff 1-2", "kayles 4"}) {
            const WindowDriver driver({code});
            const GameKind kind = driver.model().kind();
            driver.playSingles();
            for (int step = 0; step < 9 && !driver.button("learnSecret")->hasFocus(); ++step)
                WindowDriver::key(Qt::Key_Backtab, Qt::ShiftModifier);
            WindowDriver::key(Qt::Key_Space);
            QCOMPARE(driver.window().pages().gamePage(), nullptr);
            QVERIFY(driver.shown().rules.kind == kind);
        }
    }

    /// A click on either seat leads to the choice of who sits there, in the middle of a game too.
    void aClickOnTheRobotChangesIt()
    {
        const WindowDriver driver;
        driver.playByMouse({0, 1});
        WindowDriver::click(driver.visible<QWidget>("leftSeat"));
        QVERIFY(driver.button("rename") != nullptr);
        WindowDriver::key(Qt::Key_Escape);
        WindowDriver::click(driver.visible<QWidget>("rightSeat"));
        driver.press("sharpCard");
        driver.press("start");
        QCOMPARE(driver.scene().rightSeat.name, "Sharp");
    }

    /// Each robot's first defeat earns a medal and confetti, and leads on to the next. A second
    /// earns neither.
    void aFirstWinIsAnEvent()
    {
        const WindowDriver driver({"--level", "random", "sticks 2"}, Pace::Relaxed);
        for (const QString robot : {"Random", "Casual", "Sharp", "Perfect"}) {
            if (robot != "Random") {
                QCOMPARE(driver.button("playRobot")->text(), "Play " + robot);
                driver.button("playRobot")->click();
            }
            driver.playBest();
            QCOMPARE(driver.text("note"), "You beat " + robot + " for the first time!");
            QVERIFY(driver.scene().tone == Tone::Done && driver.visible<Confetti>({}) != nullptr);
            QCOMPARE(driver.button(robot.toLower() + "Card")->accessibleDescription(),
                     "You won 1 and lost 0.");
        }
        driver.model().playAgainst(Level::Casual);
        driver.playBest();
        QCOMPARE(driver.text("note"), "You took 2 sticks.");
        QVERIFY(driver.scene().cards.empty() && driver.visible<Confetti>({}) == nullptr);
    }

    /// Nothing that takes the place of the pieces or of End turn gets a click meant for them.
    void aStrayClickStartsNothing()
    {
        const WindowDriver driver({"sticks 1"}, Pace::Relaxed);
        auto* guard = driver.window().pages().page().findChild<QTimer*>("strayClicks");
        guard->setInterval(std::chrono::hours(1));
        const auto waitOut = [guard] {
            guard->start(0);
            WindowDriver::settle();
            guard->setInterval(std::chrono::hours(1));
        };
        driver.clickPiece({0, 0});
        driver.press("playAgain");
        waitOut();
        driver.press("casualCard");
        QCOMPARE(driver.text("note"), "You beat Perfect for the first time!");

        Setup misere{sticks(1)};
        misere.start.rules.lastPiece = LastPiece::Loses;
        driver.model().start(misere);
        driver.playByMouse({0, 1});
        driver.press("otherStarter");
        QVERIFY(driver.model().match().game.isOver());
        waitOut();
        driver.press("otherStarter");
        QVERIFY(driver.model().match().lineup.first == Side::Two);
    }

    /// Undoing a loss into a win beats nobody.
    void anUncountedWinIsNoEvent()
    {
        const WindowDriver driver({"sticks 5"});
        recordGames(driver, Level::Perfect, Outcome::Won, 1);
        slipUp(driver);
        driver.press("undo");
        driver.playBest();
        QVERIFY(driver.scene().cards.empty() && driver.scene().tone == Tone::Plain);
    }

    /// The statistics open on the game in view, with totals, robots and curve and no table.
    void statisticsAreAPicture()
    {
        const WindowDriver driver({"candy 3-5-7"});
        recordGames(driver, Level::Casual, Outcome::Won, 1);
        recordGames(driver, Level::Casual, Outcome::Lost, 3);
        driver.press("statisticsButton");
        QCOMPARE(driver.button("casualCard")->accessibleDescription(), "Not played yet.");
        driver.choose("tabs", GameKind::Sticks);
        QCOMPARE(driver.visible<QWidget>("tallies"), nullptr);
        QVERIFY(driver.visible<QWidget>("ring")->accessibleName().startsWith(
            "You 1, the robots 3. 25% won"));
        QCOMPARE(driver.button("casualCard")->accessibleDescription(), "You won 1 and lost 3.");
        QCOMPARE(driver.visible<QWidget>("chart")->accessibleDescription().count("lost with 25%"),
                 3);
        driver.choose("tabs", gameKinds.size());
        QCOMPARE(driver.button("casualCard")->accessibleDescription(), "You won 1 and lost 3.");
        driver.press("flip");
        QVERIFY(driver.visible<QWidget>("tallies") != nullptr);
        driver.press("flip");
        driver.press("sharpCard");
        QCOMPARE(QApplication::activeModalWidget(), nullptr);
        QVERIFY(driver.shown().rules.kind == GameKind::Candy
                && driver.scene().rightSeat.name == "Sharp");
    }
};

QTEST_MAIN(EndingTest)
#include "ending_test.moc"
