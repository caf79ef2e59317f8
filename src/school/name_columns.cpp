#include "school/name_columns.h"

#include <QRegularExpression>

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

} // namespace lastpick
