#include "app/window_driver.h"
#include "lab/ui/apprentice_view.h"
#include "lab/ui/chart_view.h"
#include "lab/ui/lab_page.h"
#include "learn/ui/round_view.h"
#include "nim/game_spec.h"
#include "store/test_files.h"
#include "widgets/choosers.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTest>

using namespace lastpick;

namespace {

/// The Lab's tabs, in their order.
enum class Tab { Sticks, Shells, Pins, Apprentice };

/// The real window, turned to the Lab.
class LabDriver : public WindowDriver {
public:
    /// Opens on the chart.
    explicit LabDriver(Pace pace = Pace::Instant) : WindowDriver({}, pace) { openLab(); }

    /// Starts the program again, and turns to the Lab.
    void restart()
    {
        start();
        openLab();
    }

    /// Turns the window to the Lab.
    void openLab() const { choose("tabs", PageId::Lab); }
    /// Turns to one of the Lab's tabs.
    void chooseTab(Tab tab) const { choose("labTabs", tab); }

    /// The view of the chart on show.
    [[nodiscard]] ChartView& view() const { return *visible<ChartView>({}); }
    /// The chart on show.
    [[nodiscard]] const Chart& chart() const { return view().scene().chart; }
    /// The cups on show.
    [[nodiscard]] const CupScene& rack() const { return visible<CupRack>({})->scene(); }
    /// What is stored of the Apprentice for the classic rules.
    [[nodiscard]] Experience stored() const
    {
        session().flush();
        Session next({pathOf({})});
        PlayerWork& work = next.player().work();
        next.flush();
        return LabBook(work).experience({});
    }

    /// Clicks a cell of the chart.
    void clickCell(int index) const
    {
        click(&view(), view().cellBoxes().at(index).center().toPoint());
    }

    /// Presses Trap for each T, and No trap for each N.
    void mark(const QString& letters) const
    {
        for (const QChar letter : letters)
            press(letter == 'T' ? "mark0" : "mark1");
    }

    /// Reveals a blank chart, which also brings in every control.
    void revealAtOnce() const
    {
        press("reveal");
        confirm();
    }

    /// Turns to the Apprentice, under the usual rules and with 8 sticks.
    void openUsualApprentice() const
    {
        toggleTakes({3, 4});
        chooseTab(Tab::Apprentice);
    }

    /// Types into the stepper of that name.
    void enter(const QString& stepper, const QString& text) const
    {
        type(visible<Stepper>(stepper)->findChild<QLineEdit*>(), text);
    }

    /// Turns some takes on or off in the sheet of rules, and confirms it.
    void toggleTakes(const std::vector<int>& amounts) const
    {
        press("rules");
        for (const int amount : amounts)
            choose("takes", amount - 1);
        press("confirm");
    }

    /// Presses one of the take-sets that the sheet of rules suggests, and confirms it.
    void chooseSuggestion(const QString& name) const
    {
        for (const QString& each : QStringList{"rules", name, "confirm"})
            press(each);
    }

    /// Chooses an ending in the sheet of rules, and confirms it.
    void chooseEnding(LastPiece ending) const
    {
        press("rules");
        choose("ending", ending);
        press("confirm");
    }

    /// Plays the best moves for as long as there are sticks to take.
    void playOut() const
    {
        while (scene().middle == Middle::Both && scene().board.isPlayable())
            playByMouse(bestMove(shown()));
    }

    /// Makes a move in a round, which ends by itself if it takes the last pieces.
    void playInRound(const Move& move) const
    {
        for (const auto [row, count] : move.takes()) {
            for (int index = 0; index < count; ++index)
                clickPiece({row, index});
        }
        if (button("endTurn") != nullptr)
            press("endTurn");
    }

    /// Plays the rounds on show without a slip, and leaves their trophy.
    void winRounds() const
    {
        for (int step = 0; step < 200 && visible<RoundView>({}) != nullptr; ++step) {
            const LessonRun& run = visible<RoundView>({})->run();
            if (run.stage() == Stage::Choosing && !isWinning(run.position()))
                press("startPerfect");
            else if (run.stage() == Stage::Choosing || run.stage() == Stage::PlayersTurn)
                playInRound(bestMove(run.position()));
            else
                press(run.stage() == Stage::Won ? "nextRound" : "goOn");
        }
    }

