// What a player's work tells the teacher, and what a pair's work counts for.

#include "lab/lab_book.h"
#include "learn/progress.h"
#include "learn/try_text.h"
#include "nim/game_spec.h"
#include "school/class_report.h"
#include "school/near_name.h"
#include "text/codes.h"

#include <QTemporaryDir>
#include <QTest>

using namespace lastpick;

namespace {

/// A data folder in which Fox is playing, and Wren is listed.
struct Room {
    /// Adds the two.
    Room()
    {
        session.playAs({"Wren"});
        wren = session.who();
        session.playAs({"Fox"});
        fox = session.who();
    }

    /// The lessons of whoever is playing.
    Progress progress() { return Progress(session.player().work()); }
    /// Has whoever is playing take so many from each pile, in "Big piles".
    void take(int count, const QList<int>& piles)
    {
        for (const int pile : piles)
            progress().noteTry("big-piles", {{sticks(pile), Move{0, count}}});
    }

    /// A player's row of the markbook, as another computer would find it.
    PupilReport row(const PlayerInfo& player)
    {
        session.flush();
        Session teacher({.dataFolder = folder.path(), .mode = Mode::ReadOnly});
        ClassReport report(teacher, {player});
        teacher.flush();
        return report.pupils().first();
    }

    /// One cell of that row.
    LessonReport cell(const PlayerInfo& player, const std::string& key)
    {
        return row(player).on(Lesson{key});
    }

    QTemporaryDir folder;
    Session session{{.dataFolder = folder.path(), .mode = Mode::Terminal}};
    PlayerInfo fox;
    PlayerInfo wren;
};

} // namespace

class PupilReportTest : public QObject {
    Q_OBJECT

private slots:
    /// Not begun, at work, stuck with a rule, at work again after three right answers, and passed.
    void followsAPupilThroughALesson()
    {
        Room room;
        QCOMPARE(room.cell(room.fox, "big-piles").summary(), "not begun");
        room.take(3, {22, 15});
        QCOMPARE(room.cell(room.fox, "big-piles").summary(), "at work");
        room.take(3, {17, 20, 18, 13});
        const LessonReport stuck = room.cell(room.fox, "big-piles");
        QCOMPARE(stuck.summary(), "stuck");
        QCOMPARE(TryText::misses(stuck.struggle), "5 of the last 6 missed.");
        QCOMPARE(stuck.struggle.rule, WrongRule::TakeMost);
        room.take(1, {9, 13, 21});
        QCOMPARE(room.cell(room.fox, "big-piles").summary(), "at work");
        room.progress().markDone("big-piles");
        QCOMPARE(room.cell(room.fox, "big-piles").summary(), "passed");
    }

    /// However many there were, the latest thirty are judged, in their order.
    void keepsTheLatestTries()
    {
        Room room;
        for (int pile = 5; pile < 50; ++pile)
            room.take(1, {pile});
        QCOMPARE(
            Progress(room.session.player().work()).tries("big-piles").front().decision.position,
            sticks(20));
        QCOMPARE(Progress(room.session.player().work()).tries("big-piles").back().decision.position,
                 sticks(49));
    }

    /// An edited or foreign fact is no try, and no column of the Lab.
    void leavesOutWhatMakesNoSense()
    {
        Room room;
        const Values values{{"tries/big-piles/0", "5 start plain alone 4 - 1 sticks 9"},
                            {"tries/big-piles/1", "5 start plain alone 1 - 1 sticks 9999"},
                            {"tries/big-piles/2", "5 start plain alone 1:1 - 2 candy 3-4"},
                            {"tries/big-piles/3", "5 banana"},
                            {"lessons/lab-0", "5 done"},
                            {"chart-banana/3", "5 win"}};
        room.session.player().folder().add({factsFrom(values)});
        QVERIFY(room.row(room.fox).begun.isEmpty());
    }

    /// One whose Lab was only turned to the teacher's rules has not been seen at work.
    void seesOnlyWork()
    {
        Room room;
        LabBook(room.session.player().work()).setChartRules({});
        QVERIFY(!room.row(room.fox).seen);
        room.take(1, {5});
        QVERIFY(room.row(room.fox).seen);
    }

