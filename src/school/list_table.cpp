#include "school/list_table.h"

#include "school/csv.h"
#include "school/list_names.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace lastpick {
namespace {

using ListRows = std::vector<ListTable::Row>;

/// A heading further down than this has pupils above it, and not a title.
constexpr std::size_t titleLineLimit = 6;
/// A spreadsheet writes no space after a comma, and a person does.
constexpr QStringView writtenComma = u", ";
constexpr std::array<QStringView, 5> listSeparators{u"\t", u";", u"|", u",", writtenComma};

/// A line's cells, without the empty ones at its end.
QStringList cellsOfLine(QString line, QStringView separator)
{
    static const QRegularExpression spacedComma(",(?= [^\"])");
    line = separator == u"," ? line.replace(spacedComma, QChar(QChar::Null))
                             : withSuffixShielded(line);
    QStringList cells = csvCells(line, separator.front());
    for (QString& cell : cells)
        cell.replace(QChar::Null, u',');
    while (!cells.isEmpty() && cells.last().isEmpty())
        cells.removeLast();
    return cells;
}

/// The people in a line such as: To: Olive Otter <o@school.example>, "Fox, Finn" <f@school.example>
QStringList addressees(QString line)
{
    static const QRegularExpression address("<[^<>@]++@[^<>]++>\\K[\\s,;]*");
    static const QRegularExpression field("^(?:To|Cc|Bcc|An|À|Para) ?:");
    if (line.count(address) < (line.contains(field) || line.contains("\" <") ? 1 : 2))
        return {};
    return line.remove(field).remove(u'"').split(address, Qt::SkipEmptyParts);
}

/// The people in a list that is written along one line, or nobody if it reads as one person.
QStringList peopleAlong(const QString& line)
{
    static const QRegularExpression between("[,;\t、，]| (?:and|und|et) ");
    const bool hasSemicolons = line.contains("; ");
    QStringList people = hasSemicolons ? line.split(u';') : withSuffixShielded(line).split(between);
    for (QString& person : people)
        person = person.replace(QChar::Null, u',').trimmed();
    people.removeIf([](const QString& person) { return !looksLikeAName(person); });
    const auto isWhole = [](const QString& name) { return name.contains(u' '); };
    const bool areMany = people.size() > 2 || hasSemicolons || std::ranges::all_of(people, isWhole);
    return people.size() > 1 && areMany ? people : QStringList();
}

/// The lines with one person on each.
ListRows oneToALine(const ListRows& lines, ListTable::LoneLine loneLine)
{
    const auto isNames = [](const ListTable::Row& line) {
        return !isRemark(line.cells.first().trimmed());
    };
    const bool isLone =
        loneLine == ListTable::LoneLine::MayBeMany && std::ranges::count_if(lines, isNames) == 1;
    ListRows rows;
    for (const ListTable::Row& line : lines) {
        QStringList people = addressees(line.cells.first());
        if (people.isEmpty() && isLone && isNames(line))
            people = peopleAlong(line.cells.first());
        for (const QString& person : people.isEmpty() ? line.cells : people)
            rows.push_back({line.line, {person}});
    }
    return rows;
}

/// The place of a heading, and how its titles are parted.
struct FoundHeading {
    std::size_t row = 0;
    QStringView separator;
    qsizetype width = 0;
};

/// The first line that is a heading, under the separator that gives it the most titles.
std::optional<FoundHeading> findHeading(const ListRows& lines)
{
    std::optional<FoundHeading> best;
    for (std::size_t row = 0; row < std::min(titleLineLimit, lines.size()) && !best; ++row) {
        for (const QStringView separator : listSeparators) {
            const QStringList cells = cellsOfLine(lines[row].cells.first(), separator);
            if ((!best || cells.size() > best->width) && nameColumnsIn(cells))
                best = {row, separator, cells.size()};
        }
    }
    return best;
}

/// The spreadsheet's separator that most lines have, or else the written comma.
QStringView commonSeparator(const ListRows& lines)
{
    const auto linesWith = [&lines](QStringView separator) {
        return std::ranges::count_if(lines, [separator](const ListTable::Row& line) {
            const QString& text = line.cells.first();
            return csvCells(text, separator.front()).size() > 1
                   && (separator != u"," || cellsOfLine(text, separator).size() > 1);
        });
    };
    const QStringView best =
        *std::ranges::max_element(listSeparators.begin(), listSeparators.end() - 1, {}, linesWith);
    return linesWith(best) > 0 ? best : writtenComma;
}

} // namespace

std::vector<ListTable::Row> ListTable::linesOf(const QString& text)
{
    static const QRegularExpression content("[^\\s,;|\"]");
    ListRows lines;
    int number = 1;
    for (const QString& line : csvLines(QString(text).remove(QChar::ByteOrderMark))) {
        if (line.contains(content))
            lines.push_back({number, {line}});
        number += 1 + static_cast<int>(line.count(u'\n'));
    }
    return lines;
}

ListTable ListTable::of(const std::vector<Row>& lines, LoneLine loneLine)
{
    const std::optional<FoundHeading> found = findHeading(lines);
    ListTable table{found ? lines : oneToALine(lines, loneLine)};
    const QStringView separator =
        found && found->width > 1 ? found->separator : commonSeparator(table.rows);
    const qsizetype titles = found ? csvCells(lines[found->row].cells.first(), u',').size() : 0;
    for (Row& row : table.rows) {
        // With a comma for each of the heading's, a space after one is only a stray.
        const bool fitsTheHeading =
            separator == u"," && csvCells(row.cells.first(), u',').size() == titles;
        row.cells = cellsOfLine(row.cells.first(), fitsTheHeading ? writtenComma : separator);
        table.width = std::max(table.width, static_cast<int>(row.cells.size()));
    }
    if (found)
        table.heading = found->row;
    table.isHandwritten = separator == writtenComma;
    return table;
}

} // namespace lastpick
