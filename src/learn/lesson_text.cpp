#include "learn/lesson_text.h"

#include "learn/lesson.h"
#include "text/game_words.h"
#include "text/rules_text.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace lastpick {
namespace {

/// A Message as it stands in the source, before translation.
struct MessageSource {
    const char* headline = "";
    const char* line = "";
};

/// The same for LessonWords.
struct LessonSource {
    const char* key = "";
    const char* title = "";
    MessageSource opening;
    MessageSource nudge;
    MessageSource rule;
};

// clang-format off
constexpr auto lessonSources = std::to_array<LessonSource>({
    {.key = "tiny-piles",
     .title = QT_TRANSLATE_NOOP("LessonText", "Tiny piles"),
     .opening = {
        QT_TRANSLATE_NOOP("LessonText", "Some piles are traps: whoever must move there loses."),
        QT_TRANSLATE_NOOP("LessonText",
            "From all the others you can win for sure. Can you tell which is which?")},
     .nudge = {
        QT_TRANSLATE_NOOP("LessonText", "Take some sticks, so that 4 are left.")},
     .rule = {
        QT_TRANSLATE_NOOP("LessonText", "4 sticks are a trap. So leave 4!"),
        QT_TRANSLATE_NOOP("LessonText", "Whatever the computer takes from 4, you take the rest.")}},
    {.key = "pile-chart",
     .title = QT_TRANSLATE_NOOP("LessonText", "Wins and traps"),
     .opening = {
        QT_TRANSLATE_NOOP("LessonText", "4 sticks are a trap. Which other piles are traps?"),
        QT_TRANSLATE_NOOP("LessonText", "Fill in a chart, and watch for a pattern.")},
     .nudge = {
        QT_TRANSLATE_NOOP("LessonText", "Traps come every 4 sticks. Leave a trap."),
        QT_TRANSLATE_NOOP("LessonText", "Count on from your chart: 4, 8, 12 and so on.")},
     .rule = {
        QT_TRANSLATE_NOOP("LessonText", "Every fourth pile is a trap: 4, 8, 12, 16, 20."),
        QT_TRANSLATE_NOOP("LessonText", "From any other pile, you can reach a trap in one move.")}},
    {.key = "big-piles",
     .title = QT_TRANSLATE_NOOP("LessonText", "Big piles"),
     .opening = {
        QT_TRANSLATE_NOOP("LessonText", "Make bundles of 4. A trap is only full bundles."),
        QT_TRANSLATE_NOOP("LessonText",
            "This pile has 2 sticks left over, so taking 2 leaves a trap.")},
     .nudge = {
        QT_TRANSLATE_NOOP("LessonText", "Leave only full bundles."),
        QT_TRANSLATE_NOOP("LessonText", "Count in fours. Is anything left over?")},
     .rule = {
        QT_TRANSLATE_NOOP("LessonText", "Count in bundles of 4, and take what is left over."),
        QT_TRANSLATE_NOOP("LessonText",
            "Whatever the computer takes, you take the rest of that bundle.")}},
    {.key = "other-limits",
     .title = QT_TRANSLATE_NOOP("LessonText", "Other limits"),
     .opening = {
        QT_TRANSLATE_NOOP("LessonText", "A bundle is always one more than you may take."),
        QT_TRANSLATE_NOOP("LessonText", "If you may take 4, count in bundles of 5.")},
     .nudge = {
        QT_TRANSLATE_NOOP("LessonText", "Leave only full bundles."),
        QT_TRANSLATE_NOOP("LessonText",
            "The limit changes from puzzle to puzzle, so read the rule at the top. How big is a"
            " bundle now?")},
     .rule = {
        QT_TRANSLATE_NOOP("LessonText", "A bundle is always one more than you may take."),
        QT_TRANSLATE_NOOP("LessonText",
            "If you may take 4, count in bundles of 5. Then take what is left over.")}},
    {.key = "sticks-final",
     .title = QT_TRANSLATE_NOOP("LessonText", "Challenge"),
     .opening = {
        QT_TRANSLATE_NOOP("LessonText",
            "Beat Perfect three times in a row. Watch out: the limit changes!"),
        QT_TRANSLATE_NOOP("LessonText",
            "Before each game, read how many you may take. Then choose who starts.")},
     .rule = {
        QT_TRANSLATE_NOOP("LessonText", "You beat Perfect three times in a row!"),
        QT_TRANSLATE_NOOP("LessonText",
            "Luck cannot do that: you know the secret of Matchsticks!")}},
    {.key = "one-row",
     .title = QT_TRANSLATE_NOOP("LessonText", "One row"),
     .opening = {
        QT_TRANSLATE_NOOP("LessonText", "Take as many candies as you like, all from one row."),
        QT_TRANSLATE_NOOP("LessonText", "Candy Trail has no limit.")},
     .nudge = {
        QT_TRANSLATE_NOOP("LessonText", "Get the last candy.")},
     .rule = {
        QT_TRANSLATE_NOOP("LessonText", "With one row, take it all."),
        QT_TRANSLATE_NOOP("LessonText", "So never leave the other player just one row!")}},
    {.key = "two-rows",
     .title = QT_TRANSLATE_NOOP("LessonText", "Two rows"),
     .opening = {
        QT_TRANSLATE_NOOP("LessonText", "These two rows are a trap. Can you find bigger ones?"),
        QT_TRANSLATE_NOOP("LessonText",
            "Whoever moves must empty one row, and the other player takes the last candy.")},
     .nudge = {
        QT_TRANSLATE_NOOP("LessonText", "Leave rows where you can copy every move.")},
     .rule = {
        QT_TRANSLATE_NOOP("LessonText", "Two equal rows are a trap."),
        QT_TRANSLATE_NOOP("LessonText",
            "Whatever the computer takes from one row, take the same from the other, like a "
            "mirror.")}},
    {.key = "one-two-three",
     .title = QT_TRANSLATE_NOOP("LessonText", "Three rows"),
     .opening = {
        QT_TRANSLATE_NOOP("LessonText",
            "Two equal rows are a trap only if no other row is left."),
        QT_TRANSLATE_NOOP("LessonText",
            "Now look at 1-2-3. Whatever you take, can the computer leave you just two equal "
            "rows?")},
     .nudge = {
        QT_TRANSLATE_NOOP("LessonText", "Leave just two equal rows, or 1-2-3.")},
     .rule = {
        QT_TRANSLATE_NOOP("LessonText", "1-2-3 is a trap, in any order."),
        QT_TRANSLATE_NOOP("LessonText",
            "After any move from 1-2-3, you can leave just two equal rows.")}},
    {.key = "partners",
     .title = QT_TRANSLATE_NOOP("LessonText", "Partners"),
     .opening = {
        QT_TRANSLATE_NOOP("LessonText", "In a trap, every group has a partner of the same size."),
        QT_TRANSLATE_NOOP("LessonText",
            "Why is 1-2-3 a trap? Split each row into groups of 4, 2 and 1, biggest first.")},
     .nudge = {
        QT_TRANSLATE_NOOP("LessonText", "Leave every group with a partner."),
        QT_TRANSLATE_NOOP("LessonText", "Split the rows into groups of 4, 2 and 1.")},
     .rule = {
        QT_TRANSLATE_NOOP("LessonText", "In a trap, every group has a partner of the same size."),
        QT_TRANSLATE_NOOP("LessonText", "Of three groups of one size, one has no partner.")}},
    {.key = "any-position",
     .title = QT_TRANSLATE_NOOP("LessonText", "Any table"),
     .opening = {
        QT_TRANSLATE_NOOP("LessonText", "The same four steps work for any table."),
        QT_TRANSLATE_NOOP("LessonText",
            "Long rows have a group of 8 too. Do the steps with the groups drawn, then with "
            "sums, and then in your head.")},
     .nudge = {
        QT_TRANSLATE_NOOP("LessonText", "Leave every group with a partner."),
        QT_TRANSLATE_NOOP("LessonText",
            "Split the rows. Find the biggest group without a partner. Choose its row. Leave "
            "what the other rows need.")},
     .rule = {
        QT_TRANSLATE_NOOP("LessonText",
            "Change the row that has the biggest group without a partner."),
        QT_TRANSLATE_NOOP("LessonText",
            "Split the rows into 8, 4, 2 and 1. Leave in that row just what the other rows "
            "need.")}},
    {.key = "last-candy-loses",
     .title = QT_TRANSLATE_NOOP("LessonText", "Last loses"),
     .opening = {
        QT_TRANSLATE_NOOP("LessonText", "A twist: now you do not want the last candy."),
        QT_TRANSLATE_NOOP("LessonText",
            "Most of the game is the same. But what should you do when only one row has more "
            "than one candy?")},
     .nudge = {
        QT_TRANSLATE_NOOP("LessonText", "Make the computer take the last candy."),
        QT_TRANSLATE_NOOP("LessonText",
            "With two or more big rows, use partners. Otherwise leave only single candies. How "
            "many?")},
     .rule = {
        QT_TRANSLATE_NOOP("LessonText", "At the end, leave an odd number of single candies."),
        QT_TRANSLATE_NOOP("LessonText",
            "Play with partners as usual, until only one row has more than one candy.")}},
    {.key = "candy-final",
     .title = QT_TRANSLATE_NOOP("LessonText", "Challenge"),
     .opening = {
        QT_TRANSLATE_NOOP("LessonText",
            "Win three games in a row against Perfect, with no hints."),
        QT_TRANSLATE_NOOP("LessonText",
            "You choose who starts. In one game the last candy loses, so read the rule each "
            "time.")},
     .rule = {
        QT_TRANSLATE_NOOP("LessonText", "You beat Perfect three times in a row!"),
        QT_TRANSLATE_NOOP("LessonText",
            "For the curious: splitting into 8, 4, 2 and 1 is writing a number in binary. "
            "Pairing up the groups is called XOR, or the nim-sum.")}},
});
// clang-format on

/// A lesson's words in the current language.
LessonWords wordsFromSource(const LessonSource& source)
{
    const auto said = [](const char* text) {
        return QCoreApplication::translate("LessonText", text);
    };
    const auto speech = [&](const MessageSource& each) {
        return Message{said(each.headline), said(each.line)};
    };
    return {said(source.title), speech(source.opening), speech(source.nudge), speech(source.rule)};
}

} // namespace

