#pragma once

#include "play/session.h"
#include "school/ui/class_list_model.h"

#include <QWidget>

#include <memory>

namespace lastpick {

namespace Ui {
class ClassListPage;
}

/// The page of the players' sheet on which a class list is pasted or opened, and ticked.
class ClassListPage : public QWidget {
    Q_OBJECT

public:
    /// An empty page.
    ClassListPage(Session& session, QWidget* parent);
    /// Defined where the form is a complete type.
    ~ClassListPage() override;

signals:
    /// These players, at least one, are now on the list.
    void added(const QList<lastpick::PlayerInfo>& players);
    /// Nobody is to be added.
    void cancelled();

protected:
    /// Follows a new language.
    void changeEvent(QEvent* event) override;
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
    /// Says what is still to be settled, and offers to add the players if nothing is.
    void review();
    /// What keeps the ticked names from being added; empty if nothing does.
    [[nodiscard]] QString obstacle() const;
    /// Adds the ticked names.
    void add();
    /// Shows the verdict on the list, and speaks it if it is new.
    void remark(const QString& text);

    std::unique_ptr<Ui::ClassListPage> m_ui;
    Session& m_session;
    ClassListModel m_model;
    std::optional<Failure> m_refusal; ///< Of the text or the file as a whole.
};

} // namespace lastpick
