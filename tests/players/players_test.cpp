#include "app/window_driver.h"
#include "players/ui/player_tiles.h"
#include "players/ui/players_sheet.h"
#include "school/class_list.h"
#include "school/class_table.h"
#include "store/text_file.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QTableWidget>
#include <QTest>

using namespace lastpick;

namespace {

/// Opens "Who is playing?" by the chip in the bar.
void openPlayers(const WindowDriver& driver)
{
    WindowDriver::click(driver.visible<QWidget>("playerChip"));
}

/// The texts in one column of a visible list or table, from top to bottom.
QStringList columnOf(const WindowDriver& driver, const QString& view, int column = 0)
{
    const QAbstractItemModel& model = *driver.visible<QAbstractItemView>(view)->model();
    QStringList texts;
    for (int row = 0; row < model.rowCount(); ++row)
        texts << model.index(row, column).data().toString().trimmed();
    return texts;
}

/// Clicks the tile with that name on it.
void pressTile(const WindowDriver& driver, const QString& name)
{
    QVERIFY2(columnOf(driver, "tiles").contains(name), qPrintable("No tile says " + name));
    driver.clickLine("tiles", static_cast<int>(columnOf(driver, "tiles").indexOf(name)));
}

/// Pastes text into the class list, as from the clipboard.
void pasteList(const WindowDriver& driver, const QString& list)
{
    driver.press("Add a class…");
    QGuiApplication::clipboard()->setText(list);
    WindowDriver::key(Qt::Key_V, Qt::ControlModifier);
}

/// So many names, a line each.
QString pupils(int count)
{
    QString list;
    for (int number = 1; number <= count; ++number)
        list += QStringLiteral("Pupil %1\n").arg(number);
    return list;
}

/// Answers the open file dialog.
void saveAs(const QString& path)
{
    QWidget* dialog = QApplication::activeModalWidget();
    QVERIFY(qobject_cast<QFileDialog*>(dialog) != nullptr);
    dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
    qobject_cast<QDialog*>(dialog)->accept();
    WindowDriver::settle();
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
        QCOMPARE(columnOf(driver, "tiles"), QStringList({"Player 1", "New player"}));
        pressTile(driver, "New player");
        WindowDriver::type(driver.visible<QWidget>("name"), " Fox ");
        driver.press("Add");
        driver.press("No, start from zero");
        QCOMPARE(driver.session().who().name, "Fox");
        pressTile(driver, "Fox");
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
        driver.press("Add");
        WindowDriver::type(driver.visible<QWidget>("name"), "Mia");
        QCOMPARE(driver.button("No, start from zero"), nullptr);
        driver.press("Add");
        QVERIFY(driver.button("No, start from zero") != nullptr && driver.button("Add") == nullptr);
        WindowDriver::key(Qt::Key_Return);
        QCOMPARE(columnOf(driver, "tiles"), QStringList({"Mia", "New player"}));
        QCOMPARE(driver.session().who().name, "Mia");
        QCOMPARE(driver.total().won, 1);
    }

