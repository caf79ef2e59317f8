#include "folder_test.h"

#include <QSignalSpy>

using namespace lastpick;

namespace {

/// The names of the listed players, in their order.
QStringList namesIn(const Roster& roster)
{
    QStringList names;
    for (const PlayerInfo& player : roster.list())
        names << player.name;
    return names;
}

/// That many different names.
QList<NewPlayer> pupils(int count)
{
    QList<NewPlayer> names;
    for (int number = 1; number <= count; ++number)
        names.append({QString("Pupil %1").arg(number)});
    return names;
}

/// Plays a game between two people, which the one who moves first wins.
void playFriends(Run& run, const QString& friendId, Side winner)
{
    run.model().start({at("sticks 3"), {{}, {{}, friendId.toStdString()}, winner}});
    run.finish();
}

} // namespace

/// Players: the list of them, switching between them, and what belongs to each.
class RosterTest : public FolderTest {
    Q_OBJECT

    /// Adds a player, in a program that then ends, and returns their id.
    [[nodiscard]] QString add(const QString& name) const
    {
        return Session({folder()}).roster().add(name)->id;
    }
    /// The wins that a program would find for a player if it started now.
    [[nodiscard]] int winsOf(const QString& id) const { return storedTally(folder(), id).won; }
    /// The names that a program would find if it started now.
    [[nodiscard]] QStringList storedNames() const { return namesIn(Session({folder()}).roster()); }

private slots:
    /// Gives each test an empty folder.
    void init() { renewFolder(); }

    /// Someone who plays alone is the nameless first player, with one work log like any other.
    void playingAlone()
    {
        Run run(folder());
        run.finish();
        QVERIFY(isId(run.session.who().id) && run.session.who().colour == 0);
        QCOMPARE(namesIn(run.session.roster()), QStringList{""});
        QVERIFY(run.session.roster().find("").isEmpty());
        QCOMPARE(QDir(path("players")).entryList({"*"}, QDir::Dirs | QDir::NoDotAndDotDot).size(),
                 2);
    }

    /// Any text is a name, comes back as it was given, and is never part of a path.
    void namesAreText()
    {
        const QStringList names{"../../up",    "CON",       "a/b\\c",  "@Variant(x)",
                                "Last, First", "\"; #=[x]", "%1 <b>&", "李明",
                                "مريم",        "🦊",      "7 8",     "first"};
        Session session({folder()});
        for (const QString& name : names) {
            QVERIFY(!session.playAs({name}));
            session.player().scoreboard().record(newWin());
        }
        session.flush();
        QCOMPARE(storedNames(), QStringList{""} + names);
        QStringList folders = QDir(path("players")).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        folders.removeOne("records");
        QCOMPARE(folders.size(), names.size());
        QVERIFY(std::ranges::all_of(folders, isId));
    }

    /// Names that differ only in case, spacing or Unicode form are one player.
    void sameName()
    {
        const QString id = add("Zoë Müller");
        const QString other = add("Ben");
        Session session({folder()});
        Roster& roster = session.roster();
        for (const char* name : {"ZOË MÜLLER", "  zoë \t müller ", "Zoe\u0308 Mu\u0308ller"}) {
            QCOMPARE(Classes(roster).findOrAddPlayer({name})->id, id);
            QVERIFY(roster.add(QString(name)).failure().message().contains("Zoë Müller"));
            QVERIFY(roster.rename(other, name));
        }
        QVERIFY(!roster.add(QList<NewPlayer>{{"Cy"}, {"Di"}, {"cy"}}));
        QVERIFY(!roster.rename(other, "BEN"));
        session.flush();
        QCOMPARE(storedNames(), QStringList({"", "Zoë Müller", "BEN"}));
    }

    /// Any apostrophe is one, but two who are stored already keep their ids, and so their work.
    void apostrophes()
    {
        const QString curly = add("O’Otter");
        Session session({folder()});
        Roster& roster = session.roster();
        QVERIFY(!roster.add(QString("O'Otter")));
        QCOMPARE(Classes(roster).findOrAddPlayer({"O'Otter"})->id, curly);

        const QString straight = "0123456789abcdef";
        roster.set({{keys::players(straight), "2 O'Otter"}});
        roster.remove(curly);
        QVERIFY(!roster.restore(curly));
        QCOMPARE(Classes(roster).findOrAddPlayer({"o’otter"})->id, curly);
        QCOMPARE(Classes(roster).findOrAddPlayer({"o'otter"})->id, straight);
    }

