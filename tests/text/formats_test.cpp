#include "store/test_files.h"

#include "store/game_file.h"
#include "store/result_line.h"
#include "store/text_file.h"
#include "text/codes.h"
#include "text/typed_text.h"

#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

using namespace lastpick;

namespace {

/// Any pile with a move in it, under a take limit or any other take-set.
Position anyPile(Dice& dice, LastPiece lastPiece)
{
    TakeSet takes = dice.chance(50) ? TakeSet::upTo(dice.roll(limits::takeLimit)) : TakeSet();
    while (!takes.offersAChoice() || dice.chance(40))
        takes.add(dice.roll(limits::take));
    return sticks(dice.roll({takes.least(), limits::sticks.most}), takes, lastPiece);
}

/// Any position within the limits.
Position anyPosition(Dice& dice)
{
    const LastPiece lastPiece = dice.chance(50) ? LastPiece::Wins : LastPiece::Loses;
    if (dice.chance(50))
        return anyPile(dice, lastPiece);
    Position position = candy(std::vector<int>(dice.roll(limits::rowCount)), lastPiece);
    while (position.isEmpty())
        std::ranges::generate(position.rows, [&] { return dice.roll(limits::rowSize); });
    return position;
}

/// Any practice match with at least one person in it, finished or not.
Match anyMatch(Dice& dice)
{
    Match match{.game = Game(anyPosition(dice))};
    match.lineup.two = dice.chance(20) ? Mover{} : Mover{levels.at(dice.roll({0, 3}))};
    match.lineup.first = dice.chance(50) ? Side::One : Side::Two;
    while (!match.game.isOver() && dice.chance(90))
        match.game.play(dice.pick(match.game.position().legalMoves()));
    return match;
}

/// The clean form of a typed code, or the message that refuses it.
QString cleanCode(const QString& typed)
{
    const Expected<Position> position = PositionCode::read(typed);
    return position ? PositionCode::write(*position) : position.failure().message();
}

/// The sample game file with one piece of its text replaced.
QByteArray sampleWith(const char* before, const char* after)
{
    return bytesOf(fixturePath("game.lastpick")).replace(before, after);
}

} // namespace

