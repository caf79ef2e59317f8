// The command `play`. Each of its questions is repeated until its answer can be used, and has no
// answer if the input ends or the person stops first.

#include "cli/cli.h"
#include "cli/terminal_session.h"
#include "learn/progress.h"
#include "text/codes.h"
#include "text/game_words.h"
#include "text/keys.h"
#include "text/play_text.h"
#include "text/rules_text.h"
#include "text/typed_text.h"

#include <QRegularExpression>

namespace lastpick {
namespace {

/// One line of a numbered menu.
template <typename Enum>
struct MenuLine {
    Enum value{};
    QString name;
    QString summary;
};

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

/// One line in answer to a prompt; nothing at the end of input, or after "q".
std::optional<QString> ask(Console& console, const QString& prompt)
{
    const std::optional<QString> line = console.ask(prompt);
    return line && isOneOf(*line, {"q", "quit", "exit"}) ? std::nullopt : line;
}

/// The reply to a number that is outside a range.
QString outOfRangeText(Range numbers)
{
    return Cli::tr("Type a number from %1 to %2.").arg(numbers.least).arg(numbers.most);
}

/// A question for a size, with its limits and the answer that an empty line gives.
QString sizePrompt(const QString& question, Range sizes, const QString& usual)
{
    //: %1 is a question, %2 and %3 are its limits, and %4 is the answer that an empty line gives.
    return Cli::tr("%1 (%2 to %3) [%4]")
        .arg(question, QString::number(sizes.least), QString::number(sizes.most), usual);
}

/// Shows a menu, and takes a number, a name, a key or, for the usual choice, an empty line.
template <typename Enum>
std::optional<Enum> askFromMenu(Console& console, const QString& question,
                                const QList<MenuLine<Enum>>& menu, Enum usual)
{
    const auto numberOf = [&](Enum value) {
        const auto line = std::ranges::find(menu, value, &MenuLine<Enum>::value);
        return QString::number(line - menu.begin() + 1);
    };
    QList<QStringList> cells;
    for (const MenuLine<Enum>& line : menu)
        cells.append({"  " + numberOf(line.value), line.name, line.summary});
    console.print(question + u'\n' + inColumns(cells, Alignment::Left));

    //: %1 is the choice that an empty line makes.
    while (const auto answer = ask(console, Cli::tr("Your choice [%1]:").arg(numberOf(usual)))) {
        if (isBlankLine(*answer))
            return usual;
        for (const MenuLine<Enum>& line : menu) {
            if (isOneOf(*answer, {numberOf(line.value), line.name, keyOf(line.value)}))
                return line.value;
        }
        console.print(outOfRangeText({1, static_cast<int>(menu.size())}));
    }
    return std::nullopt;
}

/// Describes the games, and asks for one.
std::optional<GameKind> askGame(Console& console)
{
    QList<MenuLine<GameKind>> menu;
    for (const GameKind kind : gameKinds) {
        menu.append({kind, RulesText::gameName(kind), RulesText::gameSummary(kind)});
        console.print(RulesText::gameName(kind));
        console.print(RulesText::rules(classicStart(kind).rules) + u'\n');
    }
    return askFromMenu(console, Cli::tr("Which game?"), menu, GameKind::Sticks);
}

/// Asks for the size of each row of a start but the first, which is given.
std::optional<Position> askOtherRows(Console& console, Position start, int firstRow)
{
    const GameWords& words = wordsOf(start.rules.kind);
    start.rows.front() = firstRow;
    for (std::size_t row = 1; row < start.rows.size();) {
        const QString question = words.rowWords.askSize.with(static_cast<int>(row) + 1);
        const auto answer =
            ask(console, sizePrompt(question, words.usualSize, QString::number(start.rows[row])));
        if (!answer)
            return std::nullopt;
        const std::optional<int> size =
            isBlankLine(*answer) ? start.rows[row] : loneNumberIn(*answer);
        if (size && words.usualSize.contains(*size))
            start.rows[row++] = *size;
        else
            console.print(outOfRangeText(words.usualSize));
    }
    return start;
}

/// Asks for a game's sizes. House rules may follow them, as in a code.
std::optional<Position> askStart(Console& console, GameKind kind)
{
    Position classic = classicStart(kind);
    const GameWords& words = wordsOf(kind);
    const QString prompt = sizePrompt(words.askSizes(), words.usualSize, sizesOf(classic));
    while (const std::optional<QString> answer = ask(console, prompt)) {
        if (isBlankLine(*answer))
            return classic;
        const Expected<Position> start = PositionCode::read(keyOf(kind) + u' ' + *answer);
        if (start)
            return *start;
        if (const std::optional<int> size = loneNumberIn(*answer); size && classic.rowCount() > 1) {
            if (words.usualSize.contains(*size))
                return askOtherRows(console, classic, *size);
            console.print(outOfRangeText(words.usualSize));
            continue;
        }
        // The messages show whole codes as examples, so a whole code must do too.
        if (const auto whole = PositionCode::read(*answer); whole && whole->rules.kind == kind)
            return *whole;
        console.print(start.failure().message());
    }
    return std::nullopt;
}

/// Asks for the game and its sizes, and for the level and the first mover unless flags give those.
std::optional<Setup> askSetup(Console& console, CommonOptions options)
{
    QList<MenuLine<Level>> robotMenu;
    for (const Level level : levels)
        robotMenu.append({level, RulesText::levelName(level), RulesText::robot(level).summary});
    const QList<MenuLine<Side>> sideMenu{{Side::One, RulesText::actorName(Actor::You)},
                                         {Side::Two, RulesText::actorName(Actor::Computer)}};
    const std::optional<GameKind> kind = askGame(console);
    const std::optional<Position> start = kind ? askStart(console, *kind) : std::nullopt;
    if (start && !options.level)
        options.level = askFromMenu(console, Cli::tr("How well should the computer play?"),
                                    robotMenu, Level::Perfect);
    if (start && options.level && !options.first)
        options.first = askFromMenu(console, Cli::tr("Who goes first?"), sideMenu, Side::One);
    if (!start || !options.level || !options.first)
        return std::nullopt;
    return Setup{*start, options.applyTo({})};
}

/// Asks whether the person wants another game.
bool askToPlayAgain(Console& console)
{
    //: The answer to "Play again?". Its first letter is taken too.
    const QString yes = Cli::tr("yes");
    //: The answer to "Play again?". Its first letter is taken too.
    const QString no = Cli::tr("no");
    //: y and n work in every language, as do the first letters of its own "yes" and "no".
    while (const std::optional<QString> answer = ask(console, Cli::tr("Play again? (y/n)"))) {
        if (isOneOf(*answer, {"n", "no", no, no.left(1)}))
            return false;
        if (isOneOf(*answer, {"y", "yes", yes, yes.left(1)}))
            return true;
        console.print(Cli::tr("Type y for yes or n for no."));
    }
    return false;
}

/// Asks until the person types a legal move, and plays it. Says whether one came.
bool playPersonsMove(GameModel& model, Console& console)
{
    while (const std::optional<QString> line = ask(console, wordsOf(model.kind()).askMove())) {
        const Expected<Move> move = MoveCode::read(*line, model.kind());
        if (!move)
            console.print(move.failure().message());
        else if (const std::optional<MoveError> error = model.play(*move))
            console.print(PlayText::refusal(*error, model.position(), *move));
        else
            return true;
    }
    return false;
}

/// Names the winner of a finished match, and prints the player's totals in that game.
void printResult(const Match& match, const Scoreboard& scoreboard, Console& console)
{
    console.print(u'\n' + PlayText::status(match));
    if (const QString note = PlayText::whyNotScored(match); !note.isEmpty())
        console.print(note);
    int personWins = 0;
    int computerWins = 0;
    std::optional<double> percentage;
    scoreboard.totals(match.kind(), personWins, computerWins, percentage);
    console.print(PlayText::totals(personWins, computerWins, percentage) + u'\n');
}

/// Plays one game, and says whether it reached its end.
bool playGame(GameModel& model, TerminalSession& session, Console& console)
{
    const Match& match = model.match();
    //: %1 is the name of a game, and %2 that of a level.
    console.print(
        Cli::tr("%1, against the computer (%2)")
            .arg(RulesText::gameName(model.kind()), RulesText::opponentName(match.lineup.two)));
    console.print(RulesText::rules(match.game.start().rules));
    //: q is the same in every language.
    console.print(Cli::tr("Type q to stop."));
    while (!match.game.isOver()) {
        console.print(u'\n' + wordsOf(model.kind()).drawing(model.position()) + u'\n');
        if (!match.isPersonsTurn())
            model.playComputerMove();
        else if (!playPersonsMove(model, console))
            return false;
        console.print(PlayText::lastMove(match));
        session.flush();
    }
    printResult(match, session.player().scoreboard(), console);
    session.save();
    return true;
}

/// Plays games from one setup until the person has had enough, and records their results.
void playGames(const Setup& setup, Seed seed, TerminalSession& session, Console& console)
{
    GameModel model(setup, session.replyDelay(), seed);
    session.player().recordResultsOf(model);
    session.save();
    for (bool playsOn = true; playsOn;) {
        playsOn = playGame(model, session, console) && askToPlayAgain(console);
        // After the last game too: this is what counts an unfinished one as given up.
        model.giveUp();
    }
}

} // namespace

CommandResult Cli::play(const Request& request, Console& console)
{
    const CommonOptions& options = request.options;
    const Expected<Position> start = PositionCode::read(request.joined());
    if (!start && !request.operands.isEmpty())
        return start.failure();
    TerminalSession session(options);
    if (const std::optional<Failure> failure = session.playAs(options.player))
        return *failure;
    Progress::keepMistakesOf(session);
    if (const auto setup = start ? Setup{*start, options.applyTo({})} : askSetup(console, options))
        playGames(*setup, options.seed, session, console);
    if (session.save())
        return ExitStatus::Success;
    const Tally tally =
        scoresFrom(session.player().work().parts().first().folder->unsaved().facts).tally({});
    if (const int unsaved = tally.played() + tally.givenUp; unsaved > 0)
        Console::warn(tr("%n result(s) could not be saved.", nullptr, unsaved));
    return ExitStatus::Inaccessible;
}

} // namespace lastpick
