#include "store/failing_disk.h"
#include "store/test_files.h"
#include "text/keys.h"

#include "learn/progress.h"
#include "play/scoreboard.h"
#include "play/session.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace lastpick;

namespace {

constexpr int patience = 60'000; ///< Milliseconds; only a hang comes near it.

/// What one run of the program came to.
struct Run {
    int status = -1; ///< Stays -1 after a crash or a hang.
    QString output;
    QString errors;
};

/// Waits for the program to end.
Run finish(QProcess& process)
{
    process.waitForFinished(patience);
    const bool hasEnded = process.state() == QProcess::NotRunning
                          && process.error() != QProcess::FailedToStart
                          && process.exitStatus() == QProcess::NormalExit;
    if (!hasEnded)
        qWarning() << process.errorString() << Qt::hex << process.exitCode();
    return {hasEnded ? process.exitCode() : -1,
            QString::fromUtf8(process.readAllStandardOutput()).remove(u'\r'),
            QString::fromUtf8(process.readAllStandardError()).remove(u'\r')};
}

/// The program's next line of output, or nothing if it does not come.
QByteArray nextLine(QProcess& process)
{
    while (!process.canReadLine()) {
        if (!process.waitForReadyRead(patience))
            return {};
    }
    return process.readLine();
}

/// The JSON object in a text.
QJsonObject json(const QString& text)
{
    return QJsonDocument::fromJson(text.toUtf8()).object();
}

/// Adds to a player's wins those of the more games, of which there are none.
QJsonObject withMoreGames(QJsonObject wins)
{
    for (const GameKind kind : moreGames)
        wins.insert(keyOf(kind), json(R"({"you": 0, "computer": 0})"));
    return wins;
}

} // namespace

/// The terminal program, run as a person or a script runs it.
class CliTest : public QObject {
    Q_OBJECT

    /// The data folder, which does not exist until the program makes it.
    [[nodiscard]] QString dataFolder() const { return m_folder->filePath("data"); }

    /// Starts the program in English, on the test's data folder.
    void start(QProcess& process, const QString& command) const
    {
        process.setWorkingDirectory(fixturePath(""));
        process.start(LASTPICK_CLI, QStringList{"--lang", "en", "--data-dir", dataFolder()}
                                        + QProcess::splitCommand(command));
    }

    /// Runs the program on all of its input.
    [[nodiscard]] Run run(const QString& command, const QByteArray& input = {}) const
    {
        QProcess process;
        start(process, command);
        process.write(input);
        process.closeWriteChannel();
        return finish(process);
    }

    /// The stored counters of a scope.
    [[nodiscard]] Tally stored(Scope scope = {}) const
    {
        return storedFigures(dataFolder()).scores.tally(scope);
    }

    /// Makes the data folder, with these bytes as its scoreboard.
    void putScores(const QByteArray& bytes) const
    {
        QDir().mkpath(dataFolder());
        putFile(dataFolder() + "/scores.ini", bytes);
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    /// Gives each test an empty folder.
    void init() { QVERIFY(m_folder.emplace().isValid()); }

    /// --help names every command and flag, and --version a version.
    void helpAndVersion()
    {
        const Run help = run("--help");
        QCOMPARE(help.status, 0);
        for (const char* word : {"play", "solve", "review", "stats", "players", "train", "--json",
                                 "--csv", "--level", "--seed", "--player", "--games"})
            QVERIFY2(help.output.contains(word), word);
        QVERIFY(run("--version").output.contains(QRegularExpression(R"(^lastpick-cli \d+\.)")));
    }

    /// Command lines that cannot be used, with the status and the words that name the cause.
    void refusals_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("--json") << 2 << "Name a command";
        QTest::newRow("dance") << 2 << "“dance” is not a command";
        QTest::newRow("stats --fast") << 2 << "fast";
        QTest::newRow("stats sticks") << 2 << "takes no code";
        QTest::newRow("stats --lang tlh") << 2 << "--lang must be";
        QTest::newRow("stats --data-dir=") << 2 << "--data-dir needs";
        QTest::newRow("stats --data-dir game.lastpick") << 1 << "not a folder";
        QTest::newRow("play --json") << 2 << "does not take --json";
        QTest::newRow("play --level") << 2 << "--level";
        QTest::newRow("play --level hard") << 2 << "not “hard”";
        QTest::newRow("play --first me") << 2 << "not “me”";
        QTest::newRow("play --seed -1") << 2 << "--seed must be";
        QTest::newRow("play sticks 101") << 2 << "1 to 100";
        QTest::newRow("play sticks 1 take 2,3 --player Otter") << 2 << "No move is possible";
        QTest::newRow("solve") << 2 << "needs a code";
        QTest::newRow("solve --json candy 16-1") << 2 << "at most 15";
        QTest::newRow("solve sticks 5 --level sharp") << 2 << "does not take --level";
        QTest::newRow("review") << 2 << "needs one game file";
        QTest::newRow("review a b") << 2 << "needs one game file";
        QTest::newRow("review -") << 2 << "is empty";
        QTest::newRow("review scores.ini") << 2 << "not a Last Pick file";
        QTest::newRow("review gone.lastpick") << 1 << "gone.lastpick: There is no such file";
    }

