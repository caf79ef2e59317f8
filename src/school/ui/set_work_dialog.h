#pragma once

#include "play/session.h"

#include <QDialog>

#include <memory>

class QLineEdit;
class QListWidget;
class QListWidgetItem;

namespace lastpick {

namespace Ui {
class SetWorkDialog;
}

/// Where a teacher puts work together, and sets it for everyone or saves it as a file.
class SetWorkDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens on the work that is set now, if any is.
    SetWorkDialog(Session& session, QWidget* parent);
    /// Defined where the form is a complete type.
    ~SetWorkDialog() override;

    /// Replaces all choices with those of some work.
    void load(const SetWork& work);

protected:
    /// Has Enter in a field for rules or a table add those, and not set the work.
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Lists the plans, every lesson, good rules and the usual tables.
    void offerChoices();
    /// Connects the fields, the lists and the buttons.
    void connectControls();
    /// A task's line in the list of its kind, which is added if it is not there.
    QListWidgetItem* lineFor(const Lesson& task);
    /// Takes a task in or out, as its line has been ticked. They keep the order of the ticks.
    void follow(const QListWidgetItem* line);
    /// Ticks what was typed into a field, or says what is wrong with it. Says whether all is well.
    bool addTyped(QLineEdit* field);
    /// Shows the work as pupils will see it.
    void preview();
    /// The work, with whatever is still in a field. If there is none, the teacher is told why.
    std::optional<SetWork> finishedWork();
    /// Asks for a file, and writes the work to it.
    void askToSave();
    /// Shows and speaks some news.
    void tell(const QString& news, QPalette::ColorRole colour = QPalette::WindowText);

    std::unique_ptr<Ui::SetWorkDialog> m_ui;
    Session& m_session;
    QStringList m_items;
};

} // namespace lastpick
