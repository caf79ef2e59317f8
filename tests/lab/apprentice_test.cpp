#include "lab/apprentice.h"
#include "lab/every_rule.h"

#include <QTest>

#include <algorithm>

using namespace lastpick;

namespace {

/// Tries every draw against every reply. It shares no code with masteryOf().
class LossSearch {
public:
    /// Looks at the cups as they are now.
    LossSearch(const Apprentice& apprentice, const Rules& rules)
        : m_apprentice(apprentice), m_rules(rules)
    {}

    /// Whether some game from that pile ends in a loss for the Apprentice.
    bool canLose(int pile, Opener mover) // NOLINT(misc-no-recursion)
    {
        const bool draws = mover == Opener::Apprentice;
        if (pile < m_rules.takes.least())
            return draws == (m_rules.lastPiece == LastPiece::Wins);
        if (!m_seen.emplace(pile, mover).second)
            return false;
        const std::vector<int> takes = draws ? m_apprentice.cup(pile) : m_rules.takes.amounts();
        for (const int take : takes) {
            if (take <= pile && canLose(pile - take, draws ? Opener::Trainer : Opener::Apprentice))
                return true;
        }
        return takes.empty();
    }

private:
    const Apprentice& m_apprentice;
    Rules m_rules;
    std::set<std::pair<int, Opener>> m_seen;
};

/// Whether anybody can beat the Apprentice at the setup.
bool isBeatable(const Apprentice& apprentice, const TrainingSetup& setup)
{
    return LossSearch(apprentice, setup.start.rules)
        .canLose(setup.start.piecesLeft(), setup.opener);
}

/// Trains until no opponent can beat the Apprentice, or for far too long.
TrainingReport trainFully(Apprentice& apprentice, const TrainingSetup& setup, Level level,
                          Dice& dice)
{
    TrainingReport report;
    for (bool isLearning = isBeatable(apprentice, setup); isLearning && report.games < 100'000;) {
        ++report.games;
        if (trainOnce(apprentice, setup, level, dice).outcome == Outcome::Lost) {
            ++report.losses;
            isLearning = isBeatable(apprentice, setup);
        }
    }
    return report;
}

/// Whether every token that is gone was a move to a pile that the other player wins.
bool keptEveryWinningToken(const Apprentice& apprentice, PileSearch& search)
{
    return std::ranges::all_of(apprentice.experience().thrownAway,
                               [&](Token token) { return search.wins(token.pile - token.take); });
}

/// Whether the median lies within a tenth of the expected one.
bool hasMedianNear(std::vector<int> values, int expected)
{
    std::ranges::sort(values);
    const int median = values.at(values.size() / 2);
    qInfo() << "median" << median << "expected" << expected;
    return std::abs(median - expected) * 10 <= expected;
}

} // namespace

/// The cups and tokens, and their training.
class ApprenticeTest : public QObject {
    Q_OBJECT

private slots:
    /// A new cup has a token for each allowed move, and a draw can be any of them.
    void itStartsOutKnowingNothing()
    {
        Apprentice apprentice(sticks(8, {1, 3, 4}).rules);
        QCOMPARE(apprentice.cup(3), (std::vector{1, 3}));
        Dice dice(1);
        std::set<int> drawn;
        for (int draw = 0; draw < 50; ++draw)
            drawn.insert(apprentice.choose(sticks(8, {1, 3, 4}), dice).value_or(Move{}).count());
        QCOMPARE(drawn, (std::set{1, 3, 4}));
    }

    /// A win costs nothing, a loss the last token, and a loss without a draw nothing again.
    void onlyALossCostsAToken()
    {
        Apprentice apprentice(Rules{});
        Dice dice(1);
        QVERIFY(apprentice.choose(sticks(7), dice));
        QVERIFY(!apprentice.learn(Outcome::Won).thrownAway());
        QVERIFY(!apprentice.learn(Outcome::Lost).thrownAway());
        QVERIFY(apprentice.choose(sticks(7), dice));
        const Token last{4, apprentice.choose(sticks(4), dice).value_or(Move{}).count()};
        QCOMPARE(apprentice.learn(Outcome::Lost).thrownAway(), last);
        const std::vector recent{Outcome::Won, Outcome::Lost, Outcome::Lost};
        QCOMPARE(apprentice.experience(), (Experience{{last}, 1, 2, recent}));
    }

    /// It resigns, and throws away the token that led to the empty cup.
    void anEmptyCupResigns()
    {
        Apprentice apprentice(Rules{}, {.thrownAway = {{4, 1}, {4, 2}, {4, 3}, {6, 3}, {6, 2}}});
        Dice dice(1);
        QCOMPARE(apprentice.choose(sticks(6), dice), (Move{0, 1}));
        QVERIFY(!apprentice.choose(sticks(4), dice));
        QCOMPARE(apprentice.game().emptyCup, 4);
        QCOMPARE(apprentice.learn(Outcome::Lost).thrownAway(), (Token{6, 1}));
    }

