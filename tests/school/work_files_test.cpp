#include "learn/progress.h"
#include "school/lastpick_file.h"
#include "school/pin.h"
#include "school/work_board.h"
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

/// A hand-in from a sender who is new.
HandIn handInOf(const QString& name, const Facts& facts)
{
    return {name, {}, {}, {{randomId(), Share::Alone, facts}}};
}

} // namespace

/// Set work and hand-ins as files, and the commands that write and merge them.
class WorkFilesTest : public QObject {
    Q_OBJECT

    /// A path in the test's folder.
    [[nodiscard]] QString at(const QString& name) const { return m_folder->filePath(name); }

    /// Runs a command in the test's folder, on one of the data folders in it.
    [[nodiscard]] Ended run(const QString& dataFolder, const QString& command,
                            const QByteArray& input = {}) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder->path());
        process.start(LASTPICK_CLI, QStringList{"--lang", "en", "--data-dir", dataFolder}
                                        + QProcess::splitCommand(command));
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished(60'000);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                QString::fromUtf8(process.readAllStandardOutput()).trimmed().remove(u'\r'),
                QString::fromUtf8(process.readAllStandardError())};
    }

    /// Has a player, or the nameless first one, pass a lesson.
    void pass(const QString& dataFolder, const QString& name, const std::string& lesson) const
    {
        Session session({.dataFolder = at(dataFolder), .mode = Mode::Terminal});
        QVERIFY(name.isEmpty() || !session.playAs({name}));
        Progress(session.player().work()).markDone(lesson);
    }

    /// What `players --json` says of each player.
    [[nodiscard]] QVariantList playersIn(const QString& dataFolder) const
    {
        const QByteArray json = run(dataFolder, "players --json").output.toUtf8();
        return QJsonDocument::fromJson(json)["players"].toVariant().toList();
    }

    /// Every listed player who has a name, with their wins at Matchsticks.
    [[nodiscard]] QStringList winsIn(const QString& dataFolder) const
    {
        QStringList lines;
        for (const QVariant& player : playersIn(dataFolder))
            lines << player.toMap()["name"].toString() + u':'
                         + player.toMap()["sticks"].toMap()["you"].toString();
        lines.removeAll(":0");
        return lines;
    }

    /// Every listed player who has a name or a lesson, with those lessons.
    [[nodiscard]] QStringList classIn(const QString& dataFolder) const
    {
        QStringList lines;
        for (const QVariant& player : playersIn(dataFolder))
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
        QVERIFY(WorkBoard(session).ofClass({}) == QList{work});
        QCOMPARE(WorkBoard(session).reveal(), Reveal::Off);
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

    /// New work stands beside the old, whatever the clocks say. A file that a pupil opens is theirs
    /// alone, and a class's work is no other's.
    void workHasAHistory()
    {
        const auto work = [](const char* title) {
            return *SetWork::make(title, {"one-row"}, Reveal::On);
        };
        for (const char* command : {"players add Fox --class 5a", "players add Wren --class 5a",
                                    "players add Fox --class 5b"})
            QCOMPARE(run("school", command).status, 0);
        for (const auto& [title, days] : {std::pair("One", 400), {"Two", -400}}) {
            Session teacher({.dataFolder = at("school"), .clockError = std::chrono::days(days)});
            WorkBoard(teacher).set(work(title), Classes(teacher.roster()).find("5a")->id);
        }
        {
            Session pupil({at("school")});
            QVERIFY(!pupil.playAs({"Wren"}));
            WorkBoard(pupil).open(work("Own"));
        }
        QStringList titles;
        for (const QVariant& player : playersIn("school")) {
            titles << player.toMap()["class"].toString();
            for (const QVariant& each : player.toMap()["work"].toList())
                titles.last() += u' ' + each.toMap()["title"].toString();
        }
        QCOMPARE(titles, QStringList({"", "5a One Two", "5a One Two Own", "5b"}));
    }

    /// Both files read the same however an editor saved them.
    void readAsEditorsSaveThem()
    {
        const SetWork work = *SetWork::make("Für Zoë", {"lab 1,3,4"}, Reveal::Off);
        const HandIn handIn = handInOf("Zoë", {{"lessons/one-row", {5, "done"}}});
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

    /// Every hand-in in a folder is taken, whatever it is called, and every other file is named.
    void namesBadFiles()
    {
        handInAtHome();
        const QByteArray good = bytesOf(at("otter.lastpick"));
        QVERIFY(QDir(at("in/Otter")).mkpath("."));
        putFile(at("in/Otter/good.txt"), good);
        putFile(at("in/Fox.zip"), "PK\3\4" + good);
        putFile(at("in/notes.pdf"), "%PDF-1.4");
        putFile(at("in/._good.lastpick"), "From a Mac");
        putFile(at("in/cut.lastpick"), good.left(good.size() / 2));
        putFile(at("in/renamed.lastpick"), QByteArray(good).replace("Otter", "Fox"));
        putFile(at("in/huge.lastpick"), good + QByteArray(HandIn::sizeLimit, ' '));
        putFile(at("in/game.lastpick"), bytesOf(fixturePath("game.lastpick")));
        const Ended ended = run("school", "collect in missing");
        QCOMPARE(ended.status, 2);
        QCOMPARE(ended.errors.count(u'\n'), 7);
        for (const char* line :
             {"cut.lastpick: This is not a", "renamed.lastpick: The work is dam",
              "huge.lastpick: The file is bigger than 10 MB", "game.lastpick: This is a game",
              "Fox.zip: This is a ZIP archive. Unpack", "notes.pdf: This is a .pdf file. Ask for",
              "missing: There is no such"})
            QVERIFY2(ended.errors.contains(line), line);
        QCOMPARE(classIn("school"), QStringList{"Otter:big-piles"});
    }

    /// Nothing that arrives removes or lowers anything: no blank, no reset, no other value for a
    /// game, and no key that is not work, however far its stamp.
    void nothingThatArrivesTakesAway()
    {
        const QString game = randomId();
        const Facts work{{"games/" + game, {5, "sticks perfect won alone 1 1"}},
                         {"lessons/one-row", {5, "done"}}};
        const HandIn good = handInOf("Otter", work);
        QVERIFY(!good.save(at("good")));
        QCOMPARE(run("school", "collect good").status, 0);
        constexpr qint64 far = Fact::maxStamp;
        for (const Facts& facts : {Facts{{"games/" + game, {far}}, {"lessons/one-row", {far}}},
                                   Facts{{"games/" + game, {far, "sticks perfect lost alone 1 1"}}},
                                   Facts{{"resets/x", {far, "games/" + game}}},
                                   Facts{{"format", {5, "9"}},
                                         {"Games/A", {5, "x"}},
                                         {"erased/a", {5, "yes"}},
                                         {"tries/a", {5, "x\ny"}}}}) {
            for (const QString& id : {good.logs.first().id, randomId()}) {
                QVERIFY(!HandIn({"Otter", {}, {}, {{id, Share::Alone, facts}}}).save(at("bad")));
                QCOMPARE(run("school", "collect bad --player Otter").status, 0);
                QCOMPARE(winsIn("school"), QStringList{"Otter:1"});
                QCOMPARE(classIn("school"), QStringList{"Otter:one-row"});
            }
        }
    }

    /// Hand-ins that are padded, with unknown keys or with known ones, do not stop the pupil's own.
    void paddingDoesNotStick()
    {
        for (const char* section : {"junk", "tries", "tries"}) {
            Facts padding;
            for (int count = 0; count < 60; ++count)
                padding.insert(QString(section) + "/x/" + randomId(), {5, QString(100'000, u'x')});
            QVERIFY(!handInOf("Otter", padding).save(at("padded")));
            QCOMPARE(run("school", "collect padded --player Otter").status, 0);
        }
        QVERIFY(!filesIn(at("school")).values().join().contains("junk"));
        pass("school", "Otter", "one-row");
        QCOMPARE(run("school", "hand-in own --player Otter").status, 0);
        QCOMPARE(run("home", "collect own").status, 0);
        QCOMPARE(classIn("home"), QStringList{"Otter:one-row"});
    }

    /// Two senders of one name are two players, until --player joins them.
    void twoSendersStayTwo()
    {
        pass("one", "Emma", "one-row");
        pass("two", "Emma", "two-rows");
        for (const QString& home : QStringList{"one", "two"})
            QCOMPARE(run(home, "hand-in " + home + ".lastpick --player Emma").status, 0);
        const Ended ended = run("school", "collect one.lastpick two.lastpick");
        QVERIFY(ended.status == 0 && ended.errors.contains("another sender"));
        QCOMPARE(classIn("school"), QStringList({"Emma:one-row", "Emma 2:two-rows"}));
        QCOMPARE(run("school", "collect two.lastpick --player Emma").status, 0);
        QCOMPARE(classIn("school"), QStringList{"Emma:one-row,two-rows"});
    }

    /// Work that went to the wrong pupil goes to the right one at any later time, and only that.
    void aWrongPupilCanBeCorrected()
    {
        handInAtHome();
        QCOMPARE(run("school", "players add Fox").status, 0);
        QCOMPARE(run("school", "collect otter.lastpick --player Fox").status, 0);
        pass("school", "Fox", "one-row");
        QCOMPARE(run("school", "collect otter.lastpick --player Otter").status, 0);
        QCOMPARE(classIn("school"), QStringList({"Fox:one-row", "Otter:big-piles"}));
    }

    /// What was erased stays away until somebody asks by name. A new child of that name is kept.
    void theErasedStayAway()
    {
        handInAtHome();
        for (const char* command : {"collect otter.lastpick", "players erase Otter"})
            QCOMPARE(run("school", command).status, 0);
        QVERIFY(!filesIn(at("school")).values().join().toLower().contains("otter"));
        QVERIFY(run("school", "collect otter.lastpick").errors.contains("Otter was erased"));
        QCOMPARE(classIn("school"), QStringList());
        pass("laptop", "Otter", "one-row");
        QCOMPARE(run("laptop", "hand-in new.lastpick --player Otter").status, 0);
        QCOMPARE(run("school", "collect new.lastpick otter.lastpick").status, 2);
        QCOMPARE(classIn("school"), QStringList{"Otter:one-row"});
        QCOMPARE(run("school", "collect otter.lastpick --player Otter").status, 0);
        QCOMPARE(classIn("school"), QStringList{"Otter:big-piles,one-row"});
    }

    /// The files and the folder of 1779d18 give what they gave then, and a sender is still known.
    void formatTwoGoesOn()
    {
        copyFolder(fixturePath("class", 2), at("school"));
        const QVariantList then =
            QJsonDocument::fromJson(bytesOf(fixturePath("class-players.json", 2)))["players"]
                .toVariant()
                .toList();
        QVariantList now = playersIn("school");
        for (QVariant& player : now) {
            QVariantMap fields = player.toMap();
            QCOMPARE(fields.take("work").toList().value(0).toMap()["title"], "Week 1");
            QVERIFY(fields.take("class").isNull());
            player = fields;
        }
        QCOMPARE(now, then);
        for (const char* name : {"Hanna.lastpick", "Anna.lastpick"})
            putFile(at(name), bytesOf(fixturePath(name, 2)));
        QCOMPARE(
            run("school", "collect Hanna.lastpick Anna.lastpick").output,
            "Hana Heron: nothing new in Hanna.lastpick\nAnna: a new player, from Anna.lastpick");
        copyFolder(fixturePath("lone-anna", 2), at("home"));
        pass("home", {}, "one-row");
        QCOMPARE(run("home", "hand-in later").status, 0);
        QCOMPARE(run("school", "collect later").output, "Anna: collected from later");
        QCOMPARE(winsIn("school").last(), "Anna:3");
        QVERIFY(std::holds_alternative<SetWork>(
            *LastpickFile::open(fixturePath("week-1.lastpick", 2))));
    }

    /// Two classes can have one name. A year is archived, restored and erased in a step each.
    void classesComeAndGo()
    {
        const QByteArray list = "Class,Name,ID\n5a,Emma,17\n5a,Finn,18\n5b,Emma,19\n";
        QCOMPARE(run("school", "players add -", list).status, 0);
        const Ended unclear = run("school", "stats --player Emma");
        QVERIFY(unclear.status == 2 && unclear.errors.contains("5a and 5b"));
        QCOMPARE(run("school", "stats --player Emma --class 5b").status, 0);
        QCOMPARE(run("school", "players --class 6z").status, 2);
        QCOMPARE(run("school", "classes archive 5a").status, 0);
        QCOMPARE(classIn("school"), QStringList{"Emma:"});
        QCOMPARE(run("school", "players add Finn --class 5a").status, 0);
        QCOMPARE(
            run("school", "classes --json").output,
            R"({"classes":[{"archived":false,"name":"5a","pupils":1},)"
            R"({"archived":false,"name":"5b","pupils":1},{"archived":true,"name":"5a","pupils":2}]})");
        QCOMPARE(run("school", "classes restore 5a").status, 2);
        for (const char* command : {"classes erase 5a", "classes archive 5b", "classes restore 5b"})
            QCOMPARE(run("school", command).status, 0);
        QCOMPARE(classIn("school"), QStringList({"Emma:", "Finn:"}));
        QVERIFY(!filesIn(at("school")).values().join().contains(" 17\n"));
    }

    /// A heading in a language that no guess knows is easy to see, and one step takes the list
    /// back.
    void aListCanBeTakenBack()
    {
        QCOMPARE(run("school", "players add Fox").status, 0);
        const Ended added = run("school", "players add -", "Ism Familiya\nAli Karimov\n");
        QVERIFY(added.errors.contains("“Ism Familiya”") && added.errors.contains("players undo"));
        QCOMPARE(run("school", "players undo").output, "Took back 2 players.");
        QCOMPARE(classIn("school"), QStringList{"Fox:"});
        QVERIFY(run("school", "players add -", QByteArray("PK\3\4\24\0\xe9", 7))
                    .errors.contains("spreadsheet"));
    }

    /// The terminal sets and clears the PIN, which is stored neither as it is nor twice alike.
    void setsThePin()
    {
        QCOMPARE(run("school", "pin set", "12\n").status, 2);
        for (const char* place : {"school", "home"})
            QCOMPARE(run(place, "pin set", "secret７\n").status, 0);
        Session school({at("school")});
        Session home({at("home")});
        QVERIFY(Pin(school).check("secret7") && !Pin(school).check("secret"));
        QVERIFY(school.roster().folder().facts().first().value
                != home.roster().folder().facts().first().value);
        QVERIFY(!filesIn(at("school")).values().join().contains("secret"));
        QCOMPARE(run("home", "pin clear").status, 0);
        Session later({at("home")});
        QVERIFY(!Pin(later).isSet());
    }

    /// A share that is away gives the status 1, and a new folder in one that exists is simply new.
    void aMissingParentIsNoEmptyClass()
    {
        for (const char* command : {"players --csv", "stats", "players add Fox", "classes"}) {
            const Ended ended = run("share/data", command);
            QVERIFY2(ended.status == 1 && ended.output.isEmpty(), command);
        }
        QVERIFY(!QFile::exists(at("share")));
        QCOMPARE(run("new", "players --csv").status, 0);
    }

    /// Figures stay incomplete, even after more games, until the loss is accepted.
    void aLossHasToBeAccepted()
    {
        QCOMPARE(run("home", "play sticks 3", "3\nn\n").status, 0);
        for (const QString& record : recordsIn(firstLogIn(at("home"))))
            putFile(record, bytesOf(record).left(60));
        QVERIFY(run("home", "play sticks 3", "3\nn\n").errors.contains("damaged"));
        QCOMPARE(run("home", "stats").status, 1);
        QCOMPARE(run("home", "players accept").status, 0);
        QCOMPARE(run("home", "stats").status, 0);
    }

    /// A removed player's work waits until they are restored.
    void theRemovedWait()
    {
        handInAtHome();
        for (const char* command : {"players add Otter", "players remove Otter"})
            QCOMPARE(run("school", command).status, 0);
        QVERIFY(run("school", "collect otter.lastpick").errors.contains("was removed"));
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
            const HandIn work = handInOf(name, facts);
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
