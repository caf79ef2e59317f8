#include "app/window_driver.h"
#include "lab/lab_book.h"
#include "nim/solver.h"
#include "school/lastpick_file.h"
#include "school/lesson_plan.h"
#include "school/ui/collect_row.h"

#include <QApplication>
#include <QComboBox>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QTest>
#include <QTextBrowser>
#include <QWindow>

using namespace lastpick;

namespace {

/// Chooses a menu entry.
void choose(const WindowDriver& driver, const QString& entry)
{
    driver.action(entry).trigger();
    WindowDriver::settle();
}

/// Drops files or folders on the window.
void drop(const WindowDriver& driver, const QStringList& paths)
{
    QMimeData data;
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls << QUrl::fromLocalFile(path);
    data.setUrls(urls);
    driver.drop(data);
}

/// Clicks the tile of a task.
void openTask(const WindowDriver& driver, const QString& item)
{
    auto* tile = driver.visible<QWidget>("task " + item);
    QVERIFY2(tile, qPrintable(item));
    WindowDriver::click(tile);
}

/// Writes a hand-in with one passed lesson into a folder, and returns its path.
QString handInOf(const QString& name, const QTemporaryDir& folder, const QString& origin = "home")
{
    const HandIn work{name, "first", origin, {{"lessons/one-row", {5, "done"}}}};
    const QString path = folder.filePath(origin + name + ".lastpick");
    return work.save(path) ? QString() : path;
}

/// The rows of the dialog that collects, by the names on them.
QMap<QString, CollectRow*> rowsIn(const WindowDriver& driver)
{
    QMap<QString, CollectRow*> rows;
    for (auto* row : driver.window().findChildren<CollectRow*>())
        rows.insert(row->findChild<QLabel*>("name")->text(), row);
    return rows;
}

/// The names of the listed players who have passed a lesson.
QStringList whoHasPassed(const WindowDriver& driver)
{
    QStringList names;
    for (const PlayerInfo& player : driver.session().roster().list()) {
        if (!driver.session().figuresOf(player.id).doneKeys.empty())
            names << player.name;
    }
    return names;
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

    /// Help leads to a plan and its work, and then the Lab opens on its rules, without Reveal.
    void aPlanSetsTheLab()
    {
        const WindowDriver driver;
        choose(driver, "plans");
        QVERIFY(driver.visible<QTextBrowser>("planText")->toPlainText().contains("18–31"));
        driver.press("Set this work…");
        WindowDriver::key(Qt::Key_Return);
        driver.press("Close");
        QVERIFY(!driver.session().playAs("Otter"));
        driver.press("Lab");
        QVERIFY(driver.scene().subline.contains("1, 3 or 4"));
        QVERIFY(driver.button("Prove it") && !driver.button("Reveal"));
        choose(driver, "setWork");
        driver.press("Take the work back");
        driver.press("Close");
        QVERIFY(driver.button("Reveal"));
        driver.press("Learn");
        QVERIFY(!driver.button("Hand in"));
    }

    /// A pupil who turns to other rules keeps them, and the task leads back to the teacher's.
    void theLabFollowsOnce()
    {
        WindowDriver driver;
        driver.session().workBoard().share(LessonPlan::all().first().work());
        driver.press("Lab");
        LabBook(driver.session().player().folder()).setChartRules(sticks(9, 2).rules);
        driver.stop();
        driver.start();
        driver.press("Lab");
        QVERIFY(!driver.scene().subline.contains("1, 3 or 4"));
        driver.press("Learn");
        openTask(driver, "lab 1,3,4");
        QVERIFY(driver.scene().subline.contains("1, 3 or 4"));
    }

    /// What is typed is added by Enter or at the end, and a bad code holds the work back.
    void ownTablesAndRules()
    {
        const WindowDriver driver;
        choose(driver, "setWork");
        WindowDriver::type(driver.visible<QWidget>("title"), "<i>5b & co");
        WindowDriver::type(driver.visible<QWidget>("ownChart"), "2, 5 or 6");
        WindowDriver::key(Qt::Key_Return);
        WindowDriver::type(driver.visible<QWidget>("ownTable"), "candy 99-1");
        driver.press("Set for everyone");
        QVERIFY(!driver.session().workBoard().work());
        QVERIFY(driver.text("remark").contains("15"));
        WindowDriver::type(driver.visible<QWidget>("ownTable"), "Nim 2, 5, 6");
        driver.press("Set for everyone");
        QVERIFY(driver.session().workBoard().work()
                == *SetWork::make("<i>5b & co", {"lab 2,5,6", "candy 2-5-6"}, Reveal::On));
    }

    /// A file opens at the top of Learn, and its table counts only when it is won.
    void aFileOpensInLearn()
    {
        const QTemporaryDir stick;
        const QString path = stick.filePath("week.lastpick");
        QVERIFY(!SetWork::make("Week <1>", {"sticks 8", "lab kayles"}, Reveal::Off)->save(path));
        const WindowDriver driver({path});
        QCOMPARE(driver.text("workTitle"), "Week <1>");
        openTask(driver, "sticks 8");
        driver.press("Me");
        driver.press("Play on");
        driver.playBest();
        driver.press("Next round");
        driver.press("Perfect");
        driver.playBest();
        driver.press("Go on");
        driver.press("Learn");
        QCOMPARE(driver.text("workCount"), "1 of 2 done");
        QCOMPARE(driver.total().played(), 0);
        openTask(driver, "lab kayles");
        QVERIFY(driver.button("Prove it") && !driver.button("Reveal"));
    }

    /// One click writes the file, once the player has a name.
    void handsIn()
    {
        const QTemporaryDir stick;
        const WindowDriver driver;
        driver.session().settings().set(choices::lastFolder, stick.path());
        driver.session().workBoard().share(LessonPlan::all().first().work());
        driver.press("Learn");
        driver.press("Hand in");
        WindowDriver::type(QApplication::activeModalWidget()->findChild<QLineEdit*>(), "a:b");
        WindowDriver::key(Qt::Key_Return);
        QCOMPARE(driver.session().who().name, "a:b");
        driver.session().player().progress().markDone("big-piles");
        driver.press("Hand in");
        QCOMPARE(QDir(stick.path()).entryList(QDir::Files), QStringList{"a_b.lastpick"});
        const Expected<HandIn> work = LastpickFile::openHandIn(stick.filePath("a_b.lastpick"));
        QVERIFY(work && work->name == "a:b" && work->facts.contains("lessons/big-piles"));
    }

    /// A pair hands in a file each, also when the first is on the list but has not chosen a tile.
    void aPairHandsInTwoFiles()
    {
        const QTemporaryDir stick;
        const WindowDriver driver;
        Session& session = driver.session();
        session.settings().set(choices::lastFolder, stick.path());
        session.workBoard().share(LessonPlan::all().first().work());
        session.pairWith(session.roster().add(QStringList{"Fox", "Otter"})->last().id);
        driver.press("Learn");
        session.player().progress().markDone("big-piles");
        driver.press("Hand in");
        WindowDriver::type(QApplication::activeModalWidget()->findChild<QLineEdit*>(), "fox");
        WindowDriver::key(Qt::Key_Return);
        for (const QString& name : QStringList{"Fox", "Otter"}) {
            const Expected<HandIn> work =
                LastpickFile::openHandIn(stick.filePath(name + ".lastpick"));
            QVERIFY(work && work->name == name && work->facts.contains("shared/big-piles"));
        }
    }

    /// A lesson of set work leads to the next task, not to the next lesson of its course.
    void aLessonLeadsToTheNextTask()
    {
        const WindowDriver driver;
        driver.session().workBoard().share(*SetWork::make("T", {"one-row", "lab 2,5"}, Reveal::On));
        driver.press("Learn");
        openTask(driver, "one-row");
        for (int round = 0; round < 3; ++round) {
            driver.playBest();
            driver.press(round < 2 ? "Next round" : "Go on");
        }
        QVERIFY(driver.scene().subline.contains("2 or 5"));
    }

    /// Nothing is merged before Collect, a name can be given to a pupil, and the erased stay away.
    void collectsAFolder()
    {
        const QTemporaryDir stick;
        const WindowDriver driver;
        Roster& roster = driver.session().roster();
        roster.erase(roster.add(QStringList{"Fox", "Olive Otter", "Wren"})->last().id);
        for (const char* name : {"fox", "Oli", "Wren", "Lynx"})
            handInOf(name, stick);
        QVERIFY(!LessonPlan::all().first().work().save(stick.filePath("work.lastpick")));
        drop(driver, {stick.path()});
        QCOMPARE(driver.text("summary"), "Files to collect: 3 of 5");
        const QMap<QString, CollectRow*> rows = rowsIn(driver);
        QCOMPARE(rows["fox"]->findChild<QComboBox*>()->currentText(), "Fox");
        QCOMPARE(rows["Wren"]->findChild<QLabel*>("note")->text(), "Wren was erased here.");
        QVERIFY(rows["work.lastpick"]->findChild<QLabel*>("note")->text().contains("set work"));
        rows["Oli"]->findChild<QComboBox*>()->setCurrentText("Olive Otter");
        QCOMPARE(whoHasPassed(driver), QStringList());
        driver.press("Collect");
        QCOMPARE(whoHasPassed(driver), (QStringList{"Fox", "Olive Otter", "Lynx"}));
        driver.press("Close");
        drop(driver, {stick.path()});
        QCOMPARE(rowsIn(driver)["Oli"]->findChild<QLabel*>("note")->text(), "Nothing is new.");
    }

    /// One name from two homes may be two children.
    void warnsOfNamesakes()
    {
        const QTemporaryDir stick;
        const WindowDriver driver;
        drop(driver, {handInOf("Mia", stick, "here"), handInOf("Mia", stick, "there")});
        QVERIFY(rowsIn(driver)["Mia"]->findChild<QLabel*>("note")->text().contains("same child"));
    }

    /// At home, a double click on the file leads to playing on as that child.
    void aChildComesHome()
    {
        const QTemporaryDir stick;
        const WindowDriver driver({handInOf("Otter", stick)});
        driver.press("Collect");
        driver.press("Play as Otter");
        QCOMPARE(driver.session().who().name, "Otter");
        QVERIFY(driver.session().player().progress().isDone("one-row"));
    }
};

QTEST_MAIN(WorkWindowTest)
#include "work_window_test.moc"
