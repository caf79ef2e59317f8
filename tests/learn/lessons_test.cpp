// The rounds of a lesson, their words, and what a teacher is told of them. No window is needed.

#include "learn/lesson_run.h"
#include "learn/progress.h"
#include "learn/round_text.h"
#include "learn/try_text.h"
#include "nim/game_spec.h"
#include "nim/solver.h"
#include "text/rules_text.h"

#include <QRegularExpression>
#include <QTest>

using namespace lastpick;

namespace {

/// A run of a course's lesson that keeps its tries.
struct TestRun : LessonRun {
    /// Begins with so many stars.
    explicit TestRun(const std::string& key, int stars = 0, Seed seed = 1)
        : TestRun(findLesson(key).value_or(Lesson{}), stars, seed)
    {}
    /// Begins any lesson.
    explicit TestRun(const Lesson& lesson, int stars = 0, Seed seed = 1)
        : LessonRun(lesson, seed, {stars})
    {
        connect(this, &LessonRun::tried, [this](const Try& each) { tries.push_back(each); });
    }

    /// Takes so many sticks, and lets the robot answer.
    void take(int count)
    {
        play({0, count});
        moveRobot();
    }

    /// Plays the round to its end without a slip.
    void win()
    {
        while (stage() != Stage::Won && stage() != Stage::Passed) {
            run(Command::Tie);
            guess(position().piecesLeft());
            run(isWinning(position()) ? Command::PlayerStarts : Command::RobotStarts);
            moveRobot();
            if (stage() == Stage::PlayersTurn)
                play(bestMove(position()));
        }
    }

    /// Does any one thing that a child could.
    void doAnything(Dice& dice)
    {
        const bool isRight = dice.chance(75);
        if (stage() == Stage::RobotsTurn)
            moveRobot();
        else if (stage() == Stage::Guessing)
            guess(isRight ? position().piecesLeft() : dice.roll(guesses().value_or(Range{})));
        else if (stage() == Stage::PlayersTurn || (stage() == Stage::Choosing && dice.chance(30)))
            play(isRight ? bestMove(position()) : dice.pick(position().legalMoves()));
        else
            run(dice.pick(commands()));
    }

