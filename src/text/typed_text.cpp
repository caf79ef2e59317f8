#include "text/typed_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <limits>

namespace lastpick {
namespace {

/// What one character of typed text amounts to; possibly nothing.
QString plainCharacter(QChar character)
{
    constexpr QChar minusSign = u'\u2212';
    if (character.isMark() || character.category() == QChar::Other_Format)
        return {};
    if (QStringView(u"'`“”„‟‘’‚«»‹›「」『』").contains(character))
        return QStringLiteral("\"");
    if (QStringView(u"[<").contains(character))
        return QStringLiteral("(");
    if (QStringView(u"]>").contains(character))
        return QStringLiteral(")");
    if (character.category() == QChar::Punctuation_Dash || character == minusSign)
        return QStringLiteral("-");
    if (character.isDigit())
        return QString::number(character.digitValue());
    return character.toCaseFolded();
}

/// Whether a terminal would obey the character instead of showing it.
bool isCommand(QChar character)
{
    const char16_t code = character.unicode();
    // From U+2028 come the line and paragraph separators; the rest turn the writing's direction.
    return character.category() == QChar::Other_Control || (u'\u2028' <= code && code <= u'\u202E')
           || (u'\u2066' <= code && code <= u'\u2069');
}

} // namespace

QString plainForm(const QString& typed)
{
    QString plain;
    for (const QChar character : typed) {
        // Decomposing "2²" would give "22". It stays as it is, and the reader refuses it.
        const bool keepsItsForm = character.category() == QChar::Number_Other
                                  || character.decompositionTag() == QChar::NoDecomposition;
        const QString parts = keepsItsForm
                                  ? QString(character)
                                  : QString(character).normalized(QString::NormalizationForm_KD);
        for (const QChar part : parts)
            plain += plainCharacter(part);
    }
    return plain.simplified();
}

QString bareForm(const QString& typed)
{
    static const QRegularExpression enclosure("[\"()\uFFFD]");
    return plainForm(typed).replace(enclosure, " ").simplified();
}

QStringList spellingsOf(const QString& word)
{
    static const QRegularExpression accented("[À-ÿ]");
    return {word, QString(word).replace(accented, "\uFFFD")};
}

bool isBlankLine(const QString& line)
{
    return line.size() <= typedTextLimit && plainForm(line).remove(QChar::Null).isEmpty();
}

int numberFrom(const QString& digits)
{
    bool fits = false;
    const int number = digits.toInt(&fits);
    return fits ? number : std::numeric_limits<int>::max();
}

QString printable(QString text)
{
    std::ranges::replace_if(text, isCommand, QChar(u'?'));
    return text;
}

QString excerpt(const QString& input)
{
    constexpr qsizetype length = 40;
    const QString shown = printable(input.left(length).simplified());
    return input.size() > length ? shown + QStringLiteral("…") : shown;
}

} // namespace lastpick
