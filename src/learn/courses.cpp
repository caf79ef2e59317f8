// The lessons as data. The simulated pupils of the tests check that no habit wins all the cases of
// one, and that an unsure pupil gets through.

#include "learn/lesson.h"

#include "games/kayles/kayles_rules.h"
#include "games/wythoff/wythoff_rules.h"
#include "nim/game_spec.h"
#include "text/game_words.h"
#include "text/keys.h"
#include "text/rules_text.h"

#include <algorithm>

namespace lastpick {
namespace {

using Heaps = std::vector<std::vector<int>>;

/// Picks any of some piles of sticks.
StartPicker piles(const std::vector<int>& sizes, int takeLimit = limits::classicTakeLimit)
{
    return [=](Dice& dice) { return sticks(dice.pick(sizes), takeLimit); };
}

/// Picks a start with either of two pickers.
StartPicker either(const StartPicker& one, const StartPicker& other)
{
    return [=](Dice& dice) { return (dice.chance(50) ? one : other)(dice); };
}

/// Picks any of some sets of rows, beginning with any of its rows.
StartPicker rowsOf(GameKind game, const Heaps& choices, LastPiece lastPiece = LastPiece::Wins)
{
    return [=](Dice& dice) {
        Position start{classicStart(game).rules, dice.pick(choices)};
        start.rules.lastPiece = lastPiece;
        std::ranges::rotate(start.rows, start.rows.begin() + dice.roll({0, start.rowCount() - 1}));
        return start;
    };
}

/// Picks any of some sets of rows of candies.
StartPicker candies(const Heaps& choices, LastPiece lastPiece = LastPiece::Wins)
{
    return rowsOf(GameKind::Candy, choices, lastPiece);
}

/// Picks any of some pairs of rows of shells.
StartPicker shells(const Heaps& choices)
{
    return rowsOf(GameKind::Wythoff, choices);
}

/// Picks any of some sets of groups of pins, with one pin down between two groups.
StartPicker pins(const Heaps& choices)
{
    return [groups = rowsOf(GameKind::Kayles, choices)](Dice& dice) {
        Position start = groups(dice);
        for (const int size : std::exchange(start.rows, {})) {
            start.rows.insert(start.rows.end(), size, 1);
            start.rows.push_back(0);
        }
        start.rows.pop_back();
        return start;
    };
}

/// Picks the puzzles of a recipe that have a standing or, given none, either.
StartPicker puzzles(Recipe recipe, std::optional<Standing> standing)
{
    recipe.standing = standing;
    return [recipe](Dice& dice) { return randomPuzzle(recipe, {}, dice); };
}

/// The recipe for three different rows of candies, the longest of which has a size in the range.
Recipe threeRows(Range longest)
{
    return {.kind = GameKind::Candy,
            .rowCount = {3, 3},
            .rowSize = {1, longest.most},
            .longestRow = longest.least,
            .suits = hasDifferentRows};
}

/// Whether two rows of shells look so like a trap that only the rule tells which they are.
bool looksLikeATrap(const Position& position)
{
    const int trapsShortRow = wythoff::trapWithGapOf(position).rows.front();
    return std::abs(std::ranges::min(position.rows) - trapsShortRow) <= 2;
}

/// Whether some groups of pins need their candies: by their own sizes they look like a win.
bool needsTheCandies(const Position& position)
{
    const std::vector<int> groups = position.heaps();
    return position.piecesLeft() > 10 && groups.size() > 1
           && Range{4, kayles::chartedPins}.contains(std::ranges::max(groups))
           && isWinning(candy(groups));
}

/// How one game is taught.
struct Course {
    Q_DECLARE_TR_FUNCTIONS(Course)

public:
    std::vector<Lesson> guided;
    Recipe challenge;                     ///< Its game is the course's.
    LastPiece lastGame = LastPiece::Wins; ///< The ending of the Challenge's third game.
    LazyText briefTurnRule;

    /// The course of a game. One that has none gets a Challenge of its hardest puzzles.
    static Course of(GameKind game)
    {
        for (const Course& course : {matchsticks(), candyTrail(), twinShores(), ninepins()}) {
            if (course.challenge.kind == game)
                return course;
        }
        return {.challenge = specOf(game).puzzles().back()};
    }