    /// Each says why on standard error, and writes nothing else anywhere.
    void refusals()
    {
        QFETCH(const QString, cause);
        const Run result = run(QTest::currentDataTag());
        QTEST(result.status, "status");
        QVERIFY2(result.errors.contains(cause), qPrintable(result.errors));
        QCOMPARE(result.output, "");
        QVERIFY(!QFile::exists(dataFolder()));
    }

    /// The refused command lines that concern players and training.
    void otherRefusals_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("stats --player Otter") << 2 << "No player is called “Otter”";
        QTest::newRow("play sticks 3 --player=") << 2 << "name";
        QTest::newRow("solve sticks 3 --player Otter") << 2 << "does not take --player";
        QTest::newRow("players Otter") << 2 << "add NAME";
        QTest::newRow("players add -") << 2 << "is empty";
        QTest::newRow("players add") << 2 << "add NAME";
        QTest::newRow("players add 12345678901234567890123456789012345678901") << 2 << "40";
        QTest::newRow("players --json --csv") << 2 << "not both";
        QTest::newRow("players --data-dir game.lastpick") << 1 << "not a folder";
        QTest::newRow("train candy 1-2") << 2 << "one pile";
        QTest::newRow("train sticks 31") << 2 << "up to 30";
        QTest::newRow("train --games -1") << 2 << "--games must be";
        QTest::newRow("train --games 1000001") << 2 << "0 to 1000000";
        QTest::newRow("train --games many") << 2 << "not “many”";
    }

    /// None of them adds a player.
    void otherRefusals() { refusals(); }

    /// No path, flag or name that an error repeats can steer the terminal or forge a line.
    void errorsAreHarmless()
    {
        const QString odd = QString("a\x1b[2J\nb\u009b") + QChar(0x202E) + "c";
        for (const QString command :
             {"review \"%1\"", "stats \"--%1\"", "\"%1\"", "play --level \"%1\"",
              "stats --player \"%1\"", "train --games \"%1\""}) {
            const QString errors = run(command.arg(odd)).errors;
            QVERIFY2(errors.contains(QRegularExpression(R"(\A.*a\?\[2J.b\?\?c.*\n\z)")),
                     qPrintable(errors));
        }
    }

    /// A code is solved quoted or not, and the data folder is left alone.
    void solve()
    {
        const QJsonObject answer =
            json(R"({"position": "candy 3-5-7", "winning": true, "moves": ["1:1", "2:1", "3:1"]})");
        QCOMPARE(json(run("solve --json candy 3 5 7").output), answer);
        QCOMPARE(json(run(R"(solve "Candy Trail 3–5–7" --json)").output), answer);
        QCOMPARE(json(run("solve --json sticks 21 misère").output),
                 json(R"({"position": "sticks 21 misere", "winning": false, "moves": []})"));
        QCOMPARE(run("solve sticks 21").output, "sticks 21: the player to move wins with 1:1.\n");
        QCOMPARE(
            json(run("solve --json sticks 20 take 4, 3 or 1").output),
            json(R"({"position": "sticks 20 take 1,3,4", "winning": true, "moves": ["1:4"]})"));
        QVERIFY(!QFile::exists(dataFolder()));
    }

    /// A list gets a line for each code, bad ones too, and then the status 2.
    void solveGoesOnAfterBadLines()
    {
        const QByteArray list = "sticks 4\nsticks 0\n\n" + QByteArray(100'000, ' ') + "sticks 3\n"
                                + QByteArray(100'000, '7') + "\nsticks 5";
        const Run result = run("solve - --json", list);
        const QStringList lines = result.output.trimmed().split(u'\n');
        QCOMPARE(result.status, 2);
        QCOMPARE(lines.size(), 5);
        QVERIFY(json(lines[1])["error"].toString().contains("1 to 100"));
        QVERIFY(json(lines[2])["error"].toString().contains("too long"));
        QVERIFY(json(lines[3])["error"].toString().contains("too long"));
        QCOMPARE(json(lines[4])["position"].toString(), "sticks 5");
        QCOMPARE(run("solve -", list).output.count(u'\n'), 5);
    }

    /// A list reads the same however it was saved.
    void solveReadsEveryEncoding()
    {
        const Run clean = run("solve -", "sticks 21\ncandy 1-2 misere\n");
        QCOMPARE(clean.output.count("wins with"), 2);
        // In UTF-16 the hair space has the byte of a line feed in it.
        auto forms = savedByEditors(QString("sticks\u200A21\ncandy 1–2 misère\n").toUtf8());
        // Without its byte-order mark, UTF-16 is plain letters with invisible zeros between them.
        forms.remove("UTF-16BE");
        forms["UTF-16LE"] = savedByEditors("sticks 21\ncandy 1-2 misere\n")["UTF-16LE"];
        forms.insert("Windows-1252", "\223sticks 21\224\r\ncandy 1\2262 mis\350re\r\n");
        for (const QByteArray& name : forms.keys()) {
            const Run result = run("solve -", forms[name]);
            QVERIFY2(result.status == 0 && result.output == clean.output, name.constData());
        }
    }

    /// The limit holds for each line alone, however it ends and wherever in the list it stands.
    void solveLimitsEachLine()
    {
        const QByteArray code = "sticks 5";
        for (const QByteArray end : {"\n", "\r\n", "\r"}) {
            QByteArray list = QByteArray(code + end).repeated(300);
            for (const int length : {999, 1000, 1001, 1002, 1003, 2004, 5000})
                list += code.rightJustified(length, ' ') + end + code + end;
            const QString answers = run("solve -", list).output;
            QCOMPARE(answers.count("wins with"), 309);
            QCOMPARE(answers.count("too long"), 5);
            QCOMPARE(answers.count(u'\n'), 314);
        }
    }

    /// Each answer comes while the input is still open, even that to a line which has not ended.
    void solveAnswersAtOnce()
    {
        QProcess process;
        start(process, "solve - --json");
        process.write("?\n");
        QVERIFY(nextLine(process).contains("error"));
        process.write("sticks 21\r\n");
        QVERIFY(nextLine(process).contains("1:1"));
        process.write("sticks 22\r");
        QVERIFY(nextLine(process).contains("1:2"));
        process.write(QByteArray(5000, 'x'));
        QVERIFY(nextLine(process).contains("too long"));
        process.write("sticks 1\nsticks 2\n");
        QVERIFY(nextLine(process).contains("sticks 2"));
        process.closeWriteChannel();
        QCOMPARE(finish(process).status, 2);
    }

    /// A full output, a closed pipe and unreadable input end the program with the status 1.
    void brokenStreams()
    {
        if (!QFile::exists("/dev/full"))
            QSKIP("This system has no /dev/full.");
        const QStringList scripts{
            R"("$0" solve sticks 3 --lang en >/dev/full; echo $? >&2)",
            R"(yes sticks 3 | ("$0" solve - --lang en; echo $? >&2) | true)",
            R"(yes | "$0" play --lang en --data-dir . >/dev/full; echo $? >&2)",
            R"("$0" solve - --lang en <.; echo $? >&2)",
            R"("$0" review - --lang en <.; echo $? >&2)"};
        for (const QString& script : scripts) {
            QProcess shell;
            shell.setWorkingDirectory(m_folder->path());
            shell.start("sh", {"-c", script, LASTPICK_CLI});
            const QString errors = finish(shell).errors;
            QVERIFY2(errors.contains(QRegularExpression("cannot be .*\n1\n")), qPrintable(errors));
        }
    }

    /// Each move gets its verdict, from a file or the input, and the data folder is left alone.
    void review()
    {
        const Run result = run("review - --json", R"({"format": 1, "position": "candy 5-5-5",
            "players": ["human", "perfect"], "moves": ["1:2", "1:3", "2:1"]})");
        QCOMPARE(json(result.output), json(R"({"moves": [
            {"move": "1:2", "verdict": "mistake", "winning": ["1:5", "2:5", "3:5"]},
            {"move": "1:3", "verdict": "kept", "winning": ["1:3"]},
            {"move": "2:1", "verdict": "no-win", "winning": []}]})"));

        const QString text = run("review game.lastpick").output;
        QCOMPARE(text.count("gave the win away"), 5);
        QVERIFY(
            text.endsWith("6  0-0-2  Player 2  3:2   kept the win       3:2\n\nPlayer 2 wins!\n"));
        QVERIFY(!QFile::exists(dataFolder()));
    }

    /// A game that arrives in pieces is read to its end.
    void reviewWaitsForAllOfItsInput()
    {
        QProcess process;
        start(process, "review -");
        const QByteArray game = bytesOf(fixturePath("game.lastpick"));
        process.write(game.left(20));
        QVERIFY(process.waitForBytesWritten(patience));
        process.write(game.mid(20));
        process.closeWriteChannel();
        QCOMPARE(finish(process).status, 0);
    }

    /// Input past 1 MB is refused without waiting for its end.
    void reviewHonoursTheLimit()
    {
        const QByteArray game = bytesOf(fixturePath("game.lastpick"));
        QCOMPARE(run("review -", game.leftJustified(1'000'000, ' ')).status, 0);
        QProcess process;
        start(process, "review -");
        process.write(game.leftJustified(1'100'000, ' '));
        const Run result = finish(process);
        QCOMPARE(result.status, 2);
        QVERIFY(result.errors.contains("1 MB"));
    }

    /// The scores are shown per game for a script, and per level for a person.
    void stats()
    {
        QVERIFY(!run("stats").output.contains("0%"));
        QVERIFY(!QFile::exists(dataFolder()));
        putScores(bytesOf(fixturePath("scores.ini")));
        QCOMPARE(json(run("stats --json").output),
                 withMoreGames(json(R"({"sticks": {"you": 2, "computer": 1},
            "candy": {"you": 0, "computer": 1}})")));
        const QString text = run("stats").output.simplified().replace(u',', u'.');
        QVERIFY2(text.contains("Perfect 3 2 1 66.7% 2 0 2 0 100%"), qPrintable(text));
        QVERIFY(text.contains("Sharp 0 0 0 – 0 0 0 1 –"));
        QVERIFY(text.contains("Total 4 2 2 50%"));
    }

    /// Numbers are written as the language on show writes them, whatever the system's is.
    void numbersFollowTheLanguage()
    {
        if (QSysInfo::kernelType() != "linux")
            QSKIP("Only Linux takes its locale from the environment.");
        putScores(bytesOf(fixturePath("scores.ini")));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("LANGUAGE");
        const QMap<QString, QString> shares{
            {"ar_EG", "66.7"}, {"nl_NL", "66.7"}, {"de_DE", "66,7"}, {"de_CH", "66.7"}};
        for (const QString& locale : shares.keys()) {
            QProcess process;
            environment.insert("LC_ALL", locale + ".UTF-8");
            process.setProcessEnvironment(environment);
            process.start(LASTPICK_CLI, {"stats", "--data-dir", dataFolder()});
            QVERIFY2(finish(process).output.contains(shares[locale]), qPrintable(locale));
        }
    }

    /// A damaged record's twin stands in. Without it there are no figures, and looking changes
    /// nothing.
    void statsOfDamagedRecords()
    {
        QCOMPARE(run("play sticks 2", "2\n").status, 0);
        putFile(recordsIn(firstLogIn(dataFolder())).first(), "");
        QCOMPARE(json(run("stats --json").output).value("sticks")["you"].toInt(), 1);
        putFile(recordsIn(firstLogIn(dataFolder())).last(), "");
        const auto before = filesIn(dataFolder());
        const Run result = run("stats --json");
        QVERIFY(result.status == 1 && result.output.isEmpty() && result.errors.contains("damaged"));
        QCOMPARE(filesIn(dataFolder()), before);
    }

    /// A pupil's row says that it cannot be read, and a list that cannot be is left as it is.
    void playersWhoCannotBeRead()
    {
        copyFolder(fixturePath("class"), dataFolder());
        putFile(dataFolder() + "/players/aa227102842b80e6/scores.ini", "format=9\n");
        const Run table = run("players");
        QVERIFY(table.status == 1 && table.output.simplified().contains("李明 Cannot be read"));
        const QJsonArray players = json(run("players --json").output)["players"].toArray();
        QVERIFY(players[2]["error"].toString().contains("newer")
                && players[1]["error"].isUndefined());

        QVERIFY(QFile::remove(dataFolder() + "/players/players.ini"));
        QVERIFY(QDir(dataFolder()).mkdir("players/players.ini"));
        const auto before = filesIn(dataFolder());
        for (const char* command : {"players", "players add Heron", "stats --player Mum"}) {
            const Run result = run(command);
            QVERIFY2(result.status == 1 && result.errors.contains("cannot be read"), command);
        }
        QCOMPARE(filesIn(dataFolder()), before);
    }

    /// A removal can be undone and an erasure cannot. Of two namesakes, the removed one is erased.
    void playersRemovedAndErased()
    {
        QCOMPARE(run("play sticks 1 --player Otter", "1\n").status, 0);
        QCOMPARE(run("players remove otter").output, "Otter was removed.\n");
        QCOMPARE(run("stats --player Otter").status, 2);
        QCOMPARE(run("players restore Otter").output, "Otter is back.\n");
        QVERIFY(run("players").output.simplified().contains("Otter 1"));
        QCOMPARE(run("players remove Otter").status + run("players add OTTER").status, 0);
        QCOMPARE(run("players erase otter").output, "Otter was erased.\n");
        QVERIFY(run("players").output.simplified().contains("OTTER 0"));
        QCOMPARE(run("players erase otter").output, "OTTER was erased.\n");
        QVERIFY(!filesIn(dataFolder()).values().join().toLower().contains("otter"));
        QCOMPARE(run("players erase Otter").status, 2);
        QCOMPARE(run("players erase").status, 2);
    }

    /// The child who named the first player can be removed and erased like any other.
    void firstPlayerErased()
    {
        copyFolder(fixturePath("class"), dataFolder());
        QCOMPARE(run("players remove Mum").status, 0);
        QCOMPARE(run("players erase mum").output, "Mum was erased.\n");
        QVERIFY(run("players").output.simplified().contains("Player 1 0"));
        QVERIFY(!filesIn(dataFolder()).values().join().contains("Mum"));
        QVERIFY(!QFile::exists(dataFolder() + "/scores.ini"));
    }

    /// A newer scoreboard gives no made-up figures, and a game does not overwrite it.
    void newerScoreboard()
    {
        putScores("format=2\n");
        const Run stats = run("stats --json");
        QCOMPARE(stats.status, 1);
        QCOMPARE(stats.output, "");
        QCOMPARE(run("play sticks 2", "2\ny\n2\n").errors.count("newer version"), 1);
        QCOMPARE(bytesOf(firstLogIn(dataFolder()) + "/scores.ini"), "format=2\n");
    }

    /// The position is drawn each turn, and the totals follow each game.
    void playTwoGames()
    {
        const QByteArray win = "2 4\n";
        const QByteArray loss = "1:1\n2:1\n";
        const Run result = run("play candy 1-4 misere", win + "\nmaybe\nY\n" + loss + "no\n1:1\n");
        QCOMPARE(result.status, 0);
        QCOMPARE(result.errors, "");
        QCOMPARE(result.output.count("\nrow 1   *\nrow 2   * * * *\n"), 2);
        QVERIFY(result.output.contains("You took 4 candies from row 2."));
        QVERIFY(result.output.contains("You win!\nYou 1 · Computer 0 · 100% won\n"));
        QVERIFY(result.output.contains("Computer wins\nYou 1 · Computer 1 · 50% won\n"));
        QCOMPARE(result.output.count("Play again?"), 4);
        QCOMPARE(stored().givenUp, 0);
    }

    /// No odd line is taken for a move: each gets a reason and the question again.
    void playRefusesOddLines()
    {
        const QByteArray spaces(10'000, ' ');
        const QByteArrayList lines{QByteArray("1\0", 2),
                                   "",
                                   "0",
                                   "4",
                                   "-1",
                                   "1 2",
                                   "2:1",
                                   "1.0",
                                   "4294967297",
                                   "1x",
                                   "\xff\xfe",
                                   "1" + spaces + "x",
                                   spaces + "1",
                                   "1" + QByteArray("\xef\xbb\xbf").repeated(3000) + "x"};
        const Run result = run("play sticks 21", lines.join('\n') + '\n');
        QCOMPARE(result.status, 0);
        QCOMPARE(result.output.count("How many sticks do you take?"), lines.size() + 1);
        QVERIFY(result.output.contains("at most 3"));
        QVERIFY(!result.output.contains("took"));
        QVERIFY(stored() == Tally{});
    }

    /// Without a code it asks for the game, the sizes, the level and who goes first.
    void playAsksForTheSetup()
    {
        const Run result = run("play", "0\nCandy Trail\n1 1 1 1 1 1 1\n0 2 misere\nsharp\n\n2:1\n");
        QVERIFY(result.output.contains("Whoever takes the last stick wins."));
        QVERIFY(
            result.output.contains(QString("Type a number from 1 to %1.").arg(gameKinds.size())));
        QVERIFY(result.output.contains("needs 2 to 6 rows"));
        QCOMPARE(stored({GameKind::Candy, Level::Sharp}).won, 1);

        const QString flagged = run("play --level perfect --first computer", "\n\n").output;
        QVERIFY(flagged.contains("The computer took 1 stick."));
        QVERIFY(!flagged.contains("Who goes first?"));
    }

    /// One number for the rows is the first row, and the others are asked for within 1 to 7.
    void playAsksForEachRow()
    {
        const QString text = run("play --level sharp --first you", "2\n8\n3\n0\nx\n2\n\n").output;
        QCOMPARE(text.count("How many candies in each row? (1 to 7) [5-5-5]"), 2);
        QCOMPARE(text.count("How many in row 2? (1 to 7) [5]"), 3);
        QCOMPARE(text.count("Type a number from 1 to 7."), 3);
        QVERIFY(text.contains("\nrow 1   * * *\nrow 2   * *\nrow 3   * * * * *\n"));
    }

    /// Only the allowed amounts are taken, and the game ends with a stick left.
    void playWithATakeSet()
    {
        const QString text = run("play sticks 5 take 2,4", "1\n3\n4\n").output;
        QCOMPARE(text.count("That amount is not allowed. Take 2 or 4 sticks."), 2);
        QVERIFY(text.contains("You took 4 sticks. No allowed move is left.\n\nYou win!"));
        QVERIFY(run("play sticks 5 take 2,4 misere", "4\n").output.contains("Computer wins"));
        QCOMPARE(stored().won, 1);
        QCOMPARE(stored().lost, 1);
    }

    /// Each player keeps their own score under any spelling, and the first needs no name.
    void playersKeepTheirOwnScores()
    {
        QCOMPARE(run("play sticks 1 --player Zoë", "1\n").status, 0);
        QCOMPARE(run("play sticks 1 --player \" ZOE\u0308 \"", "1\n").status, 0);
        QCOMPARE(run("play sticks 1 misere", "1\n").status, 0);
        putFile(dataFolder() + "/progress.ini", bytesOf(fixturePath("progress.ini")));
        QCOMPARE(json(run("stats --json --player zoë").output)["sticks"].toObject(),
                 json(R"({"you": 2, "computer": 0})"));
        const QJsonArray players{
            withMoreGames(json(R"({"name": "", "stuck": [], "class": null, "work": [],
            "sticks": {"you": 0, "computer": 1}, "candy": {"you": 0, "computer": 0},
            "lessons": ["tiny-piles", "two-rows"]})")),
            withMoreGames(
                json(R"({"name": "Zoë", "lessons": [], "stuck": [], "class": null, "work": [],
            "sticks": {"you": 2, "computer": 0}, "candy": {"you": 0, "computer": 0}})"))};
        static const QRegularExpression seen(
            "\"seen\":\"\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\dZ\",");
        QCOMPARE(json(run("players --json").output.remove(seen)),
                 (QJsonObject{{"players", players}}));
        QVERIFY(run("players").output.simplified().contains("Zoë 2 2 0 0"));
        QVERIFY(run("players --csv").output.contains("\n\"Zoë\",2,2,0,0,\""));
    }

    /// The table and the JSON say who is stuck, and why. One who never played was never seen.
    void playersSaysWhoIsStuck()
    {
        {
            Session session({.dataFolder = dataFolder(), .mode = Mode::Terminal});
            QVERIFY(!session.playAs({"Fox"}));
            for (const int pile : {9, 10, 13, 14, 17, 18})
                Progress(session.player().work())
                    .noteTry("big-piles", {{sticks(pile), Move{0, 3}}});
        }
        const QJsonArray players = json(run("players --json").output)["players"].toArray();
        QVERIFY(players[0]["seen"].isNull());
        QCOMPARE(players[1]["stuck"].toArray(),
                 QJsonArray{json(
                     R"({"lesson": "big-piles", "missed": 6, "of": 6, "rule": "take-most"})")});
        QVERIFY(run("players").output.endsWith(
            "\nFox is stuck in “Matchsticks: Big piles”. 6 of the last 6 missed. "
            "Seems to believe: Take as many as you can.\n"));
    }

    /// A class list adds each new name once however it was saved, and says what it skipped.
    void playersFromAClassList()
    {
        QCOMPARE(run("players add Sea Otter").output, "Sea Otter\nAdded 1 player.\n");
        QCOMPARE(run("players add sea otter").status, 2);
        const QByteArray list = "First name;Last name\nRed;Fox\n\nSea;Otter\nÉlan;Gris\n";
        const Run first = run("players add -", savedByEditors(list)["UTF-16LE with BOM"]);
        QCOMPARE(first.output, "Red Fox\nÉlan Gris\nAdded 2 players.\n");
        QVERIFY(first.errors.contains("Sea Otter"));
        QVERIFY(run("players add -", "Olive\nZo\xEB").errors.contains("UTF-8"));
        QCOMPARE(json(run("players add - --json", list).output)["players"].toArray().size(), 4);
    }

    /// Where the window would ask, nobody is added, and the message leads to --columns.
    void playersFromChosenColumns()
    {
        const QByteArray list = "Red;Otter;Ana\nBlue;Fox;Ana\n";
        const Run unsure = run("players add -", list);
        QCOMPARE(unsure.status, 2);
        QVERIFY(unsure.errors.contains("--columns") && unsure.errors.contains("2=Otter"));
        QVERIFY(
            run("players add - --columns 3", list).errors.contains("Two pupils are called Ana"));
        QVERIFY(run("players add - --columns 4", list).errors.contains("no column 4"));
        for (const char* misuse : {"add - --columns 0", "add - --columns 2,2",
                                   "add - --columns=", "add Ana --columns 1"})
            QCOMPARE(run(QString("players ") + misuse, list).status, 2);
        QVERIFY(!QFile::exists(dataFolder()));
        QCOMPARE(run("players add - --columns 3,2", list).output,
                 "Ana Otter\nAna Fox\nAdded 2 players.\n");
        QCOMPARE(run("players add -", "\x1b%3:\n\nana fox").errors,
                 "lastpick-cli: Line 1, “?%3:”, is left out. It looks like a heading or a remark.\n"
                 "lastpick-cli: Line 3, “ana fox”, is left out. That is a player already.\n");
    }

    /// A name that could not be stored is not reported as added.
    void playersOnABrokenDisk()
    {
        QVERIFY(QDir().mkpath(dataFolder()));
        putFile(dataFolder() + "/players", "a file where the folder should be");
        const Run result = run("players add Otter");
        QCOMPARE(result.status, 1);
        QCOMPARE(result.output, "");
    }

    /// From 8 sticks the Apprentice keeps only winning tokens, and nothing is stored.
    void train()
    {
        const QJsonObject report = json(run("train --games 500 --seed 1 --json").output);
        QCOMPARE(report["games"].toInt(), 500);
        QVERIFY(report["losses"].toInt() > 0);
        QVERIFY(report["unbeatable_after"].toInt() >= report["losses"].toInt());
        QCOMPARE(report["cups"].toObject(), json(R"({"1": [1], "2": [2], "3": [3], "4": [],
            "5": [1], "6": [2], "7": [3], "8": [1, 2, 3]})"));
        QCOMPARE(json(run("train --games 500 --seed 1 --json").output), report);

        const QJsonObject hopeless = json(run("train --first you --json").output);
        QCOMPARE(hopeless["losses"].toInt(), 100);
        QVERIFY(hopeless["unbeatable_after"].isNull());
        QVERIFY(run("train sticks 7 take 1,3,4 --first you").output.contains("cannot be won"));
        QVERIFY(!QFile::exists(dataFolder()));
    }

    /// The input may end anywhere. A game is given up only if the person had moved in it.
    void playEndsQuietly()
    {
        const QByteArrayList lines{"1\n", "21\n", "4\n", "1\n", "1\n"};
        for (qsizetype count = 0; count <= lines.size(); ++count) {
            const Run result = run("play", lines.mid(0, count).join());
            QCOMPARE(result.status, 0);
            QCOMPARE(result.errors, "");
        }
        QVERIFY(stored() == Tally{.givenUp = 1});
    }

    /// A word for stopping does what the end of input does, and nothing after it is read.
    void playStopsWhenAsked()
    {
        for (const char* input : {"q\n1\n21\n4\n1\n1\n", "1\n21\n4\n1\n1\n Quit \n3\n3\n3\n3\n3\n"})
            QCOMPARE(run("play", input).status, 0);
        QVERIFY(stored() == Tally{.givenUp = 1});
    }

    /// A game that the computer wins before the person has moved does not count.
    void playWithoutATurn()
    {
        QVERIFY(run("play sticks 3 --first computer").output.contains("does not count"));
        QVERIFY(stored() == Tally{});
    }

    /// y and n work in every language.
    void playInEveryLanguage()
    {
        for (const QString language : {"en", "de", "es", "fr", "zh_CN"})
            QCOMPARE(run("play sticks 1 --lang " + language, "1\ny\n1\nn\n1\n").status, 0);
        QCOMPARE(stored().won, 10);
    }

    /// One seed gives one game, and another seed another.
    void playIsRepeatable()
    {
        const QString command = "play sticks 100 --level random --seed ";
        const QByteArray moves = QByteArray("1\n").repeated(20);
        QCOMPARE(run(command + "7", moves).output, run(command + "7", moves).output);
        QVERIFY(run(command + "7", moves).output != run(command + "8", moves).output);
    }

    /// Four programs on one folder lose no result.
    void playSideBySide()
    {
        std::array<QProcess, 4> processes;
        for (QProcess& process : processes) {
            start(process, "play sticks 1");
            process.write(QByteArray("1\ny\n").repeated(60));
            process.closeWriteChannel();
            process.waitForBytesWritten(patience);
        }
        for (QProcess& process : processes)
            QCOMPARE(finish(process).status, 0);
        QCOMPARE(stored().won, 240);
    }

    /// On a full disk play goes on, the note comes once, and the status shows what was lost.
    void playOnAFullDisk()
    {
        putScores(bytesOf(fixturePath("scores.ini")));
        std::optional<FailingDisk> disk(500);
        if (!disk->isFailing())
            QSKIP("This system cannot make a disk fail.");
        const Run result = run("play sticks 1", "1\ny\n1\n");
        disk.reset();
        QVERIFY(result.output.contains("You 4 · Computer 1"));
        QCOMPARE(result.errors.count("not being saved"), 1);
        QVERIFY(result.errors.contains("2 results could not be saved."));
        QCOMPARE(result.status, 1);
        QCOMPARE(stored().won, 2);
    }

    /// A result that had to wait is written before the program ends.
    void playRetriesBeforeItEnds()
    {
        putFile(dataFolder(), "a file where the folder should be");
        QProcess process;
        process.setReadChannel(QProcess::StandardError);
        start(process, "play sticks 1");
        process.write("1\n");
        QVERIFY(nextLine(process).contains("cannot be read"));
        QVERIFY(nextLine(process).contains("not being saved"));
        QVERIFY(QFile::remove(dataFolder()));
        process.closeWriteChannel();
        QCOMPARE(finish(process).status, 0);
        QCOMPARE(stored().won, 1);
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "cli_test.moc"
