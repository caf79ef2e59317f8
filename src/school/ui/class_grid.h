#pragma once

#include "school/ui/class_model.h"

#include <QSortFilterProxyModel>
#include <QTableView>

namespace lastpick {

/// The markbook's grid: a row for each pupil, with a sign for each lesson. The stuck pupils come
/// first, until a heading is clicked.
class ClassGrid : public QTableView {
    Q_OBJECT

public:
    /// A grid without pupils.
    explicit ClassGrid(QWidget* parent = nullptr);

    /// The pupils and lessons on show, before they are sorted.
    [[nodiscard]] ClassModel& classModel() { return m_model; }
    /// Goes to the next pupil whose name begins with what was typed, whatever its accents.
    void keyboardSearch(const QString& letter) override;

protected:
    /// Tints the rows of those who are stuck, and says where figures cannot be read.
    void paintEvent(QPaintEvent* event) override;
    /// Fits the columns to the new width.
    void resizeEvent(QResizeEvent* event) override;
    /// Sorts by the chosen column on Space.
    void keyPressEvent(QKeyEvent* event) override;
    /// Keeps the rows in their places while the pointer is over them.
    bool viewportEvent(QEvent* event) override;

private:
    /// Shares the width among the columns, and the height among the rows.
    void fitColumns();
    /// Sorts by a column: up, then down, and then with the stuck pupils first again.
    void sortBy(int column);
    /// Puts the stuck pupils first.
    void sortByUrgency();

    ClassModel m_model;
    QSortFilterProxyModel m_sorted;
};

} // namespace lastpick
