#include "app/window_driver.h"
#include "lab/pattern_text.h"
#include "lab/ui/lab_page.h"
#include "lab/ui/learning_curve.h"
#include "lab/ui/takes_picture.h"
#include "store/test_files.h"
#include "widgets/choosers.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTest>

using namespace lastpick;

namespace {

/// The real window, turned to the Lab.
class LabDriver : public WindowDriver {
public:
    /// Opens on the chart.
    explicit LabDriver(Pace pace = Pace::Instant) : WindowDriver({}, pace) { press("Lab"); }

    /// Starts the program again, and turns to the Lab.
    void restart()
    {
        start();
        press("Lab");
    }

    /// The chart on show.
    [[nodiscard]] PileChart& chart() const { return *visible<PileChart>({}); }
    /// The cups on show.
    [[nodiscard]] const CupScene& rack() const { return visible<CupRack>({})->scene(); }
    /// What is stored of the Apprentice for the classic rules.
    [[nodiscard]] Experience stored() const
    {
        session().flush();
        return LabBook(Session({pathOf({})}).player().folder()).experience({});
    }

    /// Clicks a pile of the chart.
    void clickPile(int pile) const
    {
        click(&chart(), chart().grid().cell(pile).center().toPoint());
    }

    /// Presses Win for each W, and Trap for each T.
    void mark(const QString& letters) const
    {
        for (const QChar letter : letters)
            press(letter == 'W' ? "Win" : "Trap");
    }

    /// Reveals a blank chart, which also brings in every control.
    void revealAtOnce() const
    {
        press("Reveal");
        press("Show the answers");
    }

    /// Types into the stepper of that name.
    void enter(const QString& stepper, const QString& text) const
    {
        type(visible<Stepper>(stepper)->findChild<QLineEdit*>(), text);
    }

    /// Presses some buttons of the sheet of rules, and confirms it.
    void chooseRules(const QStringList& buttons) const
    {
        press("Rules…");
        for (const QString& text : buttons)
            press(text);
        press("Use these rules");
    }

    /// Answers "first or second?" for taking 1, 2 or 4, rightly or not.
    void answer(bool isRight) const
    {
        const bool isWin = scene().headline.section(' ', 0, 0).toInt() % 3 != 0;
        press(isWin == isRight ? "I go first" : "I go second");
    }

    /// Plays the best moves for as long as there are sticks to take.
    void playOut() const
    {
        while (scene().middle == Middle::Both && scene().board.isPlayable())
            playByMouse(bestMove(shown()));
    }

    /// Trains a hundred games, and waits for their end.
    void train() const
    {
        press("Train 100");
        QTRY_VERIFY_WITH_TIMEOUT(button("Stop") == nullptr, 300'000);
    }
};

} // namespace

/// Both halves of the Lab, worked by mouse and keys.
class LabWindowTest : public QObject {
    Q_OBJECT

private slots:
    /// The Lab opens on the allowed takes, with 0 marked, and brings in controls as they are
    /// needed.
    void theNewRuleComesFirst()
    {
        const LabDriver lab;
        QCOMPARE(lab.visible<TakesPicture>({})->accessibleName(), "Take 1, 2 or 4 sticks.");
        QCOMPARE(lab.text("note"), "The rule is new, so the traps are new too.");
        lab.clickPile(0);
        lab.clickPile(0);
        QCOMPARE(lab.chart().scene().marks, (Marks{{0, Standing::Trap}}));
        lab.clickPile(1);
        QVERIFY(!lab.button("Clear…"));
        lab.mark("WW");
        QCOMPARE(lab.scene().tone, Tone::Right);
        lab.mark("W");
        QCOMPARE(lab.text("headline"), "Change your mark on 3");
        QVERIFY(lab.text("aside").startsWith("Your marks fit the usual game"));
        lab.mark("TWWTWW");
        QVERIFY(lab.button("Clear…") && !lab.button("Prove it") && !lab.button("Print…"));
        QVERIFY(!lab.visible<Stepper>("columns"));
        lab.mark("W");
        QVERIFY(lab.button("Prove it") && lab.button("Play pile 10")
                && lab.visible<Stepper>("columns"));
    }

    /// Reveal does not spoil a chart that has not been tried, unless the player is sure.
    void revealAsksFirstOnABlankChart()
    {
        const LabDriver lab;
        lab.press("Reveal");
        lab.press("Cancel");
        QCOMPARE(lab.chart().scene().marks.size(), 1U);
        lab.revealAtOnce();
        QCOMPARE(lab.text("note"), "The pattern repeats every 3 piles.");
    }

