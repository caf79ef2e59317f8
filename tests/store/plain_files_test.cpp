#include "folder_test.h"

#include "store/game_file.h"

using namespace lastpick;

/// Settings and unfinished games, through every kind of mishap.
class PlainFilesTest : public FolderTest {
    Q_OBJECT

    /// The bytes of each file that was set aside as damaged.
    [[nodiscard]] QList<QByteArray> keptFiles() const
    {
        QList<QByteArray> kept;
        for (const QString& name : QDir(log()).entryList({"*.damaged-*"}))
            kept << bytesOf(log(name));
        return kept;
    }

private slots:
    /// Gives each test an empty folder.
    void init() { renewFolder(); }

    /// Each bad setting falls back to its own default, and the others stand.
    void badSettingsFallBackOneByOne()
    {
        putFile(log("settings.ini"), bytesOf(fixturePath("settings.ini"))
                                         .replace("sticks 30", "sticks 4294967297")
                                         .replace("candy 3-5-7 misere", "sticks 5")
                                         .replace("=off", "=no")
                                         .replace("=zh_cn", "=de,fr")
                                         .replace("format=1", "format=1\ngeneral/x=1"));
        Run run(folder());
        Settings& settings = run.settings();
        QVERIFY(settings.setup(GameKind::Sticks) == Setup({at("sticks 21"), {.two = {}}}));
        QVERIFY(settings.setup(GameKind::Candy).start == at("candy 5-5-5"));
        QCOMPARE(settings.get(choices::motion), Motion::On);
        QCOMPARE(settings.get(choices::language), Language::System);
        QCOMPARE(settings.get(choices::colours), ColourChoice::Dark);
        settings.set(choices::colours, ColourChoice::Light);
        run.session.flush();
        QCOMPARE(Run(folder()).settings().get(choices::colours), ColourChoice::Light);
    }

    /// A Chinese or Japanese keyboard may type full-width letters.
    void settingsInWideLetters()
    {
        putFile(path("settings.ini"),
                "format=1\n[view]\ncolours=Ｄａｒｋ\n[sticks]\nopponent=ｈｕｍａｎ\n");
        Run run(folder());
        QCOMPARE(run.session.settings().get(choices::colours), ColourChoice::Dark);
        QVERIFY(run.model().setup().lineup.two.isPerson());
    }

    /// A garbled settings file is kept and told of once, and its good lines still hold.
    void garbledSettings()
    {
        const QByteArray garbled =
            bytesOf(fixturePath("settings.ini")).replace("format", "\x02") + "\xff\x01\n[\n@(=\\\n";
        putFile(log("settings.ini"), garbled);
        Run run(folder());
        QCOMPARE(run.told().filter("settings.damaged-").size(), 1);
        QCOMPARE(keptFiles(), QList{garbled});
        Run next(folder());
        QVERIFY(next.told().isEmpty());
        QCOMPARE(next.settings().get(choices::colours), ColourChoice::Dark);
    }

    /// A lone quotation mark costs no other line. In a comment it is nothing; elsewhere the file is
    /// kept, and the person is told.
    void aLoneQuotationMark()
    {
        putFile(log("settings.ini"), "format=1\n# 12\" screens\n[sticks]\nopponent=sharp\n");
        Run run(folder());
        QCOMPARE(run.model().setup().lineup.two.level, Level::Sharp);
        QVERIFY(run.told().isEmpty());
        const QByteArray broken = "format=1\nsize=12\" screens\n[sticks]\nopponent=casual\n";
        putFile(log("settings.ini"), broken);
        Run next(folder());
        QCOMPARE(next.model().setup().lineup.two.level, Level::Casual);
        QCOMPARE(next.told().size(), 1);
        QCOMPARE(keptFiles(), QList{broken});
    }

    /// Ways in which a saved game is damaged.
    void damagedSavedGame_data()
    {
        QTest::addColumn<QByteArray>("damaged");
        const QByteArray whole = bytesOf(fixturePath("saved-candy.json"));
        QTest::newRow("emptied") << QByteArray();
        QTest::newRow("cut") << whole.left(100);
        QTest::newRow("illegal move") << QByteArray(whole).replace("2:2", "2:9");
        QTest::newRow("bad cursor") << QByteArray(whole).replace("d\": 1", "d\": 4");
        QTest::newRow("bad id") << QByteArray(whole).replace("0123", "x y=");
    }

