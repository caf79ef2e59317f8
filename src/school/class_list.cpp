#include "school/class_list.h"

#include "store/classes.h"
#include "store/player_name.h"
#include "text/typed_text.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <span>

namespace lastpick {
namespace {

/// Longer than any school's id.
constexpr int idLengthLimit = 100;

/// Whether the first row has only words, above a column with a digit or an @ in every cell.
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
    int namesOverOthers = 0;
    for (const ListTable::Row& row : rows) {
        if (row.isTicked && !row.cells.value(column).isEmpty())
            namesOverOthers += looksLikeAName(row.cells[column]) ? 1 : -1;
    }
    return namesOverOthers > 0;
}

} // namespace

Expected<ClassList> ClassList::read(const QString& text, const QList<int>& columns)
{
    if (text.startsWith(u"PK\x03\x04"))
        return spreadsheet();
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

QString ClassList::reasonFor(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Added: break;
    case Outcome::Unticked: return tr("It looks like a heading or a remark.");
    case Outcome::NoName: return tr("It holds no name.");
    case Outcome::TooLong: return tr("The name is too long.");
    case Outcome::Taken: return tr("That is a player already.");
    case Outcome::Repeated: return tr("It is in the list twice.");
    case Outcome::Namesake: return tr("Another has this name.");
    }
    return {};
}

QString ClassList::namesakeProblem(const std::vector<Entry>& entries)
{
    const auto namesake = std::ranges::find(entries, Outcome::Namesake, &Entry::outcome);
    if (namesake == entries.end())
        return {};
    return tr("Two pupils are called %1. Add a letter to one name, or a column that tells them apart.")
        .arg(namesake->name);
}

Expected<QList<PlayerInfo>> ClassList::add(const std::vector<Entry>& entries, Roster& roster)
{
    QList<NewPlayer> players;
    for (const Entry& entry : entries) {
        if (entry.outcome != Outcome::Added)
            continue;
        // The name comes first, so that a bad one leaves no empty class behind.
        const Expected<QString> name = PlayerName::read(entry.name);
        const Expected<ClassInfo> itsClass =
            name ? Classes(roster).findOrAdd(entry.className) : name.failure();
        if (!itsClass)
            return itsClass.failure();
        players.append({entry.name, itsClass->id, entry.schoolId});
    }
    return roster.add(players);
}

std::vector<ClassList::Entry> ClassList::entries(const QString& className, Roster& roster) const
{
    const auto keyOf = [](const QString& name, const QString& itsClass) {
        return QStringList{PlayerName::key(name), PlayerName::key(itsClass)};
    };
    QSet<QStringList> taken;
    for (const PlayerInfo& player : roster.list())
        taken << keyOf(player.name, Classes(roster).info(player.classId).name);
    std::vector<Entry> all = unjudgedEntries(className);
    QHash<QStringList, QSet<QStringList>> childrenCalled;
    for (std::size_t row = 0; row < all.size(); ++row) {
        if (all[row].outcome != Outcome::Added)
            continue;
        QSet<QStringList>& children = childrenCalled[keyOf(all[row].name, all[row].className)];
        const QStringList child = factsBesideName(table.rows[row].cells, columns);
        if (children.contains(child))
            all[row].outcome = Outcome::Repeated;
        children << child;
    }
    for (Entry& entry : all) {
        const QStringList key = keyOf(entry.name, entry.className);
        if (entry.outcome == Outcome::Added && childrenCalled.value(key).size() > 1)
            entry.outcome = Outcome::Namesake;
        else if (entry.outcome == Outcome::Added && taken.contains(key))
            entry.outcome = Outcome::Taken;
    }
    return all;
}

QStringList ClassList::titles() const
{
    return table.heading ? table.rows[*table.heading].cells : QStringList();
}

std::vector<ClassList::Entry> ClassList::unjudgedEntries(const QString& className) const
{
    const int classColumn = classColumnIn(titles()).value_or(-1);
    const int idColumn = idColumnIn(titles()).value_or(-1);
    std::vector<Entry> all;
    QSet<QString> classNames;
    for (const ListTable::Row& row : table.rows) {
        Entry& entry = all.emplace_back(entryOf(row));
        entry.className = row.cells.value(classColumn);
        entry.schoolId = printable(row.cells.value(idColumn).left(idLengthLimit));
        if (entry.outcome == Outcome::Added && !entry.className.isEmpty())
            classNames << PlayerName::key(entry.className);
    }
    for (Entry& entry : all) {
        if (entry.className.isEmpty() || (classNames.size() == 1 && !className.isEmpty()))
            entry.className = className;
    }
    return all;
}

Failure ClassList::spreadsheet()
{
    return {[] { return tr("This is a spreadsheet. Open it, copy its cells and paste them."); }};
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
    if (titles().size() > 1)
        return nameColumnsIn(titles()).value_or(NameColumns{});
    if (table.width == 1)
        return {{0}};
    QList<int> words;
    for (int column = 0; column < table.width; ++column) {
        if (holdsWords(table.rows, column))
            words << column;
    }
    if (words.size() > 2)
        return {};
    // A typed line with one comma is "Last, First".
    if (words.size() == 2 && table.isHandwritten)
        return {{words[1], words[0]}, words[0]};
    return {words};
}

void ClassList::untickRemarks()
{
    for (ListTable::Row& row : table.rows) {
        QStringList cells;
        for (int column = 0; column < row.cells.size(); ++column) {
            if ((columns.order.isEmpty() || columns.order.contains(column))
                && !row.cells[column].isEmpty())
                cells << row.cells[column];
        }
        const bool isOurs = columns.source == NameColumns::Source::OurTable;
        if (row.cells == titles() || (!isOurs && isRemark(cells.join(", "))))
            row.isTicked = false;
    }
}

ClassList::Entry ClassList::entryOf(const ListTable::Row& row) const
{
    const QString typed = row.ownName.isEmpty() ? nameIn(row.cells, columns) : row.ownName;
    const Expected<QString> name = PlayerName::read(typed);
    if (!row.isTicked)
        return {name ? *name : typed, Outcome::Unticked};
    if (!name)
        return {typed, typed.size() > PlayerName::lengthLimit ? Outcome::TooLong : Outcome::NoName};
    return {*name};
}

} // namespace lastpick
