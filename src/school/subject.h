#pragma once

#include "learn/lesson.h"
#include "school/set_work.h"

#include <QCoreApplication>
#include <QList>

namespace lastpick {

/// One thing that a pupil can pass, and so one column of the class view.
struct Subject {
    Q_DECLARE_TR_FUNCTIONS(Subject)

public:
    enum class Sort { Lesson, Challenge, Secret, Lab, Table };

    std::string key; ///< Under which Progress keeps it.
    Sort sort = Sort::Lesson;
    Position table; ///< In the Lab only its rules count, and for a lesson only its game.
    int goal = 0;   ///< How many must be right in a row.

    /// Every lesson and Challenge, the further games' secrets, and the tables that are set.
    [[nodiscard]] static QList<Subject> outsideLab(const std::optional<SetWork>& work);
    /// The tasks that are set, in their order.
    [[nodiscard]] static QList<Subject> setIn(const std::optional<SetWork>& work);
    /// The subject that a task sets.
    [[nodiscard]] static Subject of(const Task& task);
    /// The Lab's proof for some rules.
    [[nodiscard]] static Subject inLab(const Rules& rules);

    /// Its game, or the Lab.
    [[nodiscard]] QString course() const;
    /// Its name among those of its course, such as "Big piles".
    [[nodiscard]] QString title() const;
    /// Its name among all, such as "Matchsticks: Big piles".
    [[nodiscard]] QString fullTitle() const;

    bool operator==(const Subject&) const = default;
};

} // namespace lastpick
