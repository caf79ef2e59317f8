#pragma once

#include <QTableView>

namespace lastpick {

class ClassModel;

/// Shows a ClassModel as faces and signs. A heading or Space sorts by a column.
class ClassGrid : public QTableView {
    Q_OBJECT

public:
    /// A grid with no model yet.
    explicit ClassGrid(QWidget* parent = nullptr);

    /// Shows a model, which must outlive the grid's last event.
    void follow(ClassModel& model);

protected:
    /// Draws what belongs to whole rows, and the cells over it.
    void paintEvent(QPaintEvent* event) override;
    /// Shares the width out among the columns.
    void resizeEvent(QResizeEvent* event) override;
    /// Takes Space.
    void keyPressEvent(QKeyEvent* event) override;
    /// Has the model pin the row under the pointer.
    bool viewportEvent(QEvent* event) override;

private:
    /// Gives the names what the other columns leave.
    void fitColumns();
    /// Sorts by a column, then the other way round, and the third time has the stuck first again.
    void sortBy(int column);

    ClassModel* m_model = nullptr;
};

} // namespace lastpick
