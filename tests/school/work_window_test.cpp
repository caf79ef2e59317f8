#include "app/window_driver.h"
#include "lab/lab_book.h"
#include "nim/solver.h"
#include "school/lastpick_file.h"
#include "school/lesson_plan.h"
#include "school/work_board.h"

#include <QApplication>
#include <QLineEdit>
#include <QTest>
#include <QTextBrowser>

using namespace lastpick;

namespace {

/// Clicks the tile of a task.
void openTask(const WindowDriver& driver, const QString& item)
{
    auto* tile = driver.visible<QWidget>("task " + item);
    QVERIFY2(tile, qPrintable(item));
    WindowDriver::click(tile);
}

} // namespace

/// Setting work, doing it, handing it in and collecting it, through the real window.
class WorkWindowTest : public QObject {
    Q_OBJECT

private slots:
    /// Each plan lasts 45 minutes, and all of its items can be set.
    void plansAreWhole()
    {
        QCOMPARE(LessonPlan::all().size(), 3);
        for (const LessonPlan& plan : LessonPlan::all()) {
            int minutes = 0;
            for (const LessonPlan::Step& step : plan.steps)
                minutes += step.minutes;
            QCOMPARE(minutes, 45);
            QCOMPARE(plan.work().tasks.size(), plan.items.size());
            QCOMPARE(plan.checkSheet().puzzles.size(), 6U);
            QCOMPARE(std::ranges::count_if(plan.checkSheet().puzzles, isWinning), 4);
        }
    }

    /// A plan leads to its work, and then the Lab opens on its rules, without Reveal.
    void aPlanSetsTheLab()
    {
        const WindowDriver driver;
        driver.openTeacherPage("Paper");
        QVERIFY(driver.visible<QTextBrowser>("planText")->toPlainText().contains("18–31"));
        driver.press("setWork");
        WindowDriver::key(Qt::Key_Return);
        driver.press("leave");
        QVERIFY(!driver.session().playAs({"Otter"}));
        driver.choose("tabs", PageId::Lab);
        QVERIFY(driver.scene().subline.contains("1, 3 or 4"));
        QVERIFY(driver.button("proveIt") && !driver.button("reveal"));
        driver.openTeacherPage("Work");
        driver.window().findChild<QAction*>("withdrawWork")->trigger();
        driver.press("leave");
        QVERIFY(driver.button("reveal"));
        driver.choose("tabs", PageId::Learn);
        QVERIFY(!driver.button("handIn"));
    }

    /// A pupil who turns to other rules keeps them, and the task leads back to the teacher's.
    void theLabFollowsOnce()
    {
        WindowDriver driver;
        WorkBoard(driver.session()).set(LessonPlan::all().first().work(), {});
        driver.choose("tabs", PageId::Lab);
        LabBook(driver.session().player().work()).setChartRules(sticks(9, 2).rules);
        driver.stop();
        driver.start();
        driver.choose("tabs", PageId::Lab);
        QVERIFY(!driver.scene().subline.contains("1, 3 or 4"));
        driver.choose("tabs", PageId::Learn);
        openTask(driver, "lab 1,3,4");
        QVERIFY(driver.scene().subline.contains("1, 3 or 4"));
    }

    /// A position is chosen by its pieces or by a code. A bad code holds the work back.
    void ownPositionsAndRules()
    {
        const WindowDriver driver;
        const WorkBoard board(driver.session());
        driver.openTeacherPage("Work");
        driver.press("setWork");
        WindowDriver::type(driver.visible<QWidget>("title"), "<i>5b & co");
        driver.clickLine("tasks", "Candy Trail: One row");
        driver.press("addPosition");
        driver.choose("games", GameKind::Candy);
        driver.press("add");
        WindowDriver::type(driver.visible<QWidget>("code"), "Lab 2, 5 or 6");
        WindowDriver::key(Qt::Key_Return);
        WindowDriver::type(driver.visible<QWidget>("code"), "candy 99-1");
        driver.press("set");
        QVERIFY(board.ofClass({}).isEmpty());
        QVERIFY(driver.text("remark").contains("15"));
        WindowDriver::type(driver.visible<QWidget>("code"), "Nim 2, 5, 6");
        driver.press("set");
        const QStringList items{"one-row", "candy 5-5-5", "lab 2,5,6", "candy 2-5-6"};
        QVERIFY(board.ofClass({}) == QList{*SetWork::make("<i>5b & co", items, Reveal::On)});
    }

