#pragma once

#include "print/worksheet.h"
#include "school/set_work.h"

namespace lastpick {

/// A plan for 45 minutes with a class, and its set work, in the current language.
class LessonPlan {
    Q_DECLARE_TR_FUNCTIONS(LessonPlan)

public:
    /// One part of the lesson.
    struct Step {
        int minutes = 0;
        QString action;
        QString question;
    };

    int number = 0;
    QString title;
    QStringList items; ///< Of its set work.
    QList<Step> steps;
    QString answers;
    QStringList checks; ///< The codes of the puzzles to give before and after. Two are traps.

    /// The plans, in the order in which they are taught. Each begins and ends with its sheet.
    [[nodiscard]] static QList<LessonPlan> all();
    /// The work that pupils get. Reveal is off, since finding the pattern is the lesson.
    [[nodiscard]] SetWork work() const;
    /// The one page to give before the lesson and again after it.
    [[nodiscard]] Worksheet checkSheet() const;

private:
    /// The first plan: working backwards, other rules, and a machine that learns.
    static LessonPlan matchsticks();
    /// The second plan: from the mirror to groups of 4, 2 and 1.
    static LessonPlan candyTrail();
    /// The third plan: the methods of the first two, on two new games.
    static LessonPlan furtherGames();
};

} // namespace lastpick
