#pragma once

#include "school/class_report.h"
#include "ui_markbook.h"

#include <QWidget>

namespace lastpick {

class TeacherPage;

/// The Teacher page's tabs Work and Lessons: a grid of pupils by one piece of set work or one
/// course, with a panel on the cell that is clicked.
class Markbook : public QWidget {
    Q_OBJECT

public:
    enum class Tab { Work, Lessons };

    /// Begins to read the work of the page's class.
    explicit Markbook(TeacherPage& page);

    /// Turns to the newest piece of work, or to the course in which help is needed.
    void setTab(Tab tab);
    /// Turns to the piece of work or the course with an id.
    void showColumns(const QString& id);
    /// How many pupils are stuck in any lesson.
    [[nodiscard]] int stuckCount() const;

signals:
    /// stuckCount() may be different.
    void updated();

protected:
    /// Lets Esc close the panel before it closes the page.
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// One entry of the box above the grid: a piece of work or a course.
    struct ColumnSet {
        QString id;
        QString title;
        QList<Lesson> lessons;
        std::optional<SetWork> work;
    };

    /// The work of the pupils on show.
    [[nodiscard]] ClassReport& report() const;
    /// Connects the row of buttons, and the menu of the work on show.
    void connectActions();
    /// The class's pieces of work, newest first, or the courses and the Lab.
    [[nodiscard]] QList<ColumnSet> columnSets() const;
    /// How many pupils are stuck in any of some lessons.
    [[nodiscard]] int stuckIn(const QList<Lesson>& lessons) const;
    /// Brings the box, the grid and all that is around it up to date.
    void present();
    /// Says how many have begun, and offers what can be done with the columns on show.
    void showAroundGrid();
    /// Shows what lies behind the chosen cell.
    void showCell();
    /// Asks for a file, and writes the marks or the lessons for a spreadsheet.
    void askToSaveTable();
    /// Asks for a file, and writes the work on show for pupils to open.
    void askToSaveWork();
    /// Asks for other classes, and sets the work on show for those too.
    void askToCopyWork();

    Ui::Markbook m_ui{};
    TeacherPage& m_page;
    QAction* m_copyWork = nullptr;
    Tab m_tab = Tab::Work;
    ColumnSet m_columns;
    QString m_wantedId; ///< Empty until the teacher has chosen an entry of the box.
};

} // namespace lastpick
