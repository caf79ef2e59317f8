#pragma once

#include "nim/opponent.h"
#include "play/player_session.h"
#include "play/ui/game_scene.h"
#include "widgets/painting.h"

#include <QCoreApplication>

namespace lastpick {

/// What a finished game against a robot leads to: doors after a loss, and a feast for a first win.
class Ending {
    Q_DECLARE_TR_FUNCTIONS(Ending)

public:
    /// The ways on that lead off the table of the game.
    struct Ways {
        std::function<void(const std::string& lesson)> learn;
        std::function<void()> review;
    };

    /// Looks at the game that one of the player's models has just now.
    Ending(PlayerSession& player, GameModel& model) : m_player(player), m_model(model) {}

    /// Whether it is the game in which the player first beat this robot at it.
    [[nodiscard]] bool isFirstWin() const;
    /// Adds the buttons, and the cards that take the place of the pieces if there are any.
    void addTo(GameScene& scene, const Ways& ways) const;
    /// Deals the same start again with the other side to begin, for one who began in a trap.
    [[nodiscard]] Action otherStarter() const;

private:
    /// Offers the secret, the slip and an easier robot, each to a player who still needs it.
    void openDoors(GameScene& scene, const Ways& ways) const;
    /// Shows the robots with the new star among them, and sends the player on to the next.
    void celebrate(GameScene& scene) const;
    /// The game's first lesson that is not done, unless the player has beaten Perfect unaided.
    [[nodiscard]] std::optional<std::string> lessonToOffer() const;
    /// A robot to try first, unless the player has beaten this one before.
    [[nodiscard]] std::optional<Level> easierRobot() const;
    /// The button that deals the same start against another robot.
    [[nodiscard]] Action gameAgainst(Level level) const;
    /// The player's games of this kind against a robot.
    [[nodiscard]] Tally tallyAgainst(std::optional<Level> level) const;

    PlayerSession& m_player;
    GameModel& m_model;
};

/// Three of the game's pieces, and a question mark.
[[nodiscard]] Drawing secretDoor(GameKind kind);
/// The review's mark of a mistake.
[[nodiscard]] Drawing slipDoor(GameKind kind);
/// The chart's mark of a trap.
[[nodiscard]] Drawing starterDoor(GameKind kind);
/// A robot's face.
[[nodiscard]] Drawing robotDoor(GameKind kind, Level level);

} // namespace lastpick
