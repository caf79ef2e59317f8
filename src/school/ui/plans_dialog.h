#pragma once

#include "school/lesson_plan.h"

#include <QDialog>

namespace lastpick {

/// The lesson plans, each of which leads to its set work.
class PlansDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens on the first plan.
    explicit PlansDialog(QWidget* parent);

signals:
    /// The teacher wants to set a plan's work. The dialog has closed.
    void workWanted(const lastpick::SetWork& work);

private:
    /// A plan, and how its work gets to the pupils and back, as HTML.
    static QString pageOf(const LessonPlan& plan);
};

} // namespace lastpick