/// Position codes, moves and game files.
class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    /// Codes as keyboards, mail and word processors leave them.
    void typedCodes_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("clean");
        const auto rows = [](const QString& clean, const QStringList& forms) {
            for (const QString& typed : forms)
                QTest::newRow(typed.toUtf8().toPercentEncoding(" ").constData()) << typed << clean;
        };
        rows("sticks 21", {"sticks 21", "  STICKS\t21 \r\n", "Matchsticks: 21", "match sticks 21",
                           "21 sticks", "sticks21", "sticks-21", "sticks=21", "sticks 021",
                           "“sticks 21”.", "sticks 21 take 3", "ｓｔｉｃｋｓ　２１", "sticks ٢١",
                           "\uFEFFsticks\u00A021\u200B", "7. sticks 21", "sticks 21, take 1-3"});
        rows("sticks 30 take 4", {"sticks 30 take 4", "Sticks 30, Take 4", "sticks 30 (take 1–4)",
                                  "30 sticks, take 1 to 4", "sticks_30_take_4"});
        rows("candy 3-5-7",
             {"candy 3-5-7",       "Candy Trail 3 5 7", "CandyTrail: 3, 5, 7", "candy 3–5—7",
              "candy 3−5‑7",       "candy 3 - 5 - 7",   "candy 3/5/7",         "candy 3;5;7",
              "candy 3.5.7",       "candy 3:5:7",       "candy [3, 5, 7]",     "'candy 3-5-7'",
              "« candy 3-5-7 »",   "`candy 3-5-7`",     "**candy 3-5-7**",     "• candy 3-5-7",
              "> candy 3-5-7",     "- candy 3-5-7",     "1. candy 3-5-7",      "12) Candy 3-5-7",
              "(2) “candy 3-5-7”", "candy 3，5，7。",   "candy\n3-5-7",        "3-5-7 candy"});
        rows("candy 1-3-5-7 misere", {"candy 1-3-5-7 misère", "candy 1-3-5-7 MISE\u0300RE",
                                      "Misère Candy 1-3-5-7", "candy 1-3-5-7 (misere)"});
        rows("sticks 100 take 9 misere", {"sticks 100 misere take 9"});
        rows("candy 0-15-0-0-0-1", {"candy 0 15 0 0 0 1"});
    }

    /// Each reads as its clean form.
    void typedCodes()
    {
        QFETCH(const QString, typed);
        QTEST(cleanCode(typed), "clean");
    }

    /// Take-sets, codes from books, and codes that were saved as Windows-1252.
    void otherCodes_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("clean");
        const auto rows = [](const QString& clean, const QByteArrayList& forms) {
            for (const QByteArray& bytes : forms)
                QTest::newRow(bytes.toPercentEncoding(" ").constData()) << bytes << clean;
        };
        rows("sticks 21 take 1,3,4",
             {"sticks 21 take 1,3,4", "sticks 21 take {4, 3, 1}", "sticks 21 take 1, 3 or 4",
              "sticks 21 (take 1, 3, or 4).", "sticks 21 take 1 3 4", "sticks 21 take 1, 3-4",
              "sticks 21 take 1/3/4", "sticks 21 take 1, 3 and 4"});
        rows("sticks 21 take 2,3,4",
             {"sticks 21 take 2-4", "sticks 21 take 2 to 4", "sticks 21 take 2\2264"});
        rows("sticks 21 take 4", {"sticks 21 take 1,2,3,4", "sticks 21 take 1-4"});
        rows("sticks 21", {"sticks 21 take 1, 2 or 3", "\223sticks\24021\224"});
        rows("sticks 2 take 2,9 misere", {"sticks 2 take 9 or 2 mis\350re"});
        rows("candy 2-5-6", {"Nim 2, 5, 6", "(2,5,6)", "candy 2, 5 and 6", "Nim(2, 5, 6).",
                             "candy 2, 5, and 6", "candy 2 5 & 6", "[2 5 6]", "candy 02-05-06",
                             "candy (2) (5) (6)", "candy,\"2\",\"5\",\"6\""});
        rows("candy 2-5-6", {"candy 2\2265\2276", "\253 candy 2 \226 5 \226 6 \273",
                             "C\363digo: Candy\240Trail 2,\2405,\2406", "\225 candy 2-5-6"});
        rows("candy 2-5 misere", {"mis\350re Nim 2 and 5", "(2,5) MIS\310RE"});
    }

    /// Each reads as its clean form too.
    void otherCodes()
    {
        QFETCH(const QByteArray, bytes);
        QTEST(cleanCode(TextFile::decode(bytes)), "clean");
    }

    /// Codes that are out of range or ambiguous, by the words that must name the cause.
    void badCodes_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("cause");
        const auto rows = [](const QString& cause, const QStringList& forms) {
            for (const QString& typed : forms)
                QTest::newRow(qUtf8Printable("code " + typed.left(40))) << typed << cause;
        };
        rows("no text", {"", " \t"});
        rows("names its game", {"21", "3-5-7", "chopsticks 21"});
        rows("1 to 100 sticks",
             {"sticks 0", "sticks 101", "sticks 4294967317", "sticks 18446744073709551637"});
        rows("one whole number", {"sticks", "sticks 2 1", "sticks 2,5"});
        rows("negative", {"sticks -5", "sticks −5", "candy -3-5", "candy 3, -5"});
        rows("whole numbers only", {"sticks 2.5", "candy 3.5", "candy 3.5-7", "sticks .5"});
        rows("from 2 to 9",
             {"sticks 9 take 1", "sticks 9 take 10", "sticks 9 take", "sticks 9 take 4-2",
              "sticks 9 take 2 take 3", "sticks 9 take 3,3", "sticks 9 take 0,2",
              "sticks 9 take 1,10", "sticks 9 take 1-3-4", "sticks 9 take {4}"});
        rows("smallest take is 2, and the pile has only 1", {"sticks 1 take 2,3"});
        rows("one number or several",
             {"candy 1,000", "candy 1 005", "candy 1.000.000", "candy 2,05", "sticks 1,000"});
        rows("no take limit", {"candy 3-5 take 2"});
        rows("2 to 6 rows", {"candy", "candy 357", "candy 1-1-1-1-1-1-1"});
        rows("at most 15", {"candy 16-1", "candy 1-4294967297"});
        rows("at least one candy", {"candy 0-0"});
        rows("is missing", {"candy 3,,7"});
        rows("does not belong", {"sticks 2²", "sticks 1e1", "sticks 0x10", "sticks 21 candy 3-5",
                                 "candy 3-5 misery", "candy 3-S-7", "sticks 2😀"});
        rows("which numbers belong together",
             {"1 candy 3-5-7", "candy 3-5-7 misere 2", "candy 1-2-4: 3:1", "candy 1-2-4 3:1",
              "candy 3-5-7 (3)", "candy 3 5 7 (3)", "candy 3 (5)", "candy 3-5-7, 3", "candy 3,5 7",
              "“candy 3 5 7” 3", "1 candy 3 5 7", "candy 1'000", "candy 3-5-7 and 3", "(3,5,7) (3)",
              "sticks 21 take 1,3 (4)"});
        rows("too long", {"sticks 21" + QString(typedTextLimit, u' ')});
    }

    /// Each is refused for its own reason.
    void badCodes()
    {
        QFETCH(const QString, typed);
        QFETCH(const QString, cause);
        QVERIFY2(cleanCode(typed).contains(cause), qPrintable(cleanCode(typed)));
    }

    /// A message never passes on the control characters of its input.
    void messagesAreSafeToPrint()
    {
        QCOMPARE(cleanCode("sticks 21\x1b\a"), "“??” does not belong in this code.");
    }

    /// Lines typed as moves, with what each is in Matchsticks and in Candy Trail.
    void moves_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("inSticks");
        QTest::addColumn<QString>("inCandy");
        const auto row = [](const QString& typed, const QString& inSticks, const QString& inCandy) {
            QTest::newRow(qUtf8Printable("move " + typed.left(9))) << typed << inSticks << inCandy;
        };
        row("2", "1:2", "");
        row(" ２\r", "1:2", "");
        row("1:2", "1:2", "1:2");
        row("3 : 12", "3:12", "3:12");
        row("1：2", "1:2", "1:2");
        row("1 \t2", "", "1:2");
        row("4294967297", "1:2147483647", "");
        for (const char* typed : {"", "-1", "+1", "1.5", "1,2", "1-2", "2x", "1e0", "0x2", "²", "½",
                                  "1:", ":2", "1:2:3", "1 2 3", "1:-2", "two"})
            row(typed, "", "");
        row(QString("2") + QChar(0), "", "");
        row(QString(typedTextLimit, u'0') + "2", "", "");
    }

    /// No line is taken for a move that it is not.
    void moves()
    {
        QFETCH(const QString, typed);
        const auto read = [&](GameKind kind) {
            const Expected<Move> move = MoveCode::read(typed, kind);
            return move ? MoveCode::write(*move, kind) : QString();
        };
        QTEST(read(GameKind::Sticks), "inSticks");
        QTEST(read(GameKind::Candy), "inCandy");
    }

    /// Any position and its moves come back from their codes, in capitals and with long dashes too.
    void codesSurviveARoundTrip()
    {
        Dice dice(1);
        for (int round = 0; round < 2000; ++round) {
            const Position position = anyPosition(dice);
            const QString code = PositionCode::write(position);
            for (const QString& typed : {code, "„" + code.toUpper().replace("-", " – ") + "“"}) {
                const Expected<Position> read = PositionCode::read(typed);
                QVERIFY2(read && *read == position, qPrintable(typed));
            }
            const Move move = dice.pick(position.legalMoves());
            const Expected<Move> read =
                MoveCode::read(MoveCode::write(move, position.rules.kind), position.rules.kind);
            QVERIFY(read && *read == move);
        }
    }

    /// Any game comes back from its file, and any result from its line.
    void gamesSurviveARoundTrip()
    {
        Dice dice(2);
        for (int round = 0; round < 500; ++round) {
            Match match = anyMatch(dice);
            const QByteArray bytes = QJsonDocument(GameFile::toJson(match)).toJson();
            const Expected<Match> read = GameFile::read(bytes);
            QVERIFY2(read && *read == match, bytes.constData());
            match.id = "0123456789abcdef0123456789abcdef";
            if (const std::optional<Result> result = match.result())
                QVERIFY(resultFromLine(resultLine(*result)) == result);
        }
    }

    /// The sample opens as practice, and is saved again byte for byte.
    void sampleGameFile()
    {
        const Expected<Match> match = GameFile::open(fixturePath("game.lastpick"));
        QVERIFY(match);
        QCOMPARE(match->scoring, Scoring::Practice);
        QVERIFY(match->game.positionAt(3) == candy({0, 5, 2}));
        QCOMPARE(match->winner(), Actor::PlayerTwo);

        const QTemporaryDir folder;
        QVERIFY(!GameFile::save(*match, folder.filePath("spiel ä.lastpick")));
        QCOMPARE(bytesOf(folder.filePath("spiel ä.lastpick")),
                 bytesOf(fixturePath("game.lastpick")));
    }

    /// A game file that an editor saved again is the same game.
    void gameFileFromAnEditor()
    {
        const Expected<Match> clean = GameFile::read(sampleWith("5-5-5", "5-5-5 misere"));
        QVERIFY(clean);
        auto forms = savedByEditors(sampleWith("5-5-5", "5–5–5 misère"));
        // UTF-16 is known by its byte-order mark, which every editor writes.
        forms.remove("UTF-16LE");
        forms.remove("UTF-16BE");
        forms.insert("Windows-1252", sampleWith("5-5-5", "5\2265\2265 mis\350re"));
        forms.insert("more keys", sampleWith("5-5-5\"", "5-5-5 misere\", \"note\": [1]"));
        for (const QByteArray& name : forms.keys()) {
            const Expected<Match> match = GameFile::read(forms[name]);
            QVERIFY2(match && *match == *clean, name.constData());
        }
    }

    /// Files that cannot be used, with the words that must name the cause.
    void badGameFiles_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray(" \n") << "is empty";
        QTest::newRow("syntax") << sampleWith("\"3:3\"", "3:3") << "near line 5";
        QTest::newRow("deep") << QByteArray(100'000, '[') << "not a Last Pick file";
        QTest::newRow("list") << QByteArray("[1]") << "not a Last Pick file";
        QTest::newRow("no format") << sampleWith("format", "version") << "\"format\"";
        QTest::newRow("newer") << sampleWith(": 1,", ": 2,") << "newer version";
        QTest::newRow("no position") << sampleWith("position", "start") << "\"position\"";
        QTest::newRow("bad position") << sampleWith("5-5-5", "5-5-16") << "at most 15";
        QTest::newRow("bad player") << sampleWith("human", "robot") << "\"players\"";
        QTest::newRow("three") << sampleWith("\"human\",", "\"human\", \"sharp\",") << "two";
        QTest::newRow("first 3") << sampleWith(": 1,", ": 1, \"first\": 3,") << "1 or 2";
        QTest::newRow("first junk") << sampleWith(": 1,", ": 1, \"first\": \"junk\",") << "1 or 2";
        QTest::newRow("no moves") << sampleWith("moves", "turns") << "\"moves\"";
        QTest::newRow("not a move") << sampleWith("\"3:3\"", "null") << "Move 2";
        QTest::newRow("no row") << sampleWith("3:3", "4:3") << "numbered 1 to 3";
        QTest::newRow("nothing") << sampleWith("3:3", "3:0") << "at least one";
        QTest::newRow("too many") << sampleWith("1:3", "1:4")
                                  << "Move 3 (“1:4”) cannot be played. Row 1 has only 3";
        QTest::newRow("past the end") << sampleWith("\"3:2\"", "\"3:2\", \"1:1\"") << "is over";
    }

    /// Each is refused for its own reason.
    void badGameFiles()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        const Expected<Match> match = GameFile::read(bytes);
        QVERIFY(!match);
        QVERIFY2(match.failure().message().contains(cause), qPrintable(match.failure().message()));
    }

    /// A file that is cut off anywhere is never taken for a shorter game.
    void cutGameFile()
    {
        const QByteArray whole = bytesOf(fixturePath("game.lastpick")).trimmed();
        QVERIFY(GameFile::read(whole));
        for (qsizetype size = 0; size < whole.size(); ++size)
            QVERIFY(!GameFile::read(whole.left(size)));
    }

    /// A file of 1 MB opens, and one byte more is refused.
    void sizeLimit()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("big.lastpick");
        const QByteArray sample = bytesOf(fixturePath("game.lastpick"));
        putFile(path, sample.leftJustified(1'000'000, ' '));
        QVERIFY(GameFile::open(path));
        putFile(path, sample.leftJustified(1'000'001, ' '));
        QVERIFY(GameFile::open(path).failure().message().contains("1 MB"));
    }

    /// What is not there, or not a file, is told apart from bad input.
    void inaccessibleFiles()
    {
        const QTemporaryDir folder;
        const QString missing = folder.filePath("no/game.lastpick");
        QCOMPARE(GameFile::open(missing).failure().cause, Failure::Cause::Inaccessible);
        QCOMPARE(GameFile::open(folder.path()).failure().cause, Failure::Cause::Inaccessible);
        QCOMPARE(GameFile::save(Match(), missing).value().cause, Failure::Cause::Inaccessible);
    }
};

QTEST_GUILESS_MAIN(FormatsTest)
#include "formats_test.moc"
