#include "failing_disk.h"
#include "folder_test.h"

#include "lab/lab_book.h"

#include <QTranslator>

using namespace lastpick;

namespace {

constexpr int readOnly = -1; ///< In a table, in place of the room on a full disk.

/// A full disk with that much room, or a read-only folder.
std::unique_ptr<FailingDisk> failDisk(int room, const QString& folder)
{
    return room == readOnly ? std::make_unique<FailingDisk>(folder)
                            : std::make_unique<FailingDisk>(room);
}

/// A language in which every sentence is the English one in capitals.
class Shouting : public QTranslator {
public:
    /// Has QCoreApplication ask this translator at all.
    [[nodiscard]] bool isEmpty() const override { return false; }
    /// Shouts.
    [[nodiscard]] QString translate(const char* /*context*/, const char* source,
                                    const char* /*comment*/, int /*n*/) const override
    {
        return QString::fromUtf8(source).toUpper();
    }
};

} // namespace

/// Scores, lessons and marks in records, through every kind of mishap.
class RecordsTest : public FolderTest {
    Q_OBJECT

    /// Records that many wins, in a program that then ends.
    void recordWins(int count) const
    {
        Run run(folder());
        for (int game = 0; game < count; ++game)
            run.scoreboard().record(newWin());
    }

    /// Gives both twins of every record other bytes.
    void replaceRecords(const QByteArray& bytes) const
    {
        for (const QString& record : recordsIn(log()))
            putFile(record, bytes);
    }

private slots:
    /// Gives each test an empty folder.
    void init() { renewFolder(); }

    /// A start alone writes nothing, and the first result makes the folder.
    void firstStart()
    {
        Run run(path("Données 数据"));
        QVERIFY(!QFile::exists(path("Données 数据")));
        QVERIFY(run.told().isEmpty());
        run.finish();
        QCOMPARE(Run(path("Données 数据")).scoreboard().scores().tally({}).won, 1);
    }

    /// Merging gives one result in any order and however often, and a tie goes to the greater
    /// value.
    void oneRuleMerges()
    {
        const std::array<Facts, 3> copies{Facts{{"a/x", {2, "old"}}, {"a/y", {5, "b"}}},
                                          Facts{{"a/x", {3, ""}}, {"a/y", {5, "a"}}},
                                          Facts{{"a/x", {1, "z"}}, {"a/z", {1, "c"}}}};
        std::array order{0, 0, 1, 2};
        do {
            Facts merged;
            for (const int copy : order)
                merge(merged, copies.at(copy));
            QVERIFY(merged == Facts({{"a/x", {3, ""}}, {"a/y", {5, "b"}}, {"a/z", {1, "c"}}}));
        } while (std::ranges::next_permutation(order).found);
    }

    /// An edit holds though the fact that it replaces came from a clock that is years ahead.
    void aWrongClockLosesNoEdit()
    {
        const Key mark = keys::chart("123", "4");
        Run(folder()).session.player().folder().add(
            {.facts = {{mark.path, {Fact::maxStamp / 2, "win"}}}});
        Run(folder()).session.player().work().set(mark, "trap");
        QCOMPARE(Run(folder()).session.player().work().value(mark), "trap");
    }

    /// Two programs on one folder add to each other's work, and leave one record and its twin.
    void twoProgramsShare()
    {
        Run one(folder());
        Run two(folder());
        one.progress().markDone("one-row");
        two.progress().markDone("candy-final");
        one.win();
        two.win();
        one.refresh();
        QCOMPARE(one.scoreboard().scores().tally({}).won, 2);
        QVERIFY(one.progress().isDone("one-row") && one.progress().isDone("candy-final"));
        QCOMPARE(recordsIn(log()).size(), 2);
    }

