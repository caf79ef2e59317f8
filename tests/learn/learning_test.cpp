// Learn in the real window.

#include "app/window_driver.h"
#include "learn/ui/map_view.h"
#include "learn/ui/round_view.h"
#include "learn/ui/trap_strip.h"
#include "nim/solver.h"

#include <QAction>
#include <QTest>

using namespace lastpick;

namespace {

/// The window, worked as a child in Learn would.
class Learner : public WindowDriver {
public:
    using WindowDriver::WindowDriver;

    /// The lesson on show.
    [[nodiscard]] const LessonRun& run() const { return window().findChild<RoundView*>()->run(); }
    /// The player's stored work.
    [[nodiscard]] Progress progress() const { return Progress(session().player().work()); }

    /// The yellow button, if there is exactly one, or else null.
    [[nodiscard]] QPushButton* yellow() const
    {
        QList<QPushButton*> buttons = window().findChildren<QPushButton*>();
        buttons.removeIf(
            [](const QPushButton* each) { return !each->isVisible() || !each->isDefault(); });
        return buttons.size() == 1 ? buttons.first() : nullptr;
    }

    /// Wins the round with the mouse or, for a guess, the arrow keys.
    void winRound() const
    {
        while (run().stage() == Stage::Bundling)
            clickPiece({0, 0});
        if (run().stage() == Stage::Guessing) {
            while (visible<TrapStrip>("trapStrip")->value() % 4 != 0)
                key(Qt::Key_Right);
            key(Qt::Key_Return);
        }
        if (run().stage() == Stage::Choosing)
            press(isWinning(shown()) ? "startMe" : "startPerfect");
        playBest();
    }

    /// Wins every round that is left.
    void pass() const
    {
        for (int round = 0; round < 5 && run().stage() != Stage::Passed; ++round) {
            if (run().stage() == Stage::Won)
                click(yellow());
            winRound();
        }
    }
};

} // namespace

class LearningTest : public QObject {
    Q_OBJECT

private slots:
    /// From the map, the yellow button leads through each course, and then to the next one.
    void theYellowButtonLeadsThroughEveryLesson()
    {
        const Learner child;
        child.choose("tabs", PageId::Learn);
        for (const Lesson& lesson : allLessons()) {
            if (child.visible<MapView>({}) != nullptr)
                WindowDriver::click(child.yellow());
            QCOMPARE(child.run().lesson().key, lesson.key);
            child.pass();
            QCOMPARE(child.text("line"), lesson.rule());
            QVERIFY(child.progress().isDone(lesson.rewardKey()));
            QCOMPARE(child.button("certificate") != nullptr,
                     lesson.type == Lesson::Type::Challenge);
            WindowDriver::click(child.yellow());
        }
        QCOMPARE(child.total().played(), 0);
    }

    /// Learn's tab leads from a round back to the map, where the Move menu has nothing to offer.
    void theTabLeadsBackToTheMap()
    {
        const Learner child;
        child.choose("tabs", PageId::Learn);
        WindowDriver::click(child.yellow());
        QVERIFY(child.visible<MapView>({}) == nullptr);
        child.choose("tabs", PageId::Learn);
        QVERIFY(child.visible<MapView>({}) != nullptr);
        const auto* endTurn = child.window().findChild<QAction*>("endTurnAction");
        QVERIFY(!endTurn->isEnabled());
        child.choose("tabs", PageId::Sticks);
        QVERIFY(endTurn->isEnabled());
    }

