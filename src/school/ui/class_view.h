#pragma once

#include "school/ui/class_model.h"

#include <QDialog>

#include <memory>

namespace lastpick {

class Appearance;

namespace Ui {
class ClassView;
}

/// The teacher's view: a grid of pupils by lessons, with a panel on one cell. With one player it is
/// the parent's, and speaks of no class.
class ClassView : public QDialog {
    Q_OBJECT

public:
    /// Begins to read every player's folder, and follows them until it is closed.
    ClassView(Session& session, const Appearance& appearance, QWidget* parent);
    /// Lets the grid go before its model.
    ~ClassView() override;

protected:
    /// Draws the cards that the grid and the panel lie on.
    void paintEvent(QPaintEvent* event) override;

private:
    /// Connects the row of buttons at the bottom.
    void connectActions();
    /// Brings all that is around the grid up to date.
    void present();
    /// Says whose view it is, and how many are stuck, in all and under each topic.
    void showHeadlines();
    /// Goes to a cell of a pupil who is stuck or, at first, of the one last seen.
    void lead();
    /// Shows the columns of a topic.
    void turnTo(Topic topic);
    /// Notes the cell that the panel is to be about.
    void choose(const QModelIndex& cell);
    /// Asks for a file, and writes the rows in the order on show.
    void askToSave();
    /// Shows and speaks what came of an action.
    void tell(const QString& news);

    std::unique_ptr<Ui::ClassView> m_ui;
    Session& m_session;
    ClassModel m_model;
    QString m_chosenId; ///< It and the key outlast a change of the rows or the columns.
    std::string m_chosenKey;
    bool m_isLeading = true; ///< Until a stuck cell is open, or the teacher has chosen another.
};

} // namespace lastpick