    /// A new game is dealt, the damage is kept, and the person is told once.
    void damagedSavedGame()
    {
        QFETCH(const QByteArray, damaged);
        putFile(log("saved-candy.json"), damaged);
        Run run(folder(), GameKind::Candy);
        QVERIFY(run.model().position() == at("candy 5-5-5"));
        run.playRound();
        QCOMPARE(run.told().filter("saved-candy.damaged-").size(), 1);
        QCOMPARE(keptFiles(), QList{damaged});
        Run next(folder(), GameKind::Candy);
        QVERIFY(next.told().isEmpty());
        QVERIFY(next.model().match() == run.model().match());
    }

    /// No file of a newer version is touched, the person is told so once, and the result counts.
    void newerFilesAreLeftAlone()
    {
        const QByteArray settings = "[General]\nformat=2\nsomething new\n";
        const QByteArray game = R"({"format": 2})";
        putFile(log("settings.ini"), settings);
        putFile(log("saved-sticks.json"), game);
        Run run(folder());
        run.settings().set(choices::shownGame, GameKind::Candy);
        run.finish();
        QCOMPARE(bytesOf(log("settings.ini")) + bytesOf(log("saved-sticks.json")), settings + game);
        QCOMPARE(run.told().filter("newer version").size(), 2);
        QCOMPARE(stored().won, 1);
    }

    /// A setting that this version does not know stays when another is changed.
    void unknownSettingsStay()
    {
        putFile(log("settings.ini"), "format=1\n[later]\nchoice=kept\n");
        Run(folder()).settings().set(choices::shownGame, GameKind::Candy);
        const QByteArray bytes = bytesOf(log("settings.ini"));
        QVERIFY(bytes.contains("choice=kept") && bytes.contains("game=candy"));
    }

    /// Two computers on one folder each keep their own choices, and begin with the room's.
    void eachComputerHasItsSettings()
    {
        const auto on = [this](const QString& computer) {
            return std::make_unique<Session>(
                SessionOptions{.dataFolder = folder(), .computer = computer});
        };
        putFile(path("settings.ini"), "format=1\n[view]\nlanguage=fr\n");
        on("Desk-1")->settings().set(choices::language, Language::German);
        on("desk-2")->settings().set(choices::colours, ColourChoice::Dark);
        QVERIFY(!on("desk-2")->playAs({"Otter"}));
        QCOMPARE(on("desk-1.school.example")->settings().get(choices::language), Language::German);
        QCOMPARE(on("desk-1")->settings().get(choices::colours), ColourChoice::System);
        QCOMPARE(on("desk-1")->who().name, "");
        QCOMPARE(on("desk-2")->settings().get(choices::language), Language::French);
        QCOMPARE(on("desk-2")->who().name, "Otter");
        on("desk-2")->settings().set(choices::language, Language::System);
        QCOMPARE(on("desk-2")->settings().get(choices::language), Language::System);
    }

    /// Of two windows, the last to choose is stored, even if it chooses what it had chosen before.
    void lastChoiceIsStored()
    {
        Run one(folder());
        Run two(folder());
        for (const auto& [run, colours] : {std::pair{&one, ColourChoice::Light},
                                           {&two, ColourChoice::Dark},
                                           {&one, ColourChoice::Light}}) {
            run->session.settings().set(choices::colours, colours);
            run->session.flush();
            QCOMPARE(Run(folder()).session.settings().get(choices::colours), colours);
        }
    }

    /// After every kind of change, a new start finds the match just as it was.
    void everyChangeIsSaved()
    {
        Run run(folder());
        GameModel& model = run.model();
        const std::vector<std::function<void()>> changes{
            [&] {
                model.play({0, 1});
            },
            [&] { model.playComputerMove(); }, [&] { model.markHelped(); }, [&] { model.undo(); },
            [&] { model.redo(); }};
        for (const auto& change : changes) {
            change();
            run.session.flush();
            QVERIFY(Run(folder()).model().match() == model.match());
        }
        QVERIFY(stored() == Tally{});
    }

    /// A game counts once though two windows finish it, or one finishes what the other gave up.
    void resumedTwiceCountsOnce()
    {
        Run one(folder());
        one.playRound();
        Run two(folder());
        Run three(folder());
        one.model().giveUp();
        one.session.flush();
        QCOMPARE(stored().givenUp, 1);
        two.finish();
        three.finish();
        QCOMPARE(stored().played(), 1);
        QCOMPARE(stored().givenUp, 0);
    }

