#include "test_files.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

using namespace lastpick;

namespace {

constexpr int patience = 120'000; ///< Milliseconds; only a hang comes near it.

/// How far each game had been saved when a player last told of it, by the game's id.
using Plies = QMap<QString, int>;

/// Starts the autoplayer on a folder.
void start(QProcess& player, const QTemporaryDir& folder, const QStringList& task)
{
    player.setProcessChannelMode(QProcess::ForwardedErrorChannel);
    player.start(LASTPICK_AUTOPLAYER, QStringList(folder.path()) + task);
}

/// Kills a program at a random moment, after it has written up to four lines. Says if it was alive.
bool killSoon(QProcess& player, Dice& dice)
{
    for (int lines = dice.roll({0, 4}); lines > 0; --lines)
        player.waitForReadyRead(patience);
    QThread::usleep(dice.roll({0, 8000}));
    player.kill();
    player.waitForFinished(patience);
    return player.exitStatus() == QProcess::CrashExit;
}

/// Checks that a pupil is still known, by the old name or the new, and has their one win.
void verifyWhole(Session& session, const QString& id)
{
    const std::optional<PlayerInfo> pupil = session.roster().info(id);
    QVERIFY(pupil && pupil->name.startsWith("Pupil "));
    QCOMPARE(figuresOf(session, id).scores.tally({}).won, 1);
}

/// Whether a player does all its work and ends well.
bool finishes(QProcess& player)
{
    player.waitForFinished(patience);
    return player.state() == QProcess::NotRunning && player.error() == QProcess::UnknownError
           && player.exitCode() == 0;
}

/// Notes the games that a player told of. Returns false if one had lost a move since it was noted.
bool noteGames(QProcess& player, Plies& plies)
{
    bool isWhole = true;
    while (player.canReadLine()) {
        const QStringList words = QString::fromLatin1(player.readLine()).trimmed().split(u' ');
        isWhole = isWhole && words.last().toInt() >= plies.value(words.first());
        plies.insert(words.first(), words.last().toInt());
    }
    return isWhole;
}

/// Checks that the scoreboard has each of the games once and no other, and never met damage.
void verifyCountedOnce(const QTemporaryDir& directory, const Plies& plies)
{
    const PlayerFigures figures = storedFigures(directory.path());
    const Scores& scores = figures.scores;
    QCOMPARE(figures.reading, Trouble::None);
    QStringList ids;
    for (const Result& result : scores.recent)
        ids << QString::fromStdString(result.gameId);
    ids.sort();
    QCOMPARE(ids, plies.keys());
    QCOMPARE(scores.tally({}).played(), plies.size());
    QCOMPARE(scores.tally({}).givenUp, 0);
    QCOMPARE(QStringList(filesIn(directory.path()).keys()).filter(".damaged-"), QStringList());
}

} // namespace

/// Real processes that share a data folder, and die in it.
class ProcessesTest : public QObject {
    Q_OBJECT

private slots:
    /// Six programs that write at once lose no result.
    void severalWriters()
    {
        const QTemporaryDir folder;
        std::ignore = firstLogIn(folder.path());
        std::array<QProcess, 6> players;
        for (QProcess& player : players)
            start(player, folder, {"play", "sticks 5", "25"});
        Plies plies;
        for (QProcess& player : players) {
            QVERIFY(finishes(player));
            noteGames(player, plies);
        }
        // Each but the first may have begun by resuming another's game.
        QVERIFY(plies.size() >= 6 * 25 - 5);
        verifyCountedOnce(folder, plies);
    }

    /// Wherever a program dies, no move is lost, each game counts once, and a neighbour plays on.
    void killsAtRandomMoments()
    {
        const QTemporaryDir folder;
        std::ignore = firstLogIn(folder.path());
        QProcess neighbour;
        start(neighbour, folder, {"play", "candy 2-3", "30"});
        Dice dice(3);
        Plies plies;
        int kills = 0;
        for (int round = 0; round < 50; ++round) {
            QProcess player;
            start(player, folder, {"play", "sticks 6", "3"});
            kills += killSoon(player, dice) ? 1 : 0;
            QVERIFY(noteGames(player, plies));
        }
        QVERIFY(kills > 0);

        QProcess last;
        start(last, folder, {"play", "sticks 6", "1"});
        QVERIFY(finishes(last) && noteGames(last, plies));
        QVERIFY(finishes(neighbour) && noteGames(neighbour, plies));
        verifyCountedOnce(folder, plies);
    }

    /// Thirty programs add their own players and play at once, and a third of them are killed.
    void thirtyPlayers()
    {
        const QTemporaryDir folder;
        std::array<QProcess, 30> players;
        for (int number = 0; QProcess & player : players)
            start(player, folder, {"play", "sticks 5", "3", QString("Pupil %1").arg(++number)});
        Dice dice(7);
        std::array<Plies, 30> plies;
        for (std::size_t number = 0; number < players.size(); number += 3) {
            QProcess& player = players.at(number);
            killSoon(player, dice);
            noteGames(player, plies.at(number));
            start(player, folder, {"play", "sticks 5", "3", QString("Pupil %1").arg(number + 1)});
        }
        for (std::size_t number = 0; number < players.size(); ++number)
            QVERIFY(finishes(players.at(number))
                    && noteGames(players.at(number), plies.at(number)));

        Session session({folder.path()});
        QCOMPARE(session.roster().list().size(), 31);
        for (int number = 0; const Plies& games : plies) {
            const QString id = session.roster().find(QString("Pupil %1").arg(++number)).value(0).id;
            QCOMPARE(storedTally(folder.path(), id).played(), games.size());
        }
        QCOMPARE(storedTally(folder.path()).played(), 0);
    }

    /// Wherever a program dies while it adds, renames and removes, every player stays whole.
    void killsDuringRosterChanges()
    {
        const QTemporaryDir folder;
        Dice dice(5);
        QStringList ids;
        for (int round = 0; round < 40; ++round) {
            QProcess teacher;
            start(teacher, folder, {"roster", QString::number(round)});
            QVERIFY(killSoon(teacher, dice));
            ids << QString::fromLatin1(teacher.readAll())
                       .simplified()
                       .split(u' ', Qt::SkipEmptyParts);
            Session session({folder.path()});
            for (const QString& id : ids)
                verifyWhole(session, id);
            QVERIFY(session.takeNotices().isEmpty());
        }
        QVERIFY(!ids.isEmpty());
    }
};

QTEST_GUILESS_MAIN(ProcessesTest)
#include "processes_test.moc"
