#include "app/window_driver.h"
#include "players/ui/player_tiles.h"
#include "players/ui/players_sheet.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QTest>

using namespace lastpick;

namespace {

/// Opens "Who is playing?" by the chip in the bar.
void openPlayers(const WindowDriver& driver)
{
    WindowDriver::click(driver.visible<QWidget>("playerChip"));
}

/// Clicks the tile with that name on it.
void pressTile(const WindowDriver& driver, const QString& name)
{
    driver.clickLine("tiles", name);
}

/// Types letters wherever the keyboard is at each one, and presses Enter.
void typeAndEnter(const QString& letters)
{
    for (const QChar letter : letters)
        QTest::keyClicks(QApplication::focusWidget(), letter);
    WindowDriver::key(Qt::Key_Return);
}

} // namespace

/// The players' sheet and the statistics, through the real window.
class PlayersTest : public QObject {
    Q_OBJECT

private slots:
    /// A new player starts from nothing, and the first player's win stays theirs.
    void addsAndSwitches()
    {
        const WindowDriver driver({"sticks 5"});
        driver.playBest();
        openPlayers(driver);
        QCOMPARE(driver.column("tiles"), QStringList({"Player 1", "New player"}));
        pressTile(driver, "New player");
        WindowDriver::type(driver.visible<QWidget>("name"), " Fox ");
        driver.press("save");
        driver.press("afresh");
        QCOMPARE(driver.session().who().name, "Fox");
        QVERIFY(driver.window().findChild<PlayersSheet*>() == nullptr);
        QCOMPARE(driver.total().played(), 0);
        openPlayers(driver);
        pressTile(driver, "Player 1");
        QCOMPARE(driver.total().won, 1);
    }

    /// A child who gives her name after playing keeps her work by the gold button or Enter, and is
    /// the only player. Typing takes the question back.
    void aNewNameKeepsTheWork()
    {
        const WindowDriver driver({"sticks 5"});
        driver.playBest();
        openPlayers(driver);
        pressTile(driver, "New player");
        WindowDriver::type(driver.visible<QWidget>("name"), "Mia");
        driver.press("save");
        WindowDriver::type(driver.visible<QWidget>("name"), "Mia");
        QCOMPARE(driver.button("afresh"), nullptr);
        driver.press("save");
        QVERIFY(driver.button("afresh"));
        QCOMPARE(driver.button("save")->text(), "Yes, it is mine");
        WindowDriver::key(Qt::Key_Return);
        openPlayers(driver);
        QCOMPARE(driver.column("tiles"), QStringList({"Mia", "New player"}));
        QCOMPARE(driver.session().who().name, "Mia");
        QCOMPARE(driver.total().won, 1);
    }

    /// If she is on the list already, the work counts for her.
    void aKnownNameGetsTheWork()
    {
        WindowDriver driver({"--player", "Mia", "sticks 5"});
        driver.playBest();
        openPlayers(driver);
        pressTile(driver, "Player 1");
        driver.model().start({.start = {Rules{}, {1}}});
        driver.playBest();
        Progress(driver.session().player().work()).markDone(m_lessons.front().key);
        openPlayers(driver);
        driver.press("rename");
        WindowDriver::type(driver.visible<QWidget>("name"), "mia");
        driver.press("save");
        driver.press("save");
        driver.stop();
        driver.start();
        QCOMPARE(driver.session().who().name, "Mia");
        QCOMPARE(driver.total().won, 2);
        QCOMPARE(Progress(driver.session().player().work()).doneKeys().size(), 1U);
        openPlayers(driver);
        pressTile(driver, "Player 1");
        QCOMPARE(driver.total().played(), 0);
        QVERIFY(Progress(driver.session().player().work()).doneKeys().empty());
    }

    /// Each sheet that was open reads as if it had been opened in the new language.
    void sheetsFollowTheLanguage()
    {
        const WindowDriver driver;
        const auto wordsAfter = [&](const std::function<void()>& opening, Language language) {
            driver.appearance().setLanguage(language);
            opening();
            driver.appearance().setLanguage(Language::German);
            WindowDriver::settle();
            auto* sheet = driver.window().findChild<Sheet*>();
            QStringList words;
            for (const QWidget* widget : sheet->findChildren<QWidget*>()) {
                if (widget->isVisible())
                    words << widget->property("text").toString() + widget->accessibleName();
            }
            sheet->close();
            WindowDriver::settle();
            return words;
        };
        const auto page = [&](const char* button, int tile) {
            openPlayers(driver);
            WindowDriver::click(driver.visible<QWidget>(button));
            if (tile >= 0)
                driver.clickLine("tiles", tile);
        };
        const QList<std::function<void()>> openings{
            [&] { driver.action("setup").trigger(); }, [&] { page("title", -1); },
            [&] { page("title", 1); }, [&] { page("rename", -1); }};
        for (const auto& opening : openings)
            QCOMPARE(wordsAfter(opening, Language::English), wordsAfter(opening, Language::German));
    }

