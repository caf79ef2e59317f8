// The class view and pairs, through the real window.

#include "app/window_driver.h"
#include "school/csv.h"
#include "school/ui/class_model.h"
#include "store/text_file.h"

#include <QApplication>
#include <QFileDialog>
#include <QHeaderView>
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
        Session elsewhere({.dataFolder = pathOf({}), .front = Front::Terminal});
        QVERIFY(!elsewhere.playAs(name));
        for (const int pile : piles)
            elsewhere.player().progress().noteTry("big-piles", {{sticks(pile), Move{0, 3}}});
    }

    /// The same, so often that the pupil is stuck.
    void getsStuck(const QString& name) const { takesMost(name, {22, 15, 17, 20, 18, 13}); }

    /// Opens the class view, and waits until every folder has been read.
    void look() const
    {
        action("progress").trigger();
        settle();
        QTRY_VERIFY(pupils().isComplete() && grid().currentIndex().isValid());
    }

    /// The grid on show.
    [[nodiscard]] QTableView& grid() const { return *visible<QTableView>("players"); }
    /// Its model.
    [[nodiscard]] ClassModel& pupils() const { return *qobject_cast<ClassModel*>(grid().model()); }

    /// One column of a visible list or table, from top to bottom.
    [[nodiscard]] QString column(int number, const QString& view = "players") const
    {
        const QAbstractItemModel& cells = *visible<QAbstractItemView>(view)->model();
        QStringList texts;
        for (int row = 0; row < cells.rowCount(); ++row)
            texts << cells.index(row, number).data().toString();
        return texts.join(u'|');
    }
};

} // namespace

class ClassViewTest : public QObject {
    Q_OBJECT

private slots:
    /// The stuck pupil comes first, and her cell is open: tries, rule, question and table.
    void opensOnWhoIsStuck()
    {
        const TeachersWindow teacher;
        teacher.takesMost("Absent", {});
        teacher.takesMost("Badger", {15});
        teacher.getsStuck("<b>Wren");
        teacher.look();
        QCOMPARE(teacher.column(0), "<b>Wren|Absent|Badger");
        QCOMPARE(teacher.column(3), "stuck|not begun|at work");
        QCOMPARE(teacher.column(6), "now|never|now");
        QCOMPARE(teacher.text("alarm"), "1 needs help");
        QCOMPARE(teacher.text("standing"), "5 of the last 6 missed.");
        QCOMPARE(teacher.text("belief"), "Take as many as you can.");
        QVERIFY(teacher.column(0, "tries").startsWith("13: took 3|18: took 3|20: took 3"));
        QCOMPARE(teacher.column(1, "tries"), "take 1|take 2|a trap|take 1||take 2");
        QCOMPARE(teacher.text("question"), "From 13 you leave 10. Who wins now, and how?");
        teacher.press("Show it on the table");
        QCOMPARE(QApplication::activeModalWidget()->findChild<Board*>()->scene().position,
                 sticks(13));
        WindowDriver::key(Qt::Key_Escape);
        QCOMPARE(QApplication::activeModalWidget(), teacher.grid().window());
    }