    /// The map, the choice of who starts and the moves need no mouse.
    void theKeyboardIsEnough()
    {
        const Learner child;
        child.shortcut("learn");
        WindowDriver::key(Qt::Key_Return);
        for (int round = 0; round < 5; ++round) {
            if (!isWinning(child.shown())) {
                for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Tab, Qt::Key_Return})
                    WindowDriver::key(key);
            }
            while (child.run().stage() == Stage::Choosing
                   || child.run().stage() == Stage::PlayersTurn)
                child.playByKeys(bestMove(child.shown()));
            QCOMPARE(child.run().stars(), round + 1);
            WindowDriver::key(Qt::Key_Space);
        }
        QCOMPARE(child.run().lesson().key, "pile-chart");
    }

    /// One press too many on the yellow button does not say who starts, in any size of window.
    void whoStartsIsAskedClearOfTheYellowButton()
    {
        for (const QSize size : {QSize(720, 440), QSize(1280, 800)}) {
            const Learner child({"--lesson", "tiny-piles"});
            child.window().resize(size);
            child.winRound();
            const QRect yellow = child.yellow()->geometry();
            child.press("nextRound");
            for (const char* answer : {"startMe", "startPerfect"}) {
                const QAbstractButton* button = child.button(answer);
                QVERIFY(!button->geometry().intersects(yellow));
                QCOMPARE_GT(button->width(), 2 * button->height());
            }
        }
    }

    /// Both answers to "Who starts?" are yellow, also in the projector's dialog, and Enter gives
    /// neither. Only help singles the right one out.
    void whoStartsIsYellowWithoutTelling()
    {
        const Learner child;
        openProjector(sticks(8), child.appearance(), child.window());
        WindowDriver::settle();
        const auto isYellow = [&](const QString& name) {
            const QImage face = child.button(name)->grab().toImage();
            const QColor colour = face.pixelColor(face.width() * 3 / 4, face.height() / 5);
            return colour.red() > 220 && colour.blue() < 130;
        };
        QVERIFY(isYellow("startMe") && isYellow("startPerfect"));
        WindowDriver::key(Qt::Key_Return);
        QCOMPARE(child.visible<RoundView>({})->run().stage(), Stage::Choosing);
        for (const QString name : {"startMe", "rewind", "startMe", "rewind"})
            child.press(name);
        QVERIFY(!isYellow("startMe") && isYellow("startPerfect"));
    }

    /// The line says how to mend a hand that is no move, until it is one.
    void anUnevenHandIsExplained()
    {
        const Learner child({"--lesson", "both-shores"});
        for (const Place place : {Place{0, 0}, Place{0, 1}, Place{1, 0}})
            child.clickPiece(place);
        QCOMPARE(child.text("line"), "Take the same number from both rows, or put back.");
        child.clickPiece({1, 1});
        QVERIFY(child.text("line").startsWith("One row, or both equally."));
    }

    /// Every such slip is a try, and the teacher is told the rule.
    void whoPressesThreeAndEnterIsStuck()
    {
        const Learner child({"--lesson", "big-piles"});
        for (int press = 0; press < 30; ++press) {
            WindowDriver::key(Qt::Key_3);
            WindowDriver::key(Qt::Key_Return);
        }
        const std::optional<Struggle> struggle =
            struggleIn(child.progress().tries("big-piles"), child.run().lesson());
        QVERIFY(struggle);
        QCOMPARE(struggle.value_or(Struggle{}).rule, WrongRule::TakeMost);
    }

    /// The animal, the lesson, its stars and the traps met are there after a restart.
    void itIsMineTomorrow()
    {
        Learner child;
        child.choose("tabs", PageId::Learn);
        WindowDriver::click(child.visible<QWidget>("owl"));
        WindowDriver::click(child.yellow());
        child.winRound();
        child.press("nextRound");
        child.winRound();
        child.start();
        QCOMPARE(child.text("headline"), "Who starts?");
        QCOMPARE(child.run().stars(), 2);
        QCOMPARE(child.run().traps(), std::vector{sticks(4)});
        QCOMPARE(child.progress().animal(), Animal::Owl);
        child.choose("tabs", PageId::Candy);
        child.start();
        QVERIFY(child.window().pages().gamePage());
    }

    /// A restart is no way out of a game that is being lost, and nothing tells of the slip.
    void aChallengeGoesOn()
    {
        Learner child({"--lesson", "sticks-final"});
        child.winRound();
        child.press("nextRound");
        child.press("startMe");
        child.playByMouse({0, 1});
        const Position left = child.shown();
        child.start();
        QCOMPARE(child.shown(), left);
        QCOMPARE(child.run().stars(), 1);
        QCOMPARE(child.text("headline"), "Your turn");
        child.playSingles();
        QCOMPARE(child.run().stars(), 0);
        QCOMPARE(child.button("rewind"), nullptr);
    }

    /// A missed win, of any game, is kept until it has been won twice.
    void mistakesComeBack()
    {
        for (const GameKind game : gameKinds) {
            const Learner child;
            child.progress().noteMistake(classicStart(game));
            child.choose("tabs", PageId::Learn);
            for (int go = 0; go < 2; ++go) {
                WindowDriver::click(child.visible<QWidget>("practise"));
                QCOMPARE(child.shown(), classicStart(game));
                child.pass();
                child.press("goOn");
            }
            QCOMPARE(child.visible<QWidget>("practise"), nullptr);
        }
    }

    /// With motion on, a rewind can follow at once, and pieces that fly back can be taken at once.
    void animationNeverDelaysInput()
    {
        const Learner child({"--lesson", "one-row"}, Pace::Relaxed);
        const Position start = child.shown();
        child.playByMouse({0, 1});
        child.clickPiece({0, 0});
        QCOMPARE(child.run().stage(), Stage::Lost);
        child.press("rewind");
        child.playByMouse({0, start.piecesLeft()});
        QCOMPARE(child.text("headline"), "You win!");
    }

    /// Whatever is pressed, in any lesson, the keyboard stays in the window and something leads on.
    void aRandomWalkFindsNoDeadEnd()
    {
        const Learner child;
        Dice dice(5);
        const std::vector keys{Qt::Key_Return, Qt::Key_Return, Qt::Key_Space, Qt::Key_Right,
                               Qt::Key_Down,   Qt::Key_1,      Qt::Key_2,     Qt::Key_Escape};
        for (const Lesson& lesson : allLessons()) {
            child.window().pages().openLesson(QString::fromStdString(lesson.key));
            for (int step = 0; step < 25; ++step) {
                WindowDriver::key(dice.pick(keys));
                QVERIFY(QApplication::focusWidget() && QApplication::focusWidget()->isVisible());
                QVERIFY(child.yellow() || child.board().scene().isPlayable()
                        || child.run().stage() == Stage::Guessing);
            }
        }
    }
};

QTEST_MAIN(LearningTest)
#include "learning_test.moc"
