// Learn through the real window, worked only by what it shows.

#include "app/window_driver.h"
#include "lab/ui/pile_chart.h"
#include "learn/ui/challenge_controller.h"
#include "learn/ui/lesson_controller.h"
#include "learn/ui/lesson_stop.h"

#include <QAccessible>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTest>

using namespace lastpick;

namespace {

/// The window, with what a pupil does in it.
class Learner : public WindowDriver {
public:
    /// Opens a lesson as a teacher's shortcut does.
    explicit Learner(const QString& lesson) : WindowDriver({"--lesson", lesson}) {}

    /// What is stored for the player.
    [[nodiscard]] Progress& progress() const { return session().player().progress(); }
    /// A lesson on the path.
    [[nodiscard]] LessonStop& stopOf(const QString& key) const { return *visible<LessonStop>(key); }
    /// The chart on show.
    [[nodiscard]] const ChartScene& chart() const
    {
        return window().findChild<PileChart*>()->scene();
    }
    /// Presses the last of the main buttons, which leads on.
    void goOn() const { press(scene().mainActions.back().text); }

    /// Gives the right answer to whatever the table asks.
    void answerRightly() const
    {
        const Position table = scene().board.position;
        const QString& headline = scene().headline;
        if (headline.contains("win or a trap"))
            press(isWinning(table) ? "Win" : "Trap");
        else if (headline.startsWith("Step 1"))
            press(QString::number(groupsIn(scene().board.marked.value_or(Move{}).count()).at(0)));
        else if (headline.startsWith("Step 2"))
            press(QString::number(loneGroup(table)));
        else if (headline.startsWith("Step 3"))
            press(QString("Row %1").arg(bestMove(table).row() + 1));
        else if (isWinning(table))
            playByMouse(bestMove(table));
        else
            press("I go second");
    }

    /// Answers rightly and goes on, until a headline has those words.
    void solveUntil(const QString& words) const
    {
        for (int step = 0; step < 100 && !scene().headline.contains(words); ++step) {
            if (scene().tone == Tone::Right)
                goOn();
            else
                answerRightly();
        }
        QVERIFY2(scene().headline.contains(words), qPrintable(scene().headline));
    }

    /// Goes to the first puzzle of a lesson, as if its warm-up were done.
    void skipToPuzzles(const QString& lesson)
    {
        progress().setStepsDone(lesson.toStdString(), 99);
        start({"--lesson", lesson});
        press(scene().mainActions.front().text);
    }

    /// Answers "first or second?" wrongly.
    void miss() const
    {
        if (button("I go second") != nullptr && isWinning(shown())) {
            press("I go second");
            return;
        }
        std::vector<Move> moves = shown().legalMoves();
        std::erase_if(moves, [this](const Move& move) { return !isWinning(shown().after(move)); });
        playByMouse(moves.front());
    }

    /// Chooses well who starts a game of the Challenge, and wins it.
    void winGame() const
    {
        press(isWinning(shown()) ? "I go first" : "I go second");
        playBest();
    }
};

} // namespace

class LearningTest : public QObject {
    Q_OBJECT

private slots:
    /// Learn opens on the path, and Enter on it begins the next lesson.
    void thePathHasOneNextStep()
    {
        const WindowDriver driver;
        driver.session().player().progress().markDone("tiny-piles");
        driver.press("Learn");
        QCOMPARE(driver.window().focusWidget()->objectName(), "pile-chart");
        const QAccessibleInterface* stop =
            QAccessible::queryAccessibleInterface(driver.window().focusWidget());
        QCOMPARE(stop->text(QAccessible::Name), "Matchsticks, lesson 2: Wins and traps");
        QCOMPARE(stop->text(QAccessible::Description), "This is your next step.");
        QVERIFY(!driver.button("Practise")->isEnabled());
        WindowDriver::key(Qt::Key_Return);
        QCOMPARE(driver.scene().headline, "Wins and traps");
    }

