#include "pupil.h"

#include "nim/solver.h"

#include <algorithm>

namespace lastpick {
namespace {

constexpr int mostRounds = 30;
constexpr int roundsThatAreSoon = 10;

/// Which of a decision's options a pupil would consider. If none, it guesses.
std::vector<Answer> preferred(const Pupil& pupil, const Decision& decision, Dice& dice)
{
    if (pupil.mind == Mind::Believes)
        return answersBy(pupil.rule, decision);
    if (pupil.mind == Mind::Guesses || (pupil.mind == Mind::Unsure && dice.chance(20)))
        return {};
    const bool slips = pupil.mind == Mind::Knows && dice.chance(5);
    std::vector<Answer> answers = decision.options();
    std::erase_if(answers, [&](const Answer& answer) {
        return Decision{decision.position, answer}.isMiss() != slips;
    });
    return answers;
}

/// One pupil's way through some lessons, with what a teacher saw of it after each round.
struct Sitting {
    const Pupil& pupil;
    Dice dice;
    Figures seen; ///< Each share is 0 or 1.
    std::vector<Try> tries;
    std::optional<Answer> failed; ///< What it has just had to rewind.

    /// Picks one of a decision's options.
    Answer choose(const Decision& decision)
    {
        std::vector<Answer> answers = preferred(pupil, decision, dice);
        std::erase(answers, failed);
        if (answers.empty()) {
            answers = decision.options();
            std::erase(answers, failed);
        }
        failed.reset();
        return dice.pick(answers);
    }

    /// Picks the pile that it takes for the next trap.
    int guessPile(const LessonRun& run)
    {
        const Range range = run.guesses().value_or(Range{});
        const bool guesses =
            pupil.mind == Mind::Guesses || (pupil.mind == Mind::Unsure && dice.chance(20));
        const bool slips = pupil.mind == Mind::Knows && dice.chance(5);
        std::vector<int> piles;
        for (int pile = range.least; pile <= range.most; ++pile) {
            const Decision claim{sticks(pile), Side::Two};
            const bool fits = pupil.mind == Mind::Believes
                                  ? answersBy(pupil.rule, claim) == std::vector{claim.answer}
                                  : claim.isMiss() == slips;
            if (run.isLit() ? !claim.isMiss() : guesses || fits)
                piles.push_back(pile);
        }
        failed.reset();
        return piles.empty() ? dice.roll(range) : dice.pick(piles);
    }

    /// Makes the choice that a run waits for.
    void decide(LessonRun& run)
    {
        ++seen.choices;
        if (run.stage() == Stage::Guessing) {
            run.guess(guessPile(run));
        } else if (run.stage() == Stage::Choosing) {
            const bool starts = choose({run.position(), Side::One}) == Answer(Side::One);
            run.run(
                run.bestCommand().value_or(starts ? Command::PlayerStarts : Command::RobotStarts));
        } else {
            const Answer move = choose({run.position(), Move{}, run.lastMove()});
            run.play(run.litMove().value_or(std::get<Move>(move)));
        }
    }

    /// Plays until a round is over and cannot be rewound.
    void playRound(LessonRun& run)
    {
        run.run(Command::NextRound);
        while (run.stage() != Stage::Passed && run.bestCommand() != Command::NextRound) {
            if (run.stage() == Stage::RobotsTurn) {
                run.moveRobot();
            } else if (run.stage() == Stage::Bundling) {
                run.run(Command::Tie);
            } else if (run.bestCommand() == Command::Rewind) {
                failed = tries.back().decision.answer;
                run.run(Command::Rewind);
            } else {
                decide(run);
            }
        }
    }

    /// Judges the tries after a round, as the teacher's page does.
    void look(const Lesson& lesson, int round)
    {
        const bool isSoon = round <= roundsThatAreSoon;
        // Judging takes most of a run's time. A habit matters in the first rounds only.
        if (pupil.mind == Mind::Believes ? seen.ruleSoon > 0 || !isSoon
                                         : seen.stuck > 0 && round % 5 != 0)
            return;
        tries.erase(tries.begin(),
                    tries.end() - std::min<std::ptrdiff_t>(std::ssize(tries), Try::kept));
        const std::optional<Struggle> struggle = struggleIn(tries, lesson);
        if (!struggle)
            return;
        // Where a pupil's moves show nothing more, going second is all that can be told.
        const bool goesSecond = pupil.rule == WrongRule::Copy || pupil.rule == WrongRule::MakeFour;
        const bool isOwn =
            struggle->rule == pupil.rule || (goesSecond && struggle->rule == WrongRule::GoSecond);
        seen.stuck = 1;
        seen.believes = struggle->rule ? 1 : seen.believes;
        seen.stuckSoon = isSoon ? 1 : seen.stuckSoon;
        seen.ruleSoon = isSoon && isOwn ? 1 : seen.ruleSoon;
    }

    /// Whether it passes a lesson in time.
    bool passes(const Lesson& lesson)
    {
        LessonRun run(lesson, static_cast<Seed>(dice.roll({0, 1'000'000'000})));
        tries.clear();
        QObject::connect(&run, &LessonRun::tried,
                         [this](const Try& each) { tries.push_back(each); });
        for (int round = 1; round <= mostRounds; ++round) {
            playRound(run);
            if (run.stage() == Stage::Passed)
                return true;
            look(lesson, round);
        }
        return false;
    }
};

} // namespace

std::vector<Pupil> allPupils()
{
    std::vector<Pupil> pupils{{"guesses", Mind::Guesses}};
    for (const auto& [rule, key] : enumKeys<WrongRule>)
        pupils.push_back({key, Mind::Believes, rule});
    pupils.insert(pupils.end(), {{"unsure", Mind::Unsure}, {"knows", Mind::Knows}});
    return pupils;
}

Figures simulate(const Pupil& pupil, const std::vector<Lesson>& lessons, int runs)
{
    Figures all;
    std::vector<int> choices;
    for (int seed = 1; seed <= runs; ++seed) {
        Sitting sitting{pupil, Dice(static_cast<Seed>(seed))};
        if (std::ranges::all_of(lessons, [&](const Lesson& each) { return sitting.passes(each); }))
            choices.push_back(sitting.seen.choices);
        for (const auto share :
             {&Figures::stuckSoon, &Figures::ruleSoon, &Figures::stuck, &Figures::believes})
            all.*share += sitting.seen.*share / runs;
    }
    std::ranges::sort(choices);
    all.passed = static_cast<double>(choices.size()) / runs;
    all.choices = choices.empty() ? 0 : choices.at(choices.size() / 2);
    return all;
}

bool isRightRule(const Pupil& pupil, const Lesson& lesson)
{
    const bool hasMisere = lesson.key == "last-candy-loses" || lesson.key == "candy-final";
    return (pupil.name == "take-most" && lesson.key == "one-row")
           || (pupil.name == "even-up-two" && lesson.key == "two-rows")
           || (pupil.name == "old-rule"
               && (lesson.key == "twin-groups" || lesson.key == "the-middle"))
           || (pupil.name == "ignore-misere" && !hasMisere);
}

bool canBeNamed(const Pupil& pupil, const Lesson& lesson)
{
    Dice dice(1);
    const Decision start{lesson.cases.front().pickStart(dice), Side::One};
    return pupil.mind == Mind::Believes && !isRightRule(pupil, lesson)
           && !answersBy(pupil.rule, start).empty();
}

} // namespace lastpick
