#include "cli/stats_command.h"

#include "cli/console.h"
#include "cli/terminal_session.h"
#include "text/keys.h"
#include "text/play_text.h"
#include "text/rules_text.h"

namespace lastpick {

ExitStatus StatsCommand::run(const Request& request, Console& console)
{
    if (!request.operands.isEmpty())
        return Console::refuse({[] { return tr("stats takes no code or file."); }});
    TerminalSession session(request.options, Mode::ReadOnly);
    // A script would take figures for the truth, so there are none unless they are whole.
    if (const std::optional<Failure> failure = session.lookAt(request.options.player))
        return Console::refuse(*failure);
    const Scoreboard& scoreboard = session.player().scoreboard();
    if (request.format == OutputFormat::Json)
        console.printJson(toJson(scoreboard.scores()));
    else
        console.print(toText(scoreboard.scores()));
    return ExitStatus::Success;
}

QJsonObject StatsCommand::toJson(const Scores& scores)
{
    QJsonObject json;
    for (const GameKind kind : gameKinds) {
        const Tally tally = scores.tally({kind, std::nullopt});
        json.insert(keyOf(kind),
                    QJsonObject{{keyOf(Side::One), tally.won}, {keyOf(Side::Two), tally.lost}});
    }
    return json;
}

QString StatsCommand::toText(const Scores& scores)
{
    //: Column titles. Keep them short: a terminal may be only 80 characters wide.
    QList<QStringList> lines{{"", tr("Played"), tr("Won"), tr("Lost"), tr("Won %"), tr("No help"),
                              tr("Streak"), tr("Best"), tr("Given up"), tr("Kept")}};
    for (const Scope scope : allScopes())
        lines.append(QStringList{nameOf(scope)} + PlayText::figures(scores.tally(scope)));
    return QStringList{inColumns(lines, Alignment::Right), "",
                       tr("No help: wins without Undo, a hint or the secret."),
                       tr("Kept: the share of winnable turns on which you kept the win.")}
        .join(u'\n');
}

QString StatsCommand::nameOf(Scope scope)
{
    if (scope.level)
        return "  " + RulesText::levelName(*scope.level);
    return scope.kind ? RulesText::gameName(*scope.kind) : tr("Total");
}

} // namespace lastpick
