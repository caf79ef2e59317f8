#pragma once

#include "school/set_work.h"
#include "store/roster_index.h"
#include "widgets/sheet.h"

class QListWidgetItem;

namespace lastpick {

namespace Ui {
class PositionSheet;
class SetWorkSheet;
} // namespace Ui

/// Where a teacher chooses a position by its pieces, for pupils to win against Perfect.
class PositionSheet : public Sheet {
    Q_OBJECT

public:
    /// Opens on the usual start of the first game.
    PositionSheet(Dice& dice, QWidget* parent);
    /// Defined where the form is a complete type.
    ~PositionSheet() override;

signals:
    /// The sheet has closed, with that position on show.
    void chosen(const lastpick::Position& position);

private:
    /// Shows the pieces and their rule or, with Add disabled, what is wrong.
    void showPieces();

    std::unique_ptr<Ui::PositionSheet> m_ui;
};

/// Where a teacher puts a piece of work together.
class SetWorkSheet : public Sheet {
    Q_OBJECT

public:
    /// Opens with the title and the tasks of some work, which may have none.
    SetWorkSheet(const SetWork& work, const ClassInfo& place, Dice& dice, QWidget* parent);
    /// Defined where the form is a complete type.
    ~SetWorkSheet() override;

signals:
    /// The sheet has closed, and that work is to be set.
    void finished(const lastpick::SetWork& work);

protected:
    /// Has Enter in the field for a code add that, and not set the work.
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Lists the plans, every lesson, and good rules for the Lab.
    void offerChoices();
    /// Replaces all choices with those of some work.
    void load(const SetWork& work);
    /// Ticks a task, whose line is added if it has none.
    void tick(const Lesson& task);
    /// Takes a task in or out, as its line has been ticked. They keep the order of the ticks.
    void followTick(const QListWidgetItem* line);
    /// Ticks the code that was typed, or says what is wrong with it. Says whether all is well.
    bool addCode();
    /// Hands the work on, or says what it lacks.
    void finish();
    /// Shows and speaks why something cannot be done.
    void refuse(const Failure& failure);

    std::unique_ptr<Ui::SetWorkSheet> m_ui;
    QList<const QListWidgetItem*> m_ticked;
};

} // namespace lastpick
