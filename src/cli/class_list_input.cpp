#include "cli/class_list_input.h"

#include "text/rules_text.h"
#include "text/typed_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace lastpick {

Expected<std::vector<ClassList::Entry>> ClassListInput::read(const std::optional<QString>& columns,
                                                             const QString& className,
                                                             Roster& roster, Console& console)
{
    const Expected<QList<int>> order = columns ? columnsFrom(*columns) : QList<int>();
    const Expected<QString> text = order ? console.readAll() : order.failure();
    const Expected<ClassList> list = text ? ClassList::read(*text, *order) : text.failure();
    if (!list)
        return list.failure();
    std::vector<ClassList::Entry> entries = list->entries(className, roster);
    if (const std::optional<Failure> doubt = doubtAbout(*list, entries))
        return *doubt;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const QString& name = entries[index].name;
        const ListTable::Row& row = list->table.rows[index];
        if (entries[index].outcome == ClassList::Outcome::Added)
            continue;
        const QString shown = row.isTicked && !name.isEmpty() ? name : row.cells.join(u' ');
        //: %1 is a line's number in a class list, %2 its text, and %3 a sentence that says why.
        Console::warn(tr("Line %1, “%2”, is left out. %3")
                          .arg(QString::number(row.line), excerpt(shown),
                               ClassList::reasonFor(entries[index].outcome)));
    }
    return entries;
}

Expected<QList<int>> ClassListInput::columnsFrom(const QString& typed)
{
    static const QRegularExpression gap(" ?[,; ] ?");
    QList<int> columns;
    for (const QString& number : bareForm(typed.left(typedTextLimit)).split(gap)) {
        const int column = std::max(0, number.toInt()) - 1;
        if (column < 0 || columns.contains(column))
            return Failure{
                [] { return tr("--columns takes different numbers from 1 up, such as 3,2."); }};
        columns << column;
    }
    return columns;
}

std::optional<Failure> ClassListInput::doubtAbout(const ClassList& list,
                                                  const std::vector<ClassList::Entry>& entries)
{
    if (entries.empty())
        return Failure{[] { return tr("The class list is empty."); }};
    if (list.columns.order.isEmpty())
        return askForColumns(tr("It is not clear which columns make the name."), list.table);
    if (const int last = std::ranges::max(list.columns.order); last >= list.table.width)
        return askForColumns(tr("The list has no column %1.").arg(last + 1), list.table);
    const auto twin =
        std::ranges::find(entries, ClassList::Outcome::Namesake, &ClassList::Entry::outcome);
    if (twin == entries.end())
        return std::nullopt;
    return askForColumns(
        tr("Two pupils are called %1. Add a letter to one name, or a column that tells them apart.")
            .arg(printable(twin->name)),
        list.table);
}

Failure ClassListInput::askForColumns(const QString& reason, const ListTable& table)
{
    const auto widest = std::ranges::max_element(
        table.rows, {}, [](const ListTable::Row& row) { return row.cells.size(); });
    QStringList columns;
    for (const QString& cell : (table.heading ? table.rows[*table.heading] : *widest).cells)
        columns << QString::number(columns.size() + 1) + u'=' + excerpt(cell);
    const QString text = paragraph(
        {reason, tr("Name the columns in order, as in --columns 3,2:"), columns.join(", ")});
    return {[text] { return QString(text); }};
}

} // namespace lastpick