    /// Two windows that open on the same fresh deal play two games.
    void freshDealInTwoWindowsCountsTwice()
    {
        Run one(folder());
        one.model().newGame();
        one.session.flush();
        Run two(folder());
        one.finish();
        two.finish();
        QCOMPARE(stored().played(), 2);
    }

    /// Neither a counted game that was taken back nor an opened file counts after a restart.
    void unscoredGamesStayUnscored()
    {
        Run run(folder());
        run.finish();
        run.model().undo();
        run.scoreboard().reset();
        run.session.flush();
        Run undone(folder());
        QVERIFY(undone.model().match() == run.model().match());
        undone.finish();

        run.model().load(*GameFile::read(R"({"format": 1, "position": "sticks 9",
            "players": ["human", "perfect"], "moves": ["1:1", "1:1"]})"));
        run.session.flush();
        Run opened(folder());
        QVERIFY(opened.model().position() == at("sticks 7"));
        opened.finish();
        QVERIFY(stored() == Tally{});
    }

    /// A setup comes back whole, and belongs to its own game alone.
    void setupIsStored()
    {
        const Setup setup{at("sticks 20 take 1,3,4 misere"),
                          {{}, {{}, "0123456789abcdef"}, Side::Two},
                          Starting::InTurns,
                          Hints::Off};
        Run(folder()).model().start(setup);
        QVERIFY(Run(folder()).model().setup() == setup);
        QVERIFY(Run(folder(), GameKind::Candy).model().setup() == Setup({at("candy 5-5-5"), {}}));
        // As a person would type it, without the quotes that QSettings puts around commas.
        putFile(log("settings.ini"), bytesOf(log("settings.ini")).replace('"', ""));
        QVERIFY(Run(folder()).model().setup() == setup);
    }

    /// The last folder may have any name.
    void lastFolderIsText()
    {
        const QString odd = path("@Klasse 4b; #1, 100% = Ünïcode 数据");
        Run(folder()).session.settings().set(choices::lastFolder, odd);
        QCOMPARE(Run(folder()).session.settings().get(choices::lastFolder), odd);
    }

    /// A kill between writing the result and saving the game does not count the game again.
    void endedButNotSavedCountsOnce()
    {
        Run run(folder());
        run.playRound();
        const QByteArray unfinished = bytesOf(log("saved-sticks.json"));
        run.finish();
        putFile(log("saved-sticks.json"), unfinished);
        Run next(folder());
        QVERIFY(next.model().match().isUnfinished());
        next.finish();
        QCOMPARE(stored().played(), 1);
    }

    /// The game that New game replaced can be brought back after a restart, or else is given up.
    void replacedGameSurvivesARestart()
    {
        Run run(folder());
        run.playRound();
        const Match replaced = run.model().match();
        run.model().newGame();
        run.session.flush();
        Run back(folder());
        Run onward(folder());
        back.model().bringBack();
        QVERIFY(back.model().match() == replaced);
        QCOMPARE(stored().givenUp, 0);
        onward.playRound();
        QCOMPARE(stored().givenUp, 1);
        QVERIFY(!Run(folder()).model().replaced());
    }

    /// A game between friends resumes with its friend, its first mover and its ban on hints.
    void friendsGameResumes()
    {
        Run run(folder());
        run.model().start(
            {at("sticks 9"), {{}, {{}, "0123456789abcdef"}}, Starting::InTurns, Hints::Off});
        run.finish();
        run.model().newGame();
        run.session.flush();
        QCOMPARE(Run(folder()).model().match().lineup.first, Side::Two);
        run.model().play({0, 1});
        run.session.flush();
        QVERIFY(Run(folder()).model().match() == run.model().match());
    }

    /// The terminal's games count, and it neither reads nor repairs what belongs to the window.
    void terminalLeavesTheWindowAlone()
    {
        for (const char* name : {"settings.ini", "saved-sticks.json"})
            putFile(log(name), "bad");
        Session session({.dataFolder = folder(), .mode = Mode::Terminal});
        GameModel model({at("sticks 3"), {}}, {}, 1);
        session.player().recordResultsOf(model);
        model.play({0, 3});
        QVERIFY(!session.playAs({"Otter"}));
        session.refresh();
        session.flush();
        QVERIFY(session.takeNotices().isEmpty());
        QCOMPARE(bytesOf(log("settings.ini")) + bytesOf(log("saved-sticks.json")), "badbad");
        QCOMPARE(stored().won, 1);
    }
};

QTEST_GUILESS_MAIN(PlainFilesTest)
#include "plain_files_test.moc"
