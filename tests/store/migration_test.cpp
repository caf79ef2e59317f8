#include "figures.h"
#include "folder_test.h"

using namespace lastpick;

/// What the releases of formats 1 and 2 stored opens whole.
class MigrationTest : public FolderTest {
    Q_OBJECT

private slots:
    /// Gives each test an empty folder.
    void init() { renewFolder(); }

    /// Every figure of a class is what 960d437 showed, before and after the old files have gone.
    void aClassReadsTheSame()
    {
        copyFolder(fixturePath("class"), folder());
        // Waiting results are in the order of their files' times, which Git does not keep.
        QFile later(path(QStringList(filesIn(folder()).keys()).filter("/1dfb9a93").first()));
        QVERIFY(later.open(QIODevice::Append)
                && later.setFileTime(QDateTime::currentDateTime().addSecs(5),
                                     QFile::FileModificationTime));
        later.close();
        const QString expected = QString::fromUtf8(bytesOf(fixturePath("class-figures.txt")));
        QVERIFY(expected.contains("total all 181 60"));
        QCOMPARE(figuresIn(folder()).split(u'\n'), expected.split(u'\n'));
        QVERIFY(!QFile::exists(path("scores.ini")) && !QFile::exists(path("players/players.ini")));
        QCOMPARE(figuresIn(folder()).split(u'\n'), expected.split(u'\n'));
        QCOMPARE(Session({folder()}).settings().get(choices::language), Language::German);
        const QList<QByteArray> kept = filesIn(folder()).values();
        QVERIFY(kept.contains(bytesOf(fixturePath("class/scores.ini"))));
        QVERIFY(kept.contains(bytesOf(fixturePath("class/players/players.ini"))));
    }

    /// Every figure is what 1779d18 showed: of a named first player, claimed work, a pair, a
    /// removed and an erased player, and a hand-in that was collected.
    void formatTwoReadsTheSame()
    {
        copyFolder(fixturePath("class", 2), folder());
        const QString expected = QString::fromUtf8(bytesOf(fixturePath("class-figures.txt", 2)));
        QVERIFY(expected.contains("removed Sam Stoat 7"));
        QCOMPARE(stored().won, 1);
        QVERIFY(filesIn(folder()) == filesIn(fixturePath("class", 2)));
        for (int run = 0; run < 2; ++run)
            QCOMPARE(figuresIn(folder()).split(u'\n'), expected.split(u'\n'));
        QVERIFY(!QFile::exists(path("records")) && !QFile::exists(path("saved-sticks.json")));
        copyFolder(fixturePath("class", 2), folder());
        QCOMPARE(figuresIn(folder()).split(u'\n'), expected.split(u'\n'));
    }

    /// Two children who each were the first player of a folder stay two when those are merged.
    void twoFirstPlayersStayTwo()
    {
        const QTemporaryDir other;
        copyFolder(fixturePath("lone-anna", 2), folder());
        copyFolder(fixturePath("lone-ben", 2), other.path());
        const QString anna = Run(folder()).session.who().id;
        const QString ben = Run(other.path()).session.who().id;
        copyFolder(other.path(), folder());
        Session session({folder()});
        QCOMPARE(session.roster().list().size(), 2);
        QCOMPARE(session.roster().info(anna).value_or(PlayerInfo{}).name, "Anna");
        QCOMPARE(storedTally(folder(), anna).won, 3);
        QCOMPARE(storedTally(folder(), ben).won, 5);
    }

    /// The terminal shows the old figures without changing a file.
    void lookingMigratesNothing()
    {
        copyFolder(fixturePath("class"), folder());
        QCOMPARE(stored().won, 181);
        QVERIFY(filesIn(folder()) == filesIn(fixturePath("class")));
    }

    /// What 20dfc7d stored is the first player's, whole.
    void theOldestFolderOpensWhole()
    {
        copyFolder(fixturePath("played"), folder());
        Run run(folder());
        QVERIFY(run.scoreboard().scores().tally({}) == Tally({2, 1, 2, 0, 1, 1, {4, 3}}));
        QCOMPARE(run.scoreboard().scores().recent.size(), 3U);
        QVERIFY(run.progress().isDone("one-row"));
        QVERIFY(run.model().position() == at("sticks 16"));
        QCOMPARE(run.model().setup().lineup.two.level, Level::Sharp);
        const Match& candy = run.session.player().model(GameKind::Candy).match();
        QVERIFY(candy.game.position() == at("candy 1-5-7") && candy.game.length() == 4);
        QCOMPARE(candy.help, Help::Used);
        QCOMPARE(run.session.settings().get(choices::geometry).size(), 2 * 66);
        QVERIFY(run.told().isEmpty() && run.trouble().isEmpty());
    }

