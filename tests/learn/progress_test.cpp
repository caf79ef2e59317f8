// What Learn keeps.

#include "store/test_run.h"

#include "learn/lesson.h"
#include "learn/try_text.h"

#include <QTemporaryDir>
#include <QTest>

using namespace lastpick;

class ProgressTest : public QObject {
    Q_OBJECT

private slots:
    /// A tick of format 1 stays beside all that is new.
    void oldTicksStay()
    {
        const QTemporaryDir folder;
        QVERIFY(
            QFile::copy(FIXTURES "/format-1/played/progress.ini", folder.filePath("progress.ini")));
        Run(folder.path()).progress().setAnimal(Animal::Owl);
        Session session({folder.path()});
        session.flush();
        QCOMPARE(Progress(session.player().work()).animal(), Animal::Owl);
        QCOMPARE(summaryOf(Progress(session.player().work()).doneKeys()).lessons,
                 std::vector<std::string>{"one-row"});
        QVERIFY(session.takeNotices().isEmpty());
    }

    /// The wins and the game of an earlier release's Challenge go on, and then become stars.
    void anOldChallengeGoesOn()
    {
        const QTemporaryDir folder;
        Session session({folder.path()});
        session.player().work().set(
            {{keys::challenges("sticks-final"),
              R"({"case":0,"open":[1],"format":1,"position":"sticks 25 take 5","players":["human","perfect"],"moves":["1","2"]})"}});
        Progress progress(session.player().work());
        const Lesson lesson = courseOf(GameKind::Sticks).back();
        LessonRun run(lesson, 1, progress.savedRun(lesson));
        progress.record(run);
        QCOMPARE(run.position(), sticks(22, 5));
        run.play({0, 4});
        QCOMPARE(progress.starsIn(lesson), 2);
    }

    /// Positions of every sort come back.
    void mistakesAreStoredWhole()
    {
        const QTemporaryDir folder;
        const std::vector<Mistake> all{{sticks(22, TakeSet{1, 3, 4}), 1},
                                       {sticks(9, TakeSet{2, 3}, LastPiece::Loses)},
                                       {sticks(100, 6)},
                                       {candy({0, 15, 3})},
                                       {candy({1, 2}, LastPiece::Loses)},
                                       {candy({7, 0})}};
        Run(folder.path()).progress().noteMistake(candy({7}));
        for (auto mistake = all.rbegin() + 1; mistake != all.rend(); ++mistake)
            Run(folder.path()).progress().noteMistake(mistake->position);
        Run(folder.path()).progress().noteSolved(all.front().position);
        QCOMPARE(Run(folder.path()).progress().mistakes(), all);
    }

    /// The latest fifty are kept, each once, until it is solved twice without a new miss.
    void mistakesComeAndGo()
    {
        const QTemporaryDir folder;
        Session session({folder.path()});
        Progress progress(session.player().work());
        progress.noteMistake(candy({1, 2, 4}));
        progress.noteSolved(candy({1, 2, 4}));
        progress.noteMistake(candy({4, 2, 1}));
        progress.noteSolved(candy({1, 2, 4}));
        QCOMPARE(progress.mistakes(), (std::vector<Mistake>{{candy({4, 2, 1}), 1}}));
        progress.noteSolved(candy({1, 2, 4}));
        QVERIFY(progress.mistakes().empty());
        for (int pile = 1; pile <= 100; ++pile)
            progress.noteMistake(sticks(pile));
        progress.noteMistake(sticks(99));
        QCOMPARE(progress.mistakes().size(), 50);
        QCOMPARE(progress.mistakes().front().position, sticks(99));
        QCOMPARE(session.player().work().under(keys::mistakes()).size(), 50);
    }

    /// A worth on the chart of Ninepins is stored as a choice of who starts, and not told as one.
    void aWrongWorthIsToldAsAWorth()
    {
        const QTemporaryDir folder;
        Session session({folder.path()});
        Progress progress(session.player().work());
        const Position five{classicStart(GameKind::Kayles).rules, {1, 1, 1, 1, 1}};
        progress.noteTry("the-middle", {{five, Side::Two}});
        QCOMPARE(TryText::deed(progress.tries("the-middle").front()), "5: went second");
        progress.noteTry("kayles-secret", {{five, Side::Two}});
        progress.noteTry("kayles-secret", {{five, Side::One}});
        const std::vector<Try> marks = progress.tries("kayles-secret");
        QCOMPARE(TryText::deed(marks.front()), "5: wrong number of candies");
        QCOMPARE(TryText::remark(marks.front()), "plays like 4");
        QCOMPARE(TryText::question(marks.front().decision),
                 "A group of 5 plays like how many candies?");
        QCOMPARE(TryText::deed(marks.back()), "5: right number of candies");
    }

    /// Two windows add to one list, and a position that one of them finishes leaves no line behind.
    void twoWindowsShareTheList()
    {
        const QTemporaryDir folder;
        Session one({folder.path()});
        Session two({folder.path()});
        Progress stale(two.player().work());
        Progress(one.player().work()).noteMistake(sticks(5));
        one.flush();
        stale.noteMistake(sticks(6));
        two.flush();
        one.refresh();
        one.flush();
        Progress(one.player().work()).noteSolved(sticks(6));
        one.flush();
        two.refresh();
        two.flush();
        stale.noteSolved(sticks(6));
        QCOMPARE(stale.mistakes(), std::vector<Mistake>{{sticks(5)}});
    }
};

QTEST_GUILESS_MAIN(ProgressTest)
#include "progress_test.moc"
