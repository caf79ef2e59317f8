#include "nim/scores.h"

#include <QTest>

#include <string_view>

using namespace lastpick;

namespace {

constexpr Scope everything{};

/// Scores after games against Perfect: W won, H won with help, L lost, G given up.
Scores scoresAfter(std::string_view letters)
{
    const std::map<char, Outcome> outcomes{
        {'W', Outcome::Won}, {'H', Outcome::Won}, {'L', Outcome::Lost}, {'G', Outcome::GivenUp}};
    Scores scores;
    int number = 0;
    for (const char letter : letters) {
        scores.add({.gameId = std::to_string(number++),
                    .outcome = outcomes.at(letter),
                    .help = letter == 'H' ? Help::Used : Help::None,
                    .accuracy = {.winnable = 4, .kept = 3}});
    }
    return scores;
}

} // namespace

/// The arithmetic of the scoreboard.
class ScoresTest : public QObject {
    Q_OBJECT

private slots:
    /// Without a finished game there is no percentage, rather than 0 or NaN.
    void noGamesMeansNoPercentage()
    {
        for (const Scores& scores : {Scores{}, scoresAfter("G")}) {
            QVERIFY(!scores.tally(everything).percentage());
            QVERIFY(!scores.tally(everything).accuracy.percentage());
        }
        QCOMPARE(scoresAfter("L").tally(everything).percentage(), 0.0);
    }

    /// Every counter follows the results, and games given up stay outside the others.
    void resultsAreCounted()
    {
        const Tally tally = scoresAfter("WHWLLGLWGH").tally(everything);
        QCOMPARE(tally, (Tally{.won = 5,
                               .lost = 3,
                               .wonWithoutHelp = 3,
                               .givenUp = 2,
                               .streak = 2,
                               .bestStreak = 3,
                               .accuracy = {.winnable = 32, .kept = 24}}));
        QCOMPARE(tally.played(), 8);
        QCOMPARE(tally.percentage(), 62.5);
        QCOMPARE(tally.accuracy.percentage(), 75.0);
    }

    /// A result counts for its level, its game and the total, and nowhere else.
    void aResultIsFiledOnThreeLines()
    {
        Scores scores;
        scores.add({"a", GameKind::Candy, Level::Sharp, Outcome::Won});
        std::vector<Scope> counted;
        for (const Scope scope : allScopes()) {
            QCOMPARE(std::ssize(scores.recentGames(scope)), scores.tally(scope).won);
            if (scores.tally(scope).won == 1)
                counted.push_back(scope);
        }
        QCOMPARE(std::ssize(allScopes()), 5 * std::ssize(gameKinds) + 1);
        QCOMPARE(counted, (std::vector<Scope>{
                              {GameKind::Candy, {}}, {GameKind::Candy, Level::Sharp}, everything}));
    }

    /// A loss at another level ends the total's streak, but not this level's.
    void eachLineHasItsOwnStreak()
    {
        Scores scores = scoresAfter("WW");
        scores.add({"other", GameKind::Sticks, Level::Random, Outcome::Lost});
        QCOMPARE(scores.tally({GameKind::Sticks, Level::Perfect}).streak, 2);
        QCOMPARE(scores.tally(everything).streak, 0);
    }

    /// Only the latest results are kept, while the counters go on.
    void recentResultsAreBounded()
    {
        const Scores scores = scoresAfter(std::string(250, 'W'));
        QCOMPARE(std::ssize(scores.recent), 200);
        QCOMPARE(scores.recent.front().gameId, "50");
        QCOMPARE(scores.tally(everything).bestStreak, 250);
    }

    /// One level's games add up over all the games.
    void aLevelAddsUpOverTheGames()
    {
        Scores scores = scoresAfter("WL");
        scores.add({"candy", GameKind::Candy, Level::Perfect, Outcome::Won});
        scores.add({"casual", GameKind::Candy, Level::Casual, Outcome::Won});
        QCOMPARE(scores.tally({std::nullopt, Level::Perfect}).won, 2);
        QCOMPARE(scores.tally({std::nullopt, Level::Perfect}).lost, 1);
    }
};

QTEST_APPLESS_MAIN(ScoresTest)
#include "scores_test.moc"