LessonWords lessonWords(const std::string& key)
{
    for (const LessonSource& source : lessonSources) {
        if (source.key == key)
            return wordsFromSource(source);
    }
    const std::optional<Lesson> challenge = findLesson(key);
    if (!challenge)
        return {};
    // The Challenges of the more games differ from the courses' only in the small print.
    LessonWords words = wordsFromSource(lessonSources.back());
    words.opening.line = QCoreApplication::translate("LessonText", "You choose who starts.");
    words.rule.line = wordsOf(challenge->kind()).wholeSecret();
    return words;
}

Message lessonPrompt(const Lesson& lesson, const Question& question)
{
    Message prompt = lessonWords(lesson.key).nudge;
    const Position& table = question.table;
    if (lesson.kind() == GameKind::Sticks && table.piecesLeft() <= table.rules.takes.most())
        prompt = {QCoreApplication::translate("LessonText", "Take all the sticks.")};
    if (question.ask == Ask::FirstOrSecond)
        prompt.headline =
            paragraph({prompt.headline,
                       QCoreApplication::translate("LessonText", "If you cannot, go second.")});
    // The lessons without an aid are the first ones, where the table itself is new. Until the
    // player has chosen to start, telling them to click a piece would lead them into a trap.
    if (lesson.aid == Aid::None && question.ask != Ask::FirstOrSecond)
        prompt.line = wordsOf(lesson.kind()).howToPick();
    return prompt;
}

QString solvedText(int count)
{
    return QCoreApplication::translate("LessonText", "%n solved", nullptr, count);
}

} // namespace lastpick
