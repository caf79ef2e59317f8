#include "school/listed_name.h"

#include <QRegularExpression>

#include <algorithm>

namespace lastpick {
namespace {

/// The number, bullet or quoting mark before a name, and the mail address after it.
const QRegularExpression& trimmingsPattern()
{
    static const QRegularExpression trimmings(
        "^(?:[•·▪◦●>\\s]|[-–—*+]\\s|[#(]?\\d{1,3}(?:[.):、](?!\\d)|\\s))++"
        "|(?<![^\\s<(])[<(]?[^\\s@<(]++@[^\\s@.]++\\.\\S++");
    return trimmings;
}

/// The ", Jr." that follows a name.
const QRegularExpression& suffixPattern()
{
    static const QRegularExpression suffix(",( (?:(?i:[js]n?r)|II|III|IV)\\.?)(?= *(?:[,;<\"]|$))");
    return suffix;
}

/// Whether text starts with a Chinese character.
bool isChinese(const QString& text)
{
    return !text.isEmpty() && text.front().script() == QChar::Script_Han;
}

/// The parts of the name in a cell: "Otter, Olive" as Olive and Otter.
QStringList partsInCell(QString cell)
{
    cell.remove(trimmingsPattern()).remove(suffixPattern());
    QStringList parts = cell.simplified().replace(", ", ",").split(u',', Qt::SkipEmptyParts);
    if (parts.size() > 2)
        return {cell};
    if (parts.size() == 2 && !std::ranges::all_of(parts, isChinese))
        std::ranges::reverse(parts);
    return parts;
}

} // namespace

bool looksLikeAName(const QString& cell)
{
    static const QRegularExpression words("^(?=.*\\p{L})(?!(?=\\S*$)\\D*\\d)");
    return QString(cell).remove(trimmingsPattern()).trimmed().contains(words);
}

bool isRemark(const QString& text)
{
    // List, Date and Dear are surnames too, so it matters what follows them.
    static const QRegularExpression remark(
        "^(?:#(?!\\d)|sep=|```|\\p{L}+ ?: |(?:dear|hi)(?: |$)|(?:student, test|test student)$"
        "|(?:hello|hallo|bonjour|hola|thanks|(?:best |kind )?(?:regards|wishes))\\b"
        "|(?:(?:class|klasse|classe|clase|grade|year|group|list[ae]?|surname|last name|total|average"
        "|points|possible|punkte|puntos|date|datum|fecha)\\b ?)++(?:$|,? ?\\S*\\d|(?:of|for|de|der) ))"
        "|(?:[:：]|名单)$",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return text.contains(remark);
}

QString withSuffixShielded(QString text)
{
    return text.replace(suffixPattern(), QChar(QChar::Null) + QStringLiteral("\\1"));
}

QString nameIn(const QStringList& cells, const NameColumns& columns)
{
    static const QRegularExpression nameless("^[\\p{P}\\p{Sm}\\d\\s]*$");
    const auto isChineseAt = [&cells](int column) { return isChinese(cells.value(column)); };
    QList<int> order = columns.order;
    if (std::ranges::all_of(order, isChineseAt))
        std::ranges::stable_sort(order, {}, [&](int column) { return column != columns.family; });
    const bool isFinal = columns.source == NameColumns::Source::OurTable;
    QStringList parts;
    QString suffix;
    for (const int column : order) {
        parts += isFinal ? QStringList{cells.value(column)} : partsInCell(cells.value(column));
        suffix += suffixPattern().match(cells.value(column)).captured();
    }
    if (isFinal)
        return parts.join(u' ');
    const QString name = parts.join(std::ranges::all_of(parts, isChinese) ? "" : " ");
    return name.contains(nameless) ? QString() : name.simplified() + suffix;
}

QStringList factsBesideName(const QStringList& cells, const NameColumns& columns)
{
    static const QRegularExpression decoration("[^\\p{L}\\d]");
    QStringList facts;
    for (int column = 0; column < cells.size(); ++column) {
        if (!columns.order.contains(column)) {
            facts << cells[column];
            continue;
        }
        for (const QRegularExpressionMatch& match : trimmingsPattern().globalMatch(cells[column]))
            facts << match.captured().remove(decoration);
    }
    facts.removeAll(QString());
    return facts;
}

} // namespace lastpick
