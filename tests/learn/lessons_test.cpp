// The lessons, the Challenge and the list of mistakes, without words or a window.

#include "learn/challenge.h"
#include "learn/lesson_run.h"
#include "learn/mistakes.h"
#include "learn/replies.h"
#include "nim/brute_force.h"

#include <QTest>

#include <set>

using namespace lastpick;

namespace {

using Keys = std::vector<std::string>;

/// A lesson that must exist.
Lesson lessonOf(const std::string& key)
{
    return findLesson(key).value_or(Lesson{});
}

/// A run that stands at its first puzzle.
LessonRun puzzlesOf(const std::string& key, Seed seed = 1)
{
    return {lessonOf(key), seed, 1000};
}

/// Answers rightly, and goes on unless that was the end.
void solve(LessonRun& run)
{
    run.answer(solutionOf(run.question()));
    if (!run.isComplete())
        run.deal();
}

/// Answers wrongly, and goes on.
void miss(LessonRun& run)
{
    std::vector<Answer> answers = possibleAnswers(run.question());
    std::erase_if(answers, [&](const Answer& each) { return isRight(run.question(), each); });
    run.answer(answers.front());
    run.deal();
}

/// Whether a recipe can deal a table of these sizes and this limit.
bool isWithin(const Position& table, const Recipe& recipe)
{
    return recipe.kind == table.rules.kind && recipe.rowCount.contains(table.rowCount())
           && std::ranges::all_of(table.rows,
                                  [&](int row) { return recipe.rowSize.contains(row); });
}

} // namespace

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    /// The keys that are stored still name the lessons.
    void keysNeverChange()
    {
        const Keys released{"tiny-piles",   "pile-chart",   "big-piles",        "other-limits",
                            "sticks-final", "one-row",      "two-rows",         "one-two-three",
                            "partners",     "any-position", "last-candy-loses", "candy-final"};
        QCOMPARE(summaryOf(released).lessons, released);
        QCOMPARE(summaryOf(released).total, 12 + std::ssize(moreGames));
        QVERIFY(!findLesson("no-such-lesson"));
    }

    /// An old tick on a final stays a tick, but only the Challenge gives the star.
    void aStarIsMoreThanATick()
    {
        QCOMPARE(summaryOf({"sticks-final", "unknown"}).passed, 1);
        QVERIFY(summaryOf({"sticks-final"}).challengesWon.empty());
        const LessonSummary won = summaryOf({"candy-final", "candy-final-star"});
        QCOMPARE(won.challengesWon, std::vector{GameKind::Candy});
        QCOMPARE(won.lessons, Keys{"candy-final"});
    }

    /// The next step stays in the course that was begun, and there is none after both stars.
    void thereIsOneNextStep()
    {
        const auto next = [](const Keys& done) { return nextLesson(done).value_or(Lesson{}).key; };
        QCOMPARE(next({}), "tiny-piles");
        QCOMPARE(next({"one-row"}), "two-rows");
        Keys done{"tiny-piles", "pile-chart", "big-piles", "other-limits", "sticks-final"};
        QCOMPARE(next(done), "sticks-final");
        done.emplace_back("sticks-final-star");
        QCOMPARE(next(done), "one-row");
        for (const Lesson& lesson : courseLessons())
            done.push_back(lesson.rewardKey());
        QCOMPARE(next(done), "");
    }

    /// Every move and every choice to go second is judged as brute force judges it.
    void answersAreJudgedRightly()
    {
        Dice dice(1);
        for (const Lesson& lesson : courseLessons()) {
            for (const Recipe& recipe : lesson.cases) {
                const Question question{randomPuzzle(recipe, {}, dice)};
                for (const Answer& answer : possibleAnswers(question)) {
                    const Move* move = std::get_if<Move>(&answer);
                    QCOMPARE(
                        isRight(question, answer),
                        !m_bruteForce.wins(move ? question.table.after(*move) : question.table));
                }
            }
        }
    }

    /// A passing run has each amount to take, and a trap, all on the plain table.
    void aRunCoversEveryCase()
    {
        for (Seed seed = 0; seed < 20; ++seed) {
            std::set<int> leftOvers;
            for (LessonRun run = puzzlesOf("big-piles", seed); !run.isComplete(); solve(run)) {
                QCOMPARE(run.question().support, Support::None);
                leftOvers.insert(run.question().table.piecesLeft() % 4);
            }
            QCOMPARE(leftOvers, (std::set{0, 1, 2, 3}));
        }
    }

    /// One miss starts the count again, two bring help, and a success takes that away uncounted.
    void helpComesAndFades()
    {
        LessonRun run = puzzlesOf("big-piles");
        solve(run);
        QCOMPARE(run.streak(), 1);
        miss(run);
        QCOMPARE(run.streak(), 0);
        QCOMPARE(run.question().support, Support::None);
        miss(run);
        QCOMPARE(run.question().support, Support::Eased);
        QCOMPARE_LT(run.question().table.piecesLeft(), 20);
        miss(run);
        QVERIFY(run.question().support == Support::Worked || run.counterExample());
        solve(run);
        QCOMPARE(run.question().support, Support::None);
        QCOMPARE(run.streak(), 0);
    }

    /// A missed table never comes next, and once a lone miss is mended the next puzzle counts.
    void aMendedMissIsFollowedByAPuzzleThatCounts()
    {
        for (Seed seed = 0; seed < 100; ++seed) {
            LessonRun run = puzzlesOf("tiny-piles", seed);
            for (int misses = 0; misses < 2; ++misses) {
                const Question missed = run.question();
                run.answer(isWinning(missed.table) ? Answer(GoSecond{}) : Move{0, 1});
                run.noteMended();
                run.deal();
                QVERIFY(run.question().table != missed.table);
                solve(run);
                QCOMPARE(run.streak(), 1);
                while (run.question().lastMove)
                    solve(run);
            }
            for (int misses = 0; misses < 2; ++misses) {
                const Position missed = run.question().table;
                miss(run);
                QVERIFY(run.question().table != missed || run.counterExample());
            }
        }
    }

    /// Both courses warm up to going second before a puzzle asks for it.
    void goingSecondIsTaughtFirst()
    {
        for (const char* key : {"tiny-piles", "big-piles", "two-rows", "one-two-three"}) {
            QVERIFY(std::ranges::any_of(lessonOf(key).warmUp, [](const Question& step) {
                return solutionOf(step) == Answer(GoSecond{});
            }));
        }
    }

    /// A worked trap is followed by its different replies, six at most, and each can be won.
    void everyReplyToATrapIsWon()
    {
        const auto repliesTo = [](const Position& trap) {
            return repliesAfter({trap, Ask::FirstOrSecond, Support::Worked}, GoSecond{});
        };
        QCOMPARE(repliesTo(sticks(8)).size(), 3);
        QCOMPARE(repliesTo(candy({2, 2})).size(), 2);
        QCOMPARE(repliesTo(candy({2, 9, 11})).size(), 6);
        QVERIFY(repliesTo(sticks(9)).empty());
        for (const Question& reply : repliesTo(candy({3, 5, 6})))
            QVERIFY(m_bruteForce.wins(reply.table));
    }

    /// The chart goes on where it was left, and a full one does not end the lesson.
    void theChartResumes()
    {
        LessonRun run(lessonOf("pile-chart"), 1, 7);
        for (int pile = 8; pile <= 12; ++pile, solve(run))
            QCOMPARE(run.question().table, sticks(pile));
        QVERIFY(!run.isWarmingUp() && !run.isComplete());
        QCOMPARE(LessonRun(lessonOf("pile-chart"), 1, -5).question().table, sticks(1));
    }

    /// The four steps of the method end in a winning move on every won table.
    void theMethodFindsAWinningMove()
    {
        QCOMPARE(groupsIn(13), (std::vector{8, 4, 1}));
        Dice dice(1);
        for (int round = 0; round < 200; ++round) {
            const Position table = randomPuzzle({GameKind::Candy, {3, 3}, {1, 11}}, {}, dice);
            const std::vector<Question> steps = methodSteps(table, Support::None);
            for (int row = 0; row < 3; ++row) {
                const Move move =
                    std::get<Move>(solutionOf({.table = table, .ask = Ask::NewRow, .row = row}));
                QCOMPARE(isRight(steps.at(1), row), !table.check(move));
                QVERIFY(table.check(move) || !m_bruteForce.wins(table.after(move)));
            }
        }
    }

    /// Of three rows that would do, the last step is about the one that the player chose.
    void theMethodFollowsTheChosenRow()
    {
        for (int row = 0; row < 3; ++row) {
            LessonRun run({.warmUp = methodSteps(candy({4, 5, 7}), Support::None)}, 1, 1);
            run.answer(row);
            run.deal();
            QCOMPARE(run.question().row, row);
        }
    }

    /// Each wrong rule is refuted on the smallest table that can do it.
    void counterExamplesAreSmallest()
    {
        const auto tableOf = [](WrongRule rule, const Position& like) {
            return smallestCounterExample(rule, like).value_or(CounterExample{}).question.table;
        };
        QCOMPARE(tableOf(WrongRule::TakeMost, sticks(30)), sticks(5));
        QCOMPARE(tableOf(WrongRule::TakeMost, sticks(30, 6)), sticks(8, 6));
        QCOMPARE(tableOf(WrongRule::Copy, sticks(30)), sticks(2));
        QCOMPARE(tableOf(WrongRule::MakeFour, sticks(30)), sticks(2));
        QCOMPARE(tableOf(WrongRule::LeaveEven, sticks(30)), sticks(3));
        QCOMPARE(tableOf(WrongRule::EvenUpTwo, candy({3, 5, 7})), candy({1, 1, 2}));
        QCOMPARE(tableOf(WrongRule::IgnoreMisere, candy({3, 5}, LastPiece::Loses)),
                 candy({1, 2}, LastPiece::Loses));
        QVERIFY(!smallestCounterExample(WrongRule::EvenUpTwo, candy({3, 5})));
    }

    /// It takes three misses by one rule, with no answer against it between them.
    void twoMissesNameNothing()
    {
        Diagnosis diagnosis;
        for (const int pile : {5, 6})
            diagnosis.observe({sticks(pile)}, Move{0, 3});
        QVERIFY(!diagnosis.finding());
        Diagnosis cleared = diagnosis;
        cleared.observe({sticks(9)}, Move{0, 1});
        cleared.observe({sticks(10)}, Move{0, 3});
        QVERIFY(!cleared.finding());
        diagnosis.observe({sticks(10)}, Move{0, 3});
        QCOMPARE(diagnosis.finding(), WrongRule::TakeMost);
    }

    /// A Challenge has won and lost starts, which no lesson deals and which do not come again.
    void challengesDealNewStarts()
    {
        for (const std::string key : {"sticks-final", "candy-final"}) {
            Challenge challenge(lessonOf(key), 1);
            std::vector<Position> starts;
            for (; starts.size() < 9; challenge.count(Outcome::Won), challenge.deal()) {
                QVERIFY(!isAmong(challenge.start(), starts));
                starts.push_back(challenge.start());
            }
            const auto wins = std::count_if(starts.begin(), starts.begin() + 3, isWinning);
            QVERIFY(wins == 1 || wins == 2);
            for (const Lesson& lesson : courseLessons()) {
                for (const Recipe& recipe : lesson.cases) {
                    const auto isDealt = [&](const Position& start) {
                        return isWithin(start, recipe);
                    };
                    QVERIFY(lesson.goal == Goal::Challenge
                            || std::ranges::none_of(starts, isDealt));
                }
            }
        }
    }

    /// A loss starts the count again, and dealing goes on long after every start has been seen.
    void aChallengeNeedsThreeInARow()
    {
        Challenge challenge(lessonOf("sticks-final"), 1);
        for (int game = 0; game < 90; ++game, challenge.deal()) {
            challenge.count(game % 3 == 2 ? Outcome::Lost : Outcome::Won);
            QCOMPARE(challenge.gamesWon(), (game + 1) % 3);
        }
    }

    /// The latest fifty are kept, each once, until it is solved twice without a new miss.
    void mistakesComeAndGo()
    {
        Mistakes mistakes;
        for (int pile = 1; pile <= 100; ++pile)
            mistakes.note(sticks(pile));
        QCOMPARE(mistakes.kept.size(), 50);
        QCOMPARE(mistakes.kept.front().table, sticks(99));
        mistakes = {};
        mistakes.note(candy({1, 2, 4}));
        mistakes.noteSolved(candy({1, 2, 4}));
        mistakes.note(candy({4, 2, 1}));
        mistakes.noteSolved(candy({1, 2, 4}));
        QCOMPARE(mistakes.kept, (std::vector<Mistake>{{candy({4, 2, 1}), 1}}));
        mistakes.noteSolved(candy({1, 2, 4}));
        QVERIFY(mistakes.kept.empty());
    }

private:
    BruteForce m_bruteForce;
};

QTEST_APPLESS_MAIN(LessonsTest)
#include "lessons_test.moc"
