#pragma once

#include "learn/progress.h"
#include "nim/solver.h"
#include "play/session.h"
#include "text/codes.h"

namespace lastpick {

/// The position that a code stands for.
inline Position at(const QString& code)
{
    return *PositionCode::read(code);
}

/// A win at Matchsticks, in a game of its own.
inline Result newWin()
{
    return {.gameId = beginMatch({}).id};
}

/// One run of the window's session, with short ways to what the tests ask of it.
struct Run {
    /// Opens a data folder and the games of its last player, as the window does.
    explicit Run(const QString& path, GameKind game = GameKind::Sticks)
        : session({path}), kind(game)
    {
        model();
        session.flush();
        Progress::keepMistakesOf(session);
    }

    /// The model of the game that the test plays.
    GameModel& model() { return session.player().model(kind); }
    /// The current player's scores.
    Scoreboard& scoreboard() { return session.player().scoreboard(); }
    /// The current player's lessons.
    Progress progress() { return Progress(session.player().work()); }
    /// The path of a file in the folder that the current player writes to.
    QString pathOf(const QString& name) { return session.player().folder().path() + u'/' + name; }
    /// The current player's settings.
    Settings& settings() { return session.player().settings(); }

    /// Counts a win, and waits until it is saved.
    void win()
    {
        scoreboard().record(newWin());
        session.flush();
    }

    /// Makes the person's best move, has the computer reply, and waits until both are saved.
    void playRound()
    {
        model().play(bestMove(model().position()));
        model().playComputerMove();
        session.flush();
    }

    /// Plays the game to its end. Whoever can win does.
    void finish()
    {
        while (!model().match().game.isOver())
            playRound();
    }

    /// Picks up what other programs have written.
    void refresh()
    {
        session.refresh();
        session.flush();
    }

    /// All that the person would be told once, when the disk has done its work.
    QStringList told()
    {
        session.flush();
        QStringList notices;
        for (const LazyText& news : session.takeNotices())
            notices << news();
        return notices;
    }

    /// The standing note when the disk has done its work, or an empty one.
    QString trouble()
    {
        session.flush();
        const LazyText text = session.troubleText();
        return text ? text() : QString();
    }

    Session session;
    GameKind kind;
};

} // namespace lastpick
