// A stand-in for the window, for tests to run side by side and to kill:
//     autoplayer FOLDER play CODE GAMES [NAME]
// finishes that many games, the saved one first. Whenever a game that will count has been saved, it
// writes a line "ID PLY".
//     autoplayer FOLDER roster TAG
// adds, renames and removes players until it is killed, and writes each one's id once it is stored.

#include "test_run.h"

#include <QCoreApplication>

#include <cstdlib>
#include <iostream>

using namespace lastpick;

namespace {

/// Waits until all is stored, and ends the program where a person would be told of any trouble.
void waitUntilStored(Session& session)
{
    session.flush();
    QList<LazyText> complaints = session.takeNotices();
    if (const LazyText trouble = session.troubleText())
        complaints << trouble;
    for (const LazyText& complaint : std::as_const(complaints))
        std::cerr << complaint().toStdString() << '\n';
    if (!complaints.isEmpty() || session.dataFolder().hasUnsavedWork())
        std::_Exit(EXIT_FAILURE);
}

/// Tells the test where a game stands, unless no person has moved in it.
void tell(const Match& match)
{
    if (match.scoring != Scoring::Untouched)
        std::cout << match.id << ' ' << match.game.ply() << '\n' << std::flush;
}

/// Plays games to their end, and returns once all their results are written.
void playGames(Session& session, const Position& start, int games)
{
    GameModel& model = session.player().model(start.rules.kind);
    model.setSetup({start, {.two = {Level::Random}}});
    tell(model.match());
    for (int game = 0; game < games; ++game) {
        while (!model.match().game.isOver()) {
            if (model.match().isPersonsTurn())
                model.play(bestMove(model.position()));
            else
                model.playComputerMove();
            waitUntilStored(session);
            tell(model.match());
        }
        model.newGame();
    }
}

/// Gives one new player after another a win and a new name, and removes every other one.
void changeRoster(Session& session, const QString& tag)
{
    for (int number = 0; number < Roster::playerLimit; ++number) {
        const QString name = QString("Pupil %1-%2").arg(tag, QString::number(number));
        session.playAs({name});
        session.player().scoreboard().record(newWin());
        waitUntilStored(session);
        const QString id = session.who().id;
        std::cout << id.toStdString() << '\n' << std::flush;
        session.roster().rename(id, name + " renamed");
        if (number % 2 == 0)
            session.roster().remove(id);
    }
}

} // namespace

/// Does the task that the arguments name.
int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    // Each is a computer of its own, and so begins with the first player.
    Session session({.dataFolder = arguments.at(1), .computer = randomId()});
    if (arguments.at(2) == u"roster")
        changeRoster(session, arguments.at(3));
    if (arguments.at(2) == u"play") {
        if (arguments.size() > 5)
            session.playAs({arguments.at(5)});
        playGames(session, at(arguments.at(3)), arguments.at(4).toInt());
    }
    waitUntilStored(session);
}
