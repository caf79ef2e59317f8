// The targets that the simulated pupils must meet. lastpick-pupils measures them over more seeds.

#include "pupils/classroom.h"

#include <QTest>

using namespace lastpick;

class PupilsTest : public QObject {
    Q_OBJECT

private slots:
    /// Every pupil who does not know, in every lesson where its habit is not the right rule.
    void habitsFailAndAreNamed_data()
    {
        QTest::addColumn<Pupil>("pupil");
        QTest::addColumn<Lesson>("lesson");
        for (const Pupil& pupil : allPupils()) {
            for (const Lesson& lesson : allLessons()) {
                const bool onlyGuessesHere = pupil.mind == Mind::Believes
                                             && lesson.goal == Goal::Puzzles
                                             && !canBeNamed(pupil, lesson);
                if (pupil.mind != Mind::Knows && !isRightRule(pupil, lesson) && !onlyGuessesHere)
                    QTest::addRow("%s in %s", pupil.name.c_str(), lesson.key.c_str())
                        << pupil << lesson;
            }
        }
    }

    /// Under 5% pass a lesson, under 1% a Challenge, and 80% hear their rule within 8 puzzles.
    /// Within ten the teacher sees 90% of them stuck and 80% with their rule, but few guessers with
    /// one.
    void habitsFailAndAreNamed()
    {
        QFETCH(const Pupil, pupil);
        QFETCH(const Lesson, lesson);
        Figures figures = simulate(pupil, {lesson}, pupil.mind == Mind::Guesses ? 60 : 25);
        // So few seeds cannot tell 83% from 75%, so a share that looks low is measured over more.
        if (canBeNamed(pupil, lesson) && figures.seen.rightRuleSoon < 0.8)
            figures = simulate(pupil, {lesson}, 250);
        QCOMPARE_LT(figures.passed, lesson.goal == Goal::Challenge ? 0.01 : 0.05);
        if (canBeNamed(pupil, lesson)) {
            QCOMPARE_GE(figures.named, 0.8);
            QCOMPARE_GE(figures.seen.stuckSoon, 0.9);
            QCOMPARE_GE(figures.seen.rightRuleSoon, 0.8);
        } else if (pupil.mind == Mind::Guesses) {
            QCOMPARE_GE(figures.seen.stuck, 0.9);
            QCOMPARE_LT(figures.seen.believes, 0.2);
        }
    }

    /// A lesson is left out only for a habit that really is its rule.
    void rightRulesPass()
    {
        for (const Pupil& pupil : allPupils()) {
            for (const Lesson& lesson : allLessons()) {
                if (isRightRule(pupil, lesson))
                    QCOMPARE(simulate(pupil, {lesson}, 3).passed, 1.0);
            }
        }
    }

    /// Slips do not make the course long, and are not taken for a wrong rule or for being stuck.
    void whoKnowsFinishesSoonAndUnblamed()
    {
        const Figures matchsticks = simulate(allPupils().back(), courseOf(GameKind::Sticks), 200);
        QCOMPARE_GT(matchsticks.passed, 0.95);
        QCOMPARE_LE(matchsticks.answers.value_or(1000), 90);
        QCOMPARE_LT(matchsticks.told, 0.05);
        QCOMPARE_LT(matchsticks.seen.stuck, 0.05);
        const Figures candyTrail = simulate(allPupils().back(), courseOf(GameKind::Candy), 100);
        QCOMPARE_GT(candyTrail.passed, 0.95);
        QCOMPARE_LT(candyTrail.told, 0.05);
        QCOMPARE_LT(candyTrail.seen.stuck, 0.05);
    }
};

QTEST_APPLESS_MAIN(PupilsTest)
#include "pupils_test.moc"