    /// Trains three single games and then a hundred, and waits for their end.
    void train() const
    {
        for (int game = 0; game < 3; ++game) {
            QVERIFY(!button("trainLong"));
            press("trainOnce");
        }
        press("trainLong");
        QTRY_VERIFY_WITH_TIMEOUT(button("stop") == nullptr, 300'000);
    }
};

} // namespace

/// The Lab's charts and its Apprentice, worked by mouse and keys.
class LabWindowTest : public QObject {
    Q_OBJECT

private slots:
    /// The Lab opens on the allowed takes, and each mark is checked as it is made.
    void eachMarkIsCheckedAtOnce()
    {
        const LabDriver lab;
        QCOMPARE(lab.visible<QWidget>("takesPicture")->accessibleName(), "Take 1, 2 or 4 sticks.");
        QCOMPARE(lab.text("headline"), "Is 1 a trap?");
        lab.clickCell(0);
        lab.clickCell(0);
        QCOMPARE(lab.chart().markOf(lab.chart().cells().front()), trapWorth);
        lab.clickCell(1);
        lab.mark("NN");
        QCOMPARE(lab.scene().tone, Tone::Right);
        lab.mark("N");
        QCOMPARE(lab.text("headline"), "Change your mark on 3");
        QCOMPARE(lab.text("note"), "3 is a trap: no move leaves another trap.");
        QVERIFY(lab.text("aside").startsWith("That fits the usual game"));
        lab.mark("TNNTNN");
        QVERIFY(!lab.visible<Stepper>("columns"));
        lab.mark("T");
        QVERIFY(lab.visible<Stepper>("columns"));
    }

    /// A mark changes the scene once, and one that another window makes is shown too.
    void aMarkIsShownOnce()
    {
        const LabDriver lab;
        LabBook book(lab.session().player().work());
        Progress progress(lab.session().player().work());
        ChartController controller(book, progress, lab.window());
        controller.mark(winWorth);
        lab.session().flush();
        const QSignalSpy changes(&controller, &GameController::sceneChanged);
        controller.mark(winWorth);
        QCOMPARE(changes.count(), 1);
        Session other({lab.pathOf({})});
        LabBook(other.player().work()).mark({controller.rules(), {9}}, trapWorth);
        other.flush();
        lab.session().refresh();
        lab.session().flush();
        QCOMPARE(controller.chartScene().chart.markCount(), 3);
    }

    /// Every chart is filled in with the same buttons, outlasts the program, and can be cleared.
    void everyChartIsFilledAndKept()
    {
        LabDriver lab;
        for (const Tab tab : {Tab::Sticks, Tab::Shells, Tab::Pins}) {
            lab.chooseTab(tab);
            QCOMPARE(lab.text("subline").contains("older pupils"), tab != Tab::Sticks);
            while (lab.chart().nextOpenCell()) {
                const Position& cell = lab.chart().cells().at(lab.view().scene().selected);
                lab.press("mark" + QString::number(lab.chart().rightMark(cell)));
            }
            lab.restart();
            lab.chooseTab(tab);
            QCOMPARE(lab.text("note"), "Every mark is right!");
            lab.press("clear");
            LabDriver::confirm();
            QCOMPARE(lab.chart().markCount(), 0);
        }
    }

    /// Reveal asks first on a blank chart, lines the traps up, and leaves the player's marks alone.
    void revealKeepsTheMarks()
    {
        const LabDriver lab;
        lab.chooseSuggestion("takes247");
        lab.press("reveal");
        LabDriver::key(Qt::Key_Escape);
        lab.mark("N");
        lab.press("reveal");
        QVERIFY(lab.text("aside").contains("this beginning does not repeat"));
        QCOMPARE(lab.chart().nextOpenCell(), std::nullopt);
        QCOMPARE(lab.visible<Stepper>("columns")->value(), 3);
        lab.clickCell(2);
        lab.clickCell(2);
        lab.press("backToMarks");
        QCOMPARE(lab.chart().markCount(), 1);
        QCOMPARE(lab.chart().wrongMarkCount(), 1);
    }

