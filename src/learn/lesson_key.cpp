#include "learn/lesson_key.h"

#include "text/keys.h"
#include "text/rules_text.h"

namespace lastpick {

QString rulesKey(const Rules& rules)
{
    return numerals(rules.takes.amounts()).join(QString())
           + (rules.lastPiece == LastPiece::Loses ? "-misere" : "");
}

std::string labKey(const Rules& rules)
{
    return "lab-" + rulesKey(rules).toStdString();
}

std::optional<Rules> rulesOfLabKey(const QString& key)
{
    Rules rules{.takes = {},
                .lastPiece = key.endsWith("misere") ? LastPiece::Loses : LastPiece::Wins};
    for (const QChar digit : key.section(u'-', 1, 1)) {
        if (limits::take.contains(digit.digitValue()))
            rules.takes.add(digit.digitValue());
    }
    const bool isOne = rules.takes.offersAChoice() && labKey(rules) == key.toStdString();
    return isOne ? std::optional(rules) : std::nullopt;
}

std::string secretKey(GameKind kind)
{
    return keyOf(kind).toStdString() + "-secret";
}

} // namespace lastpick