    /// Counters give the order: six misses on a slow clock come after the answers before them. A
    /// clock that was fast once leaves no time in the future, and does not hide later visits.
    void wrongClocksChangeNoOrder()
    {
        Room room;
        const auto playOn = [&room](int days, int count, const QList<int>& piles) {
            room.session.flush();
            Session run({.dataFolder = room.folder.path(),
                         .mode = Mode::Terminal,
                         .clockError = std::chrono::days(days)});
            QVERIFY(!run.playAs({"Fox"}));
            for (const int pile : piles)
                Progress(run.player().work())
                    .noteTry("big-piles", {{sticks(pile), Move{0, count}}});
        };
        playOn(400, 1, {9, 13, 21});
        QVERIFY(!room.row(room.fox).seen);
        playOn(-400, 3, {22, 14, 17, 9, 18, 13});
        QCOMPARE(room.cell(room.fox, "big-piles").struggle.missed, 6);
        playOn(-2, 1, {5});
        const QDateTime seen = room.row(room.fox).seen.value_or(QDateTime());
        QCOMPARE((seen.secsTo(QDateTime::currentDateTime()) + 1800) / 3600, 48);
    }

    /// A name is suggested for one that is nearly a pupil's, and only if one pupil is nearest.
    void suggestsNearNames()
    {
        QList<PlayerInfo> pupils;
        for (const char* name : {"Yusuf Ali", "Zoë Gray", "Olive Otter", "Sam Stoat", "Sam Swift"})
            pupils.append({.name = name});
        const auto nearest = [&](const char* name) {
            return nearestPupil(name, pupils).value_or(PlayerInfo{}).name;
        };
        QCOMPARE(nearest("Yusuf"), "Yusuf Ali");
        QCOMPARE(nearest("zoe grey"), "Zoë Gray");
        QCOMPARE(nearest("Olly"), "Olive Otter");
        QCOMPARE(nearest("Sam"), "");
        QCOMPARE(nearest("Henrietta"), "");
    }

    /// A Reveal is told only if it came before the proof.
    void tellsOfAReveal()
    {
        Room room;
        room.progress().noteReveal("lab-134");
        QCOMPARE(room.cell(room.fox, "lab-134").summary(), "at work, after Reveal");
        room.progress().markDone("lab-134");
        QCOMPARE(room.cell(room.fox, "lab-134").summary(), "passed, after Reveal");
        room.progress().markDone("kayles-secret");
        room.progress().noteReveal("kayles-secret");
        QCOMPARE(room.cell(room.fox, "kayles-secret").summary(), "passed");
    }

    /// Both get the tick, with the other's name, until one passes alone. Only the one who is at
    /// the seat can be stuck.
    void creditsBothOfAPair()
    {
        Room room;
        room.session.pairWith(room.wren.id);
        room.take(3, {9, 10, 13, 14, 17});
        room.progress().markDone("tiny-piles");
        room.session.player().scoreboard().record({.gameId = beginMatch({}).id});
        room.session.pairWith({});
        room.progress().markDone("tiny-piles");
        QCOMPARE(room.cell(room.fox, "tiny-piles").summary(), "passed");
        QCOMPARE(room.cell(room.wren, "tiny-piles").summary(), "passed, with Fox");
        QCOMPARE(room.cell(room.fox, "big-piles").summary(), "stuck, with Wren");
        QVERIFY(room.row(room.wren).stuck().isEmpty());
        QCOMPARE(scoresFrom(room.session.player().workOf(room.wren.id).facts()).tally({}).played(),
                 0);
    }

    /// The partner's chart follows each change, but keeps a mark of their own that differs.
    void sharesAChart()
    {
        Room room;
        LabBook first(room.session.player().work());
        LabBook second(room.session.player().workOf(room.wren.id));
        second.mark(sticks(1), winWorth);
        room.session.pairWith(room.wren.id);
        first.mark(sticks(1), trapWorth);
        first.mark(sticks(2), trapWorth);
        first.mark(sticks(2), winWorth);
        QCOMPARE(second.chart({}).markOf(sticks(1)), winWorth);
        QCOMPARE(second.chart({}).markOf(sticks(2)), winWorth);
    }

    /// Another player at the seat, or a partner who leaves the list, ends the pair.
    void endsAPair()
    {
        Room room;
        room.session.pairWith(room.wren.id);
        room.session.playAs({"Wren"});
        QVERIFY(!room.session.partner());
        room.session.pairWith(room.fox.id);
        room.session.roster().remove(room.fox.id);
        QVERIFY(!room.session.partner());
        room.progress().markDone("tiny-piles");
        QCOMPARE(room.cell(room.wren, "tiny-piles").summary(), "passed");
    }
};

QTEST_GUILESS_MAIN(PupilReportTest)
#include "pupil_report_test.moc"
