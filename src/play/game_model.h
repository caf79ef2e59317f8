#pragma once

#include "nim/match.h"

#include <QObject>
#include <QTimer>

#include <chrono>
#include <functional>

namespace lastpick {

/// How the match of a GameModel changed.
enum class Change {
    Replaced,    ///< It is another game.
    Moved,       ///< One move was played.
    Stepped,     ///< Undo or redo moved the cursor.
    HelpChanged, ///< It was marked as helped, or the secret was shown or hidden.
    Resigned,    ///< The computer gave up instead of moving. The match itself is as it was.
};

/// Whether the computer answers by itself.
enum class Replies { Automatic, Held };

/// Whether the view shows who is winning. Every game that it is shown in counts as helped.
enum class SecretView { Hidden, Shown };

/// Chooses a legal move for the computer's side, or nothing to resign.
using Opponent = std::function<std::optional<Move>(const Position&, Dice&)>;

/// A new game with an id that no other has.
[[nodiscard]] Match beginMatch(const Setup& setup);

/// The model of one game, such as Matchsticks: the match being played, the setup of the next one,
/// and the computer's turns. Each game has its own instance. No slot may change the model inside
/// one of the model's own signals.
class GameModel : public QObject {
    Q_OBJECT

public:
    /// Begins the setup's game. The computer does not move until setReplies() lets it.
    GameModel(const Setup& setup, std::chrono::milliseconds replyDelay, Seed seed,
              QObject* parent = nullptr);

    /// The game being played.
    [[nodiscard]] const Match& match() const { return m_match; }
    /// The pieces that are left.
    [[nodiscard]] Position position() const { return m_match.game.position(); }
    /// What the next new game will be.
    [[nodiscard]] const Setup& setup() const { return m_setup; }
    /// Which of the games this model is for.
    [[nodiscard]] GameKind kind() const { return m_setup.start.rules.kind; }
    /// The unfinished game that this one replaced, until a person moves in this one.
    [[nodiscard]] const std::optional<Match>& replaced() const { return m_replaced; }
    /// Whether the secret is on show, which it never is in a game without hints.
    [[nodiscard]] SecretView secretView() const;
    /// Whether a person has a move to take back, or a replaced game to return to.
    [[nodiscard]] bool canUndo() const;
    /// Whether there is an undone move to play again.
    [[nodiscard]] bool canRedo() const;

    /// Plays a person's move, or says why not and changes nothing.
    std::optional<MoveError> play(const Move& move);
    /// Makes the computer's move now, without waiting for its pause. Does nothing on a person's
    /// turn.
    void playComputerMove();
    /// Goes back to a person's previous turn, which counts as help, or else to the replaced game.
    void undo();
    /// Goes forward to a person's next turn, or as far as the moves reach.
    void redo();

    /// Begins a new game from the setup.
    void newGame();
    /// Begins the present game again, even if its start was pasted and is not the setup's.
    void playAgain();
    /// Begins the present game again against another robot, and puts that robot and hints in the
    /// setup.
    void playAgainst(Level level);
    /// Replaces the setup, and begins its game.
    void start(const Setup& setup);
    /// Replaces the setup, and begins its game only if nobody has moved in this one.
    void setSetup(const Setup& setup);
    /// Replaces the match. An unfinished one is kept as replaced().
    void load(const Match& match);
    /// Returns to the replaced game, if there is one.
    void bringBack();
    /// Counts the unfinished games as given up, for a program that will not resume them.
    void giveUp();

    /// Notes that the person saw a hint.
    void markHelped();
    /// Shows or hides the secret, in this game and the following ones.
    void setSecretView(SecretView view);
    /// Lets the computer answer after its pause, or holds its answer back.
    void setReplies(Replies replies);
    /// Lets the computer's side be played by an opponent that is no robot.
    void useOpponent(const Opponent& opponent) { m_customOpponent = opponent; }

signals:
    /// The match changed. If that concluded a game, concluded() came first.
    void changed(lastpick::Change change);
    /// The setup changed.
    void setupChanged();
    /// A scored game has ended or was given up. Undoing and ending it again does not repeat this.
    void concluded(const lastpick::Match& match);

private:
    /// Makes every change to the match, and restarts or cancels the timer of the computer's move.
    void apply(Change change, const std::function<void()>& edit);
    /// Begins a game from a start, with the other side first if the setup takes turns.
    void begin(const Position& start, Lineup lineup);
    /// Forgets the replaced game, which now counts as given up.
    void dropReplaced();
    /// Begins the computer's pause afresh if a reply is due, and otherwise calls it off.
    void scheduleReply();

    Setup m_setup;
    Match m_match;
    std::optional<Match> m_replaced;
    Dice m_dice;
    Opponent m_customOpponent;
    SecretView m_secretView = SecretView::Hidden;
    Replies m_replies = Replies::Held;
    QTimer m_replyTimer{this};
};

} // namespace lastpick
