// The Teacher page through the real window: its PIN, classes, pupils and collecting.

#include "app/window_driver.h"
#include "school/class_list.h"
#include "school/class_report.h"
#include "school/lastpick_file.h"
#include "school/pin.h"
#include "school/ui/teacher_page.h"
#include "store/test_files.h"
#include "store/text_file.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDesktopServices>
#include <QDialog>
#include <QFileOpenEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QTableView>
#include <QTest>

using namespace lastpick;

namespace {

/// The window, with what a teacher does in it.
class Teacher : public WindowDriver {
public:
    using WindowDriver::WindowDriver;

    /// Pastes text into the sheet for a class list.
    void pasteList(const QString& list) const
    {
        press("add");
        QGuiApplication::clipboard()->setText(list);
        key(Qt::Key_V, Qt::ControlModifier);
    }

    /// Makes a class on the page, with the PIN if that is asked for, and adds its pupils.
    void addClass(const QString& name, const QString& pupils) const
    {
        press("newClass");
        if (visible<QLineEdit>("again") != nullptr) {
            type(visible<QLineEdit>("pin"), "2468");
            key(Qt::Key_Return);
            QCOMPARE(QApplication::focusWidget(), visible<QLineEdit>("again"));
            type(visible<QLineEdit>("again"), "2468");
            key(Qt::Key_Return);
        }
        answer(name);
        pasteList(pupils);
        press("add");
    }

    /// Sets one lesson as work for the class on show, and saves it as a file.
    void setWork(const QString& title, const QString& lesson, const QString& path) const
    {
        openTeacherPage("Work");
        press("setWork");
        type(visible<QWidget>("title"), title);
        type(visible<QWidget>("code"), lesson);
        press("set");
        window().findChild<QAction*>("saveWork")->trigger();
        chooseFile(path);
    }

    /// Answers the open file dialog.
    static void chooseFile(const QString& path)
    {
        settle();
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        dialog->accept();
        settle();
    }

    /// Drops a file or a folder on the window.
    void dropFile(const QString& path) const
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        drop(data);
    }

    /// How each pupil of the class on show stands with the piece of work that has a title.
    [[nodiscard]] QString marks(const QString& title) const
    {
        openTeacherPage("Work");
        auto* chooser = visible<QComboBox>("chooser");
        chooser->setCurrentIndex(chooser->findText(title));
        emit chooser->activated(chooser->currentIndex());
        settle();
        QStringList rows = column("grid");
        for (qsizetype row = 0; row < rows.size(); ++row)
            rows[row] += ": " + column("grid", 2).value(row) + ", " + column("grid", 3).value(row);
        return rows.join(u'|');
    }
};

/// Has a pupil open some work on a laptop of their own, pass it, and hand it in.
void workAtHome(const QString& laptop, const QString& name, const QString& work,
                const QString& handIn)
{
    Session session({.dataFolder = laptop, .mode = Mode::Terminal});
    QVERIFY(!session.playAs({name}));
    const auto opened = std::get<SetWork>(*LastpickFile::open(work));
    WorkBoard(session).open(opened);
    Progress(session.player().work()).markDone(opened.tasks.first().key);
    QDir().mkpath(QFileInfo(handIn).path());
    QVERIFY(!HandIn::of(session.player().work(), session.roster()).save(handIn));
}

/// So many names, a line each.
QString pupils(int count)
{
    QString list;
    for (int number = 1; number <= count; ++number)
        list += QStringLiteral("Pupil %1\n").arg(number);
    return list;
}

/// All that a pupil must not be able to change: every other pupil's entry and own files, the
/// classes, the set work and the PIN.
QStringList protectedIn(const QString& path, const QString& pupilsId)
{
    Session session({.dataFolder = path, .mode = Mode::ReadOnly});
    const Roster& roster = session.roster();
    QStringList found;
    for (const PlayerInfo& other : roster.index().players()) {
        if (other.id == pupilsId || other.classId.isEmpty())
            continue;
        found << QStringList{other.id, other.name, other.classId,
                             QString::number(static_cast<int>(other.status)),
                             roster.logToWrite(other.id)}
                     .join(u' ')
              << filesIn(path + u'/' + logFolderName(other.id) + "/records").values().join();
    }
    for (const Section& section :
         {keys::classes, keys::archived, keys::setWork, keys::teacher, keys::erased}) {
        for (const NamedFact& fact : factsUnder(roster.folder().facts(), section()))
            found << fact.name + fact.value;
    }
    return found;
}