    /// The course's last lesson: a win, a trap, and either.
    [[nodiscard]] Lesson finalLesson() const
    {
        const GameKind game = challenge.kind;
        Recipe last = challenge;
        last.lastPieceLosesPercent = lastGame == LastPiece::Loses ? 100 : 0;
        return {
            .key = keyOf(game).toStdString() + "-final",
            .type = Lesson::Type::Challenge,
            .title = [] { return tr("Challenge"); },
            .rule =
                [game] { return tr("You know the secret of %1!").arg(RulesText::gameName(game)); },
            .cases = {{puzzles(challenge, Standing::Win)},
                      {puzzles(challenge, Standing::Trap)},
                      {puzzles(last, std::nullopt)}}};
    }

private:
    /// Matchsticks: from piles small enough to see through, to the rule for any pile and limit.
    static Course matchsticks() // NOLINT(*-function-size): a list, with no logic.
    {
        const std::vector<Lesson> guided{
            {.key = "tiny-piles",
             .title = [] { return tr("Tiny piles"); },
             .rule = [] { return tr("4 is a trap. Leave 4 when you can."); },
             .cases = {{piles({2, 3})},
                       {.pickStart = piles({4}), .introducesTrap = true},
                       {piles({5, 7})},
                       {piles({6})},
                       {piles({4, 5, 7})}},
             .easier = piles({4, 5})},
            {.key = "pile-chart",
             .title = [] { return tr("Wins and traps"); },
             .rule = [] { return tr("Every fourth pile is a trap: 4, 8, 12, 16, 20."); },
             .cases = {{piles({6})},
                       {.pickStart = piles({8}), .guesses = Range{5, 10}, .introducesTrap = true},
                       {piles({12}), Range{9, 14}},
                       {piles({13, 14, 15, 16})}},
             .easier = piles({5, 6, 7})},
            {.key = "big-piles",
             .title = [] { return tr("Big piles"); },
             .rule = [] { return tr("Leave only full bundles of 4."); },
             .aid = Aid::Bundles,
             .cases = {{piles({13, 15, 17})}, {piles({18, 22})}, {piles({20, 21, 23, 24})}},
             .easier = piles({8, 9, 10})},
            {.key = "other-limits",
             .title = [] { return tr("Other limits"); },
             .rule = [] { return tr("A bundle is one more than you may take."); },
             .aid = Aid::Bundles,
             .cases = {{piles({8, 10}, 2)},
                       {piles({11, 12, 13}, 4)},
                       {either(piles({15, 16, 18}, 5), piles({14, 17}, 6))}},
             .easier = either(piles({4, 5}, 2), piles({6, 7}, 4))},
        };
        return {.guided = guided, .challenge = {.rowSize = {17, 24}, .takeLimit = {4, 7}}};
    }

    /// Candy Trail: the traps that are seen at a glance, the method for all, and the misere ending.
    static Course candyTrail() // NOLINT(*-function-size): a list, with no logic.
    {
        const LastPiece loses = LastPiece::Loses;
        const std::vector<Lesson> guided{
            {.key = "one-row",
             .title = [] { return tr("One row"); },
             .rule = [] { return tr("With one row, take it all."); },
             .tip = [] { return tr("Take any number. Empty the table to win."); },
             .cases = {{candies({{4}, {5}})}, {candies({{6}, {8}})}, {candies({{7}, {9}})}},
             .easier = candies({{2}, {3}})},
            {.key = "two-rows",
             .title = [] { return tr("Two rows"); },
             .rule = [] { return tr("Two equal rows are a trap."); },
             .aid = Aid::Mirror,
             .cases = {{candies({{1, 3}, {2, 4}})},
                       {candies({{2, 2}, {3, 3}})},
                       {candies({{4, 4}, {5, 5}, {3, 6}, {4, 7}, {5, 6}})}},
             .easier = candies({{1, 1}, {1, 2}})},
            {.key = "one-two-three",
             .title = [] { return tr("Three rows"); },
             .rule = [] { return tr("1-2-3 is a trap, in any order."); },
             .cases = {{candies({{1, 1, 2}, {2, 2, 4}})},
                       {candies({{1, 2, 3}})},
                       {candies({{1, 2, 5}, {1, 3, 4}, {2, 3, 4}, {2, 3, 6}})}},
             .easier = candies({{1, 1, 1}, {1, 2, 2}})},
            {.key = "partners",
             .title = [] { return tr("Partners"); },
             .rule = [] { return tr("In a trap, every group has a partner."); },
             .tip = [] { return tr("Leave every box a partner of its size."); },
             .aid = Aid::Groups,
             .cases = {{candies({{1, 4, 7}, {3, 4, 5}, {2, 5, 5}})},
                       {puzzles(threeRows({5, 7}), Standing::Trap)},
                       {puzzles(threeRows({5, 7}), Standing::Win)}},
             .easier = candies({{1, 2, 2}, {1, 2, 3}, {1, 2, 4}})},
            {.key = "any-position",
             .title = [] { return tr("Any table"); },
             .rule = [] { return tr("Start with the biggest group that has no partner."); },
             .aid = Aid::Groups,
             .cases = {{candies({{2, 5, 11}, {3, 8, 9}, {1, 6, 9}})},
                       {candies({{1, 2, 4, 7}, {1, 3, 4, 5}, {2, 3, 5, 7}})},
                       {puzzles(threeRows({8, 11}), std::nullopt)}},
             .easier = puzzles(threeRows({4, 5}), Standing::Win)},
            {.key = "last-candy-loses",
             .title = [] { return tr("Last loses"); },
             .rule = [] { return tr("At the end, leave an odd number of single candies."); },
             .cases = {{candies({{1, 4}, {1, 6}, {1, 1, 1, 4}}, loses)},
                       {candies({{1, 1, 4}, {1, 1, 6}}, loses)},
                       {candies({{3, 3}, {1, 2, 3}, {1, 1, 1, 5}, {1, 1, 7}}, loses)}},
             .easier = candies({{1, 2}, {1, 3}}, loses)},
        };
        return {.guided = guided,
                .challenge = threeRows({8, 12}),
                .lastGame = loses,
                .briefTurnRule = [] { return tr("Any number from one row."); }};
    }

