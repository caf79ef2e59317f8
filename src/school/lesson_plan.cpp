#include "school/lesson_plan.h"

#include "text/codes.h"
#include "text/rules_text.h"

namespace lastpick {

QList<LessonPlan> LessonPlan::all()
{
    const Step sheetBefore{
        5, tr("Each pupil fills in the sheet alone. Do not explain, and collect it."),
        tr("First or second? What is your move?")};
    const Step sheetAfter{
        5,
        tr("Each pupil fills in a fresh copy. Count the puzzles with both choice and move right: guessing gets one or two."),
        tr("What did you not know before?")};
    QList plans{matchsticks(), candyTrail(), furtherGames()};
    for (LessonPlan& plan : plans)
        plan.steps = QList{sheetBefore} + plan.steps + QList{sheetAfter};
    return plans;
}

SetWork LessonPlan::work() const
{
    const Expected<SetWork> made = SetWork::make(title, items, Reveal::Off);
    return made ? *made : SetWork{};
}

Worksheet LessonPlan::checkSheet() const
{
    Worksheet sheet{.number = number};
    for (const QString& code : checks) {
        if (const Expected<Position> puzzle = PositionCode::read(code))
            sheet.puzzles.push_back(*puzzle);
    }
    return sheet;
}

LessonPlan LessonPlan::matchsticks()
{
    return {
        1,
        tr("Matchsticks and the Lab"),
        {"tiny-piles", "pile-chart", "big-piles", "lab 1,3,4"},
        {{13, tr("Pairs win the stars of three levels. Let them slip and rewind."),
          tr("Why did the cage drop there?")},
         {13,
          tr("In the Lab a turn takes 1, 3 or 4. Pairs put cages on the chart, and prove the pattern."),
          tr("Where can you get to from here? Is one of those a trap?")},
         {9, tr("On the projector, pupils play the Lab's Apprentice five times. Then train it."),
          tr("Which cup will end up empty?")}},
        tr("Taking 1 to 3, the traps are 4, 8, 12 and so on. Taking 1, 3 or 4, they are 0, 2, 7, 9, 14, 16: seven columns. The cups of traps end up empty."),
        {"sticks 6", "sticks 8", "sticks 11", "sticks 17", "sticks 20", "sticks 10 take 1,3,4"}};
}

LessonPlan LessonPlan::candyTrail()
{
    return {
        2,
        RulesText::gameName(GameKind::Candy),
        {"one-row", "two-rows", "one-two-three", "partners", "candy 3-5-7", "candy 1-4-5"},
        {{14, tr("Pairs win the stars of three levels. Let them slip and rewind."),
          tr("Why does copying win from 6 and 6?")},
         {13, tr("In the fourth level, pairs pick candies up and watch the groups find partners."),
          tr("Which group has no partner?")},
         {8, tr("Pairs beat Perfect on the two tables."), tr("First or second? How do you know?")}},
        tr("A table is a trap if every group has a partner. From 3-5-7, go first and take one candy. From 1-4-5, go second."),
        {"candy 3-6", "candy 5-5", "candy 1-2-6", "candy 4-4-3", "candy 2-4-6", "candy 3-4-6"}};
}

LessonPlan LessonPlan::furtherGames()
{
    return {
        3,
        tr("More games"),
        {"both-shores", "second-trap", "growing-gaps", "twin-groups", "the-middle",
         "pins-as-candies"},
        {{16, tr("Pairs win the three levels of Twin Shores."),
          tr("What does the gap between a trap's rows do?")},
         {15, tr("Pairs win the three levels of Ninepins."), tr("Can you make two equal halves?")},
         {4, tr("Compare the four games."), tr("Which method worked in all of them?")}},
        tr("The traps of Twin Shores are 1-2, 3-5, 4-7, 6-10: the gap grows by one. Split a row of pins in the middle, and then copy. Groups of 1 to 6 pins play like 1, 2, 3, 1, 4 and 3 candies. Working backwards solves every game."),
        {"wythoff 5-5", "wythoff 4-7", "wythoff 3-9", "kayles IIIXIIIIII", "kayles 7",
         "kayles IIXIIII"}};
}

} // namespace lastpick
