// The markbook, through the real window.

#include "app/window_driver.h"
#include "school/csv.h"
#include "school/work_board.h"
#include "store/test_files.h"
#include "store/text_file.h"

#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QTableView>
#include <QTest>

using namespace lastpick;

namespace {

/// The window, with what a teacher does in it, and pupils at other computers.
class TeachersWindow : public WindowDriver {
public:
    using WindowDriver::WindowDriver;

    /// Has a pupil, who is added if new, take three from each pile in "Big piles".
    void takesMost(const QString& name, const QList<int>& piles) const
    {
        Session elsewhere({.dataFolder = pathOf({}), .mode = Mode::Terminal});
        QVERIFY(!elsewhere.playAs({name}));
        for (const int pile : piles)
            Progress(elsewhere.player().work()).noteTry("big-piles", {{sticks(pile), Move{0, 3}}});
    }

    /// Has a pupil take three so often that they are stuck.
    void getsStuck(const QString& name) const { takesMost(name, {22, 15, 17, 20, 18, 13}); }

    /// Opens a tab of the markbook, and waits until every folder has been read.
    void look(const QString& tab = "Lessons") const
    {
        openTeacherPage(tab);
        QTRY_VERIFY(visible<QWidget>("save")->isEnabled());
    }

    /// The grid on show.
    [[nodiscard]] QTableView& grid() const { return *visible<QTableView>("grid"); }

    /// Where a cell is in the grid's viewport.
    [[nodiscard]] QPoint placeOf(int row, int column) const
    {
        return grid().visualRect(grid().model()->index(row, column)).center();
    }

    /// Opens the panel on a cell.
    void open(int row, int column) const { click(grid().viewport(), placeOf(row, column)); }

    /// One column of a visible list or table, from top to bottom.
    [[nodiscard]] QString cells(int number, const QString& view = "grid") const
    {
        return column(view, number).join(u'|');
    }

    /// Saves the table on show, and returns its lines with commas between the cells.
    [[nodiscard]] QStringList saveTable() const
    {
        press("save");
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(pathOf("class 4.b"));
        dialog->accept();
        settle();
        return csvLines(TextFile::decode(bytesOf(pathOf("class 4.b.csv"))).replace(u';', u','));
    }
};

} // namespace

class MarkbookTest : public QObject {
    Q_OBJECT

private slots:
    /// The stuck pupil comes first, and her cell opens on tries, rule, question and position.
    void opensOnWhoIsStuck()
    {
        const TeachersWindow teacher;
        teacher.takesMost("Absent", {});
        teacher.takesMost("Badger", {15});
        teacher.getsStuck("<b>Wren");
        teacher.look();
        QCOMPARE(teacher.cells(0), "<b>Wren|Absent|Badger");
        QCOMPARE(teacher.cells(3), "stuck|not begun|at work");
        QCOMPARE(teacher.cells(6), "now|never|now");
        QCOMPARE(teacher.text("alarm"), "1 needs help");
        teacher.open(0, 3);
        QCOMPARE(teacher.text("standing"), "5 of the last 6 missed.");
        QCOMPARE(teacher.text("belief"), "Take as many as you can.");
        QVERIFY(teacher.cells(0, "tries").startsWith("13: took 3|18: took 3|20: took 3"));
        QCOMPARE(teacher.cells(1, "tries"), "take 1|take 2|a trap|take 1||take 2");
        QCOMPARE(teacher.text("question"), "Ask: From 13 you leave 10. Who wins now, and how?");
        teacher.press("project");
        QCOMPARE(QApplication::activeModalWidget()->findChild<Board*>()->scene().position,
                 sticks(13));
        WindowDriver::key(Qt::Key_Escape);
        QCOMPARE(QApplication::activeModalWidget(), nullptr);
    }

