#include "classroom.h"

#include "learn/challenge.h"
#include "learn/lesson_run.h"
#include "nim/match.h"

#include <algorithm>

namespace lastpick {
namespace {

constexpr int mostPuzzles = 30;
constexpr int mostTries = 10;
constexpr int puzzlesToName = 8;

/// One pupil's way through some lessons, with what happened on it.
struct Sitting {
    const Pupil& pupil;
    Dice dice;
    int answers = 0;
    bool wasNamed = false;
    bool wasTold = false;
    Teacher teacher{pupil};

    /// Whether it passes a lesson. The warm-up does not use up any of its puzzles.
    bool passesPuzzles(const Lesson& lesson, Seed seed)
    {
        LessonRun run(lesson, seed);
        for (int puzzles = 0; puzzles < mostPuzzles; run.deal()) {
            if (const auto& example = run.counterExample()) {
                wasTold = true;
                wasNamed |= example->rule == pupil.rule && puzzles <= puzzlesToName;
            }
            puzzles += run.isWarmingUp() ? 0 : 1;
            const Answer answer = pupil.answer(run.question(), dice);
            const bool goesFirst =
                run.question().ask == Ask::FirstOrSecond && std::holds_alternative<Move>(answer);
            answers += goesFirst ? 2 : 1;
            run.answer(answer);
            if (run.isComplete())
                return true;
            if (!run.isWarmingUp())
                teacher.see({run.question(), answer}, Goal::Puzzles);
        }
        return false;
    }

    /// Chooses who starts, and plays one game to its end.
    Outcome play(const Position& start)
    {
        const int ownTurn = pupil.choosesSecond(start, dice) ? 1 : 0;
        ++answers;
        Game game(start);
        Question question{start, Ask::WinningMove};
        while (!game.isOver()) {
            question.table = game.position();
            if (game.ply() % 2 == ownTurn) {
                game.play(std::get<Move>(pupil.respond(question, dice)));
                ++answers;
            } else {
                question.lastMove = VariedPerfect().choose(question.table, dice);
                game.play(question.lastMove.value_or(Move{}));
            }
        }
        const Lineup lineup{.first = ownTurn == 0 ? Side::One : Side::Two};
        teacher.see(decidingTry({.game = game, .lineup = lineup}), Goal::Challenge);
        return game.winnersPly() % 2 == ownTurn ? Outcome::Won : Outcome::Lost;
    }

    /// Whether it wins a Challenge. Each lost game ends a try.
    bool passesChallenge(const Lesson& lesson, Seed seed)
    {
        Challenge challenge(lesson, seed);
        for (int tries = 0; tries < mostTries; challenge.deal()) {
            const Outcome outcome = play(challenge.start());
            challenge.count(outcome);
            if (challenge.isWon())
                return true;
            tries += outcome == Outcome::Won ? 0 : 1;
        }
        return false;
    }

    /// Whether it passes a lesson of either sort.
    bool passes(const Lesson& lesson)
    {
        teacher.nextLesson();
        const auto seed = static_cast<Seed>(dice.roll({0, 1'000'000'000}));
        return lesson.goal == Goal::Challenge ? passesChallenge(lesson, seed)
                                              : passesPuzzles(lesson, seed);
    }
};

} // namespace

Figures simulate(const Pupil& pupil, const std::vector<Lesson>& lessons, int runs)
{
    std::vector<int> answers;
    double named = 0;
    double told = 0;
    Sightings seen;
    for (int seed = 1; seed <= runs; ++seed) {
        Sitting sitting{pupil, Dice(static_cast<Seed>(seed))};
        if (std::ranges::all_of(lessons, [&](const Lesson& each) { return sitting.passes(each); }))
            answers.push_back(sitting.answers);
        named += sitting.wasNamed ? 1 : 0;
        told += sitting.wasTold ? 1 : 0;
        sitting.teacher.addTo(seen, runs);
    }
    std::ranges::sort(answers);
    return {static_cast<double>(answers.size()) / runs,
            answers.empty() ? std::nullopt : std::optional(answers.at(answers.size() / 2)),
            named / runs, told / runs, seen};
}

std::vector<Lesson> courseOf(GameKind kind)
{
    std::vector<Lesson> lessons = allLessons();
    std::erase_if(lessons, [&](const Lesson& lesson) { return lesson.kind() != kind; });
    return lessons;
}

bool isRightRule(const Pupil& pupil, const Lesson& lesson)
{
    const auto isNormalGame = [](const Recipe& each) { return each.lastPieceLosesPercent == 0; };
    return (pupil.name == "take-most" && lesson.key == "one-row")
           || (pupil.name == "even-up-two" && lesson.key == "two-rows")
           || (pupil.name == "ignore-misere" && std::ranges::all_of(lesson.cases, isNormalGame));
}

bool canBeNamed(const Pupil& pupil, const Lesson& lesson)
{
    if (pupil.mind != Mind::Believes || lesson.goal == Goal::Challenge
        || isRightRule(pupil, lesson))
        return false;
    if (pupil.rule == WrongRule::MakeFour)
        return lesson.kind() == GameKind::Sticks;
    return pupil.rule != WrongRule::EvenUpTwo || lesson.openingPicture.rowCount() > 1;
}

} // namespace lastpick