    /// Tab visits the lessons in their order, and then practice.
    void tabFollowsThePath()
    {
        const WindowDriver driver;
        driver.session().player().progress().noteMistake(sticks(5));
        driver.press("Learn");
        for (const Lesson& lesson : courseLessons()) {
            QCOMPARE(driver.window().focusWidget()->objectName().toStdString(), lesson.key);
            WindowDriver::key(Qt::Key_Tab);
        }
        QVERIFY(driver.button("Practise")->hasFocus());
    }

    /// Each lesson of puzzles.
    void everyLessonCanBeFinished_data()
    {
        QTest::addColumn<QString>("key");
        for (const Lesson& lesson : courseLessons()) {
            if (lesson.goal == Goal::Puzzles)
                QTest::newRow(lesson.key.c_str()) << QString::fromStdString(lesson.key);
        }
    }

    /// Right answers earn the tick, and the rule can be read after a restart.
    void everyLessonCanBeFinished()
    {
        QFETCH(const QString, key);
        Learner learner(key);
        QVERIFY(!learner.button("Read the rule"));
        learner.press("Start");
        learner.solveUntil(": done!");
        const QString rule = learner.scene().note;
        QCOMPARE(learner.scene().tone, Tone::Done);
        QCOMPARE(learner.scene().pips.done, 1);
        const BoardScene picture = learner.scene().board;
        QVERIFY(!isWinning(picture.position.after(picture.marked.value_or(Move{}))));
        QVERIFY(learner.progress().mistakes().kept.empty());
        learner.start({"--lesson", key});
        learner.press("Read the rule");
        QCOMPARE(learner.scene().note, rule);
        learner.press("All lessons");
        QVERIFY(learner.stopOf(key).isDone());
    }

    /// The keyboard alone gets through a lesson, traps included.
    void theKeyboardIsEnough()
    {
        const Learner learner("big-piles");
        for (int puzzle = 0; puzzle < 8; ++puzzle) {
            WindowDriver::key(Qt::Key_Return);
            if (isWinning(learner.shown())) {
                learner.playByKeys(bestMove(learner.shown()));
                continue;
            }
            for (int tabs = 0; tabs < 5 && !learner.button("I go second")->hasFocus(); ++tabs)
                WindowDriver::key(Qt::Key_Tab);
            WindowDriver::key(Qt::Key_Space);
        }
        QVERIFY(learner.progress().isDone("big-piles"));
    }

    /// A half-filled chart outlasts another lesson and a restart.
    void theChartIsKept()
    {
        Learner learner("pile-chart");
        learner.press("Start");
        learner.solveUntil("Is 6 a win or a trap?");
        learner.press("All lessons");
        learner.press("Big piles");
        learner.start({"--lesson", "pile-chart"});
        learner.press("Go on");
        QCOMPARE(learner.scene().headline, "Is 6 a win or a trap?");
        QCOMPARE(learner.chart().marks, rightMarks({}, 5));
        learner.press("Trap");
        QCOMPARE(learner.scene().headline, "Not quite");
        QCOMPARE(learner.chart().marks.at(6), Standing::Win);
    }

    /// The sticks lie under the chart, and the chart stays over the puzzles that speak of it.
    void theChartAndTheSticksShowTogether()
    {
        const Learner learner("pile-chart");
        learner.press("Start");
        for (const char* headline : {"Is 3 a win", "First or second?"}) {
            learner.solveUntil(headline);
            QVERIFY(learner.visible<PileChart>({}) && learner.visible<Board>("board"));
        }
        QCOMPARE_GT(learner.shown().piecesLeft(), learner.chart().lastPile);
    }

    /// Enter leads on from a finished lesson, also where the chart is its picture.
    void enterLeadsToTheNextLesson()
    {
        Learner learner("pile-chart");
        learner.skipToPuzzles("pile-chart");
        learner.solveUntil("Wins and traps: done!");
        WindowDriver::key(Qt::Key_Return);
        if (learner.scene().tone == Tone::Done) // The first Enter after a move is ignored.
            WindowDriver::key(Qt::Key_Return);
        QCOMPARE(learner.scene().headline, "Big piles");
    }

