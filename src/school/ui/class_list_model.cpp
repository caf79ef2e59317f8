#include "school/ui/class_list_model.h"

#include "widgets/theme.h"

namespace lastpick {
namespace {

/// A tick as a view wants it.
QVariant tickState(bool isTicked)
{
    return isTicked ? Qt::Checked : Qt::Unchecked;
}

} // namespace

ClassListModel::ClassListModel(Roster& roster, QString className)
    : m_roster(roster), m_className(std::move(className))
{
    connect(&roster, &Roster::changed, this, &ClassListModel::updateEntries);
}

void ClassListModel::present(const ClassList& list)
{
    beginResetModel();
    m_list = list;
    m_entries = list.entries(m_className, m_roster);
    endResetModel();
}

int ClassListModel::addedCount() const
{
    return static_cast<int>(
        std::ranges::count(m_entries, ClassList::Outcome::Added, &ClassList::Entry::outcome));
}

int ClassListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() || m_entries.empty() ? 0 : static_cast<int>(m_entries.size()) + 1;
}

int ClassListModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : firstListColumn + m_list.table.width;
}

QVariant ClassListModel::data(const QModelIndex& index, int role) const
{
    if (index.row() <= 0)
        return topData(index.column(), role);
    const auto row = static_cast<std::size_t>(index.row() - 1);
    if (role == Qt::DisplayRole || role == Qt::EditRole)
        return textAt(row, index.column());
    if (role == Qt::ForegroundRole)
        return colourAt(row, index.column());
    if (role == Qt::FontRole && index.column() == nameColumn)
        return theme().font(TextRole::Strong);
    if (role == Qt::CheckStateRole && index.column() == nameColumn)
        return tickState(m_list.table.rows.at(row).isTicked);
    if (role == Qt::AccessibleDescriptionRole && index.column() == nameColumn)
        return textAt(row, noteColumn);
    return {};
}

Qt::ItemFlags ClassListModel::flags(const QModelIndex& index) const
{
    Qt::ItemFlags flags = Qt::ItemIsEnabled;
    flags.setFlag(Qt::ItemIsUserCheckable, data(index, Qt::CheckStateRole).isValid());
    flags.setFlag(Qt::ItemIsEditable, index.row() > 0 && index.column() == nameColumn);
    return flags;
}

bool ClassListModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const bool isTicked = value.toInt() == Qt::Checked;
    if (index.row() == 0) {
        m_list.columns.order.removeAll(index.column() - firstListColumn);
        if (isTicked)
            m_list.columns.order << index.column() - firstListColumn;
    } else if (role == Qt::CheckStateRole) {
        m_list.table.rows.at(index.row() - 1).isTicked = isTicked;
    } else if (value != data(index, role)) {
        m_list.table.rows.at(index.row() - 1).ownName = value.toString().trimmed();
    }
    updateEntries();
    return true;
}

QVariant ClassListModel::topData(int column, int role) const
{
    const int listColumn = column - firstListColumn;
    if (role == Qt::BackgroundRole)
        return theme().page;
    if (role == Qt::DisplayRole && column == nameColumn)
        return tr("These will be added");
    if (role == Qt::DisplayRole && listColumn >= 0)
        return tr("Column %1").arg(listColumn + 1);
    if (role == Qt::AccessibleDescriptionRole && listColumn >= 0 && !m_entries.empty())
        return textAt(m_list.table.heading.value_or(0), column);
    if (role == Qt::CheckStateRole && listColumn >= 0)
        return tickState(m_list.columns.order.contains(listColumn));
    return {};
}

QString ClassListModel::textAt(std::size_t row, int column) const
{
    const ClassList::Entry& entry = m_entries.at(row);
    if (column == nameColumn)
        return entry.name;
    if (column != noteColumn)
        return m_list.table.rows.at(row).cells.value(column - firstListColumn);
    if (entry.outcome == ClassList::Outcome::Added && entry.className != m_className)
        //: %1 is a class.
        return tr("Goes to %1").arg(entry.className);
    const bool isPlain = entry.outcome == ClassList::Outcome::Unticked || needsColumns();
    return isPlain ? QString() : ClassList::reasonFor(entry.outcome);
}

QColor ClassListModel::colourAt(std::size_t row, int column) const
{
    const ClassList::Outcome outcome = m_entries.at(row).outcome;
    if (column == noteColumn || (column == nameColumn && outcome == ClassList::Outcome::Namesake))
        return theme().warning;
    const bool isUsed =
        column == nameColumn || m_list.columns.order.contains(column - firstListColumn);
    return isUsed && outcome == ClassList::Outcome::Added ? theme().text : theme().softText;
}

void ClassListModel::updateEntries()
{
    m_entries = m_list.entries(m_className, m_roster);
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

} // namespace lastpick
