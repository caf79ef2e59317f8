#pragma once

#include "test_files.h"

#include "lab/lab_book.h"
#include "learn/progress.h"
#include "play/session.h"
#include "store/result_line.h"
#include "text/codes.h"

#include <QTextStream>

namespace lastpick {

/// The two games that format 1 knows.
constexpr std::array formatOneGames{GameKind::Sticks, GameKind::Candy};

/// Writes every counter, the recent results and the tallies between friends.
inline void describeScores(Session& session, QTextStream& out)
{
    const Scores& scores = session.player().scoreboard().scores();
    for (const Scope scope : allScopes()) {
        if (const Tally sum = scores.tally(scope); sum != Tally{}) {
            out << (scope.kind ? keyOf(*scope.kind) : "total") << ' '
                << (scope.level ? keyOf(*scope.level) : "all");
            for (const int figure : {sum.won, sum.lost, sum.wonWithoutHelp, sum.givenUp, sum.streak,
                                     sum.bestStreak, sum.accuracy.winnable, sum.accuracy.kept})
                out << ' ' << figure;
            out << '\n';
        }
    }
    for (const Result& result : scores.recent)
        out << resultLine(result) << '\n';
    for (const PlayerInfo& other : session.roster().list() + QList{PlayerInfo{}}) {
        for (const GameKind kind : formatOneGames) {
            const FriendTally tally = session.player().friendTally(kind, other.id.toStdString());
            out << "against " << other.name << ' ' << tally.one << ':' << tally.two << '\n';
        }
    }
}

/// Writes the lessons, the mistakes, the setups and the unfinished games.
inline void describeProgress(PlayerSession& player, QTextStream& out)
{
    for (const std::string& lesson : Progress(player.work()).doneKeys())
        out << "done " << lesson.c_str() << '\n';
    out << "steps " << player.work().value(keys::steps("pile-chart")).toInt() << '\n';
    for (const Mistake& mistake : Progress(player.work()).mistakes())
        out << "mistake " << PositionCode::write(mistake.position) << ' ' << mistake.timesSolved
            << '\n';
    for (const GameKind kind : formatOneGames) {
        const GameModel& model = player.model(kind);
        out << "setup " << PositionCode::write(model.setup().start) << ' '
            << keyOf(model.setup().lineup.two) << "\ntable "
            << PositionCode::write(model.position()) << '\n';
    }
}

/// Writes the Lab's choices, and the chart and the Apprentice of each.
inline void describeLab(const LabBook& book, QTextStream& out)
{
    out << "drill " << PositionCode::write(book.storedSetup().start) << ' '
        << static_cast<int>(book.storedSetup().opener) << '\n';
    for (const Rules& rules : {book.chartRules(), book.storedSetup().start.rules}) {
        out << "rules " << PositionCode::write({rules, {30}}) << "\nmarks";
        const Chart chart = book.chart(rules);
        for (const Position& cell : chart.cells()) {
            if (!cell.isOver() && chart.markOf(cell))
                out << ' ' << cell.piecesLeft() << (chart.markOf(cell) == trapWorth ? 't' : 'w');
        }
        const Experience experience = book.experience(rules);
        out << "\napprentice " << experience.won << ':' << experience.lost << ' ';
        for (const Outcome outcome : experience.recent)
            out << (outcome == Outcome::Won ? 'W' : 'L');
        for (const Token token : experience.thrownAway)
            out << ' ' << token.pile << ':' << token.take;
        out << '\n';
    }
}

/// All that the window can show of a data folder. The same, built with the release of
/// each format, wrote its class-figures.txt.
inline QString figuresIn(const QString& path)
{
    QString text;
    QTextStream out(&text);
    Session session({path});
    for (const PlayerInfo& player : session.roster().list(Status::Removed)) {
        out << "removed " << player.name << ' '
            << figuresOf(session, player.id).scores.tally({}).won << '\n';
    }
    for (const PlayerInfo& player : session.roster().list()) {
        session.switchTo(player.id);
        session.flush();
        for (const PlayerInfo& other : session.roster().list())
            std::ignore = session.player().workOf(other.id);
        session.flush();
        // Those releases had one id for the first player of every folder.
        const bool wasFirst = player.id == session.roster().index().mainId("first");
        out << "\nplayer " << (wasFirst ? "first" : player.id) << ' ' << player.colour << ' '
            << player.name << '\n';
        describeScores(session, out);
        describeProgress(session.player(), out);
        describeLab(LabBook(session.player().work()), out);
    }
    return text;
}

} // namespace lastpick