    /// The rule is used at once: in the lesson, or at the usual start in a game that counts.
    void aFinishedLessonSendsThePlayerToPerfect()
    {
        Learner learner("tiny-piles");
        learner.press("Start");
        learner.solveUntil(": done!");
        learner.press("Now beat Perfect at 7");
        learner.playBest();
        QCOMPARE(learner.scene().note, "You beat Perfect with your new rule!");
        QCOMPARE(learner.total().played(), 0);
        learner.skipToPuzzles("big-piles");
        learner.solveUntil(": done!");
        learner.press("Now beat Perfect at 21");
        QCOMPARE(learner.window().pages().id(), PageId::Sticks);
        QVERIFY(learner.model().match().lineup.two.level == Level::Perfect);
        learner.playBest();
        QCOMPARE(learner.total().won, 1);
    }

    /// Confetti is due once, with the rule, and not when that is read again.
    void aFinishedLessonIsCelebrated()
    {
        const WindowDriver driver;
        LessonController lesson(findLesson("one-row").value_or(Lesson{}), driver.session(), 1);
        const QSignalSpy confetti(&lesson, &GameController::celebrationDue);
        for (int step = 0; step < 20 && lesson.scene().tone != Tone::Done; ++step) {
            QCOMPARE(confetti.count(), 0);
            if (const GameScene scene = lesson.scene(); scene.board.isPlayable())
                lesson.play(bestMove(scene.board.position));
            else
                scene.mainActions.back().run();
        }
        lesson.open();
        lesson.scene().rightActions.front().run();
        QCOMPARE(lesson.scene().tone, Tone::Done);
        QCOMPARE(confetti.count(), 1);
    }

    /// A missed table comes again, as often as it takes, fills no dot and is one try to a teacher.
    void aMissIsMendedUncounted()
    {
        Learner learner("big-piles");
        learner.skipToPuzzles("big-piles");
        const Position table = learner.shown();
        for (int misses = 0; misses < 3; ++misses) {
            learner.miss();
            QCOMPARE(learner.scene().tone, Tone::Wrong);
            learner.press("Try again");
            QCOMPARE(learner.shown(), table);
        }
        learner.answerRightly();
        QCOMPARE(learner.scene().headline, "Right! One more solved, for practice");
        learner.press("Next puzzle");
        QCOMPARE(learner.scene().pips.done, 0);
        QCOMPARE(learner.scene().board.grouping, Grouping::Off);
        QCOMPARE(learner.session().player().progress().tries("big-piles").size(), 1);
    }

    /// Every right answer is counted on the seat and on the path, and no miss or restart undoes it.
    void whatIsSolvedStays()
    {
        Learner learner("tiny-piles");
        learner.skipToPuzzles("tiny-piles");
        learner.answerRightly();
        learner.goOn();
        learner.miss();
        QCOMPARE(learner.scene().leftSeat.detail, "1 solved");
        learner.press("Try again");
        learner.answerRightly();
        learner.goOn();
        QCOMPARE(learner.scene().leftSeat.detail, "2 solved");
        learner.start({"--lesson", "tiny-piles"});
        learner.press("All lessons");
        QVERIFY(learner.stopOf("tiny-piles").accessibleDescription().startsWith("2 solved"));
    }

    /// A miss carries the chart on to that pile and says the pattern, until the next puzzle.
    void aMissCarriesTheChartOn()
    {
        Learner learner("pile-chart");
        learner.skipToPuzzles("pile-chart");
        const int pile = learner.shown().piecesLeft();
        learner.miss();
        QCOMPARE(learner.chart().marks, rightMarks({}, pile));
        QVERIFY((learner.scene().note + learner.scene().aside).contains("Every fourth pile"));
        learner.press("Next puzzle");
        QCOMPARE(learner.chart().lastPile, 12);
    }