    /// Under all rules, one Apprentice masters every start in turn, from the side that can win.
    void itEndsUnbeatableFromEveryStartThatCanBeWon()
    {
        Dice dice(13);
        for (const Rules& rules : everyPileRule()) {
            Apprentice apprentice(rules);
            PileSearch search(rules);
            for (int pile = rules.takes.least(); pile <= limits::apprenticeSticks.most; ++pile) {
                const TrainingSetup setup{{rules, {pile}},
                                          search.wins(pile) ? Opener::Apprentice : Opener::Trainer};
                trainFully(apprentice, setup, Level::Perfect, dice);
                QVERIFY(!isBeatable(apprentice, setup));
            }
            QVERIFY(keptEveryWinningToken(apprentice, search));
        }
    }

    /// Under all rules a new Apprentice also masters one start with no smaller ones behind it.
    /// That takes a Perfect that varies its replies.
    void aNewApprenticeEndsUnbeatableToo()
    {
        Dice dice(21);
        for (const Rules& rules : everyPileRule()) {
            Apprentice apprentice(rules);
            PileSearch search(rules);
            const int pile = dice.roll({rules.takes.least(), limits::apprenticeSticks.most});
            const TrainingSetup setup{{rules, {pile}},
                                      search.wins(pile) ? Opener::Apprentice : Opener::Trainer};
            trainFully(apprentice, setup, Level::Perfect, dice);
            QVERIFY(!isBeatable(apprentice, setup));
            QVERIFY(keptEveryWinningToken(apprentice, search));
        }
    }

    /// Under all rules a new Apprentice meets any level from any start. The solver's verdict is
    /// that of a search through every game, and no winning token is thrown away.
    void theVerdictAgreesWithBruteForce()
    {
        Dice dice(7);
        std::set<Mastery> verdicts;
        for (const Rules& rules : everyPileRule()) {
            const int pile = dice.roll({rules.takes.least(), limits::apprenticeSticks.most});
            const TrainingSetup setup{{rules, {pile}},
                                      dice.chance(50) ? Opener::Apprentice : Opener::Trainer};
            const Level level = dice.pick(std::vector(levels.begin(), levels.end()));
            Apprentice apprentice(rules);
            PileSearch search(rules);
            for (int game = dice.roll({0, 60}); game > 0; --game)
                trainOnce(apprentice, setup, level, dice);
            const Mastery mastery = masteryOf(apprentice, setup);
            verdicts.insert(mastery);
            QCOMPARE(mastery == Mastery::Unbeatable, !isBeatable(apprentice, setup));
            QCOMPARE(mastery == Mastery::Hopeless,
                     search.wins(pile) != (setup.opener == Opener::Apprentice));
            QVERIFY(keptEveryWinningToken(apprentice, search));
        }
        QCOMPARE(verdicts.size(), 3U);
    }

    /// The report names the very game after which it was unbeatable, and no loss follows that.
    void theReportCountsGamesAndLosses()
    {
        Apprentice apprentice(Rules{});
        Apprentice twin(Rules{});
        Dice dice(5);
        Dice sameDice(5);
        const TrainingReport expected = trainFully(twin, {}, Level::Perfect, sameDice);
        const TrainingReport report = train(apprentice, {}, Level::Perfect, 600, dice);
        QCOMPARE(report.games, 600);
        QCOMPARE(report.losses, expected.losses);
        QCOMPARE(report.unbeatableAfter, expected.games);
        QCOMPARE(apprentice.experience().recent.size(), Experience::recentLimit);
        QCOMPARE(train(apprentice, {}, Level::Random, 1, dice).unbeatableAfter, 0);
        const TrainingSetup hopeless{sticks(8), Opener::Apprentice};
        QVERIFY(!train(apprentice, hopeless, Level::Perfect, 50, dice).unbeatableAfter);
    }

    /// Medians of an independent simulation of the same machine.
    void itLearnsAsFastAsExpected_data()
    {
        QTest::addColumn<TrainingSetup>("setup");
        QTest::addColumn<Level>("level");
        QTest::addColumn<int>("losses");
        QTest::addColumn<int>("games");
        const TrainingSetup big{sticks(21), Opener::Apprentice};
        QTest::newRow("8, Perfect") << TrainingSetup{} << Level::Perfect << 12 << 25;
        QTest::newRow("8, Random") << TrainingSetup{} << Level::Random << 12 << 84;
        QTest::newRow("21, Perfect") << big << Level::Perfect << 41 << 53;
        QTest::newRow("21, Random") << big << Level::Random << 41 << 175;
    }

    /// Over 201 seeds, it needs about that many losses and games to become unbeatable.
    void itLearnsAsFastAsExpected()
    {
        QFETCH(const TrainingSetup, setup);
        QFETCH(const Level, level);
        QFETCH(const int, losses);
        QFETCH(const int, games);
        std::vector<int> lossCounts;
        std::vector<int> gameCounts;
        for (Seed seed = 0; seed < 201; ++seed) {
            Apprentice apprentice(setup.start.rules);
            Dice dice(seed);
            const TrainingReport report = trainFully(apprentice, setup, level, dice);
            QVERIFY(!isBeatable(apprentice, setup));
            lossCounts.push_back(report.losses);
            gameCounts.push_back(report.games);
        }
        QVERIFY(hasMedianNear(lossCounts, losses));
        QVERIFY(hasMedianNear(gameCounts, games));
    }
};

QTEST_GUILESS_MAIN(ApprenticeTest)
#include "apprentice_test.moc"