    /// Past a limit the cause is named, and nobody of the list is added.
    void limits()
    {
        Session session({folder()});
        Roster& roster = session.roster();
        QVERIFY(roster.add(QString(41, u'x')).failure().message().contains("40"));
        QVERIFY(session.playAs({" "}) && roster.rename(session.who().id, ""));
        QVERIFY(roster.add(pupils(500)).failure().message().contains("500"));
        QCOMPARE(storedNames().size(), 1);
        const QString id = roster.add(QString(40, u'x'))->id;
        QVERIFY(roster.add(pupils(498)));
        QVERIFY(session.playAs({"One too many"}));
        QVERIFY(!session.playAs({"pupil 498"}));
        roster.remove(id);
        QVERIFY(roster.add(QString("Takes the place")));
        QVERIFY(roster.restore(id));
        session.flush();
        QCOMPARE(storedNames().size(), 500);
    }

    /// Two programs that add one name at once mean the same player.
    void sameNameAddedTwiceAtOnce()
    {
        Run one(folder());
        Run two(folder());
        QVERIFY(!one.session.playAs({"Otter"}) && !two.session.playAs({"OTTER"}));
        one.finish();
        two.finish();
        one.session.flush();
        two.session.flush();
        QCOMPARE(storedNames().size(), 2);
        QCOMPARE(winsOf(one.session.who().id), 2);
    }

    /// Scores, lessons, games and opponents are the player's; the look is the computer's.
    void whatBelongsToWhom()
    {
        Run run(folder());
        QVERIFY(!run.session.playAs({"Otter"}));
        run.model().start({at("sticks 9"), {.two = {Level::Sharp}}});
        run.playRound();
        const Match otters = run.model().match();
        run.progress().markDone("one-row");
        run.scoreboard().record(newWin());
        run.session.settings().set(choices::colours, ColourChoice::Dark);

        QVERIFY(!run.session.playAs({"Fox"}));
        QVERIFY(run.model().setup() == Setup{} && !run.model().match().isUnfinished());
        QVERIFY(!run.progress().isDone("one-row") && run.scoreboard().scores().recent.empty());
        QCOMPARE(run.session.settings().get(choices::colours), ColourChoice::Dark);
        QVERIFY(!run.session.playAs({"Otter"}));
        QVERIFY(run.model().match() == otters);
        QVERIFY(figuresOf(run.session, run.session.who().id).doneKeys
                == std::vector<std::string>{"one-row"});
    }

    /// The window opens with the player last chosen at this computer, the terminal with the first.
    void lastChosenPlayer()
    {
        QVERIFY(!Session({folder()}).playAs({"Otter"}));
        Session terminal({.dataFolder = folder(), .mode = Mode::Terminal});
        QCOMPARE(terminal.who().name, "");
        QVERIFY(!terminal.playAs({"Fox"}));
        QCOMPARE(Session({folder()}).who().name, "Otter");
        terminal.roster().remove(terminal.roster().find("Otter").first().id);
        terminal.flush();
        QCOMPARE(Session({folder()}).who().name, "");
    }

    /// The reply that was due lands in nobody's game until its player is back, and is their loss.
    void switchWhileTheComputerThinks()
    {
        Run run(folder());
        run.model().start({at("sticks 4"), {}});
        run.model().setReplies(Replies::Automatic);
        run.model().play({0, 1});
        QVERIFY(!run.session.playAs({"Otter"}));
        QCoreApplication::processEvents();
        QVERIFY(run.model().position() == at("sticks 21"));
        const QString otter = run.session.who().id;

        run.session.switchTo(run.session.roster().playerOne().id);
        run.session.flush();
        QVERIFY(run.model().position() == at("sticks 3"));
        run.model().playComputerMove();
        QCOMPARE(run.scoreboard().scores().tally({}).lost, 1);
        QCOMPARE(storedTally(folder(), otter).played(), 0);
    }

    /// What waits to be saved when its player leaves is still written, and to that player.
    void switchWhileAResultWaits()
    {
        const QString otter = add("Otter");
        Run run(folder());
        const QString records = run.pathOf("records");
        putFile(records, "A file in the folder's place stops even root.");
        run.finish();
        const QSignalSpy leaving(&run.session, &Session::aboutToSwitch);
        const QSignalSpy arrived(&run.session, &Session::switched);
        run.session.switchTo(otter);
        QVERIFY(run.trouble().contains("not being saved"));
        QVERIFY(leaving.size() == 1 && arrived.size() == 1);
        QVERIFY(QFile::remove(records));
        QCOMPARE(run.trouble(), "");
        QCOMPARE(stored().won, 1);
        QCOMPARE(winsOf(otter), 0);
    }