    /// The pattern and the goal are told before a miss, which keeps the best run on show.
    void aMissTakesNothingAway()
    {
        const Learner learner("pile-chart");
        learner.press("Start");
        learner.solveUntil("Is 12 a win");
        learner.answerRightly();
        QVERIFY(learner.scene().note.startsWith("Every fourth pile is a trap"));
        learner.goOn();
        QCOMPARE(learner.scene().pips.caption, "Get 5 right in a row");
        learner.answerRightly();
        learner.goOn();
        learner.miss();
        QCOMPARE(learner.scene().pips.done, 0);
        QCOMPARE(learner.scene().pips.best, 1);
        QCOMPARE(learner.scene().pips.caption, "Never mind! The ticks start again. Your best: 1");
    }

    /// Nothing says to click a stick before the choice, and a missed trap says to go second.
    void goingSecondIsNotHidden()
    {
        Learner learner("tiny-piles");
        learner.skipToPuzzles("tiny-piles");
        QCOMPARE(learner.scene().aside, "");
        learner.press("I go first");
        QCOMPARE(learner.scene().aside, "Click a stick to take it.");
        learner.skipToPuzzles("pile-chart");
        while (isWinning(learner.shown())) {
            learner.answerRightly();
            learner.goOn();
        }
        learner.miss();
        QVERIFY(learner.scene().note.endsWith("it was better to go second."));
    }

    /// A stick that will not come is explained on the card, above the task.
    void aRefusalIsBig()
    {
        const Learner learner("big-piles");
        learner.press("Start");
        const QString task = learner.text("note");
        for (int stick = 0; stick < 4; ++stick)
            learner.clickPiece({0, stick});
        QCOMPARE(learner.text("note"), "You can take at most 3 sticks in one turn.");
        QCOMPARE(learner.text("aside"), task);
    }

    /// Show me marks the move for the player to make, and on a trap has them beat each reply.
    void showMeIsPlayed()
    {
        const Learner learner("tiny-piles");
        learner.press("Start");
        learner.miss();
        learner.press("Show me");
        learner.playByMouse(learner.scene().board.marked.value_or(Move{}));
        QCOMPARE(learner.scene().tone, Tone::Right);
        learner.goOn();
        QCOMPARE(learner.scene().note, "4 is a trap, so go second.");
        QCOMPARE(learner.scene().mainActions.front().emphasis, Emphasis::Plain);
        learner.miss();
        learner.press("Try again");
        learner.press("I go second");
        for (int taken = 1; taken <= 3; ++taken) {
            QCOMPARE(learner.scene().headline,
                     QString("What if the computer takes %1?").arg(taken));
            learner.playByMouse({0, 4 - taken});
            learner.goOn();
        }
        QCOMPARE(learner.shown(), sticks(5));
    }

    /// The groups come with two misses, and go with a success.
    void helpFades()
    {
        Learner learner("big-piles");
        learner.skipToPuzzles("big-piles");
        for (int misses = 0; misses < 2; ++misses) {
            QCOMPARE(learner.scene().board.grouping, Grouping::Off);
            learner.miss();
            learner.press("Next puzzle");
        }
        QCOMPARE(learner.scene().board.grouping, Grouping::On);
        learner.answerRightly();
        learner.goOn();
        QCOMPARE(learner.scene().board.grouping, Grouping::Off);
        QCOMPARE(learner.scene().pips.done, 0);
    }

    /// A lesson without a picture helps with the move, and its misses are practised as they were.
    void oneRowHelpsAndIsPractised()
    {
        const Learner learner("one-row");
        learner.press("Start");
        for (int misses = 0; misses < 2; ++misses) {
            learner.playByMouse({0, 1});
            learner.press("Next puzzle");
        }
        QCOMPARE(learner.scene().leftSeat.detail, "0 solved · practice");
        learner.playByMouse(learner.scene().board.marked.value_or(Move{}));
        QCOMPARE(learner.scene().headline, "Right! One more solved, for practice");
        learner.press("All lessons");
        learner.press("Practise");
        QCOMPARE(learner.shown().rowCount(), 1);
        learner.answerRightly();
        const Mistakes after = learner.progress().mistakes();
        QCOMPARE(std::ranges::count(after.kept, 1, &Mistake::timesSolved), 1);
    }

