#include "games/matchsticks/pattern.h"
#include "lab/apprentice.h"
#include "lab/chart_text.h"
#include "lab/every_rule.h"
#include "nim/game_spec.h"
#include "nim/puzzle.h"

#include <QRegularExpression>
#include <QTest>

using namespace lastpick;

namespace {

constexpr int farBeyond = 1000;

/// The rules with these takes.
Rules taking(TakeSet takes, LastPiece ending = LastPiece::Wins)
{
    return {GameKind::Sticks, takes, ending};
}

/// The numbers that a text names, in its order.
std::vector<int> numbersIn(const QString& text)
{
    std::vector<int> numbers;
    for (const auto& match : QRegularExpression("\\d+").globalMatch(text))
        numbers.push_back(match.captured().toInt());
    return numbers;
}

/// The traps that a reader finds by following a statement of the pattern.
std::vector<int> trapsAsStated(const QRegularExpressionMatch& statement)
{
    std::vector<int> traps = numbersIn(statement.captured("early"));
    for (int shift = 0; shift <= farBeyond; shift += statement.captured("period").toInt()) {
        for (const int trap : numbersIn(statement.captured("first")))
            traps.push_back(trap + shift);
    }
    std::erase_if(traps, [](int trap) { return trap > farBeyond; });
    return traps;
}

} // namespace

/// The charts, their patterns and their words.
class ChartTest : public QObject {
    Q_OBJECT

private slots:
    /// For all rules, the chart holds the traps of brute force, and shows the pattern twice.
    void everyChartAgreesWithBruteForce()
    {
        QCOMPARE(everyPileRule().size(), 1004U);
        for (const Rules& rules : everyPileRule()) {
            PileSearch search(rules);
            const Pattern pattern = patternOf(rules);
            QCOMPARE(pattern.trapsUpTo(farBeyond), search.trapsUpTo(farBeyond));
            const Chart chart(rules);
            QVERIFY(std::ssize(chart.cells()) >= pattern.start + 2 * pattern.period);
            for (const Position& cell : chart.cells())
                QCOMPARE(chart.rightMark(cell) == winWorth, search.wins(cell.piecesLeft()));
        }
    }

    /// Whoever follows the words finds every trap and no other pile, and the examples come next.
    void everyStatedPatternAgreesWithBruteForce()
    {
        const QRegularExpression words(
            "^The traps begin with (?:(?<early>.*), but this beginning .* go on with )?"
            "(?<first>.*), and .*every (?<period>\\d+) piles: (?<next>.*) and so on.$");
        for (const Rules& rules : everyPileRule()) {
            const QRegularExpressionMatch statement = words.match(describePattern(rules));
            QVERIFY(statement.hasMatch());
            const std::vector<int> traps = PileSearch(rules).trapsUpTo(farBeyond);
            QCOMPARE(trapsAsStated(statement), traps);
            const std::vector<int> named =
                numbersIn(statement.captured("early") + ' ' + statement.captured("first") + ' '
                          + statement.captured("next"));
            QVERIFY(std::equal(named.begin(), named.end(), traps.begin()));
        }
    }

    /// The published patterns, in their shortest form.
    void knownPatternsAreStated()
    {
        QCOMPARE(describePattern(taking({1, 3, 4})),
                 "The traps begin with 0 and 2, and repeat every 7 piles: 7, 9, 14, 16 and so on.");
        QCOMPARE(describePattern(taking({1, 3, 5})),
                 "The traps begin with 0, and repeat every 2 piles: 2, 4, 6, 8 and so on.");
        QCOMPARE(describePattern(taking({2, 3, 4})),
                 "The traps begin with 0 and 1, and repeat every 6 piles: 6, 7, 12, 13 and so on.");
        QCOMPARE(describePattern(taking({1, 2, 3}, LastPiece::Loses)),
                 "The traps begin with 1, and repeat every 4 piles: 5, 9, 13, 17 and so on.");
        QCOMPARE(
            describePattern(taking({2, 4, 7})),
            "The traps begin with 0 and 1, but this beginning does not repeat. They go on with "
            "6, and from there they repeat every 3 piles: 9, 12, 15, 18 and so on.");
    }

    /// A reason names the trap that a move reaches, and the list of moves tells no answer.
    void reasonsNameTheMoves()
    {
        const auto reasonFor = [](const Rules& rules, const std::vector<int>& rows) {
            return ChartText::reason(Chart(rules), {rules, rows});
        };
        const Rules rules = taking({1, 3, 4});
        QCOMPARE(reasonFor(rules, {15}), "15 is no trap: you can leave 14, a trap.");
        QCOMPARE(reasonFor(rules, {16}), "16 is a trap: no move leaves another trap.");
        QVERIFY(reasonFor(taking({2, 3}), {1}).startsWith("1 is a trap"));
        QVERIFY(reasonFor(taking({2, 3}, LastPiece::Loses), {1}).startsWith("1 is no trap"));
        QCOMPARE(reasonFor(classicStart(GameKind::Wythoff).rules, {4, 8}),
                 "4-8 is no trap: you can leave 4-7, a trap.");
        QVERIFY(
            reasonFor(classicStart(GameKind::Kayles).rules, {1, 1, 1, 1})
                .startsWith(
                    "In candies, the moves from 4 leave 0, 2 and 3. So a group of 4 plays like 1 "));
        QCOMPARE(ChartText::moves(Chart(rules), {rules, {3}}), "The moves from 3 leave 2 and 0.");
    }

    /// Mirror images share one mark, and a blank cell is open but not wrong.
    void marksAreSharedAndJudged()
    {
        Chart chart(classicStart(GameKind::Wythoff).rules);
        chart.mark({chart.rules(), {0, 1}}, winWorth);
        chart.mark({chart.rules(), {2, 1}}, winWorth);
        QVERIFY(chart.isWrong({chart.rules(), {1, 2}}) && !chart.isWrong({chart.rules(), {3, 5}}));
        QCOMPARE(chart.markCount(), 2);
        QCOMPARE(chart.wrongMarkCount(), 1);
        QCOMPARE(chart.nextOpenCell(), 2);
        QCOMPARE(chart.solved().nextOpenCell(), std::nullopt);
    }

    /// Under all rules, the Apprentice's first game is one that it can learn to win.
    void everyFirstSetupCanBeWon()
    {
        for (const Rules& rules : everyPileRule()) {
            const TrainingSetup setup = firstSetupFor(rules);
            QVERIFY(limits::apprenticeSticks.contains(setup.start.piecesLeft()));
            QCOMPARE_NE(masteryOf(Apprentice(rules), setup), Mastery::Hopeless);
        }
    }

    /// Under all rules, a proof has playable wins and traps that the chart does not show.
    void proofsLieBeyondTheChart()
    {
        Dice dice(1);
        std::vector<Rules> all = everyPileRule();
        all.push_back(classicStart(GameKind::Wythoff).rules);
        all.push_back(classicStart(GameKind::Kayles).rules);
        for (const Rules& rules : all) {
            for (const Standing standing : {Standing::Win, Standing::Trap}) {
                const Position start = randomStartBeyondChart(rules, standing, dice);
                QCOMPARE(isWinning(start), standing == Standing::Win);
                QVERIFY(!isAmong(start, Chart(rules).cells()));
                QCOMPARE_LE(start.piecesLeft(), limits::sticks.most);
            }
        }
    }
};

QTEST_GUILESS_MAIN(ChartTest)
#include "chart_test.moc"
