#include "lab/every_rule.h"
#include "lab/pattern.h"
#include "lab/pattern_text.h"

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

/// The chart, its pattern and their words.
class PatternTest : public QObject {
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
            const Marks marks = rightMarks(rules, lastChartedPile(rules));
            QVERIFY(std::ssize(marks) >= pattern.start + 2 * pattern.period);
            for (const auto& [pile, standing] : marks)
                QCOMPARE(standing == Standing::Win, search.wins(pile));
        }
    }

    /// Whoever follows the words finds every trap and no other pile, and the examples come next.
    void everyStatedPatternAgreesWithBruteForce()
    {
        const QRegularExpression words(
            "^The traps begin with (?:(?<early>.*), but this beginning .* go on with )?"
            "(?<first>.*), and .*every (?<period>\\d+) piles: (?<next>.*) and so on.$");
        for (const Rules& rules : everyPileRule()) {
            const QRegularExpressionMatch statement = words.match(PatternText::pattern(rules));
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
        QCOMPARE(PatternText::pattern(taking({1, 3, 4})),
                 "The traps begin with 0 and 2, and repeat every 7 piles: 7, 9, 14, 16 and so on.");
        QCOMPARE(PatternText::pattern(taking({1, 3, 5})),
                 "The traps begin with 0, and repeat every 2 piles: 2, 4, 6, 8 and so on.");
        QCOMPARE(PatternText::pattern(taking({2, 3, 4})),
                 "The traps begin with 0 and 1, and repeat every 6 piles: 6, 7, 12, 13 and so on.");
        QCOMPARE(PatternText::pattern(taking({1, 2, 3}, LastPiece::Loses)),
                 "The traps begin with 1, and repeat every 4 piles: 5, 9, 13, 17 and so on.");
        QCOMPARE(
            PatternText::pattern(taking({2, 4, 7})),
            "The traps begin with 0 and 1, but this beginning does not repeat. They go on with "
            "6, and from there they repeat every 3 piles: 9, 12, 15, 18 and so on.");
    }

    /// A win names a move to a trap, and a trap names every pile that it reaches.
    void reasonsNameTheMoves()
    {
        const Rules rules = taking({1, 3, 4});
        QCOMPARE(PatternText::reason(rules, 15), "15 is a win: take 1 and leave 14, a trap.");
        QCOMPARE(numbersIn(PatternText::reason(rules, 16)), (std::vector{16, 15, 13, 12}));
        QCOMPARE(PatternText::reason(rules, 2), "2 is a trap: leave 1, and the other player wins.");
        QVERIFY(PatternText::reason(taking({2, 3}), 1).startsWith("1 is a trap"));
        QVERIFY(PatternText::reason(taking({2, 3}, LastPiece::Loses), 1).startsWith("1 is a win"));
        QCOMPARE(PatternText::moves(rules, 3), "You can leave 2 or 0.");
    }

    /// Only marks can be wrong: a blank pile is not.
    void wrongMarksAreFoundInOrder()
    {
        const Marks marks{{9, Standing::Win}, {0, Standing::Trap}, {3, Standing::Trap}};
        QCOMPARE(wrongPiles(taking({1, 3, 4}), marks), (std::vector{3, 9}));
        QVERIFY(wrongPiles(taking({1, 3, 4}), {}).empty());
    }

    /// Under all rules the question is about a playable pile that the chart does not show.
    void questionsLieBeyondTheChart()
    {
        Dice dice(1);
        for (const Rules& rules : everyPileRule()) {
            const Range beyond{lastChartedPile(rules) + 1, limits::sticks.most};
            QVERIFY(beyond.most - beyond.least + 1 >= patternOf(rules).period);
            QVERIFY(beyond.contains(pileBeyondChart(rules, dice)));
        }
    }

    /// Where one pile in ten is a trap, "first" is still right only half of the time.
    void questionsAreTrapsHalfOfTheTime()
    {
        Dice dice(1);
        const Rules rules = taking(TakeSet::upTo(9));
        int traps = 0;
        for (int question = 0; question < 200; ++question)
            traps += pileBeyondChart(rules, dice) % 10 == 0 ? 1 : 0;
        QVERIFY((Range{80, 120}.contains(traps)));
    }
};

QTEST_GUILESS_MAIN(PatternTest)
#include "pattern_test.moc"
