#pragma once

#include "core/coach/lesson.h"

#include <QCoreApplication>
#include <QList>

namespace lastpick {

/// One thing that a pupil can pass, and so one column of the class view.
struct Subject {
    Q_DECLARE_TR_FUNCTIONS(Subject)

public:
    enum class Sort { Lesson, Challenge, Secret, Lab };

    std::string key; ///< Under which Progress keeps it.
    Sort sort = Sort::Lesson;
    Rules rules;  ///< Of its game. Only in the Lab do they hold for every table.
    int goal = 0; ///< How many must be right in a row.

    /// Every lesson and Challenge, and before the Challenge of a further game its secret.
    [[nodiscard]] static QList<Subject> outsideLab();
    /// The Lab's proof for some rules.
    [[nodiscard]] static Subject inLab(const Rules& rules);

    /// Its name among those of its course, such as "Big piles".
    [[nodiscard]] QString title() const;
    /// Its name among all, such as "Matchsticks: Big piles".
    [[nodiscard]] QString fullTitle() const;

    bool operator==(const Subject&) const = default;
};

} // namespace lastpick
