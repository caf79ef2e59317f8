#pragma once

#include "school/ui/class_list_model.h"
#include "ui_class_list_sheet.h"
#include "widgets/sheet.h"

namespace lastpick {

class TeacherPage;

/// The sheet on which a class list is pasted or opened, and ticked.
class ClassListSheet : public Sheet {
    Q_OBJECT

public:
    /// Is given the players who were added, at least one. The sheet has gone by then.
    using Callback = std::function<void(const QList<PlayerInfo>&)>;

    /// Opens over the page, for the class of that name.
    ClassListSheet(TeacherPage& page, const QString& className, Callback done);

protected:
    /// Keeps the Enter that ends a name from adding the class.
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Gives the table its model, its sizes and its way of editing.
    void setUpTable();
    /// Makes each column as wide as it needs to be.
    void fitColumns();
    /// Asks for a file, and takes its text as if that had been pasted.
    void askForFile();
    /// Shows the text as a table, with the guess ticked.
    void readList();
    /// Shows and speaks what is still to be settled, and offers to add the players if nothing is.
    void showStatus();
    /// What keeps the ticked names from being added; empty if nothing does.
    [[nodiscard]] QString problemText() const;
    /// Adds the ticked names.
    void add();

    Ui::ClassListSheet m_ui{};
    TeacherPage& m_page;
    ClassListModel m_model;
    Callback m_done;
    std::optional<Failure> m_refusal; ///< Of the text or the file as a whole.
};

} // namespace lastpick
