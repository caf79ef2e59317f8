#include "file_operations.h"
#include "test_files.h"
#include "test_run.h"

#include "lab/lab_book.h"

#include <QLoggingCategory>
#include <QTemporaryDir>
#include <QTest>

#include <set>

using namespace lastpick;

namespace {

constexpr int forEver = 1'000'000;

/// Fails a run of the file operations of the disk's threads, counted from 0.
struct Outage {
    /// The operations before the first, and those after the run, work.
    Outage(int first, int length)
        : operations([this, first, length](const FileOperation& operation) {
              const int number = operation.isOnMainThread ? -1 : count++;
              return number >= first && number < first + length;
          })
    {}

    std::atomic<int> count = 0;
    FileOperations operations;
};

/// What one copy of a folder should hold, kept with no records at all.
struct Model {
    std::set<std::string> wins;
    std::set<std::string> cleared;
    std::set<QString> names;
    std::map<int, std::pair<int, Worth>> marks; ///< By pile: the step that made it, and what.

    /// Learns all that another copy knows.
    void learn(const Model& other)
    {
        wins.insert(other.wins.begin(), other.wins.end());
        cleared.insert(other.cleared.begin(), other.cleared.end());
        names.insert(other.names.begin(), other.names.end());
        for (const auto& [pile, mark] : other.marks)
            marks[pile] = std::max(marks[pile], mark);
    }

    /// Whether a program that starts on the folder shows just this, and has nothing to tell.
    [[nodiscard]] bool isShownBy(const QString& path) const
    {
        Session session({.dataFolder = path, .mode = Mode::Terminal});
        Chart expected;
        for (const auto& [pile, mark] : marks)
            expected.mark(sticks(pile), mark.second);
        QStringList listed;
        for (const PlayerInfo& player : session.roster().list().mid(1))
            listed << player.name;
        session.flush();
        return session.player().scoreboard().scores().tally({}).won
                   == std::ssize(wins) - std::ssize(cleared)
               && LabBook(session.player().work()).chart({}) == expected
               && std::ranges::is_permutation(listed, names) && !session.troubleText();
    }
};

/// Three copies of a data folder, each with its model.
struct Copies {
    std::array<QTemporaryDir, 3> folders;
    std::array<Model, 3> models;
    std::map<std::pair<int, int>, QStringList> synchronised; ///< The files of a pair, back then.
    Dice dice;

    /// Does one thing in a copy, in a program that may crash at any file operation.
    void play(int copy, int step)
    {
        Model after = models.at(copy);
        const bool crashes = dice.chance(40);
        {
            std::optional<Outage> crash;
            // The clock is set forward, so that a later step has a later stamp.
            Session session({.dataFolder = folders.at(copy).path(),
                             .mode = Mode::Terminal,
                             .clockError = std::chrono::seconds(step)});
            session.flush();
            if (crashes)
                crash.emplace(dice.roll({0, 90}), forEver);
            act(session, after, step);
        }
        if (!crashes || after.isShownBy(folders.at(copy).path()))
            models.at(copy) = after;
    }

    /// Wins, marks, adds a player or resets, in the program and in the model.
    void act(Session& session, Model& model, int step)
    {
        const int choice = dice.roll({0, 9});
        if (choice < 5) {
            const Result win = newWin();
            session.player().scoreboard().record(win);
            model.wins.insert(win.gameId);
        } else if (choice < 7) {
            const int pile = dice.roll({1, 3});
            // Always a change, or a crash that lost it could not be told from one that kept it.
            const bool wasWin = model.marks.contains(pile) && model.marks[pile].second == winWorth;
            model.marks[pile] = {step, wasWin ? trapWorth : winWorth};
            LabBook(session.player().work()).mark(sticks(pile), model.marks[pile].second);
        } else if (choice < 9) {
            const QString name = QString("Pupil %1").arg(dice.roll({1, 9}));
            Classes(session.roster()).findOrAddPlayer({name});
            model.names.insert(name);
        } else {
            session.player().scoreboard().reset();
            model.cleared = model.wins;
        }
    }

    /// Copies one over another, as when a backup is put back.
    void pour(int from, int to)
    {
        copyFolder(folders.at(from).path(), folders.at(to).path());
        models.at(to).learn(models.at(from));
    }

    /// Does as a service does: what either has deleted since the last time goes from both.
    void synchronise(int one, int other)
    {
        QStringList& before = synchronised[std::minmax(one, other)];
        for (const QString& name : std::as_const(before)) {
            const std::array paths{folders.at(one).filePath(name),
                                   folders.at(other).filePath(name)};
            if (!QFile::exists(paths[0]) || !QFile::exists(paths[1]))
                std::ranges::for_each(paths, [](const QString& path) { QFile::remove(path); });
        }
        pour(one, other);
        pour(other, one);
        before = filesIn(folders.at(one).path()).keys();
    }
};

} // namespace