    /// News from other computers comes by itself, and leaves the row under the pointer in place.
    void followsTheFolder()
    {
        const TeachersWindow teacher;
        for (const char* name : {"Badger", "Fox", "Wren"})
            teacher.takesMost(name, {15});
        teacher.look();
        QTest::mouseMove(teacher.grid().window()->windowHandle(),
                         teacher.grid().viewport()->mapTo(
                             teacher.grid().window(),
                             teacher.grid().visualRect(teacher.pupils().index(1, 1)).center()));
        teacher.getsStuck("Wren");
        QTRY_COMPARE_WITH_TIMEOUT(teacher.column(0), "Wren|Fox|Badger", 60'000);
        QTest::mouseMove(teacher.grid().window()->windowHandle(), {2, 2});
        QTRY_COMPARE(teacher.column(0), "Wren|Badger|Fox");
    }

    /// Space sorts by a column, and the file has that order, and a column for each lesson.
    void sortsAndSaves()
    {
        const TeachersWindow teacher;
        teacher.takesMost("Pupil 10", {});
        teacher.takesMost("Pupil 2", {15});
        teacher.getsStuck("=Zoë");
        teacher.look();
        QCOMPARE(teacher.column(0), "=Zoë|Pupil 2|Pupil 10");
        WindowDriver::key(Qt::Key_Space);
        WindowDriver::key(Qt::Key_Space);
        QCOMPARE(teacher.column(0), "Pupil 10|Pupil 2|=Zoë");
        teacher.press("Save as CSV…");
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(teacher.pathOf("class 4.b"));
        dialog->accept();
        WindowDriver::settle();
        QCOMPARE(teacher.text("remark"), "Saved as class 4.b.csv.");
        const QStringList lines = csvLines(
            TextFile::decode(*TextFile::read(teacher.pathOf("class 4.b.csv"))).replace(u';', u','));
        const qsizetype column = csvCells(lines.at(0), u',').indexOf("Matchsticks: Big piles");
        QVERIFY(lines.at(1).startsWith("\"Pupil 10\",0,0,0,0,\"\",\"not begun\""));
        QVERIFY(lines.at(3).startsWith("\"'=Zoë\""));
        QCOMPARE(csvCells(lines.at(3), u',').value(column), "stuck");
    }

    /// A pupil whose folder cannot be read does not look like one who was absent.
    void saysWhoseFiguresCannotBeRead()
    {
        const TeachersWindow teacher({"--player", "Fox"});
        const QString id = teacher.session().roster().add(QString("Otter"))->id;
        teacher.session().flush();
        QVERIFY(!TextFile::write(teacher.pathOf("players/" + id), "A file in the folder's place."));
        teacher.look();
        QCOMPARE(teacher.column(1), "not begun|Cannot be read");
    }

    /// One child is no class. Her answers in a lesson and her Reveal in the Lab are there.
    void isAParentsViewOfOnePlayer()
    {
        TeachersWindow parent({"--player", "Fox"});
        parent.start({"--lesson", "tiny-piles"});
        const QString pile = QString::number(parent.shown().piecesLeft());
        parent.press("Perfect");
        parent.shortcut("lab");
        parent.session().player().progress().noteReveal("lab-134");
        parent.look();
        QCOMPARE(parent.grid().window()->windowTitle(), "Progress of Fox");
        QCOMPARE(parent.column(0, "tries"), pile + ": went second");
        parent.pupils().setTopic(Topic::Lab);
        QCOMPARE(parent.column(1), "at work, after Reveal");
    }

    /// Set work has a page of its own while it is set, and each game at a set table is one try.
    void showsTheWorkThatIsSet()
    {
        const TeachersWindow teacher({"--player", "Fox"});
        WorkBoard& board = teacher.session().workBoard();
        board.share(*SetWork::make("Monday", {"sticks 5", "lab 1,3,4", "big-piles"}, Reveal::On));
        teacher.session().player().progress().noteReveal("lab-134");
        teacher.press("Learn");
        WindowDriver::click(teacher.visible<QWidget>("task sticks 5"));
        teacher.press("Perfect");
        teacher.press("Play on");
        teacher.playSingles();
        teacher.press("Next round");
        teacher.playBest();
        teacher.look();
        QCOMPARE(teacher.pupils().headerData(1, Qt::Horizontal, Qt::DisplayRole),
                 "Matchsticks: Win from 5");
        QCOMPARE(teacher.column(1), "passed");
        QCOMPARE(teacher.column(2), "at work, after Reveal");
        QCOMPARE(teacher.column(3), "not begun");
        teacher.grid().setCurrentIndex(teacher.pupils().index(0, 1));
        QCOMPARE(teacher.column(0, "tries"), "5: went first|5: went second");
        board.share({});
        QVERIFY(!teacher.button("Tasks"));
        QCOMPARE(teacher.pupils().topic(), Topic::Sticks);
    }

    /// A pair is offered in Learn, and the teacher sees who worked with whom.
    void seatsAPair()
    {
        const TeachersWindow window({"--player", "Fox"});
        QVERIFY(window.session().roster().add(QString("R&B")));
        QVERIFY(!window.button("Pair up"));
        window.press("Learn");
        window.press("Pair up");
        window.clickLine("tiles", 0);
        QCOMPARE(window.session().partner()->name, "R&B");
        window.session().player().progress().markDone("tiny-piles");
        window.look();
        QCOMPARE(window.column(1), "passed, in a pair|passed, in a pair");
        window.grid().setCurrentIndex(window.pupils().index(1, 1));
        QCOMPARE(window.text("standing"), "Passed. In a pair with Fox.");
        window.press("Close");
        WindowDriver::click(window.visible<QWidget>("pairButton"));
        window.press("Work alone");
        QVERIFY(!window.session().partner());
    }
};

QTEST_MAIN(ClassViewTest)
#include "class_view_test.moc"