    /// All of it works without a mouse, and Esc goes back one step at a time.
    void worksByKeyboard()
    {
        const WindowDriver driver;
        openPlayers(driver);
        WindowDriver::key(Qt::Key_Right);
        WindowDriver::key(Qt::Key_Space);
        WindowDriver::key(Qt::Key_Escape);
        QCOMPARE(QApplication::focusWidget(), driver.visible<QWidget>("tiles"));
        WindowDriver::key(Qt::Key_End);
        WindowDriver::key(Qt::Key_Return);
        WindowDriver::type(QApplication::focusWidget(), "Heron");
        WindowDriver::key(Qt::Key_Return);
        QCOMPARE(driver.session().who().name, "Heron");
        openPlayers(driver);
        WindowDriver::key(Qt::Key_Escape);
        QVERIFY(driver.window().findChild<PlayersSheet*>() == nullptr);
    }

    /// Typing on the tiles and in the search field needs no accents, and goes by a name's start.
    void findsNamesWithoutAccents()
    {
        const WindowDriver driver;
        for (const char* name :
             {"Steve", "Eve", "Étienne", "Łukasz", "Søren", "Weiß", "Pupil 10", "Pupil 2", "Zed"})
            QVERIFY(driver.session().roster().add(name));
        const std::map<QString, QString> names{{"etienne", "Étienne"}, {"eve", "Eve"},
                                               {"lukasz", "Łukasz"},   {"soren", "Søren"},
                                               {"weiss", "Weiß"},      {"pupil 2", "Pupil 2"}};
        for (const char* field : {"tiles", "search"}) {
            for (const auto& [typed, name] : names) {
                openPlayers(driver);
                driver.visible<QWidget>(field)->setFocus();
                typeAndEnter(typed);
                QCOMPARE(driver.session().who().name, name);
            }
        }
    }

    /// A typed name is found in any class, in the open one first, and never stands for another.
    void typingFindsAPupilOfAnyClass()
    {
        const WindowDriver driver({"--player", "Zoë"});
        Classes classes(driver.session().roster());
        QVERIFY(classes.findOrAdd("3A") && classes.findOrAddPlayer({"Olga", "3A"}));
        QVERIFY(classes.findOrAdd("4B") && classes.findOrAddPlayer({"Olive", "4B"}));
        openPlayers(driver);
        typeAndEnter("oli");
        QCOMPARE(driver.session().who().name, "Olive");
        QVERIFY(driver.window().pages().isAncestorOf(QApplication::focusWidget()));
        for (const auto& [typed, name] :
             {std::pair{"ol", "Olive"}, {"olg", "Olga"}, {"x", "Olga"}}) {
            openPlayers(driver);
            typeAndEnter("4b");
            typeAndEnter(typed);
            QCOMPARE(driver.session().who().name, name);
        }
        QCOMPARE(driver.column("tiles"), QStringList());
    }

    /// The cause is named, and what was typed stays to be mended.
    void refusesABadName()
    {
        const WindowDriver driver({"--player", "Fox"});
        openPlayers(driver);
        pressTile(driver, "New player");
        for (const auto& [name, cause] : std::map<QString, QString>{
                 {"fox", "already"}, {"  ", "empty"}, {QString(41, u'x'), "40"}}) {
            WindowDriver::type(driver.visible<QWidget>("name"), name);
            driver.press("save");
            QVERIFY2(driver.text("remark").contains(cause), qPrintable(driver.text("remark")));
            QCOMPARE(driver.visible<QLineEdit>("name")->text(), name);
        }
        QCOMPARE(driver.session().roster().list().size(), 2);
    }

    /// The first player can give their name, and is asked before the work so far becomes theirs.
    void renames()
    {
        const WindowDriver driver({"sticks 5"});
        driver.playBest();
        openPlayers(driver);
        driver.press("rename");
        WindowDriver::type(driver.visible<QWidget>("name"), "Otter");
        driver.press("save");
        QVERIFY(driver.button("afresh") && driver.session().who().name.isEmpty());
        driver.press("save");
        openPlayers(driver);
        QCOMPARE(driver.column("tiles"), QStringList({"Otter", "New player"}));
        QCOMPARE(driver.session().who().name, "Otter");
        QCOMPARE(driver.total().won, 1);
    }