    /// Who always takes three is asked about it, sees it lose, and then solves that same table.
    void aWrongRuleIsNamedAndFails()
    {
        Learner learner("big-piles");
        learner.skipToPuzzles("big-piles");
        for (int answers = 0; answers < 8 && learner.button("Try it") == nullptr; ++answers) {
            learner.playByMouse({0, 3});
            learner.press("Next puzzle");
        }
        QCOMPARE(learner.scene().note, "Are you always taking as many as you can?");
        learner.press("Try it");
        QCOMPARE(learner.scene().board.emblem, Emblem::Robot);
        learner.press("Find a better move");
        QCOMPARE(learner.shown(), sticks(5));
        learner.playByMouse({0, 1});
        QCOMPARE(learner.scene().tone, Tone::Right);
        QCOMPARE(learner.total().played(), 0);
    }

    /// Both Challenges.
    void threeWinsEarnTheStar_data()
    {
        QTest::addColumn<QString>("key");
        QTest::newRow("sticks") << "sticks-final";
        QTest::newRow("candy") << "candy-final";
    }

    /// A loss starts the count again. The third win in a row gives the star, outside the scores.
    void threeWinsEarnTheStar()
    {
        QFETCH(const QString, key);
        const Learner learner(key);
        learner.press("Start");
        learner.winGame();
        learner.press("Next game");
        learner.press(isWinning(learner.shown()) ? "I go second" : "I go first");
        learner.playBest();
        QCOMPARE(learner.scene().note, "This game was lost when you chose who starts.");
        QCOMPARE(learner.scene().pips.done, 0);
        for (int game = 0; game < 3; ++game) {
            QVERIFY(learner.progress().doneKeys().empty());
            learner.goOn();
            learner.winGame();
        }
        QCOMPARE(learner.scene().headline, "Challenge won!");
        QCOMPARE(learner.total().played(), 0);
        learner.press("All lessons");
        QVERIFY(learner.stopOf(key).hasStar());
        WindowDriver::click(&learner.stopOf(key));
        learner.press("Start");
        QCOMPARE(learner.scene().subline, "Game 1 of 3");
    }

    /// Perfect does not move while the player looks at another page.
    void perfectWaitsWhileHidden()
    {
        const Learner learner("sticks-final");
        learner.press("Start");
        const GameView* table = learner.window().pages().page().gameView();
        const Position start = learner.shown();
        learner.button("I go second")->click();
        learner.window().pages().turnTo(PageId::Lab);
        WindowDriver::settle();
        QVERIFY(table->scene().board.position == start);
        learner.window().pages().turnTo(PageId::Learn);
        WindowDriver::settle();
        QVERIFY(table->scene().board.position != start);
    }

    /// Confetti is due once, when the third game is won.
    void theChallengeIsCelebrated()
    {
        const WindowDriver driver;
        ChallengeController challenge(courseLessons().back(), driver.session(), 1);
        const QSignalSpy confetti(&challenge, &GameController::celebrationDue);
        for (int step = 0; step < 100 && challenge.scene().pips.done < 3; ++step) {
            QCOMPARE(confetti.count(), 0);
            const GameScene scene = challenge.scene();
            if (scene.board.isPlayable() && isWinning(scene.board.position))
                challenge.play(bestMove(scene.board.position));
            else
                scene.mainActions.back().run();
            WindowDriver::settle();
        }
        QCOMPARE(confetti.count(), 1);
    }

