#include "school/csv.h"

#include <QRegularExpression>

namespace lastpick {
namespace {

/// Whether a spreadsheet would work the text out, once the apostrophes before it are gone.
bool looksLikeFormula(const QString& text)
{
    static const QRegularExpression start("^'*\\s*[-=+@－＝＋＠]");
    return text.contains(start);
}

/// One cell as it is written. Text is always quoted, since a reader may split at any separator.
QString writtenCell(const CsvCell& cell)
{
    if (const int* number = std::get_if<int>(&cell))
        return QString::number(*number);
    QString text = std::get<QString>(cell);
    if (looksLikeFormula(text))
        text.prepend(u'\'');
    return u'"' + text.replace("\"", "\"\"") + u'"';
}

/// What a cell says, without its quotes and without the apostrophe that disarms a formula.
QString cellText(const QString& written)
{
    QString text = written.simplified();
    if (text.size() > 1 && text.startsWith(u'"') && text.endsWith(u'"'))
        text = text.mid(1).chopped(1).replace("\"\"", "\"").trimmed();
    return text.startsWith(u'\'') && looksLikeFormula(text) ? text.mid(1) : text;
}

} // namespace

QByteArray toCsv(const std::vector<CsvRow>& rows, QChar separator)
{
    // Without the byte-order mark, Excel reads UTF-8 in the system's code page.
    QString text(QChar::ByteOrderMark);
    for (const CsvRow& row : rows) {
        QStringList cells;
        for (const CsvCell& cell : row)
            cells << writtenCell(cell);
        text += cells.join(separator) + "\r\n";
    }
    return text.toUtf8();
}

QStringList csvLines(const QString& text)
{
    static const QRegularExpression lineBreak("\\R");
    // A quoted cell is stepped over, and any other line break is a match.
    static const QRegularExpression lineEnd(
        "(?<![^\n\t;,|])\"(?:[^\"]++|\"\")*+\"(?![^\n\t;,|])(*SKIP)(*FAIL)|\n");
    return QString(text).replace(lineBreak, "\n").split(lineEnd);
}

QStringList csvCells(const QString& line, QChar separator)
{
    QStringList cells(1);
    bool isInQuotes = false;
    for (const QString& part : line.split(separator)) {
        cells.last() += part;
        if (part.count(u'"') % 2 == 1)
            isInQuotes = !isInQuotes && part.trimmed().startsWith(u'"');
        if (isInQuotes) {
            cells.last() += separator;
        } else {
            cells.last() = cellText(cells.last());
            cells << QString();
        }
    }
    // What is left is either the empty start of a next cell, or a quote that was never closed.
    return isInQuotes ? line.split(separator) : cells.first(cells.size() - 1);
}

} // namespace lastpick
