#include "lab/lab_book.h"
#include "nim/game_spec.h"
#include "play/session.h"
#include "store/test_files.h"

#include <QTemporaryDir>
#include <QTest>

using namespace lastpick;

namespace {

/// A game that was lost after drawing that token.
TrainingGame lossOf(Token token)
{
    return {.drawn = {token}, .outcome = Outcome::Lost};
}

/// A book as a newly started program opens it.
struct OpenBook {
    /// Reads the folder at that path.
    explicit OpenBook(const QTemporaryDir& place) : session({place.path()}) { session.flush(); }

    Session session;
    LabBook book{session.player().work()};
};

} // namespace

/// What the Lab keeps between runs.
class LabBookTest : public QObject {
    Q_OBJECT

private slots:
    /// A new book offers the easiest pattern and the setup for one lesson, and writes nothing.
    void aNewBookIsEmpty()
    {
        const QTemporaryDir place;
        const OpenBook run(place);
        QCOMPARE(run.book.chartRules().takes, (TakeSet{1, 2, 4}));
        QCOMPARE(run.book.setup(), (TrainingSetup{sticks(9, {1, 2, 4}), Opener::Trainer}));
        QCOMPARE(run.book.experience({}), Experience{});
        QCOMPARE(run.book.chart({}).markCount(), 0);
        QVERIFY(filesIn(place.path()).isEmpty());
    }

    /// The next run finds the choices, the marks and the very Apprentice that was trained.
    void everythingIsKeptBetweenRuns()
    {
        const QTemporaryDir place;
        const TrainingSetup setup{sticks(30, {2, 4, 7}, LastPiece::Loses), Opener::Apprentice};
        const Rules& rules = setup.start.rules;
        Apprentice apprentice(rules);
        Dice dice(3);
        std::vector<TrainingGame> games(600);
        std::ranges::generate(games,
                              [&] { return trainOnce(apprentice, setup, Level::Sharp, dice); });
        OpenBook(place).book.record(rules, games);
        OpenBook(place).book.setSetup(setup);
        OpenBook(place).book.setChartRules(rules);
        OpenBook(place).book.mark({rules, {29}}, winWorth);

        const OpenBook run(place);
        QVERIFY(!apprentice.experience().thrownAway.empty());
        QCOMPARE(run.book.experience(rules), apprentice.experience());
        QCOMPARE(run.book.setup(), setup);
        QCOMPARE(run.book.chartRules(), rules);
        QCOMPARE(run.book.chart(rules).markOf({rules, {29}}), winWorth);
    }

    /// The marks that the first release stored for each of the three charts keep their meaning.
    void releasedMarksOpen()
    {
        const QTemporaryDir place;
        OpenBook(place).session.player().folder().set({{keys::chart("134/4"), "trap"},
                                                       {keys::steps("wythoff-secret-1-2"), "2"},
                                                       {keys::steps("wythoff-secret-0-3"), "1"},
                                                       {keys::steps("kayles-secret-11"), "7"},
                                                       {keys::steps("kayles-secret-steps"), "3"}});
        const OpenBook run(place);
        const auto markOf = [&](const Position& cell) {
            return run.book.chart(cell.rules).markOf(cell);
        };
        const Rules shells = classicStart(GameKind::Wythoff).rules;
        QCOMPARE(markOf(sticks(4, {1, 3, 4})), trapWorth);
        QCOMPARE(markOf({shells, {2, 1}}), trapWorth);
        QCOMPARE(markOf({shells, {3, 0}}), winWorth);
        QCOMPARE(markOf({classicStart(GameKind::Kayles).rules, std::vector(11, 1)}), 6);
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
            run.book.mark({rules, {1}}, winWorth);
        }
        run.book.forget(all[0]);
        run.book.clearMarks(all[1]);
        for (const Rules& rules : all) {
            QCOMPARE(run.book.experience(rules).won, rules == all[0] ? 0 : 1);
            QCOMPARE(run.book.chart(rules).markCount() == 0, rules == all[1]);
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
        const Edits values{
            {keys::choices("drill"), "sticks 31"},
            {keys::choices("opener"), "trainer"},
            {keys::choices("chart"), "candy 3-5-7"},
            {keys::chart("123/1"), "maybe"},
            {keys::apprentice("123/spell"), "-4 x  3:3 2:3 4:9 -1:1 2000000000:1 x 4:1"}};
        OpenBook(place).session.player().folder().set(values);
        const OpenBook run(place);
        QCOMPARE(run.book.storedSetup(), TrainingSetup{});
        QCOMPARE(run.book.chartRules().kind, GameKind::Sticks);
        QCOMPARE(run.book.chart({}).markCount(), 0);
        QCOMPARE(run.book.experience({}), (Experience{.thrownAway = {{4, 1}}}));
    }
};

QTEST_GUILESS_MAIN(LabBookTest)
#include "lab_book_test.moc"
