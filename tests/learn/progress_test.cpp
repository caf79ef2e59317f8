// What Learn keeps.

#include "learn/lesson.h"
#include "play/session.h"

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
        Session({folder.path()}).player().progress().setStepsDone("pile-chart", 7);
        Session session({folder.path()});
        QCOMPARE(session.player().progress().stepsDone("pile-chart"), 7);
        QCOMPARE(session.player().progress().stepsDone("partners"), 0);
        QCOMPARE(summaryOf(session.player().progress().doneKeys()).lessons,
                 std::vector<std::string>{"one-row"});
        QVERIFY(session.takeNews().isEmpty());
    }

    /// Tables of every sort come back.
    void mistakesAreStoredWhole()
    {
        const QTemporaryDir folder;
        const std::vector<Mistake> all{{sticks(22, TakeSet{1, 3, 4}), 1},
                                       {sticks(9, TakeSet{2, 3}, LastPiece::Loses)},
                                       {sticks(100, 6)},
                                       {candy({0, 15, 3})},
                                       {candy({1, 2}, LastPiece::Loses)},
                                       {candy({7, 0})}};
        Session({folder.path()}).player().progress().noteMistake(candy({7}));
        for (auto mistake = all.rbegin() + 1; mistake != all.rend(); ++mistake)
            Session({folder.path()}).player().progress().noteMistake(mistake->table);
        Session({folder.path()}).player().progress().noteSolved(all.front().table);
        QCOMPARE(Session({folder.path()}).player().progress().mistakes().kept, all);
    }

    /// Two windows add to one list, and a table that one of them finishes leaves no line behind.
    void twoWindowsShareTheList()
    {
        const QTemporaryDir folder;
        Session one({folder.path()});
        Session two({folder.path()});
        Progress& stale = two.player().progress();
        one.player().progress().noteMistake(sticks(5));
        one.flush();
        stale.noteMistake(sticks(6));
        two.flush();
        one.refresh();
        one.flush();
        one.player().progress().noteSolved(sticks(6));
        one.flush();
        two.refresh();
        two.flush();
        stale.noteSolved(sticks(6));
        QCOMPARE(stale.mistakes().kept, std::vector<Mistake>{{sticks(5)}});
    }
};

QTEST_GUILESS_MAIN(ProgressTest)
#include "progress_test.moc"
