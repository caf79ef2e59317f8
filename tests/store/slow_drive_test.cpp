#include "file_operations.h"

#include "app/window_driver.h"

#include <QSemaphore>
#include <QTest>

using namespace lastpick;

/// The real window on a drive that does not answer.
class SlowDriveTest : public QObject {
    Q_OBJECT

private slots:
    /// While no write can end, games are played, players switch and every page opens. The thread
    /// that draws never touches the folder, and the writes that queued up become one.
    void playGoesOnWhileTheDriveStalls()
    {
        const WindowDriver driver({"--player", "Otter", "sticks 5"});
        driver.stopWaitingForTheDisk();
        const std::string folder = driver.pathOf({}).chopped(1).toStdString();
        QSemaphore drive;
        std::atomic<int> touches = 0;
        std::atomic<int> recordsWritten = 0;
        const FileOperations operations([&](const FileOperation& operation) {
            touches += operation.isOnMainThread && operation.path.starts_with(folder) ? 1 : 0;
            recordsWritten += operation.name == "linkat" && operation.path.ends_with("-a.ini");
            if (operation.name == "fdatasync" && !operation.isOnMainThread) {
                drive.acquire();
                drive.release();
            }
            return false;
        });
        QSemaphoreReleaser wakesUp(drive);
        for (int game = 0; game < 5; ++game) {
            driver.playBest();
            driver.press("playAgain");
        }
        QCOMPARE(driver.total().won, 5);
        for (const char* page : {"learn", "lab", "candy"})
            driver.shortcut(page);
        driver.press("statisticsButton");
        driver.press("close");
        driver.action("teacher").trigger();
        driver.press("leave");
        driver.session().switchTo(driver.session().roster().playerOne().id);
        QTRY_COMPARE_WITH_TIMEOUT(driver.session().who().name, "", 60'000);
        QVERIFY(driver.session().dataFolder().hasUnsavedWork());

        wakesUp = QSemaphoreReleaser();
        driver.session().flush();
        QVERIFY(!driver.session().dataFolder().hasUnsavedWork());
        QCOMPARE(touches, 0);
        QCOMPARE(recordsWritten, 1);
    }
};

QTEST_MAIN(SlowDriveTest)
#include "slow_drive_test.moc"