    std::vector<Try> tries;
};

/// How many words some text has. Numbers are none.
qsizetype wordsIn(const QString& text)
{
    return text.split(u' ').filter(QRegularExpression("\\p{L}")).size();
}

/// A chart of piles with the takes 1, 3 and 4, on which some piles were marked as traps.
std::optional<Struggle> afterMarking(const std::vector<int>& piles, const std::vector<int>& traps)
{
    std::vector<Try> marks;
    marks.reserve(piles.size());
    for (const int pile : piles)
        marks.push_back({{sticks(pile, TakeSet{1, 3, 4}),
                          std::ranges::count(traps, pile) > 0 ? Side::Two : Side::One}});
    return struggleIn(marks, Lesson::chart(marks.front().decision.position.rules));
}

} // namespace

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    /// Stored work and --lesson depend on them.
    void keysNeverChange()
    {
        QStringList keys;
        for (const Lesson& lesson : allLessons())
            keys << QString::fromStdString(lesson.key);
        QVERIFY2(
            keys.join(u' ').startsWith(
                "tiny-piles pile-chart big-piles other-limits sticks-final one-row two-rows "
                "one-two-three partners any-position last-candy-loses candy-final both-shores "
                "second-trap growing-gaps wythoff-final twin-groups the-middle pins-as-candies kayles-final"),
            qPrintable(keys.join(u' ')));
        QCOMPARE(Lesson::chart({.takes = {1, 3, 4}}).key, "lab-134");
        QCOMPARE(Lesson::chart(classicStart(GameKind::Kayles).rules).key, "kayles-secret");
    }

    /// The tick of an early release's Challenge counts as a lesson, and leaves the star to win.
    void aStarIsMoreThanATick()
    {
        QVERIFY(summaryOf({"sticks-final"}).challengesWon.empty());
        QCOMPARE(summaryOf({"sticks-final", "sticks-final-star", "banana"}).passed, 1);
        QCOMPARE(nextLesson({"sticks-final"}, "sticks-final").value_or(Lesson{}).key,
                 "sticks-final");
    }

    /// The next lesson follows the one last played, and then begins again at the start.
    void thereIsOneNextStep()
    {
        QCOMPARE(nextLesson({}, "").value_or(Lesson{}).key, "tiny-piles");
        QCOMPARE(nextLesson({"one-row", "two-rows"}, "one-row").value_or(Lesson{}).key,
                 "one-two-three");
        const Lesson& last = allLessons().back();
        QCOMPARE(nextLesson({last.rewardKey()}, last.key).value_or(Lesson{}).key, "tiny-piles");
    }

    /// The cage drops once the robot has answered. The slip costs one star, however often it is
    /// made, and the round then gives none.
    void aSlipCostsItsStarOnce()
    {
        TestRun run("tiny-piles", 3);
        QCOMPARE(run.position(), sticks(6));
        run.play({0, 1});
        QCOMPARE(run.caged(), std::nullopt);
        run.moveRobot();
        QCOMPARE(run.caged(), Side::One);
        QCOMPARE(run.stars(), 2);
        run.run(Command::Rewind);
        QCOMPARE(run.position(), sticks(6));
        run.take(3);
        QCOMPARE(run.stage(), Stage::Lost);
        run.run(Command::Rewind);
        run.win();
        QCOMPARE(run.stars(), 2);
        run.run(Command::NextRound);
        run.win();
        QCOMPARE(run.stars(), 3);
    }

    /// A slip at a trap that nobody could know costs no star, and one rewind shows the answer.
    void aNewTrapCostsNoStar()
    {
        TestRun four("tiny-piles", 1);
        four.take(3);
        four.run(Command::Rewind);
        QCOMPARE(four.stars(), 1);
        QCOMPARE(four.bestCommand(), Command::RobotStarts);
        QCOMPARE(RoundText::line(four), "This is a trap. Let Perfect start!");
        four.win();
        QCOMPARE(RoundText::line(four), "Now win first try, for a star.");
        four.run(Command::NextRound);
        four.take(3);
        QCOMPARE(four.stars(), 0);

        TestRun eight("pile-chart", 1);
        eight.guess(5);
        eight.moveRobot();
        QCOMPARE(eight.stage(), Stage::Slipped);
        QCOMPARE(eight.stars(), 1);
    }

    /// A level's tip gives way to the rules for a piece in the hand, and for the last star.
    void theLineSaysWhatToDo()
    {
        const QString rules = "Any number from one row. Empty the table to win.";
        QCOMPARE(RoundText::line(TestRun("partners")), "Leave every box a partner of its size.");
        QCOMPARE(RoundText::line(TestRun("partners"), {0, 1}), rules);
        QCOMPARE(RoundText::line(TestRun("partners", 2)), rules);
        QCOMPARE(RoundText::line(TestRun("pins-as-candies")), "Each group counts as its candies.");
        QVERIFY(RoundText::line(TestRun("one-row")).startsWith("Take any number."));
        QVERIFY(RoundText::line(TestRun("growing-gaps")).contains("gaps grow"));
        QCOMPARE(RoundText::line(TestRun("other-limits")), "Tie the sticks in bundles of 3.");
    }

    /// The second slip lights the pieces, and the third brings a smaller start. Each is a try.
    void helpGrows()
    {
        TestRun run("big-piles", 1);
        while (run.stage() == Stage::Bundling)
            run.run(Command::Tie);
        for (const std::optional<Move>& lit : {std::optional<Move>(), std::optional(Move{0, 2})}) {
            run.take(3);
            run.run(Command::Rewind);
            QCOMPARE(run.litMove(), lit);
        }
        run.take(3);
        run.run(Command::Rewind);
        QCOMPARE_LE(run.position().piecesLeft(), 10);
        QCOMPARE(std::ranges::count_if(run.tries, &Try::isMiss), 3);
        run.win();
        QCOMPARE(run.stars(), 0);
    }

    /// Whoever starts in a trap is rewound to that choice, even after a move.
    void aWrongStartIsRewoundToTheChoice()
    {
        TestRun run(Lesson::singleGame(sticks(8)));
        run.take(1);
        run.run(Command::Rewind);
        QCOMPARE(run.stage(), Stage::Choosing);
        QCOMPARE(run.bestCommand(), std::nullopt);
        run.run(Command::PlayerStarts);
        QCOMPARE(run.caged(), Side::One);
        run.run(Command::Rewind);
        QCOMPARE(run.bestCommand(), Command::RobotStarts);
    }

    /// It takes two moves, in a long game. A short one and a Challenge are played to the end.
    void theRobotGivesUp()
    {
        for (const auto& [pile, left] : {std::pair(21, 16), std::pair(20, 12), std::pair(9, 0)}) {
            TestRun run(Lesson::singleGame(sticks(pile)));
            run.win();
            QCOMPARE(run.position().piecesLeft(), left);
        }
        TestRun challenge("sticks-final");
        challenge.win();
        QVERIFY(challenge.position().isEmpty());
    }

    /// A wrong guess is played, and the robot shows the trap.
    void theNextTrapIsFoundByPlaying()
    {
        TestRun run("pile-chart", 1);
        run.guess(10);
        run.moveRobot();
        run.run(Command::Rewind);
        QCOMPARE(run.stage(), Stage::Guessing);
        QCOMPARE(run.traps(), std::vector{sticks(8)});
        run.guess(8);
        QCOMPARE(run.caged(), Side::Two);
    }

    /// Each star makes the pictures fainter, and the last has none.
    void picturesFade()
    {
        for (const Lesson& lesson : allLessons()) {
            TestRun run(lesson);
            double strength = 2;
            for (; run.stage() != Stage::Passed; run.win(), run.run(Command::NextRound)) {
                QVERIFY(run.aidStrength() < strength || lesson.type == Lesson::Type::Challenge);
                strength = run.aidStrength();
            }
            QCOMPARE(strength, 0);
            QCOMPARE(std::ssize(run.tries), lesson.stars());
        }
    }

    /// Whatever a child does, there are few words and buttons, a way on, and no more than one star
    /// changes. What is lit is right, a Challenge has no help, and each try can be stored.
    void anyPlayKeepsThePromises()
    {
        Dice dice(7);
        for (const Lesson& lesson : allLessons()) {
            TestRun run(lesson);
            for (int step = 0; step < 150 && run.stage() != Stage::Passed; ++step) {
                const int stars = run.stars();
                run.doAnything(dice);
                const QString words = paragraph(
                    {RoundText::headline(run), RoundText::line(run), RoundText::robotSays(run)});
                QVERIFY2(wordsIn(words) <= 12 && run.commands().size() <= 2, qPrintable(words));
                QCOMPARE_LE(std::abs(run.stars() - stars), 1);
                QVERIFY(!run.litMove()
                        || !isWinning(run.position().after(run.litMove().value_or(Move{}))));
                QVERIFY(lesson.type != Lesson::Type::Challenge || (!run.caged() && !run.isLit()));
            }
            for (const Try& each : run.tries)
                QCOMPARE(tryLine(tryFromLine(tryLine(each)).value_or(Try{{sticks(1)}})),
                         tryLine(each));
            QCOMPARE_LE(wordsIn(lesson.rule()), 10);
        }
    }

    /// A screen reader hears who is in the cage, and the traps of the strip.
    void theCageIsSpoken()
    {
        TestRun run("tiny-piles", 3);
        run.take(1);
        QVERIFY2(RoundText::spoken(run).contains("You are in the cage."),
                 qPrintable(RoundText::spoken(run)));
        run.run(Command::Rewind);
        QVERIFY(RoundText::spoken(run).contains("Traps you have met: 4."));
        run.play({0, 2});
        QVERIFY(RoundText::spoken(run).contains("Perfect is in the cage."));
    }

    /// 4, 8 and 12 are no traps when a turn takes 1, 3 or 4, whether or not the rest is marked.
    void theOldRuleIsNamed()
    {
        for (const std::vector<int>& piles :
             {std::vector{4, 8, 12}, std::vector{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13}}) {
            const Struggle struggle = afterMarking(piles, {4, 8, 12}).value_or(Struggle{});
            QCOMPARE(struggle.rule, WrongRule::OldRule);
            QVERIFY(TryText::stuck("Fox", "Lab", struggle).contains("Uses the old rule"));
        }
        QVERIFY(!afterMarking({1, 2, 3, 4, 5, 6, 7, 8, 9}, {2, 4, 7, 9}));
        QVERIFY(!afterMarking({1, 3, 5, 6, 10}, {1, 3, 5, 6, 10}));
    }

    /// The lines of an earlier release keep their meaning.
    void oldTriesAreRead()
    {
        for (const auto& [line, deed] :
             {std::pair("start plain alone 1:3 - 1 sticks 22", "22: took 3"),
              std::pair("start eased pair second - 1 sticks 9", "9: went second"),
              std::pair("proof plain alone first - 1 sticks 8", "8: went first"),
              std::pair("move worked alone 1:2 1:1 1 candy 5-0", "5, after a take of 1: took 2")}) {
            const Try attempt = tryFromLine(line).value_or(Try{{sticks(1)}});
            QCOMPARE(TryText::deed(attempt), deed);
            QVERIFY(attempt.isMiss());
        }
    }
};

QTEST_GUILESS_MAIN(LessonsTest)
#include "lessons_test.moc"