    /// Twin Shores: the first four traps of Wythoff's game.
    static Course twinShores() // NOLINT(*-function-size): a list, with no logic.
    {
        const std::vector<Lesson> guided{
            {.key = "both-shores",
             .title = [] { return tr("Both shores"); },
             .rule = [] { return tr("Equal rows win at once. 1-2 is a trap."); },
             .cases = {{shells({{3, 3}, {4, 4}})},
                       {shells({{1, 2}})},
                       {shells({{1, 5}, {2, 6}, {3, 4}, {4, 5}})}},
             .easier = shells({{1, 1}, {1, 3}})},
            {.key = "second-trap",
             .title = [] { return tr("The next trap"); },
             .rule = [] { return tr("After 1-2, the next trap is 3-5."); },
             .cases = {{shells({{3, 6}, {3, 7}, {4, 6}})},
                       {shells({{3, 5}})},
                       {shells({{3, 5}, {5, 7}, {5, 6}, {5, 8}})}},
             .easier = shells({{1, 3}, {2, 3}})},
            {.key = "growing-gaps",
             .title = [] { return tr("Growing gaps"); },
             .rule =
                 [] { return tr("Smallest unused number, next gap: 1-2, 3-5, 4-7, 6-10, 8-13."); },
             .tip = [] { return tr("The traps’ gaps grow: 1-2 has 1, 3-5 has 2."); },
             .aid = Aid::Gap,
             .cases = {{shells({{4, 8}, {4, 10}, {7, 9}})},
                       {shells({{6, 10}})},
                       {shells({{4, 7}, {6, 11}, {7, 11}, {7, 10}})}},
             .easier = shells({{3, 6}, {4, 6}})},
        };
        return {.guided = guided,
                .challenge = {.kind = GameKind::Wythoff,
                              .rowCount = {2, 2},
                              .rowSize = {8, 20},
                              .suits = looksLikeATrap},
                .briefTurnRule = [] { return tr("One row, or both equally."); }};
    }

    /// Ninepins: the mirror, and where it is not enough.
    static Course ninepins() // NOLINT(*-function-size): a list, with no logic.
    {
        const std::vector<Lesson> guided{
            {.key = "twin-groups",
             .title = [] { return tr("Twins"); },
             .rule = [] { return tr("Two equal groups are a trap."); },
             .cases = {{pins({{1, 3}, {2, 4}})},
                       {pins({{3, 3}})},
                       {pins({{4, 4}, {3, 5}, {4, 5}})}},
             .easier = pins({{1, 1}, {1, 2}})},
            {.key = "the-middle",
             .title = [] { return tr("The middle"); },
             .rule = [] { return tr("Split a row in the middle, and then copy."); },
             .cases = {{pins({{3}, {5}})}, {pins({{6}, {8}})}, {pins({{7}, {9}})}},
             .easier = pins({{3}, {4}})},
            {.key = "pins-as-candies",
             .title = [] { return tr("Pins as candies"); },
             .rule = [] { return tr("Each group of pins plays like a row of candies."); },
             .tip = [] { return tr("Each group counts as its candies."); },
             .aid = Aid::Groups,
             .cases = {{pins({{1, 5}, {2, 6}, {4, 5}})},
                       {pins({{1, 4}, {3, 6}})},
                       {pins({{1, 4}, {2, 7}, {3, 6}, {1, 6}, {3, 7}})}},
             .easier = pins({{1, 2}, {1, 3}})},
        };
        return {.guided = guided,
                .challenge = {.kind = GameKind::Kayles,
                              .rowCount = {14, 18},
                              .rowSize = {0, 1},
                              .suits = needsTheCandies},
                .briefTurnRule = [] { return tr("Take one, or two neighbours."); }};
    }
};

} // namespace

/// The courses one after the other, built once.
const std::vector<Lesson>& allLessons()
{
    static const std::vector<Lesson> all = [] {
        std::vector<Lesson> lessons;
        for (const GameKind game : gameKinds)
            std::ranges::move(courseOf(game), std::back_inserter(lessons));
        return lessons;
    }();
    return all;
}

/// The course of one game.
std::vector<Lesson> courseOf(GameKind game)
{
    const Course course = Course::of(game);
    std::vector<Lesson> lessons = course.guided;
    lessons.push_back(course.finalLesson());
    for (Lesson& lesson : lessons)
        lesson.position = classicStart(game);
    return lessons;
}

/// The recipe of one game's Challenge.
Recipe challengeRecipe(GameKind game)
{
    return Course::of(game).challenge;
}

/// The course's short form of the rule for a turn, or else the game's own.
QString briefTurnRule(const Rules& rules)
{
    const LazyText brief = Course::of(rules.kind).briefTurnRule;
    return brief ? brief() : wordsOf(rules.kind).turnRule(rules);
}

} // namespace lastpick
