#include "cli/questions.h"

#include "cli/console.h"
#include "text/codes.h"
#include "text/game_words.h"
#include "text/keys.h"
#include "text/rules_text.h"
#include "text/typed_text.h"

#include <QRegularExpression>

#include <algorithm>

namespace lastpick {
namespace {

/// Whether a line is one of the words, however it was typed.
bool isOneOf(const QString& line, const QStringList& words)
{
    const auto isTheLine = [&](const QString& word) { return bareForm(word) == bareForm(line); };
    return line.size() <= typedTextLimit && std::ranges::any_of(words, [&](const QString& word) {
               return std::ranges::any_of(spellingsOf(word), isTheLine);
           });
}

/// The number that a line holds, if it holds nothing else.
std::optional<int> loneNumberIn(const QString& line)
{
    static const QRegularExpression digits("^[0-9]+$");
    const QString bare = bareForm(line);
    return line.size() <= typedTextLimit && bare.contains(digits) ? std::optional(numberFrom(bare))
                                                                  : std::nullopt;
}

} // namespace

std::optional<QString> Questions::ask(const QString& prompt)
{
    const std::optional<QString> line = m_console.ask(prompt);
    return line && isOneOf(*line, {"q", "quit", "exit"}) ? std::nullopt : line;
}

std::optional<Setup> Questions::askSetup(const CommonOptions& options)
{
    const std::optional<GameKind> kind = askGame();
    const std::optional<Position> start = kind ? askStart(*kind) : std::nullopt;
    if (!start)
        return std::nullopt;
    const std::optional<Level> level = options.level ? options.level : askLevel();
    if (!level)
        return std::nullopt;
    const std::optional<Side> first = options.first ? options.first : askFirst();
    if (!first)
        return std::nullopt;
    return Setup{*start, {.two = Mover{level}, .first = *first}};
}

bool Questions::wantsAnotherGame()
{
    //: The answer to "Play again?". Its first letter is taken too.
    const QString yes = tr("yes");
    //: The answer to "Play again?". Its first letter is taken too.
    const QString no = tr("no");
    //: y and n work in every language, as do the first letters of its own "yes" and "no".
    while (const std::optional<QString> answer = ask(tr("Play again? (y/n)"))) {
        if (isOneOf(*answer, {"n", "no", no, no.left(1)}))
            return false;
        if (isOneOf(*answer, {"y", "yes", yes, yes.left(1)}))
            return true;
        m_console.print(tr("Type y for yes or n for no."));
    }
    return false;
}

std::optional<GameKind> Questions::askGame()
{
    QList<Option<GameKind>> options;
    for (const GameKind kind : gameKinds) {
        options.append({kind, RulesText::gameName(kind), RulesText::gameSummary(kind)});
        m_console.print(RulesText::gameName(kind));
        m_console.print(RulesText::rules(classicStart(kind).rules) + u'\n');
    }
    return choose(tr("Which game?"), options, GameKind::Sticks);
}

std::optional<Position> Questions::askStart(GameKind kind)
{
    Position classic = classicStart(kind);
    const GameWords& words = wordsOf(kind);
    while (const auto answer =
               ask(sizePrompt(words.askSizes(), words.usualSize, sizesOf(classic)))) {
        if (isBlankLine(*answer))
            return classic;
        const Expected<Position> start = PositionCode::read(keyOf(kind) + u' ' + *answer);
        if (start)
            return *start;
        if (const std::optional<int> size = loneNumberIn(*answer); size && classic.rowCount() > 1) {
            if (words.usualSize.contains(*size))
                return askOtherRows(classic, *size);
            m_console.print(outOfRange(words.usualSize));
            continue;
        }
        // The messages show whole codes as examples, so a whole code must do too.
        if (const auto whole = PositionCode::read(*answer); whole && whole->rules.kind == kind)
            return *whole;
        m_console.print(start.failure().message());
    }
    return std::nullopt;
}

std::optional<Position> Questions::askOtherRows(Position start, int firstRow)
{
    const Range sizes = wordsOf(start.rules.kind).usualSize;
    start.rows.front() = firstRow;
    for (std::size_t row = 1; row < start.rows.size();) {
        const QString question =
            wordsOf(start.rules.kind).rowWords.askSize.with(static_cast<int>(row) + 1);
        const auto answer = ask(sizePrompt(question, sizes, QString::number(start.rows[row])));
        if (!answer)
            return std::nullopt;
        const std::optional<int> size =
            isBlankLine(*answer) ? start.rows[row] : loneNumberIn(*answer);
        if (size && sizes.contains(*size))
            start.rows[row++] = *size;
        else
            m_console.print(outOfRange(sizes));
    }
    return start;
}

QString Questions::outOfRange(Range numbers)
{
    return tr("Type a number from %1 to %2.").arg(numbers.least).arg(numbers.most);
}

QString Questions::sizePrompt(const QString& question, Range sizes, const QString& usual)
{
    //: %1 is a question, %2 and %3 are its limits, and %4 is the answer that an empty line gives.
    return tr("%1 (%2 to %3) [%4]")
        .arg(question, QString::number(sizes.least), QString::number(sizes.most), usual);
}

std::optional<Level> Questions::askLevel()
{
    QList<Option<Level>> options;
    for (const Level level : levels)
        options.append({level, RulesText::levelName(level), RulesText::levelSummary(level)});
    return choose(tr("How well should the computer play?"), options, Level::Perfect);
}

std::optional<Side> Questions::askFirst()
{
    const QList<Option<Side>> options{{Side::One, RulesText::actorName(Actor::You), {}},
                                      {Side::Two, RulesText::actorName(Actor::Computer), {}}};
    return choose(tr("Who goes first?"), options, Side::One);
}

template <typename Enum>
std::optional<Enum> Questions::choose(const QString& question, const QList<Option<Enum>>& options,
                                      Enum usual)
{
    const auto numberOf = [&](Enum value) {
        const auto option = std::ranges::find(options, value, &Option<Enum>::value);
        return QString::number(option - options.begin() + 1);
    };
    QList<QStringList> menu;
    for (const Option<Enum>& option : options)
        menu.append({"  " + numberOf(option.value), option.name, option.summary});
    m_console.print(question + u'\n' + inColumns(menu, Alignment::Left));

    //: %1 is the choice that an empty line makes.
    while (const auto answer = ask(tr("Your choice [%1]:").arg(numberOf(usual)))) {
        if (isBlankLine(*answer))
            return usual;
        for (const Option<Enum>& option : options) {
            if (isOneOf(*answer, {numberOf(option.value), option.name, keyOf(option.value)}))
                return option.value;
        }
        m_console.print(outOfRange({1, static_cast<int>(options.size())}));
    }
    return std::nullopt;
}

} // namespace lastpick