    /// Past 3 no mark looks right until Check, which points at the first wrong one and reveals no
    /// more.
    void checkTellsStepByStep()
    {
        const LabDriver lab;
        lab.mark("WWTTWW");
        QCOMPARE(lab.chart().scene().unchecked, (std::vector{4, 5, 6}));
        QVERIFY(lab.scene().leftActions.front().emphasis == Emphasis::Strong);
        lab.press("Check");
        QVERIFY(lab.text("aside").startsWith("2 mark"));
        QCOMPARE(lab.text("headline"), "Change your mark on 4");
        QCOMPARE(lab.chart().scene().unchecked, (std::vector{4, 5, 6}));
        QCOMPARE(lab.chart().scene().wrong, 4);
        QCOMPARE(lab.chart().scene().selected, 4);
        QCOMPARE(lab.text("note"), "4 is a win: take 4 and leave 0, a trap.");
        QCOMPARE(lab.chart().scene().marks.at(4), Standing::Trap);
        lab.mark("WWT");
        lab.press("Check");
        QCOMPARE(lab.text("note"), "Every mark so far is right. Keep going!");
    }

    /// Reveal states the pattern and lines the traps up. The player's own marks come back.
    void revealKeepsTheMarks()
    {
        const LabDriver lab;
        lab.chooseRules({"2, 4, 7"});
        lab.mark("W");
        lab.press("Reveal");
        QVERIFY(lab.text("aside").contains("this beginning does not repeat"));
        QCOMPARE(lab.chart().scene().marks.at(27), Standing::Trap);
        QCOMPARE(lab.visible<Stepper>("columns")->value(), 3);
        lab.clickPile(2);
        lab.press("Back to my marks");
        QCOMPARE(lab.chart().scene().marks, (Marks{{0, Standing::Trap}, {1, Standing::Win}}));
    }

    /// The keys alone select and mark, and a screen reader is given the marks and the arrows.
    void theChartWorksByKeyboard()
    {
        const LabDriver lab;
        QCOMPARE(QApplication::focusWidget(), &lab.chart());
        for (const Qt::Key key :
             {Qt::Key_Home, Qt::Key_Left, Qt::Key_Up, Qt::Key_Right, Qt::Key_Space, Qt::Key_Down,
              Qt::Key_Right, Qt::Key_Space, Qt::Key_Space})
            LabDriver::key(key);
        QCOMPARE(lab.chart().accessibleDescription(),
                 "Pile 12, marked as a trap. You can leave 11, 10 or 8. Traps: 0 and 12. Wins: 1.");
        LabDriver::key(Qt::Key_Space);
        QCOMPARE(lab.chart().scene().marks, (Marks{{0, Standing::Trap}, {1, Standing::Win}}));
    }

    /// With any number of columns the biggest chart fits the smallest window, piles a row apart
    /// lie in one column of their block, and no arrow crosses a third pile.
    void anyNumberOfColumnsFits()
    {
        const LabDriver lab;
        lab.resize({800, 480});
        lab.chooseRules({"1", "4", "3", "6", "7", "9"});
        QCOMPARE(lab.chart().scene().lastPile, 59);
        lab.mark("TWWWWWWWW");
        for (int columns = 2; columns <= 30; ++columns) {
            lab.enter("columns", QString::number(columns));
            const ChartGrid grid = lab.chart().grid();
            QCOMPARE(grid.cell(columns).left(), grid.cell(0).left());
            for (int pile = 0; pile <= 59; ++pile) {
                QVERIFY(QRectF(lab.chart().rect()).contains(grid.cell(pile)));
                QVERIFY(grid.cell(pile).height() >= theme().unit);
                for (const int reached : pilesReached(lab.chart().scene().rules, pile))
                    QVERIFY(!crossesAThirdPile(grid, pile, reached));
            }
        }
        lab.enter("columns", "31");
        QCOMPARE(lab.text("subline"), "A chart has 2 to 30 columns.");
        QCOMPARE(lab.chart().scene().columns, 3);
    }

    /// Each set of rules has its own marks, which outlast the program and go only when asked.
    void marksAreKeptForEachRule()
    {
        LabDriver lab;
        lab.mark("W");
        lab.chooseRules({"Loses"});
        QCOMPARE(lab.chart().scene().marks, (Marks{{0, Standing::Win}}));
        lab.restart();
        QCOMPARE(lab.chart().scene().rules.lastPiece, LastPiece::Loses);
        lab.chooseRules({"Wins"});
        QCOMPARE(lab.text("headline"), "Is 2 a win or a trap?");
        lab.press("Clear…");
        lab.press("Cancel");
        QCOMPARE(lab.chart().scene().marks.size(), 2U);
        lab.press("Clear…");
        lab.press("Clear");
        QCOMPARE(lab.chart().scene().marks.size(), 1U);
    }