    /// A folder that was copied, played in twice and merged has every win, tick, mark and name.
    void copiesMerge()
    {
        recordWins(2);
        const QTemporaryDir home;
        copyFolder(folder(), home.path());
        recordWins(5);
        Run(folder()).session.roster().add(QList<NewPlayer>{{"Otter"}, {"Fox"}});
        Run(folder()).progress().markDone("one-row");
        Run(home.path()).win();
        Run(home.path()).session.roster().add(QList<NewPlayer>{{"Heron"}, {"FOX"}});
        LabBook(Run(home.path()).session.player().work()).mark(sticks(4), trapWorth);
        copyFolder(home.path(), folder());

        Run run(folder());
        QCOMPARE(run.scoreboard().scores().tally({}).won, 8);
        QCOMPARE(run.session.roster().list().size(), 4);
        QVERIFY(run.progress().isDone("one-row"));
        QCOMPARE(LabBook(run.session.player().work()).chart({}).markOf(sticks(4)), trapWorth);
    }

    /// A game counts once however late it ends again, and a finish outweighs a giving up.
    void aGameCountsOnce()
    {
        Result game = newWin();
        Run late(folder());
        Run(folder()).scoreboard().record(game);
        recordWins(250);
        late.scoreboard().record(game);
        game.outcome = Outcome::GivenUp;
        late.scoreboard().record(game);
        late.session.flush();
        game.outcome = Outcome::Lost;
        late.scoreboard().record(game);
        late.session.flush();
        QVERIFY(stored() == Tally({251, 0, 251, 0, 251, 251}));
    }

    /// A fact or a game that this version does not know is carried along as it is.
    void unknownFactsAreKept()
    {
        const Facts later{{"chess/opening", {7, "e4, \"then\"; @more "}},
                          {"games/" + randomId(), {8, "chess perfect won alone 1 1"}}};
        Run(folder()).session.player().folder().add({later});
        recordWins(1);
        QVERIFY(holdsAll(Run(folder()).session.player().work().facts(), later));
        QCOMPARE(stored().won, 1);
    }

    /// A record that an editor only saved again is whole, and other files are not taken for one.
    void savedAgainByAnEditor()
    {
        recordWins(3);
        putFile(log("records/desktop.ini"), "[.ShellClassInfo]\n");
        const QByteArray whole =
            bytesOf(recordsIn(log()).filter("-a.ini").first()).replace("\r", "");
        const QMap<QByteArray, QByteArray> forms = savedByEditors(whole);
        for (const auto& [form, bytes] : forms.asKeyValueRange()) {
            // Without a byte-order mark, nothing says that a file is not UTF-8.
            if (form == "UTF-16LE" || form == "UTF-16BE")
                continue;
            const QTemporaryDir copy;
            copyFolder(folder(), copy.path());
            for (const QString& record : recordsIn(firstLogIn(copy.path())))
                putFile(record, bytes);
            QVERIFY2(storedFigures(copy.path()).reading == Trouble::None, form.constData());
            QCOMPARE(storedTally(copy.path()).won, 3);
        }
    }