/// Any visible and enabled widget of a class in the window or its open dialog, or null.
template <typename Widget>
Widget* anyVisible(const WindowDriver& driver, Dice& dice)
{
    const QWidget* dialog = QApplication::activeModalWidget();
    const QList<Widget*> all = (dialog ? dialog : &driver.window())->findChildren<Widget*>();
    std::vector<Widget*> usable;
    std::ranges::copy_if(all, std::back_inserter(usable),
                         [](const Widget* each) { return each->isVisible() && each->isEnabled(); });
    return usable.empty() ? nullptr : dice.pick(usable);
}

/// Clicks, types or chooses from a menu, as a pupil would who stays under their own name.
void doAnything(const WindowDriver& driver, Dice& dice)
{
    const int roll = dice.roll({1, 100});
    const auto actions = driver.window().findChildren<QAction*>(Qt::FindDirectChildrenOnly);
    QAction* action = actions.at(dice.roll({0, static_cast<int>(actions.size()) - 1}));
    auto* list = anyVisible<QListWidget>(driver, dice);
    if (QWidget* dialog = QApplication::activeModalWidget();
        dialog && (dialog->inherits("QFileDialog") || roll < 30))
        dialog->close();
    else if (auto* button = anyVisible<QAbstractButton>(driver, dice); button && roll <= 50)
        WindowDriver::click(button);
    else if (list && list->count() > 0 && roll <= 58)
        driver.clickLine(list->objectName(), dice.roll({0, list->count() - 1}));
    else if (auto* field = anyVisible<QLineEdit>(driver, dice); field && roll <= 68)
        WindowDriver::type(field, dice.pick<QString>({"1234", "0000", "Wren", "Fox", "5a", ""}));
    else if (roll <= 88 || QApplication::activeModalWidget() != nullptr)
        WindowDriver::key(
            dice.pick<Qt::Key>({Qt::Key_1, Qt::Key_2, Qt::Key_Return, Qt::Key_Escape, Qt::Key_Tab,
                                Qt::Key_Space, Qt::Key_Down, Qt::Key_Delete}));
    else if (!QStringList{"quitAction", "fullScreenAction"}.contains(action->objectName()))
        action->trigger();
    WindowDriver::settle();
}

} // namespace

class TeacherPageTest : public QObject {
    Q_OBJECT

public slots:
    /// Stands in for the system's file manager.
    void showFolder(const QUrl& url) { QVERIFY(QFileInfo(url.toLocalFile()).isDir()); }

private slots:
    /// No test starts a real file manager, which would outlive it and hold its output open.
    void initTestCase() { QDesktopServices::setUrlHandler("file", this, "showFolder"); }

    /// Qt wants its handlers back before they go.
    void cleanupTestCase() { QDesktopServices::unsetUrlHandler("file"); }

    /// Two classes with a name in common, three pieces of work, a late and a misnamed hand-in, a
    /// leaver and a new year, all by files.
    void aTermByFiles()
    {
        const QTemporaryDir stick;
        const auto at = [&stick](const QString& name) { return stick.filePath(name); };
        const Teacher teacher;
        teacher.openTeacherPage("Pupils");
        teacher.addClass("5b", "Emma Heron\nSam Stoat");
        teacher.setWork("Week 1", "one-row", at("5b-1.lastpick"));
        teacher.addClass("5a", "Emma Heron\nYusuf Ali\nZoë Gray");
        teacher.setWork("Week 1", "one-row", at("5a-1.lastpick"));
        QVERIFY(!bytesOf(at("5a-1.lastpick")).contains("Emma"));
        workAtHome(at("a"), "Emma Heron", at("5a-1.lastpick"), at("in/a/Emma.lastpick"));
        workAtHome(at("b"), "Emma Heron", at("5b-1.lastpick"), at("in/b/Emma.lastpick"));
        workAtHome(at("c"), "Yusuf", at("5a-1.lastpick"), at("in/c/Yusuf.txt"));
        teacher.dropFile(at("in"));
        QCOMPARE(teacher.column("files"),
                 QStringList({"c/Yusuf.txt", "a/Emma.lastpick", "b/Emma.lastpick"}));
        QCOMPARE(teacher.column("files", 1).mid(1),
                 QStringList({"Emma Heron (5a): collected.", "Emma Heron (5b): collected."}));
        teacher.press("close");
        teacher.openTeacherPage("Pupils");
        teacher.clickLine("pupils", "“Yusuf”: Yusuf Ali?");
        teacher.press("give");
        teacher.press("ok");

        teacher.setWork("Week 2", "two-rows", at("5a-2.lastpick"));
        workAtHome(at("d"), "Zoë Gray", at("5a-1.lastpick"), at("late/Zoë.lastpick"));
        workAtHome(at("c"), "Yusuf", at("5a-2.lastpick"), at("late/Yusuf.lastpick"));
        teacher.dropFile(at("late"));
        teacher.press("close");
        QCOMPARE(teacher.marks("Week 1"),
                 "Emma Heron: 1 of 1, now|Yusuf Ali: 1 of 1, now|Zoë Gray: 1 of 1, now");
        QCOMPARE(teacher.marks("Week 2"),
                 "Emma Heron: 0 of 1, not yet|Yusuf Ali: 1 of 1, now|Zoë Gray: 0 of 1, not yet");
        endTheYear(teacher);
    }