    /// Nothing is left of an erased player, in old files or new, and no copy brings them back.
    void eraseLeavesNoTrace()
    {
        const QString id = "aa227102842b80e6";
        const QTemporaryDir backup;
        const auto traces = [&] {
            QMap<QString, QByteArray> files = filesIn(folder());
            files.removeIf(
                [&](auto file) { return !file.key().contains(id) && !file->contains("李明"); });
            return files.keys();
        };
        copyFolder(fixturePath("class"), folder());
        putFile(path("players/players.damaged-1.ini"), "李明");
        QVERIFY(!Session({folder()}).playAs({"李明"}));
        putFile(path("players/records/" + randomId() + ".tmp"), "李明");
        const QFileInfo record(recordsIn(path("players")).first());
        putFile(record.path() + "/Copy of " + record.fileName(), bytesOf(record.filePath()));
        copyFolder(folder(), backup.path());
        QVERIFY(!Session({folder()}).roster().erase({id}));
        QCOMPARE(traces(), QStringList());

        QVERIFY(!Session({backup.path()}).roster().rename(id, "李明 B"));
        copyFolder(backup.path(), folder());
        QCOMPARE(storedNames(), QStringList({"Mum", "Müller, Zoë", "Finn Fox"}));
        QCOMPARE(traces(), QStringList());
        QCOMPARE(winsOf(add("李明")), 0);
        QCOMPARE(stored().won, 181);
    }

    /// The first player is erased like any other. Everybody else's work stays, and so do the room's
    /// settings and the files that are not ours.
    void erasesTheFirstPlayer()
    {
        copyFolder(fixturePath("class"), folder());
        for (const char* name : {"desktop.ini", "bus.waiting", "scores.last-good.txt"})
            putFile(path(name), "Not ours");
        Run run(folder());
        const QString id = run.session.roster().list().first().id;
        run.session.switchTo(id);
        run.session.flush();
        run.model().start({at("sticks 77"), {}});
        run.playRound();
        const int othersWins = winsOf("aa227102842b80e6");
        QVERIFY(!run.session.roster().erase({id}));
        QCOMPARE(run.trouble(), "");
        QVERIFY(run.session.who().name.isEmpty() && !run.model().match().isUnfinished());
        const QList<QByteArray> files = filesIn(folder()).values();
        QVERIFY(!files.join().contains("Mum") && !files.join().contains("sticks 77"));
        QCOMPARE(files.count("Not ours"), 3);

        copyFolder(fixturePath("class"), folder());
        QVERIFY(!Session({folder()}).roster().info(id));
        QVERIFY(!filesIn(folder()).values().join().contains("Mum"));
        QVERIFY(storedFigures(folder()).scores == Scores{}
                && storedFigures(folder()).doneKeys.empty());
        QVERIFY(othersWins > 0 && winsOf("aa227102842b80e6") == othersWins);
        QCOMPARE(Session({folder()}).settings().get(choices::language), Language::German);
    }

    /// Erasing concerns that work, not that name, of which no id is made.
    void aNewChildOfAnErasedNameIsKept()
    {
        const QTemporaryDir laptop;
        const QString erased = add("Emma");
        QVERIFY(!Session({folder()}).roster().erase({erased}));
        Run run(laptop.path());
        QVERIFY(!run.session.playAs({"Emma"}));
        run.win();
        QVERIFY(run.session.who().id != erased);
        copyFolder(laptop.path(), folder());
        QCOMPARE(storedNames(), QStringList({"", "Emma"}));
        QCOMPARE(winsOf(run.session.who().id), 1);
    }

    /// Two children who each give their name stay two, and each stays their folder's first player.
    void twoLoneChildrenStayTwo()
    {
        const QTemporaryDir other;
        for (const auto& [place, name] : {std::pair(folder(), "Anna"), {other.path(), "Ben"}}) {
            Run run(place);
            run.win();
            QVERIFY(run.session.claimWork(name));
            run.session.flush();
            QCOMPARE(Session({.dataFolder = place, .mode = Mode::ReadOnly}).who().name, name);
        }
        copyFolder(other.path(), folder());
        Session session({folder()});
        QCOMPARE(session.roster().list().size(), 2);
        for (const PlayerInfo& player : session.roster().list())
            QCOMPARE(winsOf(player.id), 1);
    }