    /// If she is on the list already, the work moves over to her own, for good.
    void aKnownNameGetsTheWork()
    {
        WindowDriver driver({"--player", "Mia", "sticks 5"});
        driver.playBest();
        openPlayers(driver);
        pressTile(driver, "Player 1");
        driver.model().start({.start = {Rules{}, {1}}});
        driver.playBest();
        driver.session().player().progress().markDone(m_lessons.front().key);
        openPlayers(driver);
        driver.press("Rename or remove");
        pressTile(driver, "Player 1");
        WindowDriver::type(driver.visible<QWidget>("name"), "mia");
        driver.press("Rename");
        driver.press("Yes, it is mine");
        driver.stop();
        driver.start();
        QCOMPARE(driver.session().who().name, "Mia");
        QCOMPARE(driver.total().won, 2);
        QCOMPARE(driver.session().player().progress().doneKeys().size(), 1U);
        openPlayers(driver);
        pressTile(driver, "Player 1");
        QCOMPARE(driver.total().played(), 0);
        QVERIFY(driver.session().player().progress().doneKeys().empty());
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
            [&] { page("title", 1); }, [&] { page("edit", 0); }, [&] { page("paste", -1); }};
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
        QVERIFY(driver.session().roster().add(
            {"Steve", "Eve", "Étienne", "Łukasz", "Søren", "Weiß", "Pupil 10", "Pupil 2"}));
        const std::map<QString, QString> names{{"etienne", "Étienne"}, {"eve", "Eve"},
                                               {"lukasz", "Łukasz"},   {"soren", "Søren"},
                                               {"weiss", "Weiß"},      {"pupil 2", "Pupil 2"}};
        for (const char* field : {"tiles", "search"}) {
            for (const auto& [typed, name] : names) {
                openPlayers(driver);
                driver.visible<QWidget>(field)->setFocus();
                QTest::keyClicks(QApplication::focusWidget(), typed);
                WindowDriver::key(Qt::Key_Return);
                QCOMPARE(driver.session().who().name, name);
            }
        }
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
            driver.press("Add");
            QVERIFY2(driver.text("remark").contains(cause), qPrintable(driver.text("remark")));
            QCOMPARE(driver.visible<QLineEdit>("name")->text(), name);
        }
        QCOMPARE(driver.session().roster().list().size(), 2);
    }

    /// The first player can be given a name, but not removed.
    void renames()
    {
        const WindowDriver driver;
        openPlayers(driver);
        driver.press("Rename or remove");
        pressTile(driver, "Player 1");
        QVERIFY(driver.button("Remove…") == nullptr);
        WindowDriver::type(driver.visible<QWidget>("name"), "Otter");
        driver.press("Rename");
        QCOMPARE(columnOf(driver, "tiles"), QStringList({"Otter", "New player"}));
        QCOMPARE(driver.session().who().name, "Otter");
    }

    /// It says what goes, and all of that comes back: by Undo, or from the pale tile after a
    /// restart. The name would be markup, a shortcut or a placeholder wherever it was not kept as
    /// text.
    void removesAndBringsBack()
    {
        const QString name = "<b>%2 &A</b>";
        WindowDriver driver({"--player", name, "sticks 5"});
        driver.playBest();
        const auto remove = [&] {
            driver.press("Rename or remove");
            pressTile(driver, name);
            driver.press("Remove…");
            const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
            QVERIFY(box != nullptr);
            QCOMPARE(box->textFormat(), Qt::PlainText);
            QVERIFY2(
                box->text().startsWith("Remove " + name + "?\n\nThis takes away 1 finished game"),
                qPrintable(box->text()));
            driver.press("Remove");
            QCOMPARE(columnOf(driver, "tiles"), QStringList({"Player 1", "New player"}));
            QCOMPARE(driver.text("news"), name + " was removed.");
            QCOMPARE(driver.session().who().id, firstPlayerId);
            QCOMPARE(QApplication::focusWidget(), driver.visible<QWidget>("tiles"));
        };
        openPlayers(driver);
        remove();
        WindowDriver::click(
            driver.window().findChild<PlayersSheet*>()->findChild<QWidget*>("undo"));
        remove();

        driver.stop();
        driver.start();
        openPlayers(driver);
        driver.press("Rename or remove");
        pressTile(driver, name);
        driver.press("Bring back");
        pressTile(driver, name);
        QCOMPARE(driver.total().won, 1);
        driver.press("Statistics");
        QCOMPARE(QApplication::activeModalWidget()->findChild<QLabel*>("title")->text(),
                 "Scores of " + name);
    }

    /// Erasing the first player leaves a nameless tile, and a table with a new game.
    void erasesTheFirstPlayer()
    {
        const WindowDriver driver({"sticks 5"});
        driver.playBest();
        QVERIFY(!driver.session().roster().rename(firstPlayerId, "Otter"));
        openPlayers(driver);
        driver.press("Rename or remove");
        pressTile(driver, "Otter");
        driver.press("Erase for good…");
        driver.press("Erase");
        QCOMPARE(driver.text("news"), "Otter was erased.");
        QCOMPARE(columnOf(driver, "tiles"), QStringList({"Player 1", "New player"}));
        driver.press("Close");
        QCOMPARE(driver.total().played(), 0);
        QVERIFY(!driver.scene().board.position.isOver());
    }

    /// Erasing asks first, and then leaves no tile and no folder, even of whoever is playing.
    void erases()
    {
        const WindowDriver driver({"--player", "Otter", "sticks 5"});
        driver.playBest();
        const QString folder = driver.session().player().folder().path();
        openPlayers(driver);
        driver.press("Rename or remove");
        pressTile(driver, "Otter");
        driver.press("Erase for good…");
        QVERIFY(QFile::exists(folder));
        driver.press("Erase");
        QCOMPARE(driver.text("news"), "Otter was erased.");
        driver.press("Rename or remove");
        QCOMPARE(columnOf(driver, "tiles"), QStringList{"Player 1"});
        QVERIFY(!QFile::exists(folder));
        QCOMPARE(driver.text("noticeText"), "");
    }

    /// Nobody is added before the preview has been seen, and then exactly those in it.
    void previewsAClassList()
    {
        const WindowDriver driver({"--player", "Hana Heron"});
        openPlayers(driver);
        pasteList(driver, "Surname\tFirst name\nOtter\tOlive\n\nFox\tZoë\nHERON\thana\n");
        QCOMPARE(columnOf(driver, "table").mid(2),
                 QStringList({"Olive Otter", "Zoë Fox", "hana HERON"}));
        QCOMPARE(columnOf(driver, "table", 1).last(), "That is a player already.");
        QCOMPARE(driver.session().roster().list().size(), 2);
        WindowDriver::click(driver.visible<QWidget>("add"));
        QCOMPARE(columnOf(driver, "tiles").join(u'/'),
                 "Player 1/Hana Heron/Olive Otter/Zoë Fox/New player");
    }

    /// An unclear file asks for its columns, and then for a way to tell two children apart.
    void letsTheTeacherChoose()
    {
        const WindowDriver driver;
        QVERIFY(!TextFile::write(driver.pathOf("4b.csv"), "Red;Fox;Ana\nBlue;Fox;Ana\nRed;Owl;Ms"));
        openPlayers(driver);
        driver.press("Add a class…");
        driver.press("Open a file…");
        saveAs(driver.pathOf("4b.csv"));
        auto* table = driver.visible<QTableView>("table");
        const auto pressAt = [table](int row, int column, Qt::Key key) {
            table->setFocus();
            table->setCurrentIndex(table->model()->index(row, column));
            WindowDriver::key(key);
        };
        QVERIFY(driver.text("remark").startsWith("Which columns"));
        pressAt(0, 4, Qt::Key_Space);
        pressAt(0, 3, Qt::Key_Space);
        pressAt(3, 0, Qt::Key_Space);
        QVERIFY(driver.text("remark").startsWith("Two pupils are called Ana Fox"));
        QVERIFY(!driver.visible<QWidget>("add")->isEnabled());
        WindowDriver::click(table->viewport(),
                            table->visualRect(table->model()->index(2, 0)).center());
        QTest::keyClicks(QApplication::focusWidget(), " B");
        WindowDriver::key(Qt::Key_Return);
        driver.press("Add 2 players");
        QCOMPARE(driver.session().roster().takenNames(), QStringList({"", "Ana Fox", "Ana Fox B"}));
    }

    /// One too many is refused at once. With 500, a name can be found and everyone is in the table.
    void servesFiveHundred()
    {
        const WindowDriver driver;
        openPlayers(driver);
        pasteList(driver, pupils(Roster::playerLimit));
        QVERIFY(driver.text("remark").contains("500"));
        QVERIFY(!driver.visible<QWidget>("add")->isEnabled());
        driver.press("Cancel");
        pasteList(driver, pupils(Roster::playerLimit - 2) + "Zoë");
        WindowDriver::click(driver.visible<QWidget>("add"));
        WindowDriver::type(driver.visible<QWidget>("search"), "zoe");
        WindowDriver::key(Qt::Key_Return);
        QCOMPARE(driver.session().who().name, "Zoë");

        openPlayers(driver);
        const auto* tiles = driver.visible<PlayerTiles>("tiles");
        QCOMPARE(tiles->currentItem()->text(), "Zoë");
        QVERIFY(tiles->rect().contains(tiles->visualItemRect(tiles->currentItem())));
        driver.press("Everyone’s progress");
        QTRY_VERIFY_WITH_TIMEOUT(driver.button("Save as CSV…")->isEnabled(), 300'000);
        QCOMPARE(columnOf(driver, "players").size(), Roster::playerLimit - 1);
    }

    /// A screen reader hears the lessons and the stars that the tile draws.
    void describesATile()
    {
        const WindowDriver driver;
        const auto lesson = std::ranges::find(m_lessons, Lesson::Type::Challenge, &Lesson::type);
        driver.session().player().progress().markDone(lesson->key);
        driver.session().player().progress().markDone(lesson->rewardKey());
        openPlayers(driver);
        const QString heard = driver.visible<PlayerTiles>("tiles")
                                  ->item(0)
                                  ->data(Qt::AccessibleDescriptionRole)
                                  .toString();
        QVERIFY2(heard.contains(QRegularExpression("^Playing now\\. 1 of \\d+ lesson.* 1 star")),
                 qPrintable(heard));
    }

    /// The class list knows our table by its first heading, so each translation must be one it
    /// knows.
    void readsItsTableInEveryLanguage()
    {
        const WindowDriver driver({"--player", "Otter, Olive"});
        for (const Language language : languages) {
            driver.appearance().setLanguage(language);
            const auto list =
                ClassList::read(TextFile::decode(ClassTable::of(driver.session()).csv()));
            QVERIFY2(list && list->entries({}).back().name == "Otter, Olive",
                     qPrintable(nativeName(language)));
        }
    }

    /// The figures, the chart's text form, and a reset that asks first.
    void showsAndResetsTheScores()
    {
        const WindowDriver driver({"--level", "perfect", "sticks 5"});
        driver.playBest();
        driver.press("Play again");
        driver.playByMouse({0, 2});
        driver.press("Statistics");
        driver.press("All the figures");
        const auto perfectLine = [&] {
            QStringList line;
            for (int column = 0; column < 10; ++column)
                line << columnOf(driver, "tallies", column).at(4);
            return line.join(u' ');
        };
        QCOMPARE(perfectLine(), "Perfect 2 1 1 50% 1 0 1 0 66.7%");
        QCOMPARE(driver.visible<QWidget>("chart")->accessibleDescription(),
                 "Oldest first: won with 100% and lost with 0%.");
        driver.press("Reset…");
        driver.press("Cancel");
        QCOMPARE(driver.total().played(), 2);
        driver.press("Reset…");
        driver.press("Reset");
        QCOMPARE(perfectLine(), "Perfect 0 0 0 – 0 0 0 0 –");
        driver.press("Bring the old scores back");
        QCOMPARE(perfectLine(), "Perfect 2 1 1 50% 1 0 1 0 66.7%");
    }

private:
    std::vector<Lesson> m_lessons = allLessons();
};

QTEST_MAIN(PlayersTest)
#include "players_test.moc"
