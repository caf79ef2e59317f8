#include "app/wording/lesson_text.h"

#include "app/wording/game_words.h"
#include "app/wording/rules_text.h"
#include "core/coach/lesson.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace lastpick {
namespace {

/// LessonWords as they stand in the source, before translation.
struct LessonSource {
    const char* key;
    const char* title;
    const char* opening;
    const char* nudge;
    const char* rule;
};

// clang-format off
constexpr auto lessonSources = std::to_array<LessonSource>({
    {.key = "tiny-piles",
     .title = QT_TRANSLATE_NOOP("LessonText", "Tiny piles"),
     .opening = QT_TRANSLATE_NOOP("LessonText",
        "From some piles you can win for sure, however well the computer plays. "
        "The others are traps: whoever must move there loses. Can you tell which is which?"),
     .nudge = QT_TRANSLATE_NOOP("LessonText",
        "Can you take the last stick now? If not, make sure that the computer cannot."),
     .rule = QT_TRANSLATE_NOOP("LessonText",
        "4 sticks are a trap: whoever moves takes 1, 2 or 3, and the other player takes the rest. "
        "So leave 4! If you start at a trap, go second.")},
    {.key = "pile-chart",
     .title = QT_TRANSLATE_NOOP("LessonText", "Wins and traps"),
     .opening = QT_TRANSLATE_NOOP("LessonText",
        "4 sticks are a trap: whatever you take, the computer takes the rest. "
        "Which other piles are traps? Fill in a chart, and watch for a pattern."),
     .nudge = QT_TRANSLATE_NOOP("LessonText", "Think of the pattern in your chart. Where are the traps?"),
     .rule = QT_TRANSLATE_NOOP("LessonText",
        "The traps are 4, 8, 12, 16 and 20: every fourth pile. From any other pile, you can "
        "reach a trap in one move.")},
    {.key = "big-piles",
     .title = QT_TRANSLATE_NOOP("LessonText", "Big piles"),
     .opening = QT_TRANSLATE_NOOP("LessonText",
        "You need no chart if you count in bundles of 4. A trap is only full bundles. "
        "This pile has 2 sticks left over, so taking 2 leaves a trap."),
     .nudge = QT_TRANSLATE_NOOP("LessonText", "Count in fours. Is anything left over?"),
     .rule = QT_TRANSLATE_NOOP("LessonText",
        "Count in bundles of 4, and take what is left over. If nothing is, go second. "
        "Whatever the computer takes, you take the rest of that bundle.")},
    {.key = "other-limits",
     .title = QT_TRANSLATE_NOOP("LessonText", "Other limits"),
     .opening = QT_TRANSLATE_NOOP("LessonText",
        "The rules can change. Here a turn takes up to 4 sticks, so a pile of 4 is no trap. "
        "Which pile is the smallest trap now?"),
     .nudge = QT_TRANSLATE_NOOP("LessonText",
        "The limit changes from puzzle to puzzle, so read the rule at the top. How big is a bundle now?"),
     .rule = QT_TRANSLATE_NOOP("LessonText",
        "A bundle is always one more than you may take. If you may take 4, count in bundles "
        "of 5. Then take what is left over.")},
    {.key = "sticks-final",
     .title = QT_TRANSLATE_NOOP("LessonText", "Challenge"),
     .opening = QT_TRANSLATE_NOOP("LessonText",
        "Win three games in a row against Perfect, with no hints. You choose who starts. "
        "The limit changes, so read the rule each time."),
     .nudge = "",
     .rule = QT_TRANSLATE_NOOP("LessonText",
        "You beat Perfect three times in a row. Luck cannot do that: you know the secret of Matchsticks!")},
    {.key = "one-row",
     .title = QT_TRANSLATE_NOOP("LessonText", "One row"),
     .opening = QT_TRANSLATE_NOOP("LessonText",
        "Candy Trail has no limit: you may take many candies at once, all from one row."),
     .nudge = QT_TRANSLATE_NOOP("LessonText", "How can you be sure to get the last candy?"),
     .rule = QT_TRANSLATE_NOOP("LessonText",
        "With one row, take it all. So never leave the other player just one row!")},
    {.key = "two-rows",
     .title = QT_TRANSLATE_NOOP("LessonText", "Two rows"),
     .opening = QT_TRANSLATE_NOOP("LessonText",
        "Look at these rows. Whoever moves must empty one row, and the other player takes "
        "the last candy. It is a trap! Can you find bigger traps with two rows?"),
     .nudge = QT_TRANSLATE_NOOP("LessonText",
        "Leave the rows so that you can copy whatever the computer does."),
     .rule = QT_TRANSLATE_NOOP("LessonText",
        "Two equal rows are a trap. Whatever the computer takes from one row, take the same "
        "from the other, like a mirror.")},
    {.key = "one-two-three",
     .title = QT_TRANSLATE_NOOP("LessonText", "Three rows"),
     .opening = QT_TRANSLATE_NOOP("LessonText",
        "Two equal rows are a trap only if no other row is left. Now look at 1-2-3. "
        "Whatever you take, can the computer leave you just two equal rows?"),
     .nudge = QT_TRANSLATE_NOOP("LessonText", "Two traps to look for: just two equal rows, and 1-2-3."),
     .rule = QT_TRANSLATE_NOOP("LessonText",
        "1-2-3 is a trap, in any order. After any move from here, you can leave two equal "
        "rows and nothing else.")},
    {.key = "partners",
     .title = QT_TRANSLATE_NOOP("LessonText", "Partners"),
     .opening = QT_TRANSLATE_NOOP("LessonText",
        "Why is 1-2-3 a trap? Split each row into groups of 4, 2 and 1, biggest first. "
        "Groups of the same size pair up as partners. In a trap, every group has one."),
     .nudge = QT_TRANSLATE_NOOP("LessonText",
        "Split the rows into groups of 4, 2 and 1. Does every group have a partner?"),
     .rule = QT_TRANSLATE_NOOP("LessonText",
        "A table is a trap when every group has a partner of the same size. We call that "
        "balanced. Of three groups of one size, one has no partner.")},
    {.key = "any-position",
     .title = QT_TRANSLATE_NOOP("LessonText", "Any table"),
     .opening = QT_TRANSLATE_NOOP("LessonText",
        "Long rows have a group of 8 too. The same four steps work for any table. "
        "Do them with the groups drawn, then with sums, and then in your head."),
     .nudge = QT_TRANSLATE_NOOP("LessonText",
        "Split the rows. Find the biggest group without a partner. Choose its row. Leave what the other rows need."),
     .rule = QT_TRANSLATE_NOOP("LessonText",
        "Split the rows into 8, 4, 2 and 1. Find the biggest group without a partner. "
        "Choose a row that has it. Leave there just what the other rows need.")},
    {.key = "last-candy-loses",
     .title = QT_TRANSLATE_NOOP("LessonText", "Last loses"),
     .opening = QT_TRANSLATE_NOOP("LessonText",
        "A twist: now you do not want the last candy. Most of the game is the same. But what "
        "should you do when only one row has more than one candy?"),
     .nudge = QT_TRANSLATE_NOOP("LessonText",
        "With two or more big rows, use partners. Otherwise leave only single candies. How many?"),
     .rule = QT_TRANSLATE_NOOP("LessonText",
        "Play with partners as usual, until only one row has more than one candy. Then leave "
        "an odd number of single candies: 1, 3 or 5.")},
    {.key = "candy-final",
     .title = QT_TRANSLATE_NOOP("LessonText", "Challenge"),
     .opening = QT_TRANSLATE_NOOP("LessonText",
        "Win three games in a row against Perfect, with no hints. You choose who starts. "
        "In one game the last candy loses, so read the rule each time."),
     .nudge = "",
     .rule = QT_TRANSLATE_NOOP("LessonText",
        "You know the secret! For the curious: splitting into 8, 4, 2 and 1 is writing a number "
        "in binary. Pairing up the groups is called XOR, or the nim-sum.")},
});
// clang-format on

} // namespace

LessonWords lessonWords(const std::string& key)
{
    const auto said = [](const char* text) {
        return QCoreApplication::translate("LessonText", text);
    };
    for (const LessonSource& source : lessonSources) {
        if (source.key == key)
            return {said(source.title), said(source.opening), said(source.nudge),
                    said(source.rule)};
    }
    const std::optional<Lesson> challenge = findLesson(key);
    if (!challenge)
        return {};
    return {.title = said(QT_TRANSLATE_NOOP("LessonText", "Challenge")),
            .opening = said(QT_TRANSLATE_NOOP(
                "LessonText",
                "Win three games in a row against Perfect, with no hints. You choose who starts.")),
            .rule = paragraph(
                {said(QT_TRANSLATE_NOOP("LessonText", "You beat Perfect three times in a row!")),
                 wordsOf(challenge->kind()).wholeSecret()})};
}

} // namespace lastpick