    /// A term on a shared folder, where nothing has to be handed in.
    void aTermOnASharedFolder()
    {
        const Teacher teacher;
        teacher.openTeacherPage("Pupils");
        teacher.addClass("5b", "Emma Heron\nSam Stoat");
        teacher.addClass("5a", "Emma Heron\nYusuf Ali\nZoë Gray");
        for (const char* lesson : {"one-row", "two-rows", "tiny-piles"})
            teacher.setWork(lesson, lesson, teacher.pathOf(lesson));
        for (const auto& [name, place] : {std::pair("Emma Heron", "5b"), {"Zoë Gray", "5a"}}) {
            Session pupil({.dataFolder = teacher.pathOf({}), .computer = name});
            QVERIFY(!pupil.playAs({name, place}));
            QCOMPARE(WorkBoard(pupil).reportsOn(pupil.player().work()).size(),
                     place == QString("5a") ? 3 : 0);
            Progress(pupil.player().work()).markDone("one-row");
        }
        QTRY_COMPARE_WITH_TIMEOUT(
            teacher.marks("one-row"),
            "Emma Heron: 0 of 1, not yet|Yusuf Ali: 0 of 1, not yet|Zoë Gray: 1 of 1, not yet",
            60'000);
        endTheYear(teacher);
    }

    /// A second sender of one name waits. Work can be given to two, given back, and joined.
    void workCanBeGivenAndGivenBack()
    {
        const QTemporaryDir stick;
        const Teacher teacher;
        teacher.openTeacherPage("Pupils");
        teacher.addClass("5a", "Finn\nFinn Fox\nSam");
        teacher.setWork("T", "one-row", stick.filePath("work.lastpick"));
        for (const QString& home : QStringList{"a", "b"})
            workAtHome(stick.filePath(home), "Finn", stick.filePath("work.lastpick"),
                       stick.filePath("in/" + home));
        teacher.dropFile(stick.filePath("in"));
        teacher.press("close");
        const auto give = [&teacher](const QString& from, const QStringList& lines) {
            teacher.openTeacherPage("Pupils");
            teacher.clickLine("pupils", from);
            teacher.press("give");
            for (const QString& line : lines)
                teacher.clickLine("choices", line);
            teacher.press("ok");
            return teacher.marks("T").remove(QRegularExpression(" of 1, [a-z ]+"));
        };
        QCOMPARE(give("“Finn”, perhaps a second one", {"Finn Fox", "Sam"}),
                 "Finn: 1|Finn Fox: 1|Sam: 1");
        QCOMPARE(give("Finn", {"Nobody for now"}), "Finn: 0|Finn Fox: 1|Sam: 1");
        teacher.openTeacherPage("Pupils");
        teacher.clickLine("pupils", "Finn Fox");
        teacher.press("join");
        teacher.clickLine("choices", "Finn");
        teacher.press("ok");
        QCOMPARE(teacher.marks("T"), "Finn: 1 of 1, now|Sam: 1 of 1, now");
    }

    /// Esc closes a pupil's panel, and only then the page.
    void escapeClosesOneThingAtATime()
    {
        const Teacher teacher({"--player", "Finn"});
        teacher.openTeacherPage("Lessons");
        teacher.visible<QWidget>("grid")->setFocus();
        WindowDriver::key(Qt::Key_End, Qt::ControlModifier);
        WindowDriver::key(Qt::Key_Return);
        QVERIFY(teacher.visible<QWidget>("panelCard"));
        WindowDriver::key(Qt::Key_Escape);
        QVERIFY(!teacher.visible<QWidget>("panelCard") && teacher.button("leave"));
        WindowDriver::key(Qt::Key_Escape);
        QCOMPARE(teacher.button("leave"), nullptr);
    }

    /// Join and "Set it for a class" are offered only when there is something to choose.
    void offersNoEmptyChoice()
    {
        const Teacher teacher;
        teacher.openTeacherPage("Pupils");
        teacher.addClass("5a", "Finn");
        QVERIFY(teacher.button("rename") && !teacher.button("join"));
        teacher.setWork("T", "one-row", teacher.pathOf("work.lastpick"));
        QVERIFY(!teacher.window().findChild<QAction*>("copyWork")->isVisible());
        teacher.addClass("5b", "Sam");
        QVERIFY(teacher.button("join"));
        QVERIFY(teacher.window().findChild<QAction*>("copyWork")->isVisible());
    }

    /// Player 1 has the figure for a face, as everywhere else, and not the P that Pat has.
    void playerOneHasNoInitial()
    {
        const Teacher parent;
        parent.openTeacherPage("Pupils");
        const auto face = [&parent] {
            const auto* list = parent.visible<QListWidget>("pupils");
            const QRect line = list->visualItemRect(list->item(0));
            return list->viewport()->grab({line.topLeft(), QSize(1, 1) * line.height()}).toImage();
        };
        const QImage nameless = face();
        QVERIFY(!parent.session().roster().rename(parent.session().who().id, "Pat"));
        WindowDriver::settle();
        QCOMPARE(parent.column("pupils"), QStringList{"Pat"});
        const QImage ofPat = face();
        QVERIFY(!parent.session().roster().rename(parent.session().who().id, "Pia"));
        WindowDriver::settle();
        QCOMPARE(face(), ofPat);
        QVERIFY(nameless != ofPat);
    }

    /// A Mac sends one event for each file, and all of them are collected once the PIN is given.
    void collectsEveryFileThatTheSystemOpens()
    {
        const QTemporaryDir stick;
        const Teacher teacher;
        QVERIFY(!Pin(teacher.session()).set("2468"));
        for (const QString& name : QStringList{"A", "B", "C", "D"}) {
            QVERIFY(!HandIn({name, {}, {}, {{randomId()}}}).save(stick.filePath(name)));
            QFileOpenEvent event(stick.filePath(name));
            QCoreApplication::sendEvent(QCoreApplication::instance(), &event);
            WindowDriver::settle();
        }
        QCOMPARE(teacher.session().roster().list().size(), 1);
        WindowDriver::type(teacher.visible<QLineEdit>("pin"), "2468");
        WindowDriver::key(Qt::Key_Return);
        QCOMPARE(teacher.column("files").size(), 4);
        QCOMPARE(teacher.session().roster().list().size(), 5);
    }

    /// Collecting shows how far it is, and stops when asked.
    void collectingCanBeStopped()
    {
        const QTemporaryDir stick;
        const Teacher teacher;
        teacher.openTeacherPage("Work");
        QStringList paths;
        for (const QString& name : pupils(5).trimmed().split(u'\n'))
            QVERIFY(!HandIn({name, {}, {}, {{randomId()}}})
                         .save(paths.emplace_back(stick.filePath(name))));
        teacher.window().findChild<TeacherPage*>()->collect(paths);
        teacher.session().dataFolder().waitUntil(
            [&] { return teacher.column("files").size() == 2; });
        QCOMPARE(teacher.text("summary"), "Reading file 3 of 5…");
        QCOMPARE(teacher.button("close")->text(), "Stop");
        teacher.button("close")->click();
        WindowDriver::settle();
        QCOMPARE(teacher.text("summary"), "Collected the work of 3 players.");
    }

    /// Wrong guesses have to wait, even after a restart, and leaving locks the page.
    void thePinGuardsThePage()
    {
        Teacher teacher;
        QVERIFY(!Pin(teacher.session()).set("2468"));
        teacher.openTeacherPage("Work");
        QCOMPARE(teacher.button("leave")->text(), "Lock and leave");
        teacher.press("leave");
        teacher.action("teacher").trigger();
        for (int guess = 0; guess < 8; ++guess)
            QVERIFY(!Pin(teacher.session()).check("1234"));
        teacher.start();
        teacher.action("teacher").trigger();
        WindowDriver::type(teacher.visible<QLineEdit>("pin"), "2468");
        WindowDriver::key(Qt::Key_Return);
        QCOMPARE(teacher.text("remark"), "Wait 60 seconds.");
        QCOMPARE(teacher.window().findChild<TeacherPage*>(), nullptr);
    }

    /// A family needs no PIN, and without one nothing is erased. A room has to choose one.
    void withoutAPinNothingIsErased()
    {
        const QString name = "<b>%2 &A</b>";
        const Teacher parent({"--player", name, "sticks 5"});
        parent.playBest();
        parent.openTeacherPage("Pupils");
        parent.clickLine("pupils", name);
        QCOMPARE(parent.button("erase"), nullptr);
        parent.press("remove");
        QCOMPARE(parent.session().who().name, "");
        parent.press("erase");
        QCOMPARE(parent.text("remark"), "Erasing needs a PIN.");
        parent.press("restore");
        QCOMPARE(parent.text("remark"), name + " is back.");
        QCOMPARE(parent.text("amount"), "1 finished game and 0 lessons passed");
        parent.pasteList(pupils(Roster::familySize));
        parent.press("add");
        parent.press("leave");
        parent.action("teacher").trigger();
        QVERIFY(parent.visible<QLineEdit>("again") && !parent.button("leave"));
    }

    /// Nobody is added before the preview has been seen, and then exactly those in it. A name that
    /// another class has is added, a Class column makes classes, and Undo takes the list back.
    void previewsAClassList()
    {
        const Teacher teacher({"--player", "Zoë Fox"});
        teacher.openTeacherPage("Pupils");
        teacher.addClass("5a", "Hana Heron");
        teacher.pasteList(
            "Surname\tFirst name\tClass\nOtter\tOlive\t5b\n\nFox\tZoë\t5a\nHERON\thana\t5a\n");
        QCOMPARE(teacher.column("table").mid(2),
                 QStringList({"Olive Otter", "Zoë Fox", "hana HERON"}));
        QCOMPARE(teacher.column("table", 1).mid(2),
                 QStringList({"Goes to 5b", "", "That is a player already."}));
        QCOMPARE(teacher.session().roster().list().size(), 3);
        teacher.press("add");
        QCOMPARE(teacher.column("classes"), QStringList({"5a", "5b", "No class"}));
        QCOMPARE(teacher.session().roster().list().size(), 5);
        teacher.press("undo");
        QCOMPARE(teacher.session().roster().list().size(), 3);
    }

    /// An unclear file asks for its columns, and then for a way to tell two children apart.
    void letsTheTeacherChoose()
    {
        const Teacher teacher;
        putFile(teacher.pathOf("4b.csv"), "Red;Fox;Ana\nBlue;Fox;Ana\nRed;Owl;Ms");
        putFile(teacher.pathOf("4b.xlsx"), "PK\3\4\xe9");
        teacher.openTeacherPage("Pupils");
        teacher.press("add");
        teacher.press("open");
        Teacher::chooseFile(teacher.pathOf("4b.xlsx"));
        QVERIFY(teacher.text("remark").contains("copy its cells and paste them"));
        teacher.press("open");
        Teacher::chooseFile(teacher.pathOf("4b.csv"));
        auto* table = teacher.visible<QTableView>("table");
        QVERIFY(teacher.text("remark").startsWith("Which columns"));
        for (const auto& [row, column] : {std::pair(0, 4), {0, 3}, {3, 0}}) {
            table->setFocus();
            table->setCurrentIndex(table->model()->index(row, column));
            WindowDriver::key(Qt::Key_Space);
        }
        QVERIFY(teacher.text("remark").startsWith("Two pupils are called Ana Fox"));
        WindowDriver::click(table->viewport(),
                            table->visualRect(table->model()->index(2, 0)).center());
        QTest::keyClicks(QApplication::focusWidget(), " B");
        WindowDriver::key(Qt::Key_Return);
        QCOMPARE(teacher.button("add")->text(), "Add 2 players");
        teacher.press("add");
        QCOMPARE(teacher.column("pupils"), QStringList({"Ana Fox", "Ana Fox B"}));
    }

    /// One too many is refused at once. With 500, everyone is in the grid and a name can be found.
    void servesFiveHundred()
    {
        const Teacher teacher;
        teacher.openTeacherPage("Pupils");
        teacher.pasteList(pupils(Roster::playerLimit));
        QVERIFY(teacher.text("remark").contains("500"));
        teacher.press("cancel");
        teacher.pasteList(pupils(Roster::playerLimit - 2) + "Zoë");
        teacher.press("add");
        teacher.openTeacherPage("Lessons");
        QCOMPARE(teacher.column("grid").size(), Roster::playerLimit - 1);
        teacher.press("leave");
        teacher.press("playerChip");
        WindowDriver::type(teacher.visible<QWidget>("search"), "zoe");
        WindowDriver::key(Qt::Key_Return);
        QCOMPARE(teacher.session().who().name, "Zoë");
    }

    /// The class list knows our table by its first heading, so each translation must be one it
    /// knows.
    void readsItsTableInEveryLanguage()
    {
        const Teacher teacher({"--player", "Otter, Olive"});
        for (const Language language : languages) {
            teacher.appearance().setLanguage(language);
            ClassReport report(teacher.session(), {teacher.session().who()});
            const auto list = ClassList::read(TextFile::decode(report.lessonsCsv()));
            QVERIFY2(
                list && list->entries({}, teacher.session().roster()).back().name == "Otter, Olive",
                qPrintable(nativeName(language)));
        }
    }

    /// Whatever a pupil without the PIN clicks and types under their own name, nobody else's work
    /// or name changes, no work is set, and no other pupil's tries are shown.
    void aPupilCanDestroyNothing()
    {
        Teacher pupil;
        pupil.openTeacherPage("Pupils");
        pupil.addClass("5a", "Fox\nWren\nHeron");
        pupil.setWork("Week 1", "big-piles", pupil.pathOf("work.lastpick"));
        pupil.start({"--player", "Wren"});
        pupil.session().settings().set(choices::lastFolder, pupil.pathOf({}));
        for (const int pile : {22, 15, 17, 20, 18, 13})
            Progress(pupil.session().player().work())
                .noteTry("big-piles", {{sticks(pile), Move{0, 3}}});
        pupil.start({"--player", "Fox"});
        const QString id = pupil.session().who().id;
        const QStringList before = protectedIn(pupil.pathOf({}), id);
        // Taking another pupil's tile is not working under one's own name.
        connect(&pupil.session(), &Session::switched, this, [&] { pupil.session().switchTo(id); });
        Dice dice(qEnvironmentVariableIntValue("LASTPICK_WALK_SEED"));
        // Painting would take most of the time, and random_walk_test covers it.
        pupil.window().setUpdatesEnabled(false);
        int pinSheets = 0;
        for (int step = 0; step < 10'000; ++step) {
            doAnything(pupil, dice);
            pinSheets += pupil.visible<QLineEdit>("pin") != nullptr ? 1 : 0;
            QVERIFY(!pupil.window().findChild<TeacherPage*>() && !pupil.visible<QWidget>("tries"));
        }
        QVERIFY(pinSheets > 0 && !pupil.session().player().work().facts().isEmpty());
        pupil.stop();
        QCOMPARE(protectedIn(pupil.pathOf({}), id), before);
    }

private:
    /// Has a pupil of 5a move and another leave, archives the class, and begins it anew.
    static void endTheYear(const Teacher& teacher)
    {
        teacher.openTeacherPage("Pupils");
        teacher.clickLine("pupils", "Emma Heron");
        teacher.press("move");
        teacher.clickLine("choices", "5b");
        teacher.press("ok");
        QVERIFY(teacher.text("remark").contains("already a player"));
        teacher.clickLine("pupils", "Zoë Gray");
        teacher.press("remove");
        teacher.press("erase");
        WindowDriver::confirm();
        QCOMPARE(teacher.column("pupils"), QStringList({"Emma Heron", "Yusuf Ali"}));
        QVERIFY(!filesIn(teacher.pathOf("players")).values().join().contains("Gray"));
        teacher.press("archive");
        teacher.addClass("5a", "Yusuf Ali");
        QCOMPARE(teacher.text("caption"), "No work yet.");
        teacher.press("past");
        teacher.press("eraseClass");
        WindowDriver::confirm();
        QCOMPARE(teacher.column("classes").mid(0, 2), QStringList({"5a", "5b"}));
        QCOMPARE(teacher.session().roster().find("Emma Heron").size(), 1);
        QVERIFY(teacher.session().roster().list(Status::Archived).isEmpty());
    }
};

QTEST_MAIN(TeacherPageTest)
#include "teacher_page_test.moc"
