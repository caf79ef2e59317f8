#pragma once

#include "app/formats/set_work.h"

namespace lastpick {

/// What the tasks of set work are called.
class TaskText {
    Q_DECLARE_TR_FUNCTIONS(TaskText)

public:
    /// The task itself, such as "Big piles" or "Take 1, 3 or 4".
    [[nodiscard]] static QString name(const Task& task);
    /// Where it belongs, or what is to be done with it.
    [[nodiscard]] static QString setting(const Task& task);
    /// Both on one line.
    [[nodiscard]] static QString line(const Task& task);
};

} // namespace lastpick