/// Takes the place of the C library's nanosleep(), so that no retry pauses. An outage lasts for a
/// number of operations, and no pause would outlast it.
int skipSleep() __asm__("nanosleep"); // NOLINT(misc-use-internal-linkage)
/// Returns at once, as if the time had passed.
int skipSleep()
{
    return 0;
}

/// A drive that fails at every moment, and copies that meet in every order.
class FaultsTest : public QObject {
    Q_OBJECT

private slots:
    /// Qt warns of each lock file of QSettings that a failure leaves behind.
    void initTestCase() { QLoggingCategory::setFilterRules("default.warning=false"); }

    /// What the folder was written by, and how many operations in a row fail.
    void eachOperationFails_data()
    {
        QTest::addColumn<bool>("isFormatOne");
        QTest::addColumn<int>("length");
        for (const int length : {1, 2, forEver}) {
            QTest::addRow("work logs, %d", length) << false << length;
            QTest::addRow("format 1, %d", length) << true << length;
        }
    }

    /// Nothing that was stored is lost or doubled, and the new win is lost only with a warning.
    void eachOperationFails()
    {
        QFETCH(const bool, isFormatOne);
        QFETCH(const int, length);
        const QTemporaryDir original;
        copyFolder(fixturePath("played"), original.path());
        if (!isFormatOne)
            Run(original.path()).scoreboard().record(newWin());
        const int before = isFormatOne ? 2 : 3;
        int first = 0;
        for (bool hasFailed = true; hasFailed; ++first) {
            const QTemporaryDir folder;
            copyFolder(original.path(), folder.path());
            bool isWarned = false;
            {
                const Outage outage(first, length);
                Run run(folder.path());
                run.scoreboard().record(newWin());
                run.settings().set(choices::shownGame, GameKind::Candy);
                isWarned = !run.trouble().isEmpty() && run.session.dataFolder().hasUnsavedWork();
                hasFailed = outage.count > first;
            }
            Run next(folder.path());
            const int won = next.scoreboard().scores().tally({}).won;
            QVERIFY2(won == before + 1 || (won == before && isWarned && length == forEver),
                     qPrintable(QString("Operation %1 left %2 wins").arg(first).arg(won)));
            const QByteArray operation = "Operation " + QByteArray::number(first);
            QVERIFY2(next.progress().isDone("one-row"), operation);
            QVERIFY2(next.model().position() == at("sticks 16"), operation);
            QVERIFY2(next.model().setup().lineup.two.level == Level::Sharp, operation);
            QVERIFY2(next.told().isEmpty() && next.trouble().isEmpty(), operation);
        }
        QVERIFY(first > 100);
    }

    /// The seeds.
    void copiesMergeInAnyOrder_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 8; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    /// After every step, each copy shows just what its model does.
    void copiesMergeInAnyOrder()
    {
        QFETCH(const int, seed);
        Copies copies{.dice = Dice(seed)};
        for (int step = 1; step <= 120; ++step) {
            const int one = copies.dice.roll({0, 2});
            const int other = (one + copies.dice.roll({1, 2})) % 3;
            const int choice = copies.dice.roll({0, 9});
            if (choice < 7)
                copies.play(one, step);
            else if (choice < 9)
                copies.synchronise(one, other);
            else
                copies.pour(one, other);
            for (const int copy : {one, other}) {
                QVERIFY2(copies.models.at(copy).isShownBy(copies.folders.at(copy).path()),
                         qPrintable(QString("Step %1").arg(step)));
            }
        }
        QVERIFY(!copies.models[0].wins.empty());
    }

    /// An erased folder that cannot be deleted is named once, and keeps no change from being saved.
    void anErasedFolderThatStays()
    {
        const QTemporaryDir folder;
        Run run(folder.path());
        QVERIFY(!run.session.playAs({"Otter"}));
        run.win();
        const std::string log = run.pathOf({}).toStdString();
        const FileOperations holder([&log](const FileOperation& operation) {
            return operation.name == "unlink" && operation.path.starts_with(log);
        });
        QVERIFY(!run.session.roster().erase({run.session.who().id}));
        run.session.flush();
        QVERIFY(run.session.roster().add("Fox"));
        const QStringList told = run.told();
        QVERIFY(told.size() == 1 && told.first().contains(QString::fromStdString(log).chopped(1)));
        QVERIFY(run.trouble().isEmpty() && !run.session.dataFolder().hasUnsavedWork());
    }

    /// A file that a virus scanner holds does no harm, and the next save deletes it.
    void aHeldRecordGoesLater()
    {
        const QTemporaryDir folder;
        Run run(folder.path());
        run.win();
        {
            const FileOperations scanner([](const FileOperation& operation) {
                return operation.name == "unlink" && operation.path.ends_with(".ini");
            });
            run.win();
            QCOMPARE(run.trouble(), "");
        }
        QCOMPARE(recordsIn(run.pathOf({})).size(), 4);
        run.win();
        QCOMPARE(recordsIn(run.pathOf({})).size(), 2);
        QCOMPARE(storedTally(folder.path()).won, 3);
    }
};

QTEST_GUILESS_MAIN(FaultsTest)
#include "faults_test.moc"
