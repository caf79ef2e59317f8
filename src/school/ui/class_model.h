#pragma once

#include "school/class_report.h"

#include <QAbstractTableModel>

namespace lastpick {

/// Pupils by lessons. After the lessons come how much of a piece of set work each pupil has done
/// and when they handed it in, or else when they were last seen. It follows the data folder.
class ClassModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// What a view sorts by: the column's own values, or whether a row has a stuck cell.
    enum Role { SortRole = Qt::UserRole, UrgencyRole };

    /// A model without pupils.
    explicit ClassModel(Session& session);

    /// The pupils' work, in the order of the rows.
    [[nodiscard]] ClassReport& report() const { return *m_report; }
    /// The lesson of a column, unless that is the names' or one of the last.
    [[nodiscard]] std::optional<Lesson> lessonAt(int column) const;

    /// Shows other pupils, unless they are the same.
    void setPupils(const QList<PlayerInfo>& pupils);
    /// Shows other lessons, which may be those of a piece of work, unless they are the same.
    void setColumns(const QList<Lesson>& lessons, const std::optional<SetWork>& work);

    /// One for each pupil.
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    /// The names, the lessons, and one or two more.
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    /// A cell in words. Screen readers get its row's and its column's too.
    [[nodiscard]] QVariant data(const QModelIndex& cell, int role) const override;
    /// A column's title.
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

signals:
    /// The rows have caught up with the folders.
    void updated();

private:
    /// A cell in words.
    [[nodiscard]] QString textOf(const PupilReport& pupil, int column) const;
    /// What a cell is sorted by.
    [[nodiscard]] qint64 rankOf(const QModelIndex& cell) const;
    /// The time in the last column.
    [[nodiscard]] std::optional<QDateTime> timeOf(const PupilReport& pupil) const;
    /// A time in very few letters.
    [[nodiscard]] static QString shortTime(const QDateTime& time);

    Session& m_session;
    QStringList m_ids;
    std::unique_ptr<ClassReport> m_report;
    QList<Lesson> m_lessons;
    std::optional<SetWork> m_work;
    QTimer m_updateTimer;
};

} // namespace lastpick
