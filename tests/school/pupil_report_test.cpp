// What a player's folder tells the teacher, and what a pair leaves in two folders.

#include "lab/lab_book.h"
#include "learn/try_line.h"
#include "learn/try_text.h"
#include "nim/game_spec.h"
#include "school/class_table.h"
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
        session.playAs("Wren");
        wren = session.who();
        session.playAs("Fox");
        fox = session.who();
    }

    /// The lessons of whoever is playing.
    Progress& progress() { return session.player().progress(); }
    /// A player's folder.
    DataFolder& folderOf(const PlayerInfo& player)
    {
        return session.disk().folder(playerFolder(player.id));
    }

    /// Has whoever is playing take so many from each pile, in "Big piles".
    void take(int count, const QList<int>& piles)
    {
        for (const int pile : piles)
            progress().noteTry("big-piles", {{sticks(pile), Move{0, count}}});
    }

    /// A cell of the class view, as another computer would find it.
    SubjectReport cell(const PlayerInfo& player, const std::string& key)
    {
        session.flush();
        Session teacher({.dataFolder = folder.path(), .front = Front::Terminal});
        teacher.waitForEveryone();
        for (const SubjectReport& report :
             PupilReport::of(teacher, player, lessonsOutsideLab({})).begun) {
            if (report.subject.key == key)
                return report;
        }
        return {};
    }

    QTemporaryDir folder;
    Session session{{.dataFolder = folder.path(), .front = Front::Terminal}};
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
        const SubjectReport stuck = room.cell(room.fox, "big-piles");
        QCOMPARE(stuck.summary(), "stuck");
        QCOMPARE(TryText::misses(stuck.struggle), "5 of the last 6 missed.");
        QCOMPARE(stuck.struggle.rule, WrongRule::TakeMost);
        room.take(1, {9, 13, 21});
        QCOMPARE(room.cell(room.fox, "big-piles").summary(), "at work");
        room.progress().markDone("big-piles");
        QCOMPARE(room.cell(room.fox, "big-piles").summary(), "passed");
    }

    /// However many there were, the latest thirty are stored, in their order.
    void keepsTheLatestTries()
    {
        Room room;
        for (int pile = 5; pile < 50; ++pile)
            room.take(1, {pile});
        QCOMPARE(room.folderOf(room.fox).facts().size(), Try::kept);
        QCOMPARE(Progress(room.folderOf(room.fox)).tries("big-piles").front().decision.position,
                 sticks(20));
        QCOMPARE(Progress(room.folderOf(room.fox)).tries("big-piles").back().decision.position,
                 sticks(49));
    }

    /// An edited or foreign fact is no try, and no column of the Lab.
    void leavesOutWhatMakesNoSense()
    {
        Room room;
        room.folderOf(room.fox).set({{"tries/big-piles/0", "start plain alone 4 - 1 sticks 9"},
                                     {"tries/big-piles/1", "start plain alone 1 - 1 sticks 9999"},
                                     {"tries/big-piles/2", "start plain alone 1:1 - 2 candy 3-4"},
                                     {"tries/big-piles/3", "banana"},
                                     {"lessons/lab-0", "done"},
                                     {"chart-banana/3", "win"}});
        QVERIFY(PupilReport::of(room.session, room.fox, lessonsOutsideLab({})).begun.isEmpty());
    }

    /// One whose Lab was only turned to the teacher's rules has not been seen at work.
    void seesOnlyWork()
    {
        Room room;
        LabBook(room.folderOf(room.fox)).setChartRules({});
        QVERIFY(!PupilReport::of(room.session, room.fox, {}).seen);
        room.take(1, {5});
        QVERIFY(PupilReport::of(room.session, room.fox, {}).seen);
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

    /// Both get the tick and the tries, marked as shared, until one passes alone.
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
        QCOMPARE(room.cell(room.wren, "tiny-piles").summary(), "passed, in a pair");
        QCOMPARE(room.cell(room.wren, "big-piles").summary(), "stuck, in a pair");
        QCOMPARE(room.session.figuresOf(room.wren.id).scores.tally({}).played(), 0);
    }

    /// The partner's chart follows each change, but keeps a mark of their own that differs.
    void sharesAChart()
    {
        Room room;
        LabBook first(room.folderOf(room.fox));
        LabBook second(room.folderOf(room.wren));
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
        room.session.playAs("Wren");
        QVERIFY(!room.session.partner());
        room.session.pairWith(room.fox.id);
        QVERIFY(!room.session.roster().remove(room.fox.id));
        QVERIFY(!room.session.partner());
        room.progress().markDone("tiny-piles");
        QCOMPARE(room.cell(room.wren, "tiny-piles").summary(), "passed");
    }
};

QTEST_GUILESS_MAIN(PupilReportTest)
#include "pupil_report_test.moc"
