#pragma once

#include "school/class_report.h"

#include <QAbstractTableModel>

namespace lastpick {

/// One cell of the markbook's grid.
struct GridCell {
    const PupilReport* pupil = nullptr; ///< Valid until the event loop runs again.
    std::optional<Lesson> lesson;       ///< Nothing for the name and the last columns.
    QString text;
    qint64 rank = 0; ///< What its column is sorted by.

    /// The cell at an index of a ClassModel, or of a proxy that sorts one.
    [[nodiscard]] static GridCell at(const QModelIndex& index);
};

/// Pupils by lessons. After the lessons come how much of a piece of set work each pupil has done
/// and when they handed it in, or else when they were last seen. It follows the data folder.
class ClassModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// A view sorts by a cell's rank, or by whether its row has a stuck cell.
    enum Role { SortRole = Qt::UserRole, UrgencyRole, CellRole };

    /// A model without pupils.
    ClassModel();

    /// The pupils' work, in the order of the rows. There is none before setPupils().
    [[nodiscard]] ClassReport& report() const { return *m_report; }

    /// Shows other pupils, unless they are the same.
    void setPupils(Session& session, const QList<PlayerInfo>& pupils);
    /// Shows other lessons, which may be those of a piece of work, unless they are the same.
    void setColumns(const QList<Lesson>& lessons, const std::optional<SetWork>& work);

    /// One for each pupil.
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    /// The names, the lessons, and one or two more.
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    /// A cell in words. Screen readers get its row's and its column's too.
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    /// A column's title.
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

signals:
    /// The rows have caught up with the folders.
    void updated();

private:
    /// The lesson of a column, unless that is the names' or one of the last.
    [[nodiscard]] std::optional<Lesson> lessonAt(int column) const;
    /// Works out what a cell shows.
    [[nodiscard]] GridCell cellAt(int row, int column) const;
    /// A time in very few letters.
    [[nodiscard]] static QString shortTime(const QDateTime& time);

    QStringList m_ids;
    std::unique_ptr<ClassReport> m_report;
    QList<Lesson> m_lessons;
    std::optional<SetWork> m_work;
    QTimer m_updateTimer;
};

} // namespace lastpick
