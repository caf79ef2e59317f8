#pragma once

// A game as it is played: its moves, its players, and what the solver makes of each move.

#include "nim/game_spec.h"
#include "nim/scores.h"
#include "nim/setup.h"
#include "nim/solver.h"

#include <string>

namespace lastpick {

/// A start, a list of legal moves, and a cursor that undo and redo move along it. A ply is one move
/// by one side.
class Game {
public:
    /// A game in which nobody has moved.
    explicit Game(Position start = classicStart(GameKind::Sticks));

    /// The position before the first move.
    [[nodiscard]] const Position& start() const { return m_start; }
    /// The position at the cursor.
    [[nodiscard]] Position position() const { return positionAt(m_ply); }
    /// The position after that many moves of the list.
    [[nodiscard]] Position positionAt(int ply) const;
    /// The move of that ply, which may lie past the cursor.
    [[nodiscard]] const Move& moveAt(int ply) const;
    /// The cursor: how many moves are played and not undone.
    [[nodiscard]] int ply() const { return m_ply; }
    /// How many moves the list holds, undone ones included.
    [[nodiscard]] int length() const { return static_cast<int>(m_moves.size()); }
    /// Whether no allowed move is left at the cursor.
    [[nodiscard]] bool isOver() const { return position().isOver(); }
    /// The index of a move that is the winner's, which tells who won. The game must be over.
    [[nodiscard]] int winnersPly() const;

    /// Plays a legal move and forgets the undone ones, or says why the move is illegal.
    std::optional<MoveError> play(const Move& move);
    /// Moves the cursor, within the list.
    void seek(int ply);

    bool operator==(const Game&) const = default;

private:
    Position m_start;
    std::vector<Move> m_moves;
    int m_ply = 0;
};

/// Whether a game has been counted on the scoreboard, or will be.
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

/// One played move, with what the solver makes of it.
struct ReviewedMove {
    int ply = 0;
    Position before;
    Move move;
    Verdict verdict = Verdict::NoWin;
};

/// The summary of a finished game, for the people who played it.
enum class Story { Flawless, Mistakes, LostFromTheStart };

/// Judges the move of one ply.
[[nodiscard]] ReviewedMove reviewMove(const Game& game, int ply);

/// Judges every move up to the cursor.
[[nodiscard]] std::vector<ReviewedMove> review(const Game& game);

/// The plies at which a person gave a win away.
[[nodiscard]] std::vector<int> peoplesMistakes(const Game& game, const Lineup& lineup);

/// Sums up a finished game.
[[nodiscard]] Story storyOf(const Game& game, const Lineup& lineup);

} // namespace lastpick
