#include "learn/lesson.h"

#include "nim/game_spec.h"

#include <algorithm>

namespace lastpick {
namespace {

constexpr Range usualLimit{limits::classicTakeLimit, limits::classicTakeLimit};

/// Won piles of sticks.
Recipe piles(Range size, Shape shape = Shape::Any, Range takeLimit = usualLimit)
{
    return {.rowSize = size, .takeLimit = takeLimit, .shape = shape};
}

/// Won tables of candy rows.
Recipe tables(int rowCount, Range size, Shape shape = Shape::Any, int longestRow = 0)
{
    return {.kind = GameKind::Candy,
            .rowCount = {rowCount, rowCount},
            .rowSize = size,
            .shape = shape,
            .longestRow = longestRow};
}

/// The same sizes, but lost for whoever starts.
Recipe traps(Recipe recipe)
{
    recipe.standing = Standing::Trap;
    return recipe;
}

/// The same sizes, won or lost, so that nobody can tell the last case from those before it.
Recipe either(Recipe recipe)
{
    recipe.standing = std::nullopt;
    return recipe;
}

/// The same sizes, in a game where the last piece loses.
Recipe misere(Recipe recipe)
{
    recipe.lastPieceLosesPercent = 100;
    return recipe;
}

/// Each amount that may have to be taken from piles of these sizes, and a trap.
std::vector<Recipe> everyTake(Range size)
{
    return {piles(size, Shape::TakesOne), piles(size, Shape::TakesSome),
            piles(size, Shape::TakesMost), traps(piles(size)), either(piles(size))};
}

/// Several lists as one.
template <typename Item>
std::vector<Item> joined(std::initializer_list<std::vector<Item>> lists)
{
    std::vector<Item> all;
    for (const std::vector<Item>& list : lists)
        all.insert(all.end(), list.begin(), list.end());
    return all;
}

/// From piles small enough to see through, to the pattern of the traps. The chart stays on
/// show, so the puzzles that count lie beyond it.
std::vector<Lesson> findingTraps()
{
    return {
        {.key = "tiny-piles",
         .openingPicture = sticks(5),
         .closingPicture = sticks(7),
         .warmUp = {{sticks(3), Ask::WinningMove},
                    {sticks(4), Ask::FirstOrSecond, Support::Worked},
                    {sticks(5), Ask::WinningMove}},
         .cases = everyTake({2, 7}),
         .easier = either(piles({2, 6}))},
        {.key = "pile-chart",
         .aid = Aid::Chart,
         .openingPicture = sticks(4),
         .closingPicture = sticks(18),
         .warmUp = chartSteps(12),
         .cases = everyTake({13, 20}),
         .easier = either(piles({5, 12}))},
    };
}

/// The rule for any pile and any limit. No lesson deals the Challenge's piles.
std::vector<Lesson> usingBundles()
{
    const Recipe start = piles({22, 28}, Shape::Any, {3, 7});
    return {
        {.key = "big-piles",
         .aid = Aid::Groups,
         .openingPicture = sticks(14),
         .closingPicture = classicStart(GameKind::Sticks),
         .warmUp = {{sticks(33), Ask::WinningMove, Support::Eased},
                    {sticks(32), Ask::FirstOrSecond, Support::Eased},
                    {sticks(19), Ask::WinningMove}},
         .cases = everyTake({31, 44}),
         .easier = either(piles({9, 18}))},
        {.key = "other-limits",
         .aid = Aid::Groups,
         .openingPicture = sticks(10, 4),
         .closingPicture = sticks(17, 4),
         .warmUp = {{sticks(13, 4), Ask::WinningMove, Support::Eased}},
         .cases = {piles({7, 20}, Shape::EvenTotal, {2, 2}),
                   piles({7, 20}, Shape::TakesSome, {4, 4}),
                   traps(piles({7, 20}, Shape::Any, {4, 5})),
                   either(piles({7, 20}, Shape::Any, {5, 6}))},
         .easier = either(piles({5, 11}, Shape::Any, {4, 5}))},
        {.key = "sticks-final",
         .goal = Goal::Challenge,
         .openingPicture = sticks(21),
         .cases = {start, traps(start), either(start)}},
    };
}

/// The traps of Candy Trail that can be seen at a glance.
std::vector<Lesson> findingMirrors()
{
    const Recipe twoRows = tables(2, {1, 7});
    return {
        {.key = "one-row",
         .openingPicture = candy({5}),
         .closingPicture = candy({5}),
         .cases = {tables(1, {4, 9}), tables(1, {4, 8}, Shape::EvenTotal), tables(1, {7, 12})},
         .easier = tables(1, {2, 4})},
        {.key = "two-rows",
         .openingPicture = candy({1, 1}),
         .closingPicture = candy({4, 6}),
         .warmUp = {{candy({1, 3}), Ask::WinningMove},
                    {candy({2, 2}), Ask::FirstOrSecond, Support::Worked}},
         .cases = {twoRows, tables(2, {1, 7}, Shape::EvenTotal), traps(twoRows), either(twoRows)},
         .easier = either(tables(2, {1, 3}))},
        {.key = "one-two-three",
         .openingPicture = candy({1, 2, 3}),
         .closingPicture = candy({1, 2, 6}),
         .warmUp = {{candy({1, 2, 2}), Ask::WinningMove}, {candy({1, 2, 3}), Ask::FirstOrSecond}},
         .cases = {tables(3, {1, 6}, Shape::LeadsToOneTwoThree),
                   tables(3, {1, 6}, Shape::EqualRows), tables(3, {1, 4}, Shape::EvenTotal),
                   traps(tables(3, {1, 3})), either(tables(3, {1, 4}))},
         .easier = tables(3, {1, 4})},
    };
}

/// The method: first with the groups drawn, then with the player's own sums, then in the head.
std::vector<Lesson> usingPartners()
{
    using enum Shape;
    return {
        {.key = "partners",
         .aid = Aid::Groups,
         .openingPicture = candy({1, 2, 3}),
         .closingPicture = classicStart(GameKind::Candy),
         .warmUp = joined({splittingSteps(candy({3, 4, 6})),
                           methodSteps(candy({3, 4, 6}), Support::Eased),
                           methodSteps(candy({1, 3, 7}), Support::Eased),
                           methodSteps(candy({4, 5, 7}), Support::Eased),
                           methodSteps(candy({2, 3, 5}), Support::None)}),
         .cases = {tables(3, {1, 7}, AllDifferent), tables(3, {1, 7}, EvenTotal),
                   tables(3, {1, 7}, ThreeOfASize), traps(tables(3, {2, 7})),
                   either(tables(3, {1, 7}))},
         .easier = either(tables(3, {1, 5}, AllDifferent))},
        {.key = "any-position",
         .aid = Aid::Groups,
         .openingPicture = candy({2, 5, 11}),
         .closingPicture = candy({2, 9, 14}),
         .warmUp = joined({methodSteps(candy({2, 5, 11}), Support::Eased),
                           splittingSteps(candy({6, 9, 10})),
                           methodSteps(candy({6, 9, 10}), Support::None)}),
         .cases = {tables(3, {1, 11}, AllDifferent, 8), tables(3, {1, 11}, EvenTotal, 8),
                   tables(4, {1, 7}), traps(tables(3, {1, 11}, Any, 8)), either(tables(4, {1, 9}))},
         .easier = either(tables(3, {1, 7}, AllDifferent))},
    };
}

/// The twist at the end. No lesson deals rows as long as the Challenge's.
std::vector<Lesson> finishingCandy()
{
    using enum Shape;
    const Recipe start = tables(3, {1, 15}, AllDifferent, 12);
    return {
        {.key = "last-candy-loses",
         .aid = Aid::Groups,
         .openingPicture = candy({1, 1, 3}, LastPiece::Loses),
         .closingPicture = candy({1, 1, 5}, LastPiece::Loses),
         .warmUp = {{candy({1, 3}, LastPiece::Loses), Ask::WinningMove}},
         .cases = {misere(tables(3, {1, 5}, OneBigRow)), misere(tables(4, {1, 4}, OneBigRow)),
                   misere(tables(3, {2, 5}, EvenTotal)), misere(traps(tables(3, {1, 3}))),
                   misere(either(tables(4, {1, 2})))},
         .easier = misere(tables(2, {1, 5}, OneBigRow))},
        {.key = "candy-final",
         .goal = Goal::Challenge,
         .openingPicture = candy({5, 5, 5}),
         .cases = {start, traps(start), misere(either(start))}},
    };
}

/// Whether the stored keys hold this one.
bool holdsKey(const std::vector<std::string>& doneKeys, const std::string& key)
{
    return std::ranges::find(doneKeys, key) != doneKeys.end();
}

} // namespace

std::string Lesson::rewardKey() const
{
    return goal == Goal::Challenge ? key + "-star" : key;
}

std::vector<Lesson> courseLessons()
{
    return joined(
        {findingTraps(), usingBundles(), findingMirrors(), usingPartners(), finishingCandy()});
}

Lesson challengeOf(GameKind kind)
{
    const Recipe start = specOf(kind).challenge();
    return {.key = std::string(gameKeys.at(static_cast<std::size_t>(kind)).second) + "-final",
            .goal = Goal::Challenge,
            .openingPicture = classicStart(kind),
            .cases = {start, traps(start), either(start)}};
}

std::vector<Lesson> allLessons()
{
    std::vector<Lesson> lessons = courseLessons();
    for (const GameKind kind : moreGames)
        lessons.push_back(challengeOf(kind));
    return lessons;
}

std::optional<Lesson> findLesson(const std::string& key)
{
    const std::vector<Lesson> lessons = allLessons();
    const auto lesson = std::ranges::find(lessons, key, &Lesson::key);
    return lesson == lessons.end() ? std::nullopt : std::optional(*lesson);
}

LessonSummary summaryOf(const std::vector<std::string>& doneKeys)
{
    LessonSummary summary;
    for (const Lesson& lesson : allLessons()) {
        ++summary.total;
        if (holdsKey(doneKeys, lesson.key)) {
            ++summary.passed;
            summary.lessons.push_back(lesson.key);
        }
        if (lesson.goal == Goal::Challenge && holdsKey(doneKeys, lesson.rewardKey()))
            summary.challengesWon.push_back(lesson.kind());
    }
    return summary;
}

std::optional<Lesson> nextLesson(const std::vector<std::string>& doneKeys)
{
    std::vector<Lesson> left = courseLessons();
    const auto isEarned = [&](const Lesson& lesson) {
        return holdsKey(doneKeys, lesson.rewardKey());
    };
    const auto firstEarned = std::ranges::find_if(left, isEarned);
    const GameKind begun = (firstEarned == left.end() ? left.front() : *firstEarned).kind();
    std::erase_if(left, isEarned);
    if (left.empty())
        return std::nullopt;
    const auto next = std::ranges::find(left, begun, &Lesson::kind);
    return next == left.end() ? left.front() : *next;
}

} // namespace lastpick
