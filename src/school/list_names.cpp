#include "school/list_names.h"

#include <QRegularExpression>

#include <algorithm>

namespace lastpick {
namespace {

/// A column's title without case, accents and punctuation. "Pupils' names" comes out as "name".
QString plainTitle(const QString& title)
{
    static const QRegularExpression decoration("[^\\p{L}\\d]");
    static const QRegularExpression padding(
        "^(?:student|pupil|child|legal)(?:s(?!urname))?(?=..)|s$");
    return title.left(40)
        .normalized(QString::NormalizationForm_KD)
        .toLower()
        .remove(decoration)
        .remove(padding);
}

/// The plain title of each cell of a heading.
QStringList plainTitles(const QStringList& cells)
{
    QStringList titles;
    for (const QString& cell : cells)
        titles << plainTitle(cell);
    return titles;
}

/// The column whose plain title is one of the words, which bars separate. The earlier word wins.
std::optional<int> columnTitled(const QStringList& titles, QStringView words)
{
    for (const QStringView word : words.tokenize(u'|')) {
        if (titles.contains(word))
            return static_cast<int>(titles.indexOf(word));
    }
    return std::nullopt;
}

/// How many plain titles speak of some name that may be the pupil's.
qsizetype nameLikeCount(const QStringList& titles)
{
    static const QRegularExpression nameLike(
        "^(?!.*(?:user|benutzer|parent|teacher|[ck]lass|school))"
        "(?:.*(?:name|naam|nome$|prenom|apellid)|nom(?:d|bre|$))");
    return titles.filter(nameLike).size();
}

/// Those of some columns that exist, as the parts of a name.
QList<int> partsOf(std::initializer_list<std::optional<int>> columns)
{
    QList<int> parts;
    for (const std::optional<int> column : columns) {
        if (column)
            parts << *column;
    }
    return parts;
}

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

std::optional<NameColumns> nameColumnsIn(const QStringList& cells)
{
    const QStringList titles = plainTitles(cells);
    const auto column = [&titles](QStringView words) { return columnTitled(titles, words); };
    if (const auto ours = column(u"player|spieler|joueur|jugador|玩家"))
        return NameColumns{{*ours}, {}, NameColumns::Source::OurTable};
    const auto first =
        column(u"first|firstname|givenname|forename|vorname|prenom|premierprenom|nombre|名");
    const auto last =
        column(u"last|lastname|surname|familyname|longname|nachname|familienname|langname"
               "|nomdefamille|apellido|primerapellido|apellido1|姓");
    if (first && last)
        return NameColumns{partsOf({first, last, column(u"segundoapellido|apellido2")}), last};
    const auto plain = column(u"name|namen|nom");
    const auto whole =
        column(u"fullname|student|pupil|schuler|eleve|alumno|estudiante|姓名|名字|学生|学生姓名");
    if (whole && !(plain && (first || last)))
        return NameColumns{{*whole}};
    // "Name" is the part that has no column of its own, unless yet another column might be that.
    const QList<int> parts = partsOf({first, plain, last});
    if (!first && !plain)
        return nameLikeCount(titles) > 1 ? std::optional(NameColumns{}) : std::nullopt;
    if (nameLikeCount(titles) > parts.size())
        return NameColumns{};
    return NameColumns{parts, parts.last()};
}

std::optional<int> classColumnIn(const QStringList& cells)
{
    // A plain title has lost its last "s".
    return columnTitled(plainTitles(cells),
                        u"clas|classname|klasse|klassename|classe|clase|division|reggroup|班级");
}

std::optional<int> idColumnIn(const QStringList& cells)
{
    return columnTitled(plainTitles(cells),
                        u"id|sisuserid|upn|admissionno|admissionnumber|externkey"
                        "|schulerid|identifiantunique|ine|matricula|学号");
}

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