    /// A name that would be markup, a shortcut or a placeholder is text in the statistics too.
    void aNameStaysText()
    {
        const QString name = "<b>%2 &A</b>";
        const WindowDriver driver({"--player", name});
        driver.press("statisticsButton");
        QCOMPARE(QApplication::activeModalWidget()->findChild<QLabel*>("title")->text(),
                 "Scores of " + name);
    }

    /// A school's window opens on the classes, and then the names. Nobody plays as the last pupil,
    /// and the lesson that was asked for opens for whoever sits down.
    void aSchoolAsksWhoIsPlaying()
    {
        WindowDriver driver;
        Classes classes(driver.session().roster());
        for (const char* name : {"5a", "5b"})
            QVERIFY(classes.findOrAdd(name) && classes.findOrAddPlayer({"Emma", name}));
        driver.start({"--player", "emma", "--class", "5A"});
        QVERIFY(driver.column("tiles").isEmpty());
        const QString first = driver.session().who().id;
        driver.start({"--lesson", "one-row"});
        QCOMPARE(driver.session().who().name, "");
        QCOMPARE(driver.column("tiles"), QStringList({"5a", "5b", "Player 1", "New player"}));
        pressTile(driver, "5b");
        QCOMPARE(driver.column("tiles"), QStringList{"Emma"});
        pressTile(driver, "Emma");
        QVERIFY(driver.session().who().name == "Emma" && driver.session().who().id != first);
        QCOMPARE(Progress(driver.session().player().work()).lastLesson(), "one-row");
        openPlayers(driver);
        QCOMPARE(driver.button("rename"), nullptr);
        driver.start({"--class", "5a"});
        QCOMPARE(driver.column("tiles"), QStringList{"Emma"});
    }

    /// Two can work together on a laptop that has no list.
    void pairsUpWithoutAList()
    {
        const WindowDriver driver;
        driver.choose("tabs", PageId::Learn);
        driver.press("pairButton");
        pressTile(driver, "New player");
        WindowDriver::type(driver.visible<QWidget>("name"), "R&B");
        WindowDriver::key(Qt::Key_Return);
        QCOMPARE(driver.session().partner().value_or(PlayerInfo{}).name, "R&B");
        QCOMPARE(driver.session().who().name, "");
        driver.press("pairButton");
        driver.press("alone");
        QVERIFY(!driver.session().partner());
    }

    /// The statistics do not outlive a player who is erased elsewhere.
    void statisticsCloseWithTheirPlayer()
    {
        const WindowDriver driver({"--player", "Otter", "sticks 5"});
        driver.playBest();
        QVERIFY(!Session({driver.pathOf({})}).roster().erase({driver.session().who().id}));
        driver.press("statisticsButton");
        QCOMPARE(driver.session().who().name, "");
        QCOMPARE(QApplication::activeModalWidget(), nullptr);
    }

    /// The figures, the chart's text form, and a reset that asks first.
    void showsAndResetsTheScores()
    {
        const WindowDriver driver({"--level", "perfect", "sticks 5"});
        driver.playBest();
        driver.press("playAgain");
        driver.playByMouse({0, 2});
        driver.press("statisticsButton");
        driver.press("flip");
        const auto perfectLine = [&] {
            QStringList line;
            for (int column = 0; column < 10; ++column)
                line << driver.column("tallies", column).at(4);
            return line.join(u' ');
        };
        QCOMPARE(perfectLine(), "Perfect 2 1 1 50% 1 0 1 0 66.7%");
        QCOMPARE(driver.visible<QWidget>("chart")->accessibleDescription(),
                 "Oldest first: won with 100% and lost with 0%.");
        driver.press("reset");
        WindowDriver::key(Qt::Key_Escape);
        QCOMPARE(driver.total().played(), 2);
        driver.press("reset");
        WindowDriver::confirm();
        QCOMPARE(perfectLine(), "Perfect 0 0 0 – 0 0 0 0 –");
        driver.press("undoReset");
        QCOMPARE(perfectLine(), "Perfect 2 1 1 50% 1 0 1 0 66.7%");
    }

private:
    std::vector<Lesson> m_lessons = allLessons();
};

QTEST_MAIN(PlayersTest)
#include "players_test.moc"
