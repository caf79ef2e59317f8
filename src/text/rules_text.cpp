#include "text/rules_text.h"

#include "text/game_words.h"

#include <QLocale>

#include <cmath>

namespace lastpick {

QString RulesText::gameName(GameKind kind)
{
    return wordsOf(kind).name();
}

QString RulesText::gameSummary(GameKind kind)
{
    return wordsOf(kind).summary();
}

RobotWords RulesText::robot(Level level)
{
    switch (level) {
    case Level::Random:
        return {tr("Random", "a level of the computer"), tr("Takes anything."),
                tr("Plays any move at all.")};
    case Level::Casual:
        return {tr("Casual", "a level of the computer"), tr("Slips up often."),
                tr("Slips often, but never misses a move that wins on the spot.")};
    case Level::Sharp:
        return {tr("Sharp", "a level of the computer"), tr("Rarely slips."),
                tr("Slips now and then, but never misses a move that wins on the spot.")};
    case Level::Perfect: break;
    }
    return {tr("Perfect", "a level of the computer"), tr("Never slips."),
            tr("Never slips. It wins whenever a win exists.")};
}

QString RulesText::opponentName(const Mover& opponent)
{
    return opponent.level ? levelName(*opponent.level) : tr("A friend");
}

QString RulesText::actorName(Actor actor)
{
    switch (actor) {
    case Actor::You: return tr("You");
    case Actor::Computer: return tr("Computer");
    case Actor::PlayerOne: return tr("Player 1");
    case Actor::PlayerTwo: break;
    }
    return tr("Player 2");
}

QString RulesText::rules(const Rules& rules)
{
    return paragraph({wordsOf(rules.kind).turnRule(rules), winRule(rules)});
}

QString RulesText::percentage(std::optional<double> share)
{
    if (!share)
        return QStringLiteral("–");
    const double rounded = std::round(*share * 10) / 10;
    //: A percentage. Put a no-break space before the sign if the language has one.
    return tr("%1%").arg(QLocale().toString(rounded, 'f', QLocale::FloatingPointShortest));
}

QString RulesText::list(const QStringList& items)
{
    // Not the default locale: on a Dutch system, English text would say "2 en 1".
    //: The locale whose commas and word for "and" this language uses, such as de or zh_CN.
    return QLocale(tr("en_GB")).createSeparatedList(items);
}

QString RulesText::oneOf(QStringList words)
{
    const QString last = words.takeLast();
    //: Stands between the numbers of a list such as "1, 3 or 4".
    const QString comma = tr(", ");
    //: Ends a list such as "1, 3 or 4".
    return tr("%1 or %2").arg(words.join(comma), last);
}

QString RulesText::winRule(const Rules& rules)
{
    const bool wins = rules.lastPiece == LastPiece::Wins;
    // Where a single piece cannot be taken, the game may end with some on the table.
    if (!rules.takes.allows(1))
        return wins ? tr("Whoever makes the last move wins.")
                    : tr("Whoever makes the last move loses.");
    return wins ? wordsOf(rules.kind).lastWins() : wordsOf(rules.kind).lastLoses();
}

QStringList numerals(const std::vector<int>& numbers)
{
    QStringList texts;
    for (const int number : numbers)
        texts << QString::number(number);
    return texts;
}

QString sizesOf(const Position& position)
{
    const std::vector<int> heaps = position.heaps();
    return heaps.empty() ? QStringLiteral("0") : numerals(heaps).join(u'-');
}

QString paragraph(const QStringList& sentences)
{
    QString text;
    for (const QString& sentence : sentences) {
        // Chinese punctuation is as wide as a character, and brings its own space.
        const bool needsSpace = !text.isEmpty() && !QStringView(u"。！？").contains(text.back());
        if (!sentence.isEmpty())
            text += needsSpace ? u' ' + sentence : sentence;
    }
    return text;
}

QString shownName(const QString& name, Actor actor)
{
    return name.isEmpty() ? RulesText::actorName(actor) : name;
}

} // namespace lastpick
