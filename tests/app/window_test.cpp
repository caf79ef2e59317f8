#include "app/window_driver.h"
#include "nim/solver.h"
#include "store/game_file.h"
#include "store/text_file.h"
#include "widgets/prompts.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QProcess>
#include <QScreen>
#include <QStandardPaths>
#include <QTest>
#include <QTextBrowser>

using namespace lastpick;

namespace {

/// What a finished program left behind.
struct Finished {
    int status = 0;
    QString output;
    QString errors;
};

/// Runs a program to its end, with no display to be had.
Finished runHeadless(const QString& program, const QStringList& arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    const bool hasEnded =
        process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

/// Types a path into the open file dialog, and accepts it.
void chooseFile(const QString& path)
{
    const QWidget* dialog = QApplication::activeModalWidget();
    QVERIFY(dialog != nullptr);
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
    WindowDriver::key(Qt::Key_Return);
}

} // namespace

/// The window's dealings with the world: stored files, game files, codes and flags.
class WindowTest : public QObject {
    Q_OBJECT

private slots:
    /// Both games come back after a kill, undone moves included, and count once.
    void gamesResume()
    {
        WindowDriver driver;
        driver.playByMouse({0, 1});
        driver.shortcut("candy");
        driver.playByMouse({0, 5});
        driver.playByMouse(bestMove(driver.shown()));
        driver.shortcut("undo");
        const Match before = driver.model().match();
        driver.start();
        QVERIFY(driver.model().match() == before);
        driver.playBest();
        driver.start();
        QCOMPARE(driver.shown(), candy({5, 5, 5}));
        driver.shortcut("sticks");
        QCOMPARE(driver.shown(), sticks(19));
        QCOMPARE(driver.total().played(), 1);
        QCOMPARE(driver.total().givenUp, 0);
    }

    /// A result from another program shows with the next game.
    void showsResultsFromElsewhere()
    {
        const WindowDriver driver;
        Session other({driver.pathOf({})});
        other.player().scoreboard().record(
            {.gameId = std::string(32, 'a'), .outcome = Outcome::Lost});
        other.flush();
        driver.shortcut("newGame");
        QCOMPARE(driver.scene().rightSeat.detail, "1 win · 100%");
    }

    /// Damage is told without a dialog: of settings once, and of work until its loss is accepted.
    void tellsOfDamage()
    {
        WindowDriver driver({"sticks 2"});
        driver.playBest();
        const QDir log(driver.session().player().folder().path());
        driver.stop();
        QVERIFY(!TextFile::write(log.filePath("records/" + randomId() + "-a.ini"), ""));
        QVERIFY(!TextFile::write(log.filePath("settings.ini"), "\x01\x02 garbled"));
        driver.start();
        QVERIFY(driver.text("noticeText").contains("The settings were damaged"));
        QCOMPARE(driver.scene().leftSeat.detail, "1 win · 100%");
        driver.start();
        QVERIFY(driver.text("noticeText").contains("are damaged. Those files are kept"));
        driver.press("noticeAction");
        driver.start();
        QCOMPARE(driver.text("noticeText"), "");
    }

    /// While the folder cannot be written play goes on under a note, and catches up afterwards.
    void playsOnWithoutADisk()
    {
        const WindowDriver driver({"sticks 2"});
        const QString folder = driver.session().player().folder().path();
        QVERIFY(QDir().rename(folder, folder + "-away"));
        QVERIFY(!TextFile::write(folder, "A file in the folder's place stops even root."));
        driver.playBest();
        driver.session().flush();
        WindowDriver::settle();
        QVERIFY(driver.text("noticeText").contains("not being saved"));
        QCOMPARE(driver.scene().leftSeat.detail, "1 win · 100%");
        QVERIFY(QFile::remove(folder));
        QVERIFY(QDir().rename(folder + "-away", folder));
        driver.session().flush();
        WindowDriver::settle();
        QCOMPARE(driver.text("noticeText"), "");
        QCOMPARE(Session({.dataFolder = driver.pathOf({}), .mode = Mode::ReadOnly})
                     .player()
                     .scoreboard()
                     .scores()
                     .tally({})
                     .won,
                 1);
    }

