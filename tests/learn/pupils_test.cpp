// The targets that the simulated pupils must meet. lastpick-pupils measures them over more seeds.

#include "pupils/pupil.h"

#include <QTest>

using namespace lastpick;

namespace {

/// A pupil's figures over a few seeds or, if those seem to miss a target, over enough to be sure.
Figures measure(const Pupil& pupil, const std::vector<Lesson>& lessons, int runs,
                const std::function<bool(const Figures&)>& isOnTarget)
{
    const Figures figures = simulate(pupil, lessons, runs);
    return isOnTarget(figures) ? figures : simulate(pupil, lessons, 8 * runs);
}

} // namespace

class PupilsTest : public QObject {
    Q_OBJECT

private slots:
    /// The guesser in every lesson, and each habit wherever it is more than guessing, and wrong.
    void habitsFailAndAreSeen_data()
    {
        QTest::addColumn<Pupil>("pupil");
        QTest::addColumn<Lesson>("lesson");
        for (const Pupil& pupil : allPupils()) {
            for (const Lesson& lesson : allLessons()) {
                if (pupil.mind == Mind::Guesses || canBeNamed(pupil, lesson))
                    QTest::addRow("%s in %s", qPrintable(pupil.name), lesson.key.c_str())
                        << pupil << lesson;
            }
        }
    }

    /// Under 5% pass. Within ten rounds the teacher sees 90% of them stuck and 80% with their rule,
    /// but under 20% of guessers with any.
    void habitsFailAndAreSeen()
    {
        QFETCH(const Pupil, pupil);
        QFETCH(const Lesson, lesson);
        const bool guesses = pupil.mind == Mind::Guesses;
        const auto isOnTarget = [guesses](const Figures& each) {
            return each.passed < 0.05 && each.stuckSoon >= 0.9
                   && (guesses ? each.believes < 0.2 : each.ruleSoon >= 0.8);
        };
        const Figures figures = measure(pupil, {lesson}, guesses ? 20 : 8, isOnTarget);
        QVERIFY2(isOnTarget(figures),
                 qPrintable(QString("passed %1, stuck %2, own rule %3, any rule %4")
                                .arg(figures.passed)
                                .arg(figures.stuckSoon)
                                .arg(figures.ruleSoon)
                                .arg(figures.believes)));
    }

    /// A lesson is left out only for a habit that really is its rule.
    void rightRulesPass()
    {
        for (const Pupil& pupil : allPupils()) {
            for (const Lesson& lesson : allLessons()) {
                if (isRightRule(pupil, lesson))
                    QVERIFY2(simulate(pupil, {lesson}, 3).passed == 1,
                             qPrintable(pupil.name + u' ' + lesson.fullTitle()));
            }
        }
    }

    /// One who guesses one choice in five passes each lesson in over 90% of runs.
    void whoIsUnsureGetsThrough()
    {
        const auto isOnTarget = [](const Figures& each) { return each.passed > 0.9; };
        for (const Lesson& lesson : allLessons()) {
            QVERIFY2(isOnTarget(measure({"unsure", Mind::Unsure}, {lesson}, 30, isOnTarget)),
                     lesson.key.c_str());
        }
    }

    /// Slips do not make a course long, and are not taken for being stuck.
    void whoKnowsFinishesSoonAndUnblamed()
    {
        for (const GameKind game : {GameKind::Sticks, GameKind::Candy}) {
            const Figures figures = simulate({"knows", Mind::Knows}, courseOf(game), 100);
            QCOMPARE_GT(figures.passed, 0.95);
            QCOMPARE_LE(figures.choices, 100);
            QCOMPARE_LT(figures.stuck, 0.05);
        }
    }
};

QTEST_APPLESS_MAIN(PupilsTest)
#include "pupils_test.moc"