    /// Copies of one old folder count once, even if 960d437 played seven more games in one.
    void copiesCountOnce()
    {
        const QTemporaryDir other;
        copyFolder(fixturePath("class"), folder());
        copyFolder(fixturePath("class"), other.path());
        copyFolder(fixturePath("class-played-on"), other.path());
        Run(folder()).win();
        Run(other.path()).win();
        copyFolder(other.path(), folder());
        copyFolder(fixturePath("class"), folder());
        Run run(folder());
        const Tally tally = run.scoreboard().scores().tally({});
        QCOMPARE(QList({tally.won, tally.lost, tally.givenUp}), QList({185 + 2, 62, 11}));
        QVERIFY(run.session.player().friendTally(GameKind::Candy, "") == FriendTally({2, 1}));
        const LabBook book(run.session.player().work());
        QCOMPARE(book.experience(book.setup().start.rules).won, 582);
    }

    /// What an older program writes later is added, and undoes nothing that was done since.
    void laterOldFilesAreAdded()
    {
        copyFolder(fixturePath("played"), folder());
        Run(folder()).scoreboard().reset();
        copyFolder(fixturePath("played"), folder());
        QCOMPARE(stored().played(), 0);
        useFixture("scores.ini");
        Run(folder()).win();
        QCOMPARE(stored().won, 3);
        QVERIFY(!QFile::exists(path("scores.ini")));
    }

    /// The computer opens with the player whom it had in format 1.
    void theLastPlayerStays()
    {
        copyFolder(fixturePath("class"), folder());
        putFile(path("settings.ini"), "format=1\n[last-player]\nat-7063=aa227102842b80e6\n");
        QCOMPARE(Session({.dataFolder = folder(), .computer = "pc"}).who().name, "李明");
    }

    /// A section that this version does not know is carried into the records.
    void unknownSectionsAreKept()
    {
        Values values{{"format", "1"}, {"chess-perfect/won", "4"}};
        values.insert("checksum", checksumOf(values));
        QVERIFY(writeIni(values, folder(), {"scores.ini"}));
        Run(folder()).win();
        QCOMPARE(Run(folder()).session.player().work().facts()["chess-perfect/won"].value, "4");
    }

    /// The sample scoreboard holds what was played to make it.
    void sampleScores()
    {
        useFixture("scores.ini");
        Run run(folder());
        const Scores& scores = run.scoreboard().scores();
        QVERIFY(scores.tally({GameKind::Sticks, Level::Perfect})
                == Tally({2, 1, 2, 0, 0, 2, {2, 2}}));
        QCOMPARE(scores.tally({GameKind::Candy, Level::Sharp}).givenUp, 1);
        QCOMPARE(scores.tally({GameKind::Candy, Level::Random}).lost, 1);
        QCOMPARE(scores.recent.size(), 5U);
        QCOMPARE(scores.recent.at(3).outcome, Outcome::GivenUp);
    }

    /// The samples of settings and progress hold what they say.
    void sampleSettingsAndProgress()
    {
        useFixture("settings.ini");
        useFixture("progress.ini");
        Run run(folder());
        const Settings& settings = run.settings();
        QVERIFY(settings.setup(GameKind::Sticks) == Setup({at("sticks 30 take 4"), {.two = {}}}));
        QVERIFY(settings.setup(GameKind::Candy).start == at("candy 3-5-7 misere"));
        QVERIFY(settings.setup(GameKind::Candy).lineup == Lineup({{}, {Level::Sharp}, Side::Two}));
        QCOMPARE(settings.get(choices::language), Language::Chinese);
        QCOMPARE(settings.get(choices::motion), Motion::Off);
        QCOMPARE(settings.get(choices::geometry), "01d9d0cb");
        QVERIFY(run.progress().isDone("two-rows"));
        QVERIFY(!run.progress().isDone("one-row"));
    }