    /// Closing over work that cannot be saved asks first, and the work that is saved elsewhere
    /// comes back whole by being copied.
    void asksBeforeClosingOverUnsavedWork()
    {
        const WindowDriver driver({"sticks 2"});
        driver.playBest();
        QDir log(driver.session().player().folder().path());
        QVERIFY(log.rename("records", "away"));
        QVERIFY(!TextFile::write(log.filePath("records"), "A file in the folder's place."));
        Progress(driver.session().player().work()).markDone("one-row");
        for (const bool savesElsewhere : {false, true}) {
            QVERIFY(!driver.window().close());
            WindowDriver::settle();
            QVERIFY(driver.window().isVisible() && QApplication::activeModalWidget());
            savesElsewhere ? WindowDriver::confirm() : WindowDriver::key(Qt::Key_Escape);
        }
        const QTemporaryDir stick;
        auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(stick.path());
        static_cast<QDialog*>(dialog)->accept();
        WindowDriver::settle();
        WindowDriver::confirm();
        QVERIFY(!driver.window().isVisible());
        Session rescued(
            {.dataFolder = QDir(stick.path()).entryInfoList({"Last Pick *"}).value(0).filePath(),
             .mode = Mode::ReadOnly});
        QVERIFY(Progress(rescued.player().work()).isDone("one-row"));
        QCOMPARE(rescued.player().scoreboard().scores().tally({}).won, 1);
    }

    /// A saved game opens as practice.
    void savesAndOpens()
    {
        const WindowDriver driver({"candy 3-5-7"});
        driver.playByMouse({0, 1});
        const Position saved = driver.shown();
        driver.shortcut("save");
        chooseFile(driver.pathOf("mine"));
        QCOMPARE(driver.text("note"), "Saved as mine.lastpick.");
        driver.playByMouse(bestMove(saved));
        driver.shortcut("open");
        chooseFile(driver.pathOf("mine.lastpick"));
        QCOMPARE(driver.shown(), saved);
        driver.playBest();
        QCOMPARE(driver.text("headline"), "You win!");
        QCOMPARE(driver.total().played(), 0);
    }

    /// A file with an illegal move names it, wholly in the language of the moment, and the game
    /// stays.
    void aBadFileChangesNothing()
    {
        const WindowDriver driver;
        driver.playByMouse({0, 1});
        const QString path = driver.pathOf("bad.lastpick");
        QVERIFY(!TextFile::write(path, R"({"format": 1, "position": "sticks 9",
            "players": ["human", "perfect"], "moves": ["1:1", "1:4"]})"));
        driver.window().filesAndCodes().open(path);
        QCOMPARE(driver.text("noticeText"),
                 "bad.lastpick cannot be opened. Move 2 (“1:4”) cannot be "
                 "played. You can take at most 3 sticks in one turn.");
        QCOMPARE(driver.shown(), sticks(19));
        driver.appearance().setLanguage(Language::German);
        WindowDriver::settle();
        QVERIFY(!driver.text("noticeText").contains(QRegularExpression("cannot|Move|most")));
    }

    /// A notice lies above the page, on every page and at the smallest size.
    void aNoticeCoversNothing()
    {
        const WindowDriver driver;
        driver.resize({800, 480});
        driver.window().filesAndCodes().open(driver.pathOf("missing.lastpick"));
        for (const char* page : {"sticks", "learn", "lab"}) {
            driver.shortcut(page);
            const QWidget* notice = driver.visible<QWidget>("noticeText")->parentWidget();
            QCOMPARE_LT(notice->geometry().bottom(), driver.window().pages().y());
            QCOMPARE(driver.window().size(), QSize(800, 480));
        }
    }

    /// Saving begins in Documents and then in the last folder, adds the suffix after any dot, and
    /// asks before it replaces a file under that longer name.
    void savingFindsItsPlace()
    {
        const WindowDriver driver;
        const auto folderOffered = [&] {
            driver.shortcut("save");
            return qobject_cast<QFileDialog*>(QApplication::activeModalWidget())->directory();
        };
        const QString documents =
            QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
        QCOMPARE(folderOffered(), QDir(documents).exists() ? QDir(documents) : QDir::home());
        chooseFile(driver.pathOf("game 25.12"));
        const QString path = driver.pathOf("game 25.12.lastpick");
        for (const int pliesSaved : {0, 2}) {
            if (pliesSaved == 0)
                driver.playByMouse({0, 1});
            QCOMPARE(folderOffered(), QDir(driver.pathOf({})));
            chooseFile(driver.pathOf("game 25.12"));
            pliesSaved == 0 ? WindowDriver::key(Qt::Key_Escape) : WindowDriver::confirm();
            QCOMPARE(GameFile::open(path)->game.ply(), pliesSaved);
        }
    }

