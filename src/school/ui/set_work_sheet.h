#pragma once

#include "school/set_work.h"
#include "store/roster_index.h"
#include "ui_position_sheet.h"
#include "ui_set_work_sheet.h"
#include "widgets/sheet.h"

namespace lastpick {

/// Where a teacher puts a piece of work together.
class SetWorkSheet : public Sheet {
    Q_OBJECT

public:
    /// Opens with the title and the tasks of some work, which may have none.
    SetWorkSheet(const SetWork& work, const ClassInfo& forClass, Dice& dice, QWidget* parent);

signals:
    /// The sheet has closed, and that work is to be set.
    void finished(const lastpick::SetWork& work);

protected:
    /// Has Enter in the field for a code add that, and not set the work.
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Lists the plans and the usual tasks.
    void offerChoices();
    /// Replaces all choices with those of some work.
    void load(const SetWork& work);
    /// Ticks a task, whose line is added if it has none.
    void tick(const Lesson& task);
    /// Lists the ticked tasks in the order in which pupils will see them.
    void showOrder();
    /// Ticks the code that was typed, or says what is wrong with it. Says whether all is well.
    bool addCode();
    /// Hands the work on, or says what it lacks.
    void finish();

    Ui::SetWorkSheet m_ui{};
};

} // namespace lastpick