    /// A window that plays without a name does not become the child who gave theirs elsewhere.
    void playerOneStaysNameless()
    {
        Run run(folder());
        run.win();
        QVERIFY(Run(folder()).session.claimWork("Anna"));
        run.refresh();
        run.win();
        QCOMPARE(run.session.who().name, "");
        QCOMPARE(run.scoreboard().scores().tally({}).won, 1);
        QCOMPARE(winsOf(run.session.roster().find("Anna").first().id), 1);
    }

    /// What a pair has done stays the partner's, when the first gives a name or is erased.
    void aPartnerKeepsTheirWork()
    {
        const QString otter = add("Otter");
        const QString fox = add("Fox");
        Run run(folder());
        run.session.pairWith(otter);
        run.progress().markDone("one-row");
        QVERIFY(run.session.claimWork("fox"));
        run.session.flush();
        QCOMPARE(storedFigures(folder()).doneKeys.size(), 0U);
        QCOMPARE(storedFigures(folder(), fox).doneKeys.size(), 1U);
        QVERIFY(!run.session.roster().erase({fox}));
        run.session.flush();
        QCOMPARE(storedFigures(folder(), otter).doneKeys.size(), 1U);
        QVERIFY(!run.session.roster().erase({otter}));
        run.session.flush();
        QVERIFY(!filesIn(folder()).values().join().contains("one-row"));
    }

    /// Playing under a removed player's name brings them back, with their work.
    void playingBringsARemovedPlayerBack()
    {
        Run run(folder());
        QVERIFY(!run.session.playAs({"Otter"}));
        run.win();
        run.session.roster().remove(run.session.who().id);
        QVERIFY(!run.session.playAs({"otter"}));
        QCOMPARE(run.scoreboard().scores().tally({}).won, 1);
        QVERIFY(run.session.roster().list(Status::Removed).isEmpty());
    }

    /// A window whose player is erased elsewhere is told, and keeps nothing of them.
    void erasedElsewhere()
    {
        Run run(folder());
        QVERIFY(!run.session.playAs({"Otter"}));
        const QString otter = run.session.who().id;
        run.session.flush();
        QVERIFY(!Session({folder()}).roster().erase({otter}));
        run.win();
        QCOMPARE(run.told().filter("erased").size(), 1);
        QCOMPARE(run.session.who().name, "");
        QVERIFY(run.trouble().isEmpty() && !run.session.dataFolder().hasUnsavedWork());
        QVERIFY(!QFile::exists(path("players/" + otter)));
    }

    /// A removal can be undone whole, and a namesake who comes later starts from nothing.
    void removeAndRestore()
    {
        Run run(folder());
        Roster& roster = run.session.roster();
        QVERIFY(!run.session.playAs({"Otter"}));
        const PlayerInfo otter = run.session.who();
        run.finish();
        roster.remove(otter.id);
        run.session.flush();
        QCOMPARE(run.session.who().name, "");
        QCOMPARE(storedNames(), QStringList{""});
        QVERIFY(roster.list(Status::Removed).value(0).id == otter.id && run.trouble().isEmpty());

        const QString namesake = add("otter");
        QCOMPARE(winsOf(namesake), 0);
        run.refresh();
        QVERIFY(roster.restore(otter.id)->message().contains("already"));
        QVERIFY(!roster.rename(namesake, "Otter B") && !roster.restore(otter.id));
        run.session.flush();
        QCOMPARE(storedNames(), QStringList({"", "Otter", "Otter B"}));
        QCOMPARE(winsOf(otter.id), 1);
    }

    /// A player who is renamed in another window plays on, and keeps it all under the new name.
    void renamedElsewhere()
    {
        Run run(folder());
        QVERIFY(!run.session.playAs({"Oter"}));
        run.playRound();
        QVERIFY(!Session({folder()}).roster().rename(run.session.who().id, "Otter"));
        run.finish();
        QCOMPARE(run.session.who().name, "Otter");
        QCOMPARE(storedNames(), QStringList({"", "Otter"}));
        QCOMPARE(winsOf(run.session.who().id), 1);
    }

    /// A player who is removed in another window is told, and is back with all of it if they play
    /// on.
    void removedElsewhere()
    {
        Run run(folder());
        QVERIFY(!run.session.playAs({"Otter"}));
        run.playRound();
        Session({folder()}).roster().remove(run.session.who().id);
        run.refresh();
        QVERIFY(run.trouble().contains("“Otter” was removed"));
        QCOMPARE(storedNames(), QStringList{""});
        run.finish();
        QCOMPARE(run.told().filter("back on the list").size(), 1);
        QCOMPARE(run.trouble(), "");
        QCOMPARE(storedNames(), QStringList({"", "Otter"}));
        QCOMPARE(winsOf(run.session.who().id), 1);
    }