    /// A last folder that has gone is not offered, and the dialog leaves no file of its own.
    void aFileDialogLeavesNothingBehind()
    {
        const WindowDriver driver;
        driver.session().settings().set(choices::lastFolder, driver.pathOf("gone"));
        QCOMPARE(folderToOffer(driver.session().settings()),
                 QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
        driver.shortcut("save");
        chooseFile(driver.pathOf("game"));
        QCOMPARE(QDir(driver.pathOf({})).entryList({"game*", "Qt*"}), QStringList{"game.lastpick"});
    }

    /// A dropped game file opens, and so does a dropped code.
    void dropsOpen()
    {
        const WindowDriver driver;
        QVERIFY(!GameFile::save({.game = Game(candy({2, 9}))}, driver.pathOf("mine.lastpick")));
        QMimeData file;
        file.setUrls({QUrl::fromLocalFile(driver.pathOf("mine.lastpick"))});
        driver.drop(file);
        QCOMPARE(driver.shown(), candy({2, 9}));
        QMimeData code;
        code.setText("Nim 2, 5, 6");
        driver.drop(code);
        QCOMPARE(driver.shown(), candy({2, 5, 6}));
    }

    /// A file from the system opens at once, or else when the sheet over the table has closed.
    void aFileFromTheSystemWaitsForASheet()
    {
        const WindowDriver driver;
        const auto handOver = [&](const Position& start) {
            QVERIFY(!GameFile::save({.game = Game(start)}, driver.pathOf("mine.lastpick")));
            QFileOpenEvent event(driver.pathOf("mine.lastpick"));
            QApplication::sendEvent(QApplication::instance(), &event);
            WindowDriver::settle();
        };
        handOver(sticks(9));
        QCOMPARE(driver.shown(), sticks(9));
        driver.shortcut("setup");
        handOver(sticks(13));
        QCOMPARE(driver.model().position(), sticks(9));
        WindowDriver::key(Qt::Key_Escape);
        QCOMPARE(driver.shown(), sticks(13));
    }

    /// No entry is left for macOS to move by its text.
    void menuEntriesStateTheirRoles()
    {
        const WindowDriver driver;
        for (const QMenu* menu : driver.window().findChildren<QMenu*>()) {
            for (const QAction* entry : menu->actions())
                QVERIFY2(entry->menuRole() != QAction::TextHeuristicRole
                             || QMenu::menuInAction(entry) || entry->text().isEmpty(),
                         qPrintable(entry->text()));
        }
        QCOMPARE(driver.action("quit").menuRole(), QAction::QuitRole);
    }

    /// Codes go out clean, come in as typed, and neither lose a game nor become the setup.
    void copiesAndPastes()
    {
        const WindowDriver driver;
        driver.playByMouse({0, 1});
        driver.shortcut("copy");
        QCOMPARE(QApplication::clipboard()->text(), "sticks 19");
        QApplication::clipboard()->setText("Matchsticks 30, take 4");
        driver.shortcut("paste");
        QCOMPARE(driver.shown(), sticks(30, 4));
        driver.shortcut("newGame");
        QCOMPARE(driver.shown(), sticks(21));
        driver.shortcut("undo");
        QCOMPARE(driver.shown(), sticks(19));
        QApplication::clipboard()->setText("“Candy Trail 1–3–5 Misère”\n");
        driver.shortcut("paste");
        QCOMPARE(driver.shown(), candy({1, 3, 5}, LastPiece::Loses));
        QApplication::clipboard()->setText("sticks 101");
        driver.shortcut("paste");
        QCOMPARE(driver.text("noticeText"), "That cannot be played. There can be 1 to 100 sticks.");
    }

    /// A code on the command line starts at once, and the game that it replaced is not lost.
    void offersTheWayBack()
    {
        WindowDriver driver;
        driver.playByMouse({0, 1});
        driver.start({"sticks", "7"});
        QCOMPARE(driver.shown(), sticks(7));
        driver.press("goBack");
        QCOMPARE(driver.shown(), sticks(19));
        driver.playBest();
        QCOMPARE(driver.total().won, 1);
        QCOMPARE(driver.total().givenUp, 0);
    }

    /// A flag changes the game of its code, or without a code both, and each game remembers its
    /// own.
    void flagsChangeOnlyWhatTheyAreGivenFor()
    {
        WindowDriver driver({"candy 3-5-7", "--level", "random"});
        const auto lineupOf = [&](GameKind kind) {
            return driver.session().player().model(kind).match().lineup;
        };
        driver.start();
        QCOMPARE(driver.shown(), candy({3, 5, 7}));
        QVERIFY(lineupOf(GameKind::Candy).two.level == Level::Random);
        QVERIFY(lineupOf(GameKind::Sticks) == Lineup{});
        driver.start({"--first", "computer"});
        QVERIFY(lineupOf(GameKind::Candy) == (Lineup{{}, {Level::Random}, Side::Two}));
        QVERIFY(lineupOf(GameKind::Sticks) == (Lineup{{}, {Level::Perfect}, Side::Two}));
    }

    /// A window that was on a screen that has gone opens on one that exists.
    void opensOnAScreenThatExists()
    {
        WindowDriver driver;
        driver.window().move(9000, 9000);
        driver.window().close();
        QVERIFY(!driver.session().settings().get(choices::geometry).isEmpty());
        driver.start();
        QVERIFY(
            driver.window().screen()->geometry().contains(driver.window().geometry().topLeft()));
    }

    /// Full screen ends in a maximised window if it began in one, even after a restart.
    void fullScreenReturnsToMaximised()
    {
        WindowDriver driver;
        driver.window().showMaximized();
        WindowDriver::settle();
        driver.action("fullScreen").trigger();
#ifndef Q_OS_WIN
        driver.window().setWindowState(Qt::WindowFullScreen); // As Openbox reports it.
#endif
        driver.window().close();
        driver.start();
        QVERIFY(driver.window().isFullScreen());
        driver.action("fullScreen").trigger();
        QTRY_COMPARE(driver.window().windowState(), Qt::WindowStates(Qt::WindowMaximized));
    }

    /// Help has both games' rules and every menu's shortcuts.
    void helpListsRulesAndKeys()
    {
        const WindowDriver driver;
        driver.shortcut("help");
        const QString help = driver.visible<QTextBrowser>("helpText")->toPlainText();
        QVERIFY(help.contains("Whoever takes the last stick wins."));
        QVERIFY(help.contains("Whoever takes the last candy wins."));
        for (const QAction* action :
             driver.window().findChildren<QAction*>(Qt::FindDirectChildrenOnly))
            QVERIFY2(help.contains(action->shortcut().toString(QKeySequence::NativeText)),
                     qPrintable(action->text()));
    }

    /// Command lines that need no window, each with its status and a part of its answer.
    void answersOnTheCommandLine_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("answer");
        QTest::newRow("help") << "--help" << 0 << "--worksheet";
        QTest::newRow("bad level") << "--level hard" << 2 << "--level must be";
        QTest::newRow("bad code") << "sticks 500" << 2 << "1 to 100 sticks";
        QTest::newRow("no file") << "missing.lastpick" << 1 << "There is no file";
        QTest::newRow("no lesson") << "--lesson big" << 2 << "big-piles";
        QTest::newRow("escape") << "\x1b[2J.lastpick" << 1 << "no file ?[2J";
        QTest::newRow("no folder")
            << "--paper a4 --worksheet missing/sheet.pdf" << 1 << "missing/sheet.pdf";
        QTest::newRow("bad paper") << "--paper a3 --worksheet sheet.pdf" << 2 << "a4 or letter";
    }

    /// Each gets its answer and status without a display, every time: a race in the start shows
    /// only now and then. A sanitizer's finding ends with status 1 too, so its report is sought.
    void answersOnTheCommandLine()
    {
        QFETCH(const QString, command);
        QFETCH(const int, status);
        QFETCH(const QString, answer);
        for (int start = 0; start < 8; ++start) {
            const Finished run =
                runHeadless(LASTPICK_PROGRAM, QProcess::splitCommand("--lang en " + command));
            QVERIFY2(!run.errors.contains("Sanitizer"), qPrintable(run.errors));
            QCOMPARE(run.status, status);
            QVERIFY2((status == 0 ? run.output : run.errors).contains(answer),
                     qPrintable(run.errors));
        }
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
