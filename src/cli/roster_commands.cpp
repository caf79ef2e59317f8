// The commands `players`, `classes` and `pin`, which change the list of players.

#include "cli/cli.h"
#include "cli/terminal_session.h"
#include "school/class_list.h"
#include "school/class_report.h"
#include "school/pin.h"
#include "text/rules_text.h"
#include "text/typed_text.h"

#include <QRegularExpression>

namespace lastpick {
namespace {

using ListEntries = std::vector<ClassList::Entry>;

/// The columns that --columns names, counted from 0.
Expected<QList<int>> columnsFrom(const QString& typed)
{
    static const QRegularExpression gap(" ?[,; ] ?");
    QList<int> columns;
    for (const QString& number : bareForm(typed.left(typedTextLimit)).split(gap)) {
        const int column = std::max(0, number.toInt()) - 1;
        if (column < 0 || columns.contains(column))
            return badInput(Cli::tr("--columns takes different numbers from 1 up, such as 3,2."));
        columns << column;
    }
    return columns;
}

/// Why the chosen columns of a class list do not name its pupils; empty if they do.
QString columnProblem(const ClassList& list, const ListEntries& entries)
{
    if (list.columns.order.isEmpty())
        return Cli::tr("It is not clear which columns make the name.");
    if (const int last = std::ranges::max(list.columns.order); last >= list.table.width)
        return Cli::tr("The list has no column %1.").arg(last + 1);
    return printable(ClassList::namesakeProblem(entries));
}

/// The refusal of a class list, which ends with its columns, each under its number.
Failure columnsWanted(const QString& problem, const ListTable& table)
{
    const auto widest = std::ranges::max_element(
        table.rows, {}, [](const ListTable::Row& row) { return row.cells.size(); });
    QStringList columns;
    for (const QString& cell : (table.heading ? table.rows[*table.heading] : *widest).cells)
        columns << QString::number(columns.size() + 1) + u'=' + excerpt(cell);
    return badInput(paragraph(
        {problem, Cli::tr("Name the columns in order, as in --columns 3,2:"), columns.join(", ")}));
}

/// Reads the class list on standard input, and warns of each line that is left out. --columns
/// stands in for the window's ticks, and a list about which the window would ask is refused.
Expected<ListEntries> readClassList(const Request& request, Roster& roster, Console& console)
{
    const Expected<QList<int>> order =
        request.flags.isSet("columns") ? columnsFrom(request.flags.value("columns")) : QList<int>();
    const Expected<QString> text = order ? console.readAll() : order.failure();
    const Expected<ClassList> list = text ? ClassList::read(*text, *order) : text.failure();
    if (!list)
        return list.failure();
    ListEntries entries = list->entries(request.options.player.className.value_or(""), roster);
    if (entries.empty())
        return badInput(Cli::tr("The class list is empty."));
    if (const QString problem = columnProblem(*list, entries); !problem.isEmpty())
        return columnsWanted(problem, list->table);
    for (std::size_t index = 0; const ClassList::Entry& entry : entries) {
        const ListTable::Row& row = list->table.rows[index++];
        if (entry.outcome == ClassList::Outcome::Added)
            continue;
        const bool hasName = row.isTicked && !entry.name.isEmpty();
        //: %1 is a line's number in a class list, %2 its text, and %3 a sentence that says why.
        Console::warn(Cli::tr("Line %1, “%2”, is left out. %3")
                          .arg(QString::number(row.line),
                               excerpt(hasName ? entry.name : row.cells.join(u' ')),
                               ClassList::reasonFor(entry.outcome)));
    }
    return entries;
}

/// Adds a player or, for the name "-", a class list. Returns the lines to print.
Expected<QString> addPlayers(const QString& name, const Request& request, Roster& roster,
                             Console& console)
{
    const QString className = request.options.player.className.value_or(QString());
    const Expected<ListEntries> entries = name == u"-"
                                              ? readClassList(request, roster, console)
                                              : ListEntries{{.name = name, .className = className}};
    const Expected<QList<PlayerInfo>> players =
        entries ? ClassList::add(*entries, roster) : entries.failure();
    if (!players)
        return players.failure();
    QStringList lines;
    for (const PlayerInfo& player : *players)
        lines << printable(player.name);
    // No guess knows a heading in every language.
    if (lines.size() > 1) {
        Console::warn(Cli::tr("The first name added is “%1”. If that is no pupil, “players undo” "
                              "takes the list back.")
                          .arg(lines.first()));
    }
    lines << Cli::tr("Added %n player(s).", nullptr, static_cast<int>(players->size()));
    return lines.join(u'\n');
}

/// Stops reporting the damaged records of the list and of every player. Returns the line to print.
QString acceptLoss(Session& session)
{
    const ClassReport everyone(session, session.roster().list());
    session.flush();
    int count = 0;
    for (const auto& [name, folder] : session.dataFolder().folders()) {
        count += static_cast<int>(folder->lastSync().damagedRecords.size());
        folder->acceptLoss();
    }
    return Cli::tr("Accepted the loss of %n damaged record(s).", nullptr, count);
}

/// The failure of a change if it has one, and else the message that confirms it.
Expected<QString> failureOr(const std::optional<Failure>& failure, const QString& message)
{
    return failure ? Expected<QString>(*failure) : message;
}

/// Makes the change that the words after "players" ask for. Returns the lines to print.
Expected<QString> changePlayers(const Request& request, TerminalSession& session, Console& console)
{
    Roster& roster = session.roster();
    const QString& verb = request.operands.first();
    const QString name = request.operands.mid(1).join(u' ');
    if (verb == u"add")
        return addPlayers(name, request, roster, console);
    if (verb == u"accept")
        return acceptLoss(session);
    if (verb == u"undo") {
        const QStringList ids = roster.lastAdded();
        return failureOr(roster.erase(ids),
                         Cli::tr("Took back %n player(s).", nullptr, static_cast<int>(ids.size())));
    }
    // Of two who share a name, the removed one is meant, so that no pupil is erased by mistake.
    const Expected<PlayerInfo> player = session.findPlayer(
        {name, request.options.player.className},
        verb == u"remove" ? QList{Status::Listed} : QList{Status::Removed, Status::Listed});
    if (!player)
        return player.failure();
    const QString shown = printable(player->name);
    if (verb == u"restore")
        return failureOr(roster.restore(player->id), Cli::tr("%1 is back.").arg(shown));
    if (verb == u"erase")
        return failureOr(roster.erase({player->id}), Cli::tr("%1 was erased.").arg(shown));
    roster.remove(player->id);
    return Cli::tr("%1 was removed.").arg(shown);
}

/// Archives, restores or erases a class, as the verb says. Returns the line to print.
Expected<QString> changeClass(const QString& verb, const QString& name, Classes classes)
{
    // Of two that share a name, last year's is meant, so that no class is erased by mistake.
    const Expected<ClassInfo> found =
        classes.find(name, verb == u"archive" ? Status::Listed : Status::Archived);
    if (!found)
        return found.failure();
    const QString shown = printable(found->name);
    if (verb == u"restore")
        return failureOr(classes.restore(found->id), Cli::tr("%1 is back.").arg(shown));
    if (verb == u"erase")
        return failureOr(classes.erase(found->id), Cli::tr("%1 was erased.").arg(shown));
    classes.archive(found->id);
    return Cli::tr("%1 was archived.").arg(shown);
}

/// Saves a change to the list, and prints its message or, for --json and --csv, the new list.
CommandResult finishChange(const Expected<QString>& message, decltype(Cli::listPlayers) printList,
                           const Request& request, TerminalSession& session, Console& console)
{
    if (!message)
        return message.failure();
    const bool isErasing = request.operands.first() == u"erase";
    if (!session.save() || (isErasing && !session.roster().folder().lastSync().undeleted.isEmpty()))
        return ExitStatus::Inaccessible;
    if (request.wantsJson() || request.flags.isSet("csv"))
        return printList(request, session, console);
    console.print(*message);
    return ExitStatus::Success;
}

} // namespace

CommandResult Cli::players(const Request& request, Console& console)
{
    const QString verb = request.operands.value(0);
    const bool onlyLists = request.operands.isEmpty();
    const bool isWellFormed = request.operands.size() > 1
                                  ? QStringList{"add", "remove", "restore", "erase"}.contains(verb)
                                  : QStringList{"undo", "accept"}.contains(verb);
    if (!onlyLists && !isWellFormed)
        return badInput(tr("After players comes nothing, add NAME, add - for a class list, undo, "
                           "remove NAME, restore NAME, erase NAME or accept."));
    if (request.flags.isSet("columns") && request.joined() != u"add -")
        return badInput(tr("--columns goes with players add -."));
    TerminalSession session(request.options, onlyLists ? Mode::ReadOnly : Mode::Terminal);
    // A damaged list must not keep the names from being added again.
    const bool repairs = verb == u"add" || verb == u"accept";
    if (const std::optional<Failure> failure = session.readRoster();
        failure && !(repairs && session.roster().folder().reading() == Trouble::Damaged))
        return *failure;
    if (onlyLists)
        return listPlayers(request, session, console);
    return finishChange(changePlayers(request, session, console), listPlayers, request, session,
                        console);
}

CommandResult Cli::classes(const Request& request, Console& console)
{
    const QString verb = request.operands.value(0);
    const QString name = request.operands.mid(1).join(u' ').trimmed();
    const bool onlyLists = request.operands.isEmpty();
    if (!onlyLists
        && (name.isEmpty() || !QStringList{"archive", "restore", "erase"}.contains(verb)))
        return badInput(
            tr("After classes comes nothing, archive NAME, restore NAME or erase NAME."));
    TerminalSession session(request.options, onlyLists ? Mode::ReadOnly : Mode::Terminal);
    if (const std::optional<Failure> failure = session.readRoster())
        return *failure;
    if (onlyLists)
        return listClasses(request, session, console);
    return finishChange(changeClass(verb, name, Classes(session.roster())), listClasses, request,
                        session, console);
}

CommandResult Cli::pin(const Request& request, Console& console)
{
    const bool sets = request.joined() == u"set";
    if (!sets && request.joined() != u"clear")
        return badInput(tr("After pin comes set or clear."));
    TerminalSession session(request.options);
    std::optional<Failure> failure = session.roster().unreadable();
    if (!failure && sets)
        failure = Pin(session).set(console.ask(tr("New PIN:")).value_or(QString()));
    else if (!failure)
        Pin(session).clear();
    if (failure)
        return *failure;
    if (!session.save())
        return ExitStatus::Inaccessible;
    console.print(sets ? tr("The PIN is set.") : tr("There is no PIN now."));
    return ExitStatus::Success;
}

} // namespace lastpick
