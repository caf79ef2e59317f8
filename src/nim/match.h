#pragma once

#include "nim/game.h"
#include "nim/scores.h"
#include "nim/setup.h"

#include <string>

namespace lastpick {

/// Where a game stands with the scoreboard.
enum class Scoring {
    Untouched, ///< No person has moved, so there is nothing to count or to give up.
    Underway,  ///< It will count when it first ends.
    Counted,   ///< It has ended once, and will never count again.
    Practice,  ///< It never counts.
};

/// A game together with its players, and the facts about it that Undo must not change.
struct Match {
    std::string id; ///< By this the scoreboard counts a game only once.
    Game game;
    Lineup lineup;
    Scoring scoring = Scoring::Practice;
    Help help = Help::None;
    Hints hints = Hints::On;

    /// Which of the games this is.
    [[nodiscard]] GameKind kind() const { return game.start().rules.kind; }
    /// Whether the game goes on and waits for a person.
    [[nodiscard]] bool isPersonsTurn() const;
    /// Whether replacing the game would throw away somebody's moves.
    [[nodiscard]] bool isUnfinished() const;
    /// The winner's side. The game must be over.
    [[nodiscard]] Side winningSide() const { return lineup.sideAt(game.winnersPly()); }
    /// What sentences call the winner. The game must be over.
    [[nodiscard]] Actor winner() const { return lineup.actorOn(winningSide()); }
    /// The game as the scoreboard would count it now, if it is one against the computer.
    [[nodiscard]] std::optional<Result> result() const;

    bool operator==(const Match&) const = default;
};

} // namespace lastpick