    /// Ways in which a record is damaged, as what takes the place of what.
    void damagedRecord_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("emptied") << ".+"
                                 << "";
        QTest::newRow("garbage") << ".+"
                                 << "\x01[[=\n=\n[\n";
        QTest::newRow("cut at a section") << "\\[games.+"
                                          << "";
        QTest::newRow("last digit cut") << "0\\s*$"
                                        << "";
        QTest::newRow("changed outcome") << "won"
                                         << "lost";
        QTest::newRow("changed case") << "won"
                                      << "Won";
        QTest::newRow("no version") << "format=2"
                                    << "";
    }

    /// Its twin covers it without a word. If both are damaged the figures are incomplete until the
    /// loss is accepted. Both stay, and they count again should a service that was delivering them
    /// finish.
    void damagedRecord()
    {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        const QRegularExpression pattern(before, QRegularExpression::DotMatchesEverythingOption);
        const auto damage = [&](const QString& record) {
            putFile(record, QString::fromUtf8(bytesOf(record)).replace(pattern, after).toUtf8());
        };
        recordWins(2);
        damage(recordsIn(log()).first());
        QVERIFY(Run(folder()).told().isEmpty());
        recordWins(1);
        const QStringList twins = recordsIn(log());
        const QByteArray whole = bytesOf(twins.first());
        QVERIFY(twins.size() == 2 && stored().won == 3);

        const QTemporaryDir copy;
        std::ranges::for_each(twins, damage);
        copyFolder(folder(), copy.path());
        Run(copy.path()).win();
        QCOMPARE(storedFigures(copy.path()).reading, Trouble::Damaged);
        QVERIFY(Run(copy.path()).trouble().contains("damaged"));
        Run(copy.path()).session.player().work().acceptLoss();
        QCOMPARE(Run(copy.path()).trouble(), "");
        QCOMPARE(recordsIn(firstLogIn(copy.path())).size(), 4);
        putFile(copy.filePath(QDir(folder()).relativeFilePath(twins.first())), whole);
        QCOMPARE(storedTally(copy.path()).won, 4);
    }

    /// A record from a newer version stays and is told of, while this version saves beside it.
    void aNewerRecordIsLeftAlone()
    {
        recordWins(1);
        const QByteArray newer = "[General]\nformat=3\nsomething new\n";
        replaceRecords(newer);
        Run run(folder());
        run.win();
        QVERIFY(run.trouble().contains("newer version"));
        QCOMPARE(filesIn(folder()).values().count(newer), 2);
        QCOMPARE(storedFigures(folder()).reading, Trouble::Newer);
        QCOMPARE(stored().won, 1);
    }

    /// A record that cannot be opened is not damaged: it stays, and counts when it can be.
    void anUnreadableRecordWaits()
    {
        const QTemporaryDir elsewhere;
        Run(elsewhere.path()).win();
        const QString record =
            QDir(elsewhere.path()).relativeFilePath(recordsIn(firstLogIn(elsewhere.path()))[0]);
        copyFolder(elsewhere.filePath("players/records"), path("players/records"));
        QVERIFY(QDir(folder()).mkpath(record));
        Run run(folder());
        run.win();
        QVERIFY(run.trouble().contains("cannot be read") && run.told().isEmpty());
        QVERIFY(QDir(folder()).rmdir(record));
        copyFolder(elsewhere.path(), folder());
        QTRY_COMPARE_WITH_TIMEOUT(run.scoreboard().scores().tally({}).won, 2, 60'000);
        QCOMPARE(run.trouble(), "");
    }

    /// A reset spares the games that arrive later, and can be undone at any time.
    void aResetNamesItsGames()
    {
        const QTemporaryDir home;
        recordWins(2);
        copyFolder(folder(), home.path());
        Run(home.path()).win();
        Run(folder()).scoreboard().reset();
        QVERIFY(storedFigures(folder()).scores == Scores{});
        copyFolder(home.path(), folder());
        QCOMPARE(stored().won, 1);
        Run run(folder());
        QVERIFY(run.scoreboard().canUndoReset());
        run.scoreboard().undoReset();
        run.win();
        QVERIFY(!run.scoreboard().canUndoReset());
        QCOMPARE(stored().won, 4);
    }

    /// A folder that disappears is not made anew: the player stays, and the work waits for it.
    void theFolderDisappears()
    {
        Run run(path("data"));
        QVERIFY(!run.session.playAs({"Otter"}));
        run.win();
        QVERIFY(QDir(folder()).rename("data", "away"));
        run.finish();
        run.session.settings().set(choices::motion, Motion::Off);
        run.refresh();
        QCOMPARE(run.trouble().count("cannot be reached"), 1);
        QVERIFY(!QFile::exists(path("data")));
        QCOMPARE(run.session.who().name, "Otter");
        QCOMPARE(run.scoreboard().scores().tally({}).won, 2);
        QVERIFY(QDir(folder()).rename("away", "data"));
        QCOMPARE(run.trouble(), "");
        QCOMPARE(storedTally(path("data"), run.session.who().id).won, 2);
    }

    /// Where a named folder's parent is missing too, the drive is away: nothing is made, and
    /// nobody is added. A pupil who plays meanwhile is found on the list when it is back.
    void theDriveIsAwayAtTheStart()
    {
        QVERIFY(QDir(folder()).mkdir("share"));
        {
            Run first(path("share/data"));
            QVERIFY(!first.session.playAs({"Oter"}));
            first.win();
            QVERIFY(!first.session.roster().rename(
                first.session.who().id, "Otter",
                Classes(first.session.roster()).findOrAdd("5a")->id));
        }
        QVERIFY(QDir(folder()).rename("share", "away"));
        Run run(path("share/data"));
        QVERIFY(!run.session.playAs({"Otter"}) && run.session.who().name == "Otter");
        run.win();
        QVERIFY(run.trouble().contains("cannot be reached") && !QFile::exists(path("share")));
        QVERIFY(!run.session.roster().add("Fox"));
        QVERIFY(QDir(folder()).rename("away", "share"));
        QCOMPARE(run.trouble(), "");
        QCOMPARE(run.session.roster().find("Otter").size(), 1);
        QCOMPARE(storedTally(path("share/data"), run.session.who().id).won, 2);
        QCOMPARE(storedTally(path("share/data")).won, 0);
    }

    /// A second copy of a work log that a service has renamed is part of it.
    void aRenamedCopyCounts()
    {
        const QTemporaryDir home;
        recordWins(2);
        copyFolder(folder(), home.path());
        for (int game = 0; game < 3; ++game)
            Run(home.path()).win();
        copyFolder(firstLogIn(home.path()), log() + " (1)");
        QCOMPARE(stored().won, 5);
    }

    /// Disks that fail: with no room at all, with room for part of a record, and read-only.
    void failingDisk_data()
    {
        QTest::addColumn<int>("room");
        QTest::newRow("full") << 0;
        QTest::newRow("nearly full") << 150;
        QTest::newRow("read-only") << readOnly;
    }

    /// Play goes on under a note, and what was stored stays whole. The rest is written later, and
    /// can be rescued meanwhile.
    void failingDisk()
    {
        QFETCH(const int, room);
        Run run(path("data"));
        run.model().start({at("sticks 6"), {}});
        run.playRound();
        run.win();
        QFile::setPermissions(folder(), QFile::permissions(folder()) | QFile::ExeOther);
        const auto before = filesIn(folder());
        std::unique_ptr<FailingDisk> disk = failDisk(room, run.pathOf("records"));
        if (!disk->isFailing())
            QSKIP("This system cannot make a disk fail.");
        run.finish();
        run.progress().markDone("any-position");
        const QString trouble = run.trouble();
        disk.reset();

        QVERIFY2(trouble.contains("The disk may be full"), qPrintable(trouble));
        QCOMPARE(filesIn(folder()), before);
        QVERIFY(run.session.dataFolder().hasUnsavedWork()
                && run.session.dataFolder().rescueTo(path("stick")));
        QCOMPARE(storedTally(path("stick")).won, 2);
        QTRY_VERIFY_WITH_TIMEOUT(!run.session.dataFolder().hasUnsavedWork(), 60'000);
        QCOMPARE(run.trouble(), "");
        QCOMPARE(storedTally(path("data")).won, 2);
        QVERIFY(Run(path("data")).progress().isDone("any-position"));
    }

    /// Notices are built when they are shown, so all of each follows a change of language.
    void noticesFollowTheLanguage()
    {
        recordWins(1);
        replaceRecords("format=3\n");
        putFile(log("settings.ini"), "bad");
        Run run(folder());
        const LazyText news = run.session.takeNotices().first();
        const LazyText trouble = run.session.troubleText();
        Shouting shouting;
        QCoreApplication::installTranslator(&shouting);
        QVERIFY(news().contains("THE SETTINGS") && news().contains("KEPT AS"));
        QVERIFY(trouble().contains("NEWER VERSION"));
    }
};

QTEST_GUILESS_MAIN(RecordsTest)
#include "records_test.moc"