    /// Rules that make no game get their cause, and change nothing.
    void badRulesGetTheCause()
    {
        const LabDriver lab;
        lab.press("Teach the Apprentice");
        lab.chooseRules({"1", "2"});
        QVERIFY(lab.text("summary").startsWith("Allow at least two amounts"));
        lab.press("2, 3, 4");
        lab.enter("count", "31");
        QCOMPARE(lab.text("summary"), "The Apprentice has cups for 1 to 30 sticks.");
        lab.enter("count", "1");
        QVERIFY(lab.text("summary").contains("the smallest take is 2, and the pile has only 1"));
        LabDriver::key(Qt::Key_Return);
        lab.press("Cancel");
        QCOMPARE(lab.rack().cups.at(7), (std::vector{1, 2, 3}));
    }

    /// Five right in a row prove the pattern. A wrong answer is explained, and starts the run anew.
    void firstOrSecondProvesThePattern()
    {
        const LabDriver lab;
        lab.revealAtOnce();
        lab.press("Prove it");
        QCOMPARE(QApplication::focusWidget(), lab.button("I go first"));
        QCOMPARE(lab.chart().scene().marks.size(), 30U);
        lab.answer(true);
        lab.press("Next puzzle");
        const int pile = lab.text("headline").section(' ', 0, 0).toInt();
        QVERIFY(pile > lab.chart().scene().lastPile);
        lab.answer(false);
        QVERIFY(lab.text("note").endsWith(PatternText::reason(lab.chart().scene().rules, pile)));
        for (int right = 0; right < 5; ++right) {
            QCOMPARE(lab.scene().pips.done, right);
            lab.press("Next puzzle");
            lab.answer(true);
        }
        QCOMPARE(lab.text("headline"), "You have found the pattern!");
        lab.press("Back to the chart");
        QCOMPARE(QApplication::focusWidget(), &lab.chart());
    }

    /// Nothing is asked over a wrong chart, and the first question lies just beyond a right one.
    void aProofStartsFromARightChart()
    {
        const LabDriver lab;
        lab.mark("WWTWWTWWW");
        lab.press("Prove it");
        QCOMPARE(lab.text("headline"), "Change your mark on 9");
        lab.mark("T");
        lab.press("Prove it");
        const int pile = lab.text("headline").section(' ', 0, 0).toInt();
        QVERIFY(pile >= 30 && pile < 40);
    }

    /// A double click on Win marks one pile, and not the next as well.
    void aDoubleClickMarksOnePile()
    {
        const LabDriver lab;
        WindowDriver::doubleClick(lab.button("Win"));
        QCOMPARE(lab.chart().scene().marks.size(), 2U);
    }

    /// A pile is played under the chart's rules. No game of the Lab's is scored, and the player's
    /// own game stays as it was.
    void gamesStayInTheLab()
    {
        const LabDriver lab;
        lab.press("Matchsticks");
        lab.playByMouse({0, 2});
        const Match own = lab.model().match();
        lab.press("Lab");
        lab.mark("WWTWWTWWT");
        lab.clickPile(9);
        lab.press("Play pile 9");
        lab.press("I go second");
        QCOMPARE(lab.chart().scene().selected, lab.shown().piecesLeft());
        QCOMPARE(lab.shown().rules.takes, (TakeSet{1, 2, 4}));
        lab.playOut();
        QCOMPARE(lab.scene().board.emblem, Emblem::Cup);
        lab.press("Back to the chart");
        lab.press("Teach the Apprentice");
        lab.press("Play a game");
        lab.playOut();
        QCOMPARE(lab.stored().recent.size(), 1U);
        QCOMPARE(lab.total(), Tally{});
        QCOMPARE(lab.model().match(), own);
    }

    /// Print opens the worksheet dialog on the chart's rules.
    void printOpensTheChartsWorksheet()
    {
        const LabDriver lab;
        lab.chooseRules({"1, 3, 4"});
        lab.revealAtOnce();
        lab.press("Print…");
        QVERIFY(qobject_cast<QDialog*>(QApplication::activeModalWidget()));
        for (const int amount : {1, 2, 3, 4, 5})
            QCOMPARE(lab.button(QString::number(amount))->isChecked(),
                     (TakeSet{1, 3, 4}.allows(amount)));
    }

    /// The drawn token is on show while it plays, and a loss throws away the last one.
    void theCupsShowWhatItDrawsAndLoses()
    {
        const LabDriver lab;
        lab.press("Teach the Apprentice");
        lab.chooseRules({"Loses"});
        lab.press("Play a game");
        LabDriver::key(Qt::Key_3);
        const Token drawn{5, 5 - lab.shown().piecesLeft()};
        QCOMPARE(lab.rack().bout.drawn, std::vector{drawn});
        QCOMPARE(lab.text("note"), QString("I drew a %1 from cup 5.").arg(drawn.take));
        lab.playOut();
        QCOMPARE(lab.text("headline"), "You win!");
        QCOMPARE(lab.text("note"), "I lost, so I throw away the token I drew last.");
        QVERIFY(lab.scene().speaker.value_or(Avatar{}).robot == RobotFace::Apprentice);
        QCOMPARE(lab.rack().bout.thrownAway(), (Token{1, 1}));
        QVERIFY(lab.rack().cups.at(1).empty());

        lab.press("Play again");
        lab.playOut();
        QCOMPARE(lab.text("note"), "Cup 1 is empty, so I give up.");
        QCOMPARE(lab.rack().cups.at(5).size(), 2U);
    }