    /// A file opens at the top of Learn, and its position counts only when it is won.
    void aFileOpensInLearn()
    {
        const QTemporaryDir stick;
        const QString path = stick.filePath("week.lastpick");
        QVERIFY(!SetWork::make("Week <1>", {"sticks 8", "lab kayles"}, Reveal::Off)->save(path));
        const WindowDriver driver({path});
        QCOMPARE(driver.text("workTitle"), "Week <1>");
        openTask(driver, "sticks 8");
        driver.press("startMe");
        driver.press("playOn");
        driver.playBest();
        driver.press("nextRound");
        driver.press("startPerfect");
        driver.playBest();
        driver.press("goOn");
        driver.choose("tabs", PageId::Learn);
        QCOMPARE(driver.text("workCount"), "1 of 2 done");
        QCOMPARE(driver.total().played(), 0);
        openTask(driver, "lab kayles");
        QVERIFY(driver.button("proveIt") && !driver.button("reveal"));
    }

    /// One click writes the file, once the player has a name.
    void handsIn()
    {
        const QTemporaryDir stick;
        const WindowDriver driver;
        driver.session().settings().set(choices::lastFolder, stick.path());
        WorkBoard(driver.session()).set(LessonPlan::all().first().work(), {});
        driver.choose("tabs", PageId::Learn);
        driver.press("handIn");
        WindowDriver::type(QApplication::activeModalWidget()->findChild<QLineEdit*>(), "a:b");
        WindowDriver::key(Qt::Key_Return);
        QCOMPARE(driver.session().who().name, "a:b");
        Progress(driver.session().player().work()).markDone("big-piles");
        driver.press("handIn");
        QCOMPARE(QDir(stick.path()).entryList(QDir::Files), QStringList{"a_b.lastpick"});
        const Expected<HandIn> work = LastpickFile::openHandIn(stick.filePath("a_b.lastpick"));
        QVERIFY(work && work->name == "a:b" && work->facts().contains("lessons/big-piles"));
    }

    /// A pair hands in a file each, also when the first is on the list but has not chosen a tile.
    void aPairHandsInTwoFiles()
    {
        const QTemporaryDir stick;
        const WindowDriver driver;
        Session& session = driver.session();
        session.settings().set(choices::lastFolder, stick.path());
        WorkBoard(session).set(LessonPlan::all().first().work(), {});
        session.pairWith(session.roster().add(QList<NewPlayer>{{"Fox"}, {"Otter"}})->last().id);
        driver.choose("tabs", PageId::Learn);
        Progress(session.player().work()).markDone("big-piles");
        driver.press("handIn");
        WindowDriver::type(QApplication::activeModalWidget()->findChild<QLineEdit*>(), "fox");
        WindowDriver::key(Qt::Key_Return);
        for (const QString& name : QStringList{"Fox", "Otter"}) {
            const Expected<HandIn> work =
                LastpickFile::openHandIn(stick.filePath(name + ".lastpick"));
            QVERIFY(work && work->name == name && work->facts().contains("lessons/big-piles"));
        }
    }

    /// A lesson of set work leads to the next task, not to the next lesson of its course.
    void aLessonLeadsToTheNextTask()
    {
        const WindowDriver driver;
        WorkBoard(driver.session())
            .set(*SetWork::make("T", {"one-row", "lab 2,5"}, Reveal::On), {});
        driver.choose("tabs", PageId::Learn);
        openTask(driver, "one-row");
        for (int round = 0; round < 3; ++round) {
            driver.playBest();
            driver.press(round < 2 ? "nextRound" : "goOn");
        }
        QVERIFY(driver.scene().subline.contains("2 or 5"));
    }

    /// Older work stays within reach beside the new.
    void offersOlderWork()
    {
        const WindowDriver driver;
        for (const char* lesson : {"one-row", "two-rows"})
            WorkBoard(driver.session()).set(*SetWork::make(lesson, {lesson}, Reveal::On), {});
        driver.choose("tabs", PageId::Learn);
        QVERIFY(driver.visible<QWidget>("task two-rows"));
        driver.visible<QWidget>("history")->setFocus();
        WindowDriver::key(Qt::Key_Down);
        QVERIFY(driver.visible<QWidget>("task one-row"));
    }

    /// At home, a double click on the file leads to playing on as that child.
    void aChildComesHome()
    {
        const QTemporaryDir stick;
        const HandIn work{
            "Otter", {}, {}, {{randomId(), Share::Alone, {{"lessons/one-row", {5, "done"}}}}}};
        QVERIFY(!work.save(stick.filePath("Otter.lastpick")));
        const WindowDriver driver({stick.filePath("Otter.lastpick")});
        QCOMPARE(driver.button("play")->text(), "Play as Otter");
        driver.press("play");
        QCOMPARE(driver.session().who().name, "Otter");
        QVERIFY(Progress(driver.session().player().work()).isDone("one-row"));
    }
};

QTEST_MAIN(WorkWindowTest)
#include "work_window_test.moc"
