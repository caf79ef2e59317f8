#include "school/lesson_plan.h"

#include "text/rules_text.h"

namespace lastpick {

QList<LessonPlan> LessonPlan::all()
{
    return {matchsticks(), candyTrail(), furtherGames()};
}

SetWork LessonPlan::work() const
{
    const Expected<SetWork> made = SetWork::make(title, items, Reveal::Off);
    return made ? *made : SetWork{};
}

LessonPlan LessonPlan::matchsticks()
{
    return {
        tr("Matchsticks and the Lab"),
        {"tiny-piles", "pile-chart", "big-piles", "lab 1,3,4"},
        {{5, tr("On the projector, the class plays Perfect from 21 sticks. Do not explain."),
          tr("When did you know that you would lose?")},
         {13, tr("Pairs do the three lessons."), tr("With 20 sticks, first or second? Why?")},
         {13,
          tr("In the Lab a turn takes 1, 3 or 4. Pairs mark the chart, line up its traps, and prove the pattern."),
          tr("Where can you get to from here? Is one of those a trap?")},
         {10,
          tr("On the projector, pupils play the Lab's Apprentice five times from 8 sticks. Then train it."),
          tr("Which cup will end up empty?")},
         {4, tr("Compare the empty cup with the traps."), tr("Does it know the secret?")}},
        tr("Taking 1 to 3, the traps are 4, 8, 12 and so on. Taking 1, 3 or 4, they are 0, 2, 7, 9, 14, 16: seven columns. Cup 4 ends up empty.")};
}

LessonPlan LessonPlan::candyTrail()
{
    return {
        RulesText::gameName(GameKind::Candy),
        {"one-row", "two-rows", "one-two-three", "partners", "candy 3-5-7", "candy 1-4-5"},
        {{5, tr("On the projector, the class plays Perfect from 3-5-7. Do not explain."),
          tr("Which small tables are sure to lose?")},
         {15, tr("Pairs do the first three lessons."), tr("Why does copying win from 6 and 6?")},
         {13, tr("Pairs do the fourth: rows split into groups of 4, 2 and 1."),
          tr("Which group has no partner?")},
         {8, tr("Pairs beat Perfect on the two tables."), tr("First or second? How do you know?")},
         {4, tr("Pairs invent a trap with three rows, for the class to test."),
          tr("Given two rows, is there always a third that makes a trap?")}},
        tr("A table is a trap if every group has a partner. From 3-5-7, go first and take one candy. From 1-4-5, go second. Two rows always have exactly one such third, which may be empty.")};
}

LessonPlan LessonPlan::furtherGames()
{
    return {
        tr("More games"),
        {"lab wythoff", "wythoff 6-8", "kayles 9", "lab kayles"},
        {{5, tr("On the projector, the class plays Perfect at Twin Shores."),
          tr("Why are two equal rows no longer a trap?")},
         {17, tr("Pairs find the secret of Twin Shores, and win from 6-8."),
          tr("What does the gap between a trap's rows do?")},
         {6, tr("Pairs beat Perfect at Ninepins."), tr("Can you make two equal halves?")},
         {13, tr("Pairs find what each group of pins is worth."),
          tr("Which row of candies plays like this group?")},
         {4, tr("Compare the four games."), tr("Which method worked in all of them?")}},
        tr("The traps of Twin Shores are 1-2, 3-5, 4-7, 6-10: the gap grows by one. From 6-8, take 3 from both rows. From 9 pins, take the middle one, and then mirror. Groups of 1 to 6 pins are worth 1, 2, 3, 1, 4, 3. Working backwards solves every game.")};
}

} // namespace lastpick