    /// The sample saved game resumes with its undone moves, and its waiting result is written.
    void sampleSavedGame()
    {
        useFixture("saved-candy.json");
        Run run(folder(), GameKind::Candy);
        const Match& match = run.model().match();
        QVERIFY(match.id == "0123456789abcdef0123456789abcdef");
        QVERIFY(match.game.position() == at("candy 2-5-7 misere"));
        QCOMPARE(match.game.length(), 3);
        QCOMPARE(match.help, Help::Used);
        QVERIFY(match.isPersonsTurn());
        QCOMPARE(stored().accuracy.kept, 3);
        run.playRound();
        QVERIFY(!bytesOf(log("saved-candy.json")).contains("fedcba"));
        QCOMPARE(stored().accuracy.kept, 3);
    }

    /// Files that an editor only saved again read as before, without a word, and can be added to.
    void savedAgainByAnEditor()
    {
        const QStringList names{"scores.ini", "progress.ini", "settings.ini", "saved-candy.json"};
        for (const QByteArray& form : savedByEditors({}).keys()) {
            // Without a byte-order mark, nothing says that a file is not UTF-8.
            if (form == "UTF-16LE" || form == "UTF-16BE")
                continue;
            renewFolder();
            for (const QString& name : names) {
                QByteArray spaced = bytesOf(fixturePath(name)).replace("\n", "\n\n");
                spaced.replace("format=1", "# Mine\nFormat = 1 ; a note");
                putFile(path(name), savedByEditors(spaced).value(form));
            }
            Run run(folder(), GameKind::Candy);
            QVERIFY2(run.told().isEmpty(), form.constData());
            QCOMPARE(run.model().match().game.length(), 3);
            QVERIFY(run.progress().isDone("tiny-piles"));
            run.settings().set(choices::motion, Motion::On);
            run.session.flush();
            QCOMPARE(Run(folder()).settings().get(choices::colours), ColourChoice::Dark);
            QCOMPARE(stored().won, 3);
        }
    }

    /// Ways in which a scoreboard is damaged.
    void damagedScores_data()
    {
        QTest::addColumn<QByteArray>("damaged");
        const QByteArray whole = bytesOf(fixturePath("scores.ini"));
        const auto with = [&](const char* before, const char* after) {
            return QByteArray(whole).replace(before, after);
        };
        QTest::newRow("emptied") << QByteArray();
        QTest::newRow("zeros") << QByteArray(whole.size(), '\0');
        QTest::newRow("garbage") << QByteArray("\xff\x01[[=\n=\n[\n\x80");
        QTest::newRow("cut in a line") << whole.left(whole.size() / 2);
        QTest::newRow("cut at a section") << whole.left(whole.indexOf("[total]"));
        QTest::newRow("last digit cut") << whole.trimmed().chopped(1);
        QTest::newRow("broken line") << with("won=2", "won 2");
        QTest::newRow("changed count") << with("won=2", "won=3");
        QTest::newRow("count that wraps") << with("won=2", "won=4294967298");
        QTest::newRow("count as a list") << with("won=2", "won=2,5");
        QTest::newRow("no version") << with("format=1", "");
    }

    /// Its last good copy stands in. Without one the person is told, and the file stays.
    void damagedScores()
    {
        QFETCH(const QByteArray, damaged);
        putFile(path("scores.ini"), damaged);
        QCOMPARE(storedFigures(folder()).reading, Trouble::Damaged);
        QVERIFY(Run(folder()).trouble().contains("damaged"));
        QCOMPARE(bytesOf(log("scores.ini")), damaged);
        putFile(log("scores.last-good.ini"), bytesOf(fixturePath("scores.ini")));
        Run(folder()).win();
        QCOMPARE(stored().won, 3);
    }

    /// An old file that cannot be read stays where it is, and counts when it can.
    void unreadableScoresWait()
    {
        QVERIFY(QDir(folder()).mkdir("scores.ini"));
        Run run(folder());
        run.win();
        QVERIFY(run.trouble().contains("cannot be read"));
        QVERIFY(QDir().rmdir(run.pathOf("scores.ini")));
        putFile(run.pathOf("scores.ini"), bytesOf(fixturePath("scores.ini")));
        QCOMPARE(run.trouble(), "");
        QCOMPARE(run.scoreboard().scores().tally({}).won, 3);
    }
};

QTEST_GUILESS_MAIN(MigrationTest)
#include "migration_test.moc"
