#pragma once

#include "learn/struggle.h"
#include "nim/match.h"

#include <QObject>

namespace lastpick {

/// A position's heaps from small to big, without the empty ones, such as "2-2". With its rules it
/// tells one trap from another.
[[nodiscard]] QString trapName(const Position& position);

/// What a lesson waits for.
enum class Stage {
    Guessing,    ///< The pile that the player takes for the next trap.
    Bundling,    ///< The sticks to be tied into bundles.
    Choosing,    ///< The choice of who starts. A move says that the player does.
    PlayersTurn, ///< A move.
    RobotsTurn,  ///< A call of LessonRun::moveRobot().
    Slipped,     ///< Rewind or Play on, now that the cage is on the player.
    Won,         ///< The next round.
    Lost,        ///< The next round, or Rewind.
    Passed,      ///< Nothing: all stars are won.
};

/// The buttons of a round.
enum class Command { Tie, PlayerStarts, RobotStarts, Rewind, PlayOn, NextRound };

/// What a player brings to a lesson from earlier.
struct SavedRun {
    int stars = 0;
    std::optional<Match> game;   ///< The unfinished game of a Challenge.
    std::vector<Position> traps; ///< The traps that they have met in any lesson.
};

/// One go at a lesson: it starts rounds, counts the stars and decides on help. A win earns a star
/// and leads to the next case; a slip costs one, and the same case comes again. It has no widgets
/// and no clock, so the window and the simulated pupils play the same thing.
class LessonRun : public QObject {
    Q_OBJECT

public:
    /// Starts the first round, or goes on with the saved one.
    LessonRun(Lesson lesson, Seed seed, SavedRun saved = {});

    /// The lesson being played.
    [[nodiscard]] const Lesson& lesson() const { return m_lesson; }
    /// The round being played, in which the player is side One.
    [[nodiscard]] const Match& round() const { return m_round; }
    /// The round's present position.
    [[nodiscard]] Position position() const { return m_round.game.position(); }
    /// The round's latest move, if there is one.
    [[nodiscard]] std::optional<Move> lastMove() const;
    /// What the run waits for.
    [[nodiscard]] Stage stage() const;
    /// The stars won, less those lost.
    [[nodiscard]] int stars() const { return m_stars; }
    /// Whether winning this round earns a star, which it does not after a slip or with help.
    [[nodiscard]] bool isForAStar() const { return m_state.slips == 0 && !m_state.isEasier; }
    /// Who is in the cage. A Challenge has none.
    [[nodiscard]] std::optional<Side> caged() const;
    /// The latest traps with the round's rules and no more rows that the player has met, from small
    /// to big. One that is being asked for is left out, until a slip has shown it.
    [[nodiscard]] std::vector<Position> traps() const;
    /// How strongly the traps and the lesson's picture show, from 0 to 1.
    [[nodiscard]] double aidStrength() const;
    /// The piles among which the player is to find the trap, if the round asks for that.
    [[nodiscard]] std::optional<Range> guesses() const;
    /// How many bundles the player has tied.
    [[nodiscard]] int bundlesTied() const { return m_state.bundlesTied; }
    /// Whether the right answer is lit.
    [[nodiscard]] bool isLit() const { return m_state.isLit; }
    /// The pieces to take, while they are lit.
    [[nodiscard]] std::optional<Move> litMove() const;
    /// The buttons that the stage offers: at most two.
    [[nodiscard]] std::vector<Command> commands() const;
    /// The command that leads on. There is none while the player has to decide who starts.
    [[nodiscard]] std::optional<Command> bestCommand() const;

    /// Does what a button says, if the stage offers it.
    void run(Command command);
    /// Lets the robot start from the pile that the player takes for a trap, if one was asked for.
    void guess(int pile);
    /// Makes the player's move, if it is legal and their turn.
    void play(const Move& move);
    /// Makes the robot's move, if it is its turn.
    void moveRobot();

signals:
    /// The round, the stars or the help is different.
    void changed();
    /// The player slipped, or won a round.
    void tried(const lastpick::Try& attempt);
    /// A cage dropped in a lesson that shows its traps.
    void trapMet(const lastpick::Position& trap);
    /// The player won a star from that start.
    void starWon(const lastpick::Position& start);

private:
    /// What starts afresh with each round.
    struct RoundState {
        bool hasBegun = false; ///< Whether the player has said who starts.
        bool isEasier = false;
        bool isLit = false;
        bool isNewTrap = false;     ///< Whether the start is a trap that the player could not know.
        bool isSlipCounted = false; ///< Whether the game as it stands has cost its slip.
        bool playsOn = false;
        int slips = 0;
        int bundlesTied = 0;
        std::size_t decisionsSeen = 0; ///< By earlier tries, though some were rewound since.
    };

    /// Whether the lesson is a Challenge.
    [[nodiscard]] bool isChallenge() const { return m_lesson.type == Lesson::Type::Challenge; }
    /// The case of the present round.
    [[nodiscard]] const RoundCase& currentCase() const;
    /// Who must move. Nobody, before the round's start and after its end.
    [[nodiscard]] std::optional<Side> mover() const;
    /// What the player has chosen in the round so far, beginning with who starts.
    [[nodiscard]] std::vector<Decision> decisions() const;
    /// Who has won the round. In a long game, that is the player once the robot gives up.
    [[nodiscard]] std::optional<Side> winner() const;
    /// Begins a round: of the present case or, after repeated slips, an easier one.
    void startRound();
    /// Says who makes the first move of the round.
    void begin(Side first);
    /// Goes back to the slip, with more help than last time.
    void rewind();
    /// Counts what the latest step has brought about, and signals the change.
    void update();
    /// Takes the round's star, and reports the first decision that was wrong.
    void countSlip();
    /// Gives the round's star, and reports the win.
    void countWin();
    /// Signals a try for one of the round's decisions, with the others that no try has had.
    void report(std::size_t index);

    Lesson m_lesson;
    Dice m_dice;
    std::vector<Position> m_traps;
    int m_stars;
    int m_case; ///< It runs ahead of the stars when some were lost.
    int m_slipsSinceStar = 0;
    Match m_round{.game = Game(Position{})};
    RoundState m_state;
};

} // namespace lastpick
