#include "school/class_list.h"

#include "school/listed_name.h"
#include "store/player_name.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <span>

namespace lastpick {
namespace {

/// Whether the first row has only words, above a column that has only numbers or addresses.
bool startsWithTitles(const std::vector<ListTable::Row>& rows)
{
    static const QRegularExpression figure("[\\d@]");
    if (rows.size() < 3 || rows.front().cells.size() < 2
        || rows.front().cells.join(u' ').contains(figure))
        return false;
    for (int column = 0; column < rows.front().cells.size(); ++column) {
        const auto hasFigure = [column](const ListTable::Row& row) {
            return row.cells.value(column).contains(figure);
        };
        if (std::ranges::all_of(std::span(rows).subspan(1), hasFigure))
            return true;
    }
    return false;
}

/// Whether most of what the ticked rows have in a column looks like names.
bool holdsWords(const std::vector<ListTable::Row>& rows, int column)
{
    int lead = 0;
    for (const ListTable::Row& row : rows) {
        if (row.isTicked && !row.cells.value(column).isEmpty())
            lead += looksLikeAName(row.cells[column]) ? 1 : -1;
    }
    return lead > 0;
}

} // namespace

Expected<ClassList> ClassList::read(const QString& text, const QList<int>& columns)
{
    if (text.size() > lengthLimit)
        return tooBig();
    if (text.contains(QChar::ReplacementCharacter) || text.contains(QChar::Null)
        || !text.isValidUtf16()) {
        return Failure{[] {
            return tr(
                "Some letters in the list cannot be read. Save it as “CSV UTF-8”, or copy the names and paste them.");
        }};
    }
    using LoneLine = ListTable::LoneLine;
    const std::vector<ListTable::Row> lines = ListTable::linesOf(text);
    if (lines.size() > lineLimit)
        return tooBig();
    ClassList list{
        ListTable::of(lines, columns.isEmpty() ? LoneLine::MayBeMany : LoneLine::IsOneRow)};
    if (list.table.rows.size() > lineLimit || list.table.width > columnLimit)
        return tooBig();
    list.untickTheTop();
    list.columns = list.guessColumns();
    if (!columns.isEmpty())
        list.columns.order = columns;
    list.untickRemarks();
    return list;
}

QString ClassList::reasonFor(Fate fate)
{
    switch (fate) {
    case Fate::Added: break;
    case Fate::Unticked: return tr("It looks like a heading or a remark.");
    case Fate::NoName: return tr("It holds no name.");
    case Fate::TooLong: return tr("The name is too long.");
    case Fate::Taken: return tr("That is a player already.");
    case Fate::Repeated: return tr("It is in the list twice.");
    case Fate::Namesake: return tr("Another has this name.");
    }
    return {};
}

std::vector<ClassList::Entry> ClassList::entries(const QStringList& takenNames) const
{
    QSet<QString> taken;
    for (const QString& name : takenNames)
        taken << PlayerName::key(name);
    std::vector<Entry> all;
    QHash<QString, QSet<QStringList>> childrenCalled;
    for (const ListTable::Row& row : table.rows) {
        Entry& entry = all.emplace_back(entryOf(row));
        if (entry.fate != Fate::Added)
            continue;
        QSet<QStringList>& children = childrenCalled[PlayerName::key(entry.name)];
        const QStringList child = factsBesideName(row.cells, columns);
        if (children.contains(child))
            entry.fate = Fate::Repeated;
        children << child;
    }
    for (Entry& entry : all) {
        const QString key = entry.fate == Fate::Added ? PlayerName::key(entry.name) : QString();
        if (childrenCalled.value(key).size() > 1)
            entry.fate = Fate::Namesake;
        else if (!key.isEmpty() && taken.contains(key))
            entry.fate = Fate::Taken;
    }
    return all;
}

Failure ClassList::tooBig()
{
    return {[] {
        return tr("A class list can have at most %1 lines, %2 columns and %3 characters.")
            .arg(lineLimit)
            .arg(columnLimit)
            .arg(lengthLimit);
    }};
}

void ClassList::untickTheTop()
{
    const auto hasColumns = [](const ListTable::Row& row) { return row.cells.size() > 1; };
    std::vector<ListTable::Row>& rows = table.rows;
    std::size_t top = 0;
    if (table.heading)
        top = *table.heading + 1;
    else if (startsWithTitles(rows))
        top = 1;
    else if (!table.isHandwritten && 2 * std::ranges::count_if(rows, hasColumns) > std::ssize(rows))
        top = std::ranges::find_if(rows, hasColumns) - rows.begin();
    for (ListTable::Row& row : std::span(rows).first(top))
        row.isTicked = false;
}

NameColumns ClassList::guessColumns() const
{
    const QStringList titles = table.heading ? table.rows[*table.heading].cells : QStringList();
    if (titles.size() > 1)
        return nameColumnsIn(titles).value_or(NameColumns{});
    if (table.width == 1)
        return {{0}};
    QList<int> words;
    for (int column = 0; column < table.width; ++column) {
        if (holdsWords(table.rows, column))
            words << column;
    }
    if (words.size() > 2)
        return {};
    if (words.size() == 2 && table.isHandwritten)
        return {{words[1], words[0]}, words[0]};
    return {words};
}

void ClassList::untickRemarks()
{
    const QStringList titles = table.heading ? table.rows[*table.heading].cells : QStringList();
    for (ListTable::Row& row : table.rows) {
        QStringList cells;
        for (int column = 0; column < row.cells.size(); ++column) {
            if ((columns.order.isEmpty() || columns.order.contains(column))
                && !row.cells[column].isEmpty())
                cells << row.cells[column];
        }
        const bool isOurs = columns.source == NameColumns::Source::OurTable;
        if (row.cells == titles || (!isOurs && isRemark(cells.join(", "))))
            row.isTicked = false;
    }
}

ClassList::Entry ClassList::entryOf(const ListTable::Row& row) const
{
    const QString typed = row.ownName.isEmpty() ? nameIn(row.cells, columns) : row.ownName;
    const Expected<QString> name = PlayerName::read(typed);
    if (!row.isTicked)
        return {name ? *name : typed, Fate::Unticked};
    if (!name)
        return {typed, typed.size() > PlayerName::lengthLimit ? Fate::TooLong : Fate::NoName};
    return {*name};
}

} // namespace lastpick