    /// News from other computers comes by itself, and moves no row while the pointer is on one.
    void followsTheFolder()
    {
        const TeachersWindow teacher;
        for (const char* name : {"Badger", "Fox", "Wren"})
            teacher.takesMost(name, {15});
        teacher.look();
        QTest::mouseMove(
            teacher.grid().window()->windowHandle(),
            teacher.grid().viewport()->mapTo(teacher.grid().window(), teacher.placeOf(1, 1)));
        teacher.getsStuck("Wren");
        QTRY_COMPARE_WITH_TIMEOUT(teacher.cells(3), "at work|at work|stuck", 60'000);
        QTest::mouseMove(teacher.grid().window()->windowHandle(), {2, 2});
        QTRY_COMPARE(teacher.cells(0), "Wren|Badger|Fox");
    }

    /// Space sorts by a column, and the file has a column for each lesson.
    void sortsAndSaves()
    {
        const TeachersWindow teacher;
        teacher.takesMost("Pupil 10", {});
        teacher.takesMost("Pupil 2", {15});
        teacher.getsStuck("=Zoë");
        teacher.look();
        QCOMPARE(teacher.cells(0), "=Zoë|Pupil 2|Pupil 10");
        teacher.open(0, 3);
        WindowDriver::key(Qt::Key_Space);
        WindowDriver::key(Qt::Key_Space);
        QCOMPARE(teacher.cells(0), "Pupil 10|Pupil 2|=Zoë");
        const QStringList lines = teacher.saveTable();
        QCOMPARE(teacher.text("remark"), "Saved as class 4.b.csv.");
        const qsizetype column = csvCells(lines.at(0), u',').indexOf("Matchsticks: Big piles");
        QVERIFY(lines.at(3).startsWith("\"Pupil 10\",0,0,0,0,\"\",\"not begun\""));
        QVERIFY(lines.at(1).startsWith("\"'=Zoë\""));
        QCOMPARE(csvCells(lines.at(1), u',').value(column), "stuck");
    }

    /// A pupil whose folder cannot be read does not look like one who was absent.
    void saysWhoseFiguresCannotBeRead()
    {
        const TeachersWindow teacher({"--player", "Fox"});
        const QString id = teacher.session().roster().add("Otter")->id;
        teacher.session().flush();
        QVERIFY(!TextFile::write(teacher.pathOf("players/" + id), "A file in the folder's place."));
        teacher.look();
        QCOMPARE(teacher.cells(1), "not begun|Cannot be read");
    }

    /// One child is no class. Her answers in a lesson and her Reveal in the Lab are there.
    void isAParentsViewOfOnePlayer()
    {
        TeachersWindow parent({"--player", "Fox"});
        parent.start({"--lesson", "tiny-piles"});
        const QString pile = QString::number(parent.shown().piecesLeft());
        parent.press("startPerfect");
        parent.shortcut("lab");
        Progress(parent.session().player().work()).noteReveal("lab-134");
        parent.look();
        QCOMPARE(parent.text("className"), "Players");
        parent.open(0, 1);
        QCOMPARE(parent.cells(0, "tries"), pile + ": went second");
        parent.visible<QWidget>("chooser")->setFocus();
        WindowDriver::key(Qt::Key_End);
        QCOMPARE(parent.cells(1), "at work, after Reveal");
    }

    /// A piece of work has a column for each task, and each round from a set position is a try.
    void showsTheWorkThatIsSet()
    {
        const TeachersWindow teacher({"--player", "Fox"});
        WorkBoard(teacher.session())
            .set(*SetWork::make("Monday", {"sticks 5", "lab 1,3,4", "big-piles"}, Reveal::On), {});
        Progress(teacher.session().player().work()).noteReveal("lab-134");
        teacher.choose("tabs", PageId::Learn);
        WindowDriver::click(teacher.visible<QWidget>("task sticks 5"));
        teacher.press("startMe");
        teacher.playBest();
        teacher.look("Work");
        QCOMPARE(teacher.grid().model()->headerData(1, Qt::Horizontal), "Matchsticks: Win from 5");
        for (int column = 0; const char* text : {"Fox", "passed", "at work, after Reveal",
                                                 "not begun", "1 of 3", "not yet"})
            QCOMPARE(teacher.cells(column++), text);
        QCOMPARE(teacher.text("begun"), "Begun: 1 of 1");
        teacher.window().findChild<QAction*>("withdrawWork")->trigger();
        QTRY_COMPARE(teacher.text("empty"), "No work is set yet.");
    }

    /// The marks have the class, the name, the school's id, and how far each pupil is. All is text.
    void savesTheMarks()
    {
        const TeachersWindow teacher;
        Roster& roster = teacher.session().roster();
        const QString classId = Classes(roster).findOrAdd("=5a")->id;
        QVERIFY(roster.add(QList<NewPlayer>{{"Fox", classId, "007"}, {"Wren", classId, "+8"}}));
        WorkBoard(teacher.session())
            .set(*SetWork::make("T", {"big-piles", "one-row"}, Reveal::On), classId);
        teacher.session().flush();
        teacher.takesMost("Wren", {15});
        teacher.look("Work");
        QCOMPARE(
            teacher.saveTable(),
            QStringList({"\"Class\",\"Name\",\"ID\",\"Begun\",\"Handed in\",\"Done\",\"Out of\"",
                         "\"'=5a\",\"Fox\",\"007\",\"no\",\"\",0,2",
                         "\"'=5a\",\"Wren\",\"'+8\",\"yes\",\"\",0,2", ""}));
    }

    /// The teacher sees who worked with whom, and only the one at the seat can be stuck.
    void showsAPair()
    {
        const TeachersWindow window({"--player", "Fox"});
        window.session().pairWith(window.session().roster().add("R&B")->id);
        Progress progress(window.session().player().work());
        progress.markDone("tiny-piles");
        for (const int pile : {22, 15, 17, 20, 18, 13})
            progress.noteTry("big-piles", {{sticks(pile), Move{0, 3}}});
        window.look();
        QCOMPARE(window.cells(0), "Fox + R&B|R&B");
        QCOMPARE(window.cells(1), "passed, with R&B|passed, with Fox");
        QCOMPARE(window.text("alarm"), "1 needs help");
        window.open(1, 1);
        QCOMPARE(window.text("standing"), "Passed. In a pair with Fox.");
    }
};

QTEST_MAIN(MarkbookTest)
#include "markbook_test.moc"