    /// The keys alone select and mark, and a screen reader is given the marks and the cages.
    void theChartsWorkByKeyboard()
    {
        const LabDriver lab;
        QCOMPARE(QApplication::focusWidget(), &lab.view());
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Left, Qt::Key_Up, Qt::Key_Down,
                                  Qt::Key_Right, Qt::Key_Right, Qt::Key_Space, Qt::Key_Space})
            LabDriver::key(key);
        QCOMPARE(lab.view().accessibleDescription(),
                 "13, wrongly marked: Trap. Cages stand on 0, 12 and 13.");
        LabDriver::key(Qt::Key_Space);
        QCOMPARE(lab.view().accessibleDescription(), "14, not marked. Cages stand on 0 and 12.");
        lab.chooseTab(Tab::Pins);
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_2, Qt::Key_9, Qt::Key_3, Qt::Key_4})
            LabDriver::key(key);
        QCOMPARE(lab.view().accessibleDescription(), "4, wrongly marked: 4.");
    }

    /// With any number of columns the biggest chart fits the smallest window, and piles a line
    /// apart lie in one column.
    void anyNumberOfColumnsFits()
    {
        const LabDriver lab;
        lab.resize({800, 480});
        lab.toggleTakes({1, 4, 3, 6, 7, 9});
        lab.revealAtOnce();
        for (int columns = 2; columns <= 30; ++columns) {
            lab.enter("columns", QString::number(columns));
            const std::vector<QRectF> boxes = lab.view().cellBoxes();
            QCOMPARE(boxes.size(), 60U);
            QCOMPARE(boxes.at(columns).left(), boxes.front().left());
            for (const QRectF& box : boxes) {
                QVERIFY(QRectF(lab.view().rect()).contains(box.adjusted(1, 1, -1, -1)));
                QCOMPARE_GE(std::min(box.width(), box.height()), theme().unit);
            }
        }
        lab.enter("columns", "31");
        QCOMPARE(lab.text("subline"), "A chart has 2 to 30 columns.");
    }

    /// Each set of rules has its own marks, and the Apprentice plays the chart's rules.
    void marksAreKeptForEachRule()
    {
        LabDriver lab;
        lab.mark("N");
        lab.chooseEnding(LastPiece::Loses);
        QCOMPARE(lab.chart().markCount(), 0);
        lab.restart();
        QCOMPARE(lab.chart().rules().lastPiece, LastPiece::Loses);
        lab.chooseEnding(LastPiece::Wins);
        QCOMPARE(lab.text("headline"), "Is 2 a trap?");
        lab.chooseTab(Tab::Apprentice);
        QCOMPARE(lab.rack().cups.at(7), (std::vector{1, 2, 4}));
        lab.chooseSuggestion("takes134");
        lab.chooseTab(Tab::Sticks);
        QCOMPARE(lab.chart().rules().takes, (TakeSet{1, 3, 4}));
    }

    /// An Apprentice that the first release trained beside another chart is kept, and says so.
    void anApprenticeWithOtherRulesSaysSo()
    {
        LabDriver lab;
        LabBook(lab.session().player().work()).record({}, {{.outcome = Outcome::Won}});
        lab.restart();
        lab.chooseTab(Tab::Apprentice);
        QCOMPARE(lab.rack().cups.at(7), (std::vector{1, 2, 3}));
        QVERIFY(lab.text("subline").startsWith("My rules are not those of your chart."));
        lab.toggleTakes({});
        QVERIFY(lab.text("subline").startsWith("The Apprentice goes second"));
    }

    /// Rules that make no game get their cause, and change nothing.
    void badRulesGetTheCause()
    {
        const LabDriver lab;
        lab.chooseTab(Tab::Apprentice);
        lab.toggleTakes({1, 2});
        QVERIFY(lab.text("summary").startsWith("Allow at least two amounts"));
        lab.press("takes234");
        lab.enter("count", "31");
        QCOMPARE(lab.text("summary"), "The Apprentice has cups for 1 to 30 sticks.");
        lab.enter("count", "1");
        QVERIFY(lab.text("summary").contains("the smallest take is 2, and the pile has only 1"));
        LabDriver::key(Qt::Key_Return);
        lab.press("cancel");
        QCOMPARE(lab.rack().cups.at(7), (std::vector{1, 2, 4}));
    }

    /// A double click on an answer marks one pile, and not the next as well.
    void aDoubleClickMarksOnePile()
    {
        const LabDriver lab;
        WindowDriver::doubleClick(lab.button("mark1"));
        QCOMPARE(lab.chart().markCount(), 1);
    }

    /// Marks by the usual pattern under new rules reach the teacher as that rule.
    void theOldRuleIsOnRecord()
    {
        const LabDriver lab;
        lab.chooseSuggestion("takes134");
        for (const int pile : {4, 8, 12}) {
            lab.clickCell(pile);
            lab.mark("T");
        }
        const Lesson proof = Lesson::chart(lab.chart().rules());
        const std::optional<Struggle> struggle =
            struggleIn(Progress(lab.session().player().work()).tries(proof.key), proof);
        QCOMPARE(struggle.value_or(Struggle{}).rule, WrongRule::OldRule);
    }

    /// Each chart is proved in rounds, and the trophy leads back to it.
    void everyChartIsProved()
    {
        const LabDriver lab;
        for (const Tab tab : {Tab::Sticks, Tab::Shells, Tab::Pins}) {
            lab.chooseTab(tab);
            const Lesson proof = Lesson::chart(lab.chart().rules());
            lab.press("proveIt");
            lab.winRounds();
            QVERIFY(Progress(lab.session().player().work()).isDone(proof.key));
            QCOMPARE(QApplication::focusWidget(), &lab.view());
        }
    }

    /// A cell is played under the chart's rules. No game of the Lab's is scored, and the player's
    /// own game stays as it was.
    void gamesStayInTheLab()
    {
        const LabDriver lab;
        lab.choose("tabs", PageId::Sticks);
        lab.playByMouse({0, 2});
        const Match own = lab.model().match();
        lab.openLab();
        lab.clickCell(9);
        QCOMPARE(lab.button("playCell")->text(), "Play 9");
        lab.press("playCell");
        QCOMPARE(lab.visible<RoundView>({})->run().position(), sticks(9, {1, 2, 4}));
        lab.winRounds();
        QCOMPARE(lab.text("headline"), "Is 9 a trap?");
        lab.chooseTab(Tab::Apprentice);
        lab.press("playGame");
        lab.playOut();
        QCOMPARE(lab.total(), Tally{});
        QCOMPARE(lab.model().match(), own);
    }

    /// Print saves a key beside the chart, unless the teacher has turned Reveal off.
    void onlyRevealAllowsAKey()
    {
        const LabDriver lab;
        for (const bool isAllowed : {true, false}) {
            const QTemporaryDir folder;
            lab.visible<LabPage>({})->setRevealAllowed(isAllowed);
            QCOMPARE(lab.button("reveal") != nullptr, isAllowed);
            lab.press("print");
            WindowDriver::confirm();
            auto* dialog = lab.visible<QFileDialog>({});
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(folder.filePath("chart.pdf"));
            static_cast<QDialog*>(dialog)->accept();
            LabDriver::settle();
            WindowDriver::key(Qt::Key_Escape);
            QVERIFY(QFile::exists(folder.filePath("chart.pdf")));
            QCOMPARE(QFile::exists(folder.filePath("chart-key.pdf")), isAllowed);
        }
    }

    /// The drawn token is on show while it plays, and a loss throws away the last one.
    void theCupsShowWhatItDrawsAndLoses()
    {
        const LabDriver lab;
        lab.openUsualApprentice();
        lab.chooseEnding(LastPiece::Loses);
        lab.press("playGame");
        LabDriver::key(Qt::Key_3);
        const Token drawn{5, 5 - lab.shown().piecesLeft()};
        QCOMPARE(lab.rack().game.drawn, std::vector{drawn});
        QCOMPARE(lab.text("note"), QString("I drew a %1 from cup 5.").arg(drawn.take));
        lab.playOut();
        QCOMPARE(lab.text("headline"), "You win!");
        QCOMPARE(lab.text("note"), "I lost, so I throw away the token I drew last.");
        QVERIFY(lab.scene().speaker.value_or(Avatar{}).robot == RobotFace::Apprentice);
        QCOMPARE(lab.rack().game.thrownAway(), (Token{1, 1}));
        QVERIFY(lab.rack().cups.at(1).empty());

        lab.press("playGame");
        lab.playOut();
        QCOMPARE(lab.text("note"), "Cup 1 is empty, so I give up.");
        QCOMPARE(lab.rack().cups.at(5).size(), 2U);
    }

    /// A token drawn in a game that was left cannot be the price of a later loss.
    void aGameThatIsLeftTeachesNothing()
    {
        const LabDriver lab;
        lab.openUsualApprentice();
        lab.press("playGame");
        LabDriver::key(Qt::Key_1);
        lab.press("leaveGame");
        QVERIFY(lab.rack().game.drawn.empty());
        QCOMPARE(lab.stored(), Experience{});
    }

    /// It says when it is unbeatable, and shows its empty cup as a trap. It outlasts the program
    /// and other rules, and forgets only when asked.
    void trainingMakesItUnbeatable()
    {
        LabDriver lab;
        lab.openUsualApprentice();
        lab.train();
        lab.chooseSuggestion("takes134");
        QCOMPARE(lab.rack().cups.at(4), (std::vector{1, 3, 4}));
        lab.press("rules");
        lab.choose("opener", Opener::Apprentice);
        for (const int amount : {2, 4})
            lab.choose("takes", amount - 1);
        lab.press("confirm");
        QCOMPARE(lab.text("note"), "I cannot win this start.");
        lab.press("rules");
        lab.choose("opener", Opener::Trainer);
        lab.press("confirm");
        lab.restart();
        lab.chooseTab(Tab::Apprentice);
        QCOMPARE(lab.text("note"), "Now nobody can beat me!");
        QVERIFY(lab.text("aside").endsWith("At 4, I lost until no token was left."));
        QVERIFY(lab.rack().cups.at(4).empty());
        QCOMPARE(lab.rack().traps, (std::vector{0, 4, 8}));
        lab.press("reset");
        QCOMPARE(lab.stored().recent.size(), 103U);
        LabDriver::confirm();
        QCOMPARE(lab.stored(), Experience{});
        QCOMPARE(lab.rack().cups.at(4).size(), 3U);
    }

    /// Stop, another page, another player and the end of the program all end a training, and keep
    /// its games for the player who began it.
    void trainingCanBeStopped()
    {
        LabDriver lab;
        lab.openUsualApprentice();
        const std::vector<std::function<void()>> interruptions{
            [&] { lab.button("stop")->click(); },
            [&] { lab.window().pages().turnTo(PageId::Sticks); },
            [&] { lab.session().playAs({"Otter"}); }, [&] { lab.restart(); }};
        const QString first = lab.session().who().id;
        for (int game = 0; game < 3; ++game)
            lab.press("trainOnce");
        for (std::size_t games = 3; const auto& interrupt : interruptions) {
            // No event is handled in between, so exactly one game is played.
            lab.button("trainLong")->click();
            interrupt();
            LabDriver::settle();
            QVERIFY(lab.button("stop") == nullptr);
            QCOMPARE(lab.stored().recent.size(), lab.session().who().id == first ? games + 1 : 0);
            lab.session().switchTo(first);
            lab.openLab();
            lab.chooseTab(Tab::Apprentice);
            QCOMPARE(lab.stored().recent.size(), ++games);
        }
    }

    /// It trains against the chosen level, for exactly the games asked for.
    void itTrainsAgainstTheChosenLevel()
    {
        const LabDriver lab;
        lab.openUsualApprentice();
        lab.visible<QComboBox>("trainer")->setCurrentIndex(rankOf(Level::Random));
        lab.train();
        LabDriver::settle();
        QCOMPARE(lab.scene().leftSeat.name, "Random");
        const Experience experience = lab.stored();
        QCOMPARE(lab.visible<QWidget>("learningCurve")->accessibleName(),
                 QString("Apprentice: %1 lost, %2 won").arg(experience.lost).arg(experience.won));
        QCOMPARE(experience.won + experience.lost, 103);
    }

    /// The window tells of a damaged Apprentice when the Lab opens.
    void aDamagedApprenticeGetsANotice()
    {
        LabDriver lab;
        lab.stop();
        putFile(lab.pathOf("lab.ini"), "[apprentice-123]\nthrown-aw");
        lab.restart();
        QVERIFY(std::ranges::any_of(lab.window().findChildren<QLabel*>(), [](const QLabel* label) {
            return label->isVisible() && label->text().contains("are damaged");
        }));
    }
};

QTEST_MAIN(LabWindowTest)
#include "lab_window_test.moc"
