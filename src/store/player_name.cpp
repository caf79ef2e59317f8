#include "store/player_name.h"

#include <QRegularExpression>

#include <array>
#include <utility>

namespace lastpick {
namespace {

/// Text without what cannot be seen, but for the joiners and tags that scripts and emoji need.
QString visibleText(const QString& typed)
{
    static const QRegularExpression unseen(
        "(?![\\x{200C}\\x{200D}\\x{E0020}-\\x{E007F}])[\\p{Cc}\\p{Cf}]");
    // A round trip through UTF-8 mends half a surrogate pair, on which the search would give up.
    return QString::fromUtf8(typed.simplified().toUtf8()).remove(unseen).simplified();
}

/// The search form, in which all numbers are equally long.
QString sortForm(const QString& name)
{
    static const QRegularExpression edgeOfNumber("(?<=\\d)(?=\\D)|(?<=\\D)(?=\\d)");
    QString form;
    for (const QString& part : PlayerName::searchForm(name).split(edgeOfNumber, Qt::SkipEmptyParts))
        form += part.front().isDigit() ? part.rightJustified(PlayerName::lengthLimit, u'0') : part;
    return form;
}

} // namespace

Expected<QString> PlayerName::read(const QString& typed)
{
    // Normalising is slow on a long run of accents, so the hopeless case is refused first.
    const bool isHopeless = typed.size() > 1000;
    const QString name =
        isHopeless ? typed : visibleText(typed).normalized(QString::NormalizationForm_C);
    if (name.toUcs4().size() > lengthLimit)
        return Failure{
            [] { return tr("A name can have at most %1 characters.").arg(lengthLimit); }};
    if (key(name).isEmpty())
        return Failure{[] { return tr("The name is empty."); }};
    return name;
}

QString PlayerName::spelling(const QString& name)
{
    // Chinese names are written with a space or without. "Dan A" and "Dana" are two people.
    static const QRegularExpression meaningless(
        "[\\p{Cf}\\x{FE00}-\\x{FE0F}]|(?<=\\p{Han}) (?=\\p{Han})");
    const QString plain = visibleText(name).normalized(QString::NormalizationForm_KC);
    // Only the way through upper case makes "ß" and "SS" alike.
    return plain.toUpper()
        .toCaseFolded()
        .remove(meaningless)
        .simplified()
        .normalized(QString::NormalizationForm_KC);
}

QString PlayerName::key(const QString& name)
{
    static const QRegularExpression apostrophe("[’‘‛`´ʼʻ′＇]");
    static const QRegularExpression quote("[“”„]");
    static const QRegularExpression dash("\\p{Pd}");
    return spelling(QString(name).replace(apostrophe, "'")).replace(quote, "\"").replace(dash, "-");
}

QString PlayerName::searchForm(const QString& name)
{
    // The marks of other scripts, such as the vowels of Hindi, are typed like letters.
    static const QRegularExpression untyped("[\\x{300}-\\x{36F}\\x{64B}-\\x{655}'\"]");
    // Unicode does not take these letters apart.
    constexpr std::array letters{
        std::pair{u'ł', "l"},  std::pair{u'ø', "o"},  std::pair{u'đ', "d"},
        std::pair{u'ð', "d"},  std::pair{u'ħ', "h"},  std::pair{u'æ', "ae"},
        std::pair{u'œ', "oe"}, std::pair{u'þ', "th"}, std::pair{u'-', " "}};
    QString form = key(name).normalized(QString::NormalizationForm_D).remove(untyped).toLower();
    for (const auto& [letter, typed] : letters)
        form.replace(QChar(letter), QLatin1String(typed));
    return form;
}

bool PlayerName::isBefore(const QString& one, const QString& other)
{
    const int order = QString::localeAwareCompare(sortForm(one), sortForm(other));
    return order == 0 ? one < other : order < 0;
}

QString PlayerName::forFile(const QString& name)
{
    static const QRegularExpression forbidden(
        R"([\\/:*?"<>|\p{Cc}]|^[.~]|\.$|^(?:con|prn|aux|nul|com\d|lpt\d)\K(?= *(?:\.|$)))",
        QRegularExpression::CaseInsensitiveOption);
    return name.trimmed().replace(forbidden, "_");
}

} // namespace lastpick
