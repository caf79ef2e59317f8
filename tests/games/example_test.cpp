// The example game, played in the real window. It is in no list of the program's, so this test
// links lists of its own, in which it has the place of Twin Shores.

#include "app/window_driver.h"
#include "games/games.h"
#include "games/habits.h"
#include "text/game_words.h"
#include "text/keys.h"

#include <QTest>

namespace lastpick {

/// The example's rules.
const GameSpec& stairsSpec();
/// The example's sentences.
const GameWords& stairsWords();
/// The example's pictures.
const GameArt& stairsArt();

/// Stands in for games/all_rules.cpp.
const GameSpec& specOf(GameKind kind)
{
    constexpr std::array all{matchsticksSpec, candyTrailSpec, stairsSpec, kaylesSpec};
    return (kind <= GameKind::Kayles ? all.at(static_cast<std::size_t>(kind)) : stairsSpec)();
}

/// Stands in for games/all_words.cpp.
const GameWords& wordsOf(GameKind kind)
{
    constexpr std::array all{matchsticksWords, candyTrailWords, stairsWords, kaylesWords};
    return (kind <= GameKind::Kayles ? all.at(static_cast<std::size_t>(kind)) : stairsWords)();
}

/// Stands in for games/ui/all_art.cpp.
const GameArt& artOf(GameKind kind)
{
    constexpr std::array all{matchsticksArt, candyTrailArt, stairsArt, kaylesArt};
    return (kind <= GameKind::Kayles ? all.at(static_cast<std::size_t>(kind)) : stairsArt)();
}

} // namespace lastpick

using namespace lastpick;

namespace {

/// The example's code for some steps.
QString stairsCode(const QString& steps)
{
    return keyOf(GameKind::Stairs) + u' ' + steps;
}

} // namespace

/// What docs/adding-a-game.md promises of a game that is copied from the example.
class ExampleTest : public QObject {
    Q_OBJECT

private slots:
    /// It goes on after a restart, and its win is counted.
    void isPlayedSavedAndScored()
    {
        WindowDriver driver({stairsCode("2-4-7")});
        driver.playByMouse(bestMove(driver.shown()));
        const QString left = PositionCode::write(driver.shown());
        driver.start();
        QCOMPARE(PositionCode::write(driver.shown()), left);
        driver.playBest();
        QCOMPARE(driver.text("headline"), "You win!");
        QCOMPARE(driver.total().won, 1);
    }

    /// Hints, captions, refusals and the terminal's picture use its own words, in English plurals
    /// that no catalogue has.
    void speaksInItsOwnWords()
    {
        const WindowDriver driver({stairsCode("2-2-3")});
        driver.press("hint");
        driver.press("hint");
        QCOMPARE(driver.text("note"), "Look at step 1.");
        driver.playByMouse({0, 1});
        QCOMPARE(driver.scene().board.caption.chopped(1), "Perfect removed ");
        QCOMPARE(driver.scene().history.steps.at(1).text, "removed 1, left 1-2-3");
        QCOMPARE(PlayText::move(Actor::You, {0, 1}, GameKind::Stairs),
                 "You removed 1 brick from step 1.");
        QCOMPARE(afterTyping(stairsCode("2-4"), "1:3"), "Step 1 has only 2 bricks.");
        QCOMPARE(afterTyping(stairsCode("0-4"), "1:1"), "Step 1 is gone.");
        QCOMPARE(afterTyping(stairsCode("2-4"), "3:1"), "The steps are numbered 1 to 2.");
        QCOMPARE(stairsWords().drawing(*PositionCode::read(stairsCode("1-2"))),
                 "step 1   #\nstep 2   # #");
    }

    /// The help's sentence takes the start from the rules.
    void helpKnowsTheStart()
    {
        const WindowDriver driver;
        QCOMPARE(stairsWords().describeStart(GameKind::Stairs),
                 "You start with steps of 2, 4 and 7 bricks. Each can have 1 to 9.");
    }

    /// An impossible start is refused with the game's reason, and no surprise is one.
    void refusesAnImpossibleStart()
    {
        QCOMPARE(reread(stairsCode("4-2")), "No step can be shorter than the one above it.");
        const WindowDriver driver({stairsCode("2-4-7")});
        driver.setUp({"surprise"});
        QVERIFY(driver.shown() != classicStart(GameKind::Stairs));
        QVERIFY(std::ranges::is_sorted(driver.shown().rows));
    }
};

QTEST_MAIN(ExampleTest)
#include "example_test.moc"