    /// One player's damage is nobody else's news, and looking at their figures repairs nothing.
    void damageStaysWithItsPlayer()
    {
        Run run(folder());
        QVERIFY(!run.session.playAs({"Otter"}));
        run.finish();
        const QString otter = run.session.who().id;
        const QDir otters(run.session.player().folder().path());
        QVERIFY(!run.session.playAs({"Fox"}));
        for (const QString& name :
             {recordsIn(otters.path()).first(), otters.filePath("settings.ini"),
              otters.filePath("saved-sticks.json")})
            putFile(name, "bad");
        const auto before = filesIn(otters.path());

        run.finish();
        playFriends(run, otter, Side::One);
        QCOMPARE(run.session.player().friendTally(GameKind::Sticks, otter.toStdString()).one, 1);
        QCOMPARE(winsOf(otter), 1);
        QCOMPARE(winsOf(run.session.who().id), 1);
        QVERIFY(run.told().isEmpty() && run.trouble().isEmpty());
        QCOMPARE(filesIn(otters.path()), before);
    }

    /// If the list is lost, the work is nobody's, and can be given to a name that is added again.
    void damagedList()
    {
        {
            Run first(folder());
            QVERIFY(!first.session.playAs({"Otter"}));
            first.win();
        }
        for (const QString& record : recordsIn(path("players")))
            putFile(record, "bad");
        Run run(folder());
        Roster& roster = run.session.roster();
        QVERIFY(run.trouble().contains("damaged"));
        QCOMPARE(stored().won, 0);
        const QString lost = roster.list(Status::Unassigned).value(0).id;
        const QString otter = roster.add("otter")->id;
        roster.give(roster.logsOf(lost), lost, otter);
        run.session.flush();
        QCOMPARE(winsOf(otter), 1);
    }

    /// Two friends have one tally, whichever of them is the current player, and guests have
    /// another.
    void friendsTally()
    {
        const QString otter = add("Otter");
        Run run(folder());
        const QString first = run.session.who().id;
        playFriends(run, otter, Side::One);
        playFriends(run, "", Side::Two);
        QVERIFY(!run.session.playAs({"Otter"}));
        playFriends(run, first, Side::Two);
        playFriends(run, first, Side::One);

        Run next(folder());
        const auto tally = [&next](GameKind kind, const QString& id) {
            std::ignore = next.session.player().friendTally(kind, id.toStdString());
            next.session.flush();
            return next.session.player().friendTally(kind, id.toStdString());
        };
        QVERIFY(tally(GameKind::Sticks, first) == FriendTally({1, 2}));
        QVERIFY(tally(GameKind::Candy, first) == FriendTally{});
        QVERIFY(tally(GameKind::Sticks, "") == FriendTally{});
        next.session.switchTo(first);
        next.session.flush();
        QVERIFY(tally(GameKind::Sticks, otter) == FriendTally({2, 1}));
        QVERIFY(tally(GameKind::Sticks, "") == FriendTally({0, 1}));
        QCOMPARE(stored().won, 0);
    }

    /// A win given away is kept for practice by whoever gave it away, even if they take it back.
    void mistakesReachProgress()
    {
        Run run(folder());
        QVERIFY(!run.session.playAs({"Otter"}));
        run.model().start({at("sticks 9"), {.two = {}}});
        // Right, then lost anyway, then Otter's mistake at 7, then the friend's at 6.
        for (const int count : {1, 1, 1, 1})
            run.model().play({0, count});
        run.model().undo();
        run.model().undo();
        QVERIFY(run.progress().mistakes() == std::vector<Mistake>{{at("sticks 7")}});
        run.session.flush();
        QCOMPARE(run.session.roster().hasWork(run.session.roster().playerOne().id), false);
    }

    /// A game between friends counts once though two windows finish it with another between, and
    /// not at all if given up.
    void friendsGameCountsOnce()
    {
        Run one(folder());
        one.model().start({at("sticks 9"), {.two = {}}});
        one.playRound();
        Run two(folder());
        one.finish();
        playFriends(one, "", Side::One);
        two.finish();
        one.model().start({at("sticks 9"), {.two = {}}});
        one.playRound();
        one.model().giveUp();
        one.refresh();
        QVERIFY(one.session.player().friendTally(GameKind::Sticks, "") == FriendTally({2, 0}));
    }
};

QTEST_GUILESS_MAIN(RosterTest)
#include "roster_test.moc"