    /// A restart keeps the games won, and the game that was about to be lost is still there.
    void aTryGoesOn()
    {
        Learner learner("sticks-final");
        learner.press("Start");
        const auto choose = [&](bool isRight) {
            const QList<Action> sides(learner.scene().mainActions.begin(),
                                      learner.scene().mainActions.end());
            learner.press(
                (isWinning(learner.shown()) == isRight ? sides.first() : sides.last()).text);
        };
        choose(true);
        learner.playBest();
        learner.start({"--lesson", "sticks-final"});
        QCOMPARE(learner.scene().pips.done, 1);
        choose(false);
        const Position lost = learner.shown();
        learner.start({"--lesson", "sticks-final"});
        QVERIFY(learner.shown() == lost && learner.scene().pips.done == 1);
        learner.playSingles();
        learner.start({"--lesson", "sticks-final"});
        QCOMPARE(learner.scene().pips.done, 0);
    }

    /// The star brings the certificate, and an old tick alone does not.
    void theCertificateNeedsTheStar()
    {
        Learner learner("sticks-final");
        learner.progress().markDone("sticks-final");
        learner.start({"--lesson", "sticks-final"});
        QVERIFY(!learner.button("Certificate…"));
        learner.progress().markDone("sticks-final-star");
        learner.start({"--lesson", "sticks-final"});
        learner.press("Certificate…");
        learner.press("A4");
        WindowDriver::type(learner.window().findChild<QLineEdit*>("fileNameEdit"),
                           learner.pathOf("mine"));
        WindowDriver::key(Qt::Key_Return);
        QFile pdf(learner.pathOf("mine.pdf"));
        QVERIFY(pdf.open(QIODevice::ReadOnly));
        QVERIFY(pdf.readAll().startsWith("%PDF"));
    }

    /// A win given away in a game is practised, and goes after two rounds without Show me.
    void mistakesComeBack()
    {
        const WindowDriver driver({"sticks 6"});
        driver.playByMouse({0, 1});
        driver.press("Learn");
        for (const bool peeks : {false, true, false}) {
            QCOMPARE(driver.text("mistakeCount"), "1");
            driver.press("Practise");
            QCOMPARE(driver.shown(), sticks(6));
            if (peeks)
                driver.press("Show me");
            driver.playByMouse({0, 2});
            driver.press("Finish");
            driver.press("Done");
        }
        QCOMPARE(driver.text("mistakeCount"), "0");
    }

    /// Whatever is pressed, in whatever order, a way on remains and every scene has its words.
    void aRandomWalkFindsNoDeadEnd()
    {
        const Learner learner("tiny-piles");
        const std::vector<Lesson> lessons = courseLessons();
        Dice dice(1);
        for (int step = 0; step < 300; ++step) {
            if (!learner.window().pages().page().gameView()) {
                const bool practises = learner.button("Practise")->isEnabled() && dice.chance(15);
                WindowDriver::click(
                    practises ? learner.button("Practise")
                              : &learner.stopOf(QString::fromStdString(dice.pick(lessons).key)));
            }
            const GameScene& scene = learner.scene();
            QVERIFY(!scene.headline.isEmpty() && !scene.note.contains(u'%'));
            QVERIFY(scene.board.isPlayable() || !scene.mainActions.empty());
            if (dice.chance(4))
                learner.press("All lessons");
            else if (!scene.rightActions.empty() && dice.chance(25))
                learner.press(scene.rightActions.front().text);
            else if (scene.board.isPlayable() && (scene.mainActions.empty() || dice.chance(50)))
                learner.playByMouse(dice.pick(learner.shown().legalMoves()));
            else
                learner.press(dice.pick(scene.mainActions).text);
        }
    }

    /// Another player has a path of their own.
    void progressBelongsToThePlayer()
    {
        const Learner learner("one-row");
        learner.press("Start");
        learner.solveUntil(": done!");
        QVERIFY(!learner.session().playAs("Otter"));
        WindowDriver::settle();
        QVERIFY(!learner.stopOf("one-row").isDone());
    }
};

QTEST_MAIN(LearningTest)
#include "learning_test.moc"
