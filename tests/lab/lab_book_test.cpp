#include "lab/lab_book.h"
#include "play/session.h"
#include "store/test_files.h"

#include <QTemporaryDir>
#include <QTest>

using namespace lastpick;

namespace {

/// A game that was lost after drawing that token.
Bout lossOf(Token token)
{
    return {.drawn = {token}, .outcome = Outcome::Lost};
}

/// A book as a newly started program opens it.
struct OpenBook {
    /// Reads the folder at that path.
    explicit OpenBook(const QTemporaryDir& place) : session({place.path()}) {}

    Session session;
    LabBook book{session.player().folder()};
};

} // namespace

/// What the Lab keeps between runs.
class LabBookTest : public QObject {
    Q_OBJECT

private slots:
    /// A new book offers the easiest pattern and the drill for one lesson, and writes nothing.
    void aNewBookIsEmpty()
    {
        const QTemporaryDir place;
        const OpenBook run(place);
        QCOMPARE(run.book.chartRules().takes, (TakeSet{1, 2, 4}));
        QCOMPARE(run.book.drill(), (Drill{sticks(8), Opener::Trainer}));
        QCOMPARE(run.book.experience({}), Experience{});
        QVERIFY(run.book.marks({}).empty());
        QVERIFY(filesIn(place.path()).isEmpty());
    }

    /// The next run finds the choices, the marks and the very Apprentice that was trained.
    void everythingIsKeptBetweenRuns()
    {
        const QTemporaryDir place;
        const Drill drill{sticks(30, {2, 4, 7}, LastPiece::Loses), Opener::Apprentice};
        const Rules& rules = drill.start.rules;
        Apprentice apprentice(rules);
        Dice dice(3);
        std::vector<Bout> bouts(600);
        std::ranges::generate(bouts,
                              [&] { return trainOnce(apprentice, drill, Level::Sharp, dice); });
        OpenBook(place).book.record(rules, bouts);
        OpenBook(place).book.setDrill(drill);
        OpenBook(place).book.setChartRules(rules);
        OpenBook(place).book.mark(rules, 0, Standing::Trap);
        OpenBook(place).book.mark(rules, 5, Standing::Trap);
        OpenBook(place).book.mark(rules, 29, Standing::Win);
        OpenBook(place).book.mark(rules, 5, std::nullopt);

        const OpenBook run(place);
        QVERIFY(!apprentice.experience().thrownAway.empty());
        QCOMPARE(run.book.experience(rules), apprentice.experience());
        QCOMPARE(run.book.drill(), drill);
        QCOMPARE(run.book.chartRules(), rules);
        QCOMPARE(run.book.marks(rules), (Marks{{0, Standing::Trap}, {29, Standing::Win}}));
    }

    /// Forgetting and clearing touch only their own part, and only under their own rules.
    void otherRulesKeepTheirWork()
    {
        const QTemporaryDir place;
        OpenBook run(place);
        const std::vector all{sticks(8, 2).rules, sticks(8).rules,
                              sticks(8, 2, LastPiece::Loses).rules};
        for (const Rules& rules : all) {
            run.book.record(rules, {{.outcome = Outcome::Won}});
            run.book.mark(rules, 1, Standing::Win);
        }
        run.book.forget(all[0]);
        run.book.clearMarks(all[1]);
        for (const Rules& rules : all) {
            QCOMPARE(run.book.experience(rules).won, rules == all[0] ? 0 : 1);
            QCOMPARE(run.book.marks(rules).empty(), rules == all[1]);
        }
    }

    /// Neither window overwrites the other's games.
    void twoWindowsTeachOneApprentice()
    {
        const QTemporaryDir place;
        OpenBook one(place);
        OpenBook two(place);
        two.book.record({}, {lossOf({3, 1})});
        QCOMPARE(two.book.experience({}).lost, 1);
        one.book.record({}, {lossOf({2, 1})});
        one.session.flush();
        two.session.flush();
        const Experience both = OpenBook(place).book.experience({});
        QCOMPARE(both.thrownAway, (std::set<Token>{{2, 1}, {3, 1}}));
        QCOMPARE(both.lost, 2);
    }

    /// Values that make no sense give way to the defaults, and cannot cost a winning token.
    void nonsenseIsLeftOut()
    {
        const QTemporaryDir place;
        const Values values{{"choices/drill", "sticks 31"},
                            {"choices/opener", "trainer"},
                            {"choices/chart", "candy 3-5-7"},
                            {"chart-123/1", "maybe"},
                            {"apprentice-123/spell", "-4 x  3:3 2:3 4:9 -1:1 2000000000:1 x 4:1"}};
        OpenBook(place).session.player().folder().set(values);
        const OpenBook run(place);
        QCOMPARE(run.book.drill(), Drill{});
        QCOMPARE(run.book.chartRules().kind, GameKind::Sticks);
        QVERIFY(run.book.marks({}).empty());
        QCOMPARE(run.book.experience({}), (Experience{.thrownAway = {{4, 1}}}));
    }
};

QTEST_GUILESS_MAIN(LabBookTest)
#include "lab_book_test.moc"