    /// A token drawn in a game that was left cannot be the price of a later loss.
    void aGameThatIsLeftTeachesNothing()
    {
        const LabDriver lab;
        lab.press("Teach the Apprentice");
        lab.press("Play a game");
        LabDriver::key(Qt::Key_1);
        lab.press("Leave the game");
        QVERIFY(lab.rack().bout.drawn.empty());
        QCOMPARE(lab.stored(), Experience{});
    }

    /// It says when it is unbeatable, and shows its empty cup as a trap. It outlasts the program
    /// and other rules, and forgets only when asked.
    void trainingMakesItUnbeatable()
    {
        LabDriver lab;
        lab.press("Teach the Apprentice");
        lab.train();
        lab.chooseRules({"1, 3, 4"});
        QCOMPARE(lab.rack().cups.at(4), (std::vector{1, 3, 4}));
        lab.chooseRules({"2", "4", "Apprentice"});
        QCOMPARE(lab.text("note"), "I cannot win this start.");
        lab.press("Rules…");
        LabDriver::click(lab.visible<QWidget>("opener")->findChildren<QAbstractButton*>().last());
        lab.press("Use these rules");
        lab.restart();
        lab.press("Teach the Apprentice");
        QCOMPARE(lab.text("note"), "Now nobody can beat me!");
        QVERIFY(lab.text("aside").endsWith("At 4, I lost until no token was left."));
        QVERIFY(lab.rack().cups.at(4).empty());
        QCOMPARE(lab.rack().marks.at(4), Standing::Trap);
        lab.press("Reset…");
        QCOMPARE(lab.stored().recent.size(), 100U);
        lab.press("Reset");
        QCOMPARE(lab.stored(), Experience{});
        QCOMPARE(lab.rack().cups.at(4).size(), 3U);
    }

    /// Stop, another page, another player and the end of the program all end a training, and keep
    /// its games for the player who began it.
    void trainingCanBeStopped()
    {
        LabDriver lab;
        lab.press("Teach the Apprentice");
        const std::vector<std::function<void()>> interruptions{
            [&] { lab.button("Stop")->click(); },
            [&] { lab.window().pages().turnTo(PageId::Sticks); },
            [&] { lab.session().playAs("Otter"); }, [&] { lab.restart(); }};
        const QString first = lab.session().who().id;
        for (std::size_t games = 0; const auto& interrupt : interruptions) {
            // No event is handled in between, so exactly one game is played.
            lab.button("Train 100")->click();
            interrupt();
            LabDriver::settle();
            QVERIFY(lab.button("Stop") == nullptr);
            QCOMPARE(lab.stored().recent.size(), lab.session().who().id == first ? games + 1 : 0);
            lab.session().switchTo(first);
            lab.press("Lab");
            lab.press("Teach the Apprentice");
            QCOMPARE(lab.stored().recent.size(), ++games);
        }
    }

    /// It trains against the chosen level, for exactly the games asked for.
    void itTrainsAgainstTheChosenLevel()
    {
        const LabDriver lab;
        lab.press("Teach the Apprentice");
        lab.visible<QComboBox>("trainer")->setCurrentText("Random");
        lab.press("Train 1");
        lab.train();
        LabDriver::settle();
        QCOMPARE(lab.scene().leftSeat.name, "Random");
        const Experience experience = lab.stored();
        QCOMPARE(lab.visible<LearningCurve>({})->accessibleName(),
                 QString("Apprentice: %1 lost, %2 won").arg(experience.lost).arg(experience.won));
        QCOMPARE(experience.won + experience.lost, 101);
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

private:
    /// Whether the way of an arrow touches the inner part of a cell that is none of its ends.
    static bool crossesAThirdPile(const ChartGrid& grid, int from, int to)
    {
        const QPolygonF way = grid.route(from, to);
        for (int pile = 0; pile <= 59; ++pile) {
            for (qsizetype leg = 1; leg < way.size() && pile != from && pile != to; ++leg) {
                const QRectF stroke =
                    QRectF(way[leg - 1], way[leg]).normalized().adjusted(-1, -1, 1, 1);
                if (stroke.intersects(grid.cell(pile).adjusted(2, 2, -2, -2)))
                    return true;
            }
        }
        return false;
    }
};

QTEST_MAIN(LabWindowTest)
#include "lab_window_test.moc"
