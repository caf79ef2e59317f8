#pragma once

#include "school/class_list.h"

#include <QAbstractTableModel>

namespace lastpick {

/// A class list for a table view. The top row ticks the list's columns. Every other row has its own
/// tick with the name that it gives, which can be edited, then a note, and then its cells.
class ClassListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// The view's columns that come before the list's own.
    static constexpr int nameColumn = 0;
    static constexpr int noteColumn = 1;
    static constexpr int firstListColumn = 2;

    /// A model without a list, whose rows are judged as pupils of the class that is named.
    ClassListModel(Roster& roster, QString className);

    /// What becomes of each row.
    [[nodiscard]] const std::vector<ClassList::Entry>& entries() const { return m_entries; }
    /// Shows another list.
    void present(const ClassList& list);
    /// How many players the rows would add.
    [[nodiscard]] int addedCount() const;
    /// Whether there is a list, and none of its columns is ticked.
    [[nodiscard]] bool needsColumns() const
    {
        return rowCount() > 0 && m_list.columns.order.isEmpty();
    }

    /// One more than the list's, unless that is empty.
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    /// The name, the note, and the list's own.
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    /// A cell's text, tick and look.
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    /// Which cells can be ticked and edited.
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Takes a tick or a name. Columns make the name in the order in which they were ticked.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    /// A cell of the top row.
    [[nodiscard]] QVariant topData(int column, int role) const;
    /// What a cell says, by the list's row.
    [[nodiscard]] QString textAt(std::size_t row, int column) const;
    /// Its colour: soft for what is not used, and loud for what has to be mended.
    [[nodiscard]] QColor colourAt(std::size_t row, int column) const;
    /// Brings the names and notes up to date.
    void updateEntries();

    Roster& m_roster;
    QString m_className;
    ClassList m_list;
    std::vector<ClassList::Entry> m_entries;
};

} // namespace lastpick
