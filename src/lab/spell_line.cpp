#include "lab/spell_line.h"

#include "nim/solver.h"
#include "store/result_line.h"

#include <QStringList>

namespace lastpick {

QString spellLine(const Experience& spell)
{
    QStringList words{QString::number(spell.won), QString::number(spell.lost), {}};
    for (const Outcome outcome : spell.recent)
        words.last() += outcome == Outcome::Won ? u'W' : u'L';
    for (const Token token : spell.thrownAway)
        words << QStringLiteral("%1:%2").arg(token.pile).arg(token.take);
    return words.join(u' ');
}

void addSpell(Experience& experience, const QString& line, const Rules& rules)
{
    const QStringList words = line.split(u' ');
    experience.won = sumOfCounts(experience.won, countFrom(words.value(0)));
    experience.lost = sumOfCounts(experience.lost, countFrom(words.value(1)));
    for (const QChar letter : words.value(2))
        experience.recent.push_back(letter.toUpper() == u'W' ? Outcome::Won : Outcome::Lost);
    // Only a losing move can have been thrown away, so any other stays in its cup.
    for (const QString& text : words.mid(3)) {
        const Token token{text.section(u':', 0, 0).toInt(), text.section(u':', 1).toInt()};
        const Position pile{rules, {token.pile}};
        if (limits::apprenticeSticks.contains(token.pile) && !pile.check({0, token.take})
            && judge(pile, {0, token.take}) != Verdict::Kept)
            experience.thrownAway.insert(token);
    }
}

} // namespace lastpick
