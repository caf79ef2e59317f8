#include "school/collection.h"
#include "school/lastpick_file.h"
#include "store/test_files.h"

#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace lastpick;

namespace {

/// What one run of the terminal program came to.
struct Ended {
    int status = 0;
    QString output;
    QString errors;
};

/// The file of some work.
template <typename Work>
QByteArray fileOf(const Work& work)
{
    return QJsonDocument(work.toJson()).toJson();
}

} // namespace

/// Set work and hand-ins as files, and the commands that write and merge them.
class WorkFilesTest : public QObject {
    Q_OBJECT

    /// A path in the test's folder.
    [[nodiscard]] QString at(const QString& name) const { return m_folder->filePath(name); }

    /// Runs a command in the test's folder, on one of the data folders in it.
    [[nodiscard]] Ended run(const QString& dataFolder, const QString& command) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder->path());
        process.start(LASTPICK_CLI, QStringList{"--lang", "en", "--data-dir", dataFolder}
                                        + QProcess::splitCommand(command));
        process.waitForFinished(60'000);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                QString::fromUtf8(process.readAllStandardOutput()).trimmed().remove(u'\r'),
                QString::fromUtf8(process.readAllStandardError())};
    }

    /// Has a player, or the nameless first one, pass a lesson.
    void pass(const QString& dataFolder, const QString& name, const std::string& lesson) const
    {
        Session session({.dataFolder = at(dataFolder), .front = Front::Terminal});
        QVERIFY(name.isEmpty() || !session.playAs(name));
        session.player().progress().markDone(lesson);
    }

    /// Every listed player who has a name or a lesson, with those lessons.
    [[nodiscard]] QStringList classIn(const QString& dataFolder) const
    {
        QStringList lines;
        const QByteArray json = run(dataFolder, "players --json").output.toUtf8();
        for (const QVariant& player : QJsonDocument::fromJson(json)["players"].toVariant().toList())
            lines << player.toMap()["name"].toString() + u':'
                         + player.toMap()["lessons"].toStringList().join(u',');
        lines.removeAll(":");
        return lines;
    }

    /// Has Otter pass a lesson at home, and hand it in as otter.lastpick.
    void handInAtHome(const std::string& lesson = "big-piles") const
    {
        pass("home", "Otter", lesson);
        QCOMPARE(run("home", "hand-in otter.lastpick --player otter").status, 0);
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    /// Gives each test an empty folder.
    void init() { QVERIFY(m_folder.emplace().isValid()); }

    /// Items as they are typed, and as they are written; none for one that is refused.
    void items_data()
    {
        QTest::addColumn<QString>("written");
        QTest::newRow(" Big-Piles ") << "big-piles";
        QTest::newRow("kayles-final") << "kayles-final";
        QTest::newRow("Nim 2, 5, 6") << "candy 2-5-6";
        QTest::newRow("Lab: 4, 3 or 1") << "lab 1,3,4";
        QTest::newRow("lab take 2-4 misère") << "lab 2,3,4 misere";
        QTest::newRow("lab {1, 3}") << "lab 1,3";
        QTest::newRow("lab 21 sticks take 4") << "lab 1,2,3,4";
        QTest::newRow("lab wythoff") << "lab wythoff";
        for (const char* bad : {"", "big-pile", "sticks", "sticks 101", "lab", "lab 1", "lab candy",
                                "lab 1,12", "lab kayles 9"})
            QTest::newRow(bad) << "";
    }

    /// An item is read as people type it.
    void items()
    {
        QFETCH(const QString, written);
        const Expected<Lesson> task = SetWork::readItem(QTest::currentDataTag());
        QCOMPARE(task ? SetWork::itemOf(*task) : QString(), written);
        QVERIFY(!task || *SetWork::readItem(written) == *task);
    }

    /// The command writes the file, and touches the data folder only with --share.
    void setsWork()
    {
        const QString command = R"(set-work w.lastpick --title "<b>5b & co" --no-reveal big-piles )"
                                R"("sticks 21 take 1,3,4" big-piles)";
        QCOMPARE(run("school", command).status, 0);
        QVERIFY(!QFileInfo::exists(at("school")));
        const auto work = std::get<SetWork>(*LastpickFile::open(at("w.lastpick")));
        QCOMPARE(work.title, "<b>5b & co");
        QCOMPARE(work.tasks.size(), 2);
        QVERIFY(work.labRules() == sticks(21, TakeSet{1, 3, 4}).rules);
        QCOMPARE(run("school", command + " --share").status, 0);
        Session session({at("school")});
        QVERIFY(session.workBoard().work() == work);
        QVERIFY(!session.workBoard().allowsReveal());
    }

    /// What cannot be set is named, and no file is written.
    void refusesBadWork()
    {
        for (const auto& [words, cause] :
             {std::pair{"big-piles", "needs a title"}, std::pair{"--title T", "needs a file"},
              std::pair{"--title T big-pile", "“big-pile” cannot be set"},
              std::pair{"--title T \"sticks 101\"", "100"}}) {
            const Ended ended = run("school", QString("set-work w.lastpick ") + words);
            QCOMPARE(ended.status, 2);
            QVERIFY2(ended.errors.contains(cause), qPrintable(ended.errors));
        }
        QVERIFY(!QFileInfo::exists(at("w.lastpick")));
        QCOMPARE(run("school", "set-work no/w.lastpick --title T one-row").status, 1);
        QCOMPARE(run("school", "hand-in w.lastpick --player Nobody").status, 2);
    }

    /// A file holds at its computer alone, until the teacher sets something else.
    void theLaterWorkHolds()
    {
        const SetWork first = *SetWork::make("One", {"one-row"}, Reveal::On);
        const SetWork second = *SetWork::make("Two", {"two-rows"}, Reveal::On);
        Session teacher({.dataFolder = at("school"), .computer = "desk"});
        Session pupil({.dataFolder = at("school"), .computer = "back row"});
        const auto exchange = [&] {
            for (Session* session : {&teacher, &pupil, &teacher}) {
                session->refresh();
                session->flush();
            }
        };
        teacher.workBoard().share(first);
        teacher.flush();
        exchange();
        QVERIFY(pupil.workBoard().work() == first);
        pupil.workBoard().openHere(second);
        exchange();
        QVERIFY(pupil.workBoard().work() == second && teacher.workBoard().work() == first);
        teacher.workBoard().share(std::nullopt);
        teacher.flush();
        exchange();
        QVERIFY(!pupil.workBoard().work());
    }

    /// Both files read the same however an editor saved them.
    void readAsEditorsSaveThem()
    {
        const SetWork work = *SetWork::make("Für Zoë", {"lab 1,3,4"}, Reveal::Off);
        const HandIn handIn{"Zoë", "first", "x", {{"lessons/one-row", {5, "done"}}}};
        const auto check = [](const auto& content) {
            const QMap<QByteArray, QByteArray> forms = savedByEditors(fileOf(content));
            for (const auto& [form, bytes] : forms.asKeyValueRange()) {
                const Expected<LastpickFile::Content> read = LastpickFile::read(bytes);
                // Without a byte-order mark, UTF-16 is refused like any other foreign file.
                QVERIFY2(read ? *read == LastpickFile::Content(content) : form.endsWith('E'),
                         form.constData());
            }
        };
        check(work);
        check(handIn);
        const QByteArray latin1 = QString::fromUtf8(fileOf(work)).toLatin1();
        QVERIFY(LastpickFile::read(latin1).failure().message().contains("UTF-8"));
    }

    /// Work goes from home to school and back, and a second collecting changes no byte.
    void carriesWorkBothWays()
    {
        pass("school", "OTTER", "one-row");
        handInAtHome();
        QCOMPARE(run("school", "collect otter.lastpick").output,
                 "OTTER: collected from otter.lastpick");
        const QMap<QString, QByteArray> files = filesIn(at("school"));
        QCOMPARE(run("school", "collect otter.lastpick").output,
                 "OTTER: nothing new in otter.lastpick");
        QCOMPARE(filesIn(at("school")), files);
        QCOMPARE(run("school", "hand-in back.lastpick --player Otter").status, 0);
        QCOMPARE(run("home", "collect back.lastpick").status, 0);
        QCOMPARE(classIn("home"), QStringList{"Otter:big-piles,one-row"});
    }

    /// Every good file of a folder is taken, and every bad one is named.
    void namesBadFiles()
    {
        handInAtHome();
        const QByteArray good = bytesOf(at("otter.lastpick"));
        QVERIFY(QDir(at("in/Otter")).mkpath("."));
        putFile(at("in/Otter/good.LASTPICK"), good);
        putFile(at("in/._good.lastpick"), "From a Mac");
        putFile(at("in/cut.lastpick"), good.left(good.size() / 2));
        putFile(at("in/renamed.lastpick"), QByteArray(good).replace("Otter", "Fox"));
        putFile(at("in/huge.lastpick"), good + QByteArray(HandIn::sizeLimit, ' '));
        putFile(at("in/game.lastpick"), bytesOf(fixturePath("game.lastpick")));
        const Ended ended = run("school", "collect in missing");
        QCOMPARE(ended.status, 2);
        QCOMPARE(ended.errors.count(u'\n'), 5);
        for (const char* line : {"cut.lastpick: This is not a", "renamed.lastpick: The work is dam",
                                 "huge.lastpick: The file is bigger than 10 MB",
                                 "game.lastpick: This is a game", "missing: There is no such"})
            QVERIFY2(ended.errors.contains(line), line);
        QCOMPARE(classIn("school"), QStringList{"Otter:big-piles"});
    }

    /// Facts that a record could not hold, or that would steer the folder, are never merged.
    void refusesFactsThatAreNoWork()
    {
        for (const Facts& facts :
             {Facts{{"format", {5, "9"}}}, Facts{{"Games/A", {5, "x"}}}, Facts{{"a/b\n", {5, "x"}}},
              Facts{{"erased/first", {5, "yes"}}}, Facts{{"a/b", {Fact::forGood, "x"}}},
              Facts{{"a/b", {5, "x\ny"}}}})
            QVERIFY(!LastpickFile::read(fileOf(HandIn{"Otter", "first", "x", facts})));
    }

    /// Neither an erased player nor their work comes back, until somebody asks by name.
    void theErasedStayAway()
    {
        handInAtHome();
        for (const char* command : {"players add Otter", "players erase Otter"})
            QCOMPARE(run("school", command).status, 0);
        QVERIFY(run("school", "collect otter.lastpick").errors.contains("Otter was erased"));
        QCOMPARE(classIn("school"), QStringList());
        QCOMPARE(run("school", "players add Otter").status, 0);
        QCOMPARE(run("school", "collect otter.lastpick").status, 2);
        QCOMPARE(classIn("school"), QStringList{"Otter:"});
        QCOMPARE(run("school", "collect otter.lastpick --player Otter").status, 0);
        QCOMPARE(classIn("school"), QStringList{"Otter:big-piles"});
    }

    /// A removed player's work waits until they are restored.
    void theRemovedWait()
    {
        handInAtHome();
        for (const char* command : {"players add Otter", "players remove Otter"})
            QCOMPARE(run("school", command).status, 0);
        QVERIFY(run("school", "collect otter.lastpick").errors.contains("players restore"));
        QCOMPARE(classIn("school"), QStringList());
    }

    /// Work that was given to a pupil once goes to that pupil from then on.
    void remembersWhoASenderIs()
    {
        handInAtHome();
        QCOMPARE(run("school", R"(collect otter.lastpick --player "Olive O")").status, 0);
        handInAtHome("one-row");
        QCOMPARE(run("school", "collect otter.lastpick").status, 0);
        QCOMPARE(classIn("school"), QStringList{"Olive O:big-piles,one-row"});
    }

    /// Work without a name suits someone who plays alone, and nobody in a class.
    void namelessWork()
    {
        handInAtHome();
        pass("home", {}, "one-row");
        QCOMPARE(run("home", "hand-in x.lastpick").status, 0);
        QCOMPARE(run("laptop", "collect x.lastpick").status, 0);
        QCOMPARE(classIn("laptop"), QStringList{":one-row"});
        QCOMPARE(run("school", "collect otter.lastpick x.lastpick --player Fox").status, 2);
        QVERIFY(run("school", "collect otter.lastpick x.lastpick").errors.contains("no name"));
        QCOMPARE(classIn("school"), QStringList{"Otter:big-piles"});
    }

    /// Every system takes the files' names, and only a pupil's own older work is replaced.
    void filesAreNamedSafely()
    {
        const auto write = [this](const QString& name, const Facts& facts = {}) {
            const HandIn work{name, "first", "x", facts};
            const QString path = LastpickFile::pathFor(work, m_folder->path());
            return work.save(path) ? QString() : QDir(m_folder->path()).relativeFilePath(path);
        };
        QCOMPARE(write("CON"), "CON_.lastpick");
        QCOMPARE(write("Mia."), "Mia_.lastpick");
        QCOMPARE(write("../x"), "_._x.lastpick");
        QCOMPARE(write("a:b"), "a_b.lastpick");
        QCOMPARE(write("a/b"), "a_b 2.lastpick");
        QCOMPARE(write("a:b", {{"lessons/one-row", {5, "done"}}}), "a_b.lastpick");
        QCOMPARE(write("a:b"), "a_b 3.lastpick");
    }
};

QTEST_GUILESS_MAIN(WorkFilesTest)
#include "work_files_test.moc"
