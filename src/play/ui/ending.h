#pragma once

#include "nim/opponent.h"
#include "play/player_session.h"
#include "play/ui/game_scene.h"
#include "widgets/painting.h"

#include <QCoreApplication>

namespace lastpick {

/// What a finished game against a robot offers: next steps after a loss, and a medal for a first
/// win.
class Ending {
    Q_DECLARE_TR_FUNCTIONS(Ending)

public:
    /// What the buttons do that lead away from the game.
    struct Links {
        std::function<void()> learn; ///< Empty if nothing is left to learn about this game.
        std::function<void()> review;
    };

    /// The ending of the game that one of the player's models has now.
    Ending(PlayerSession& player, GameModel& model) : m_player(player), m_model(model) {}

    /// Whether this is the player's first win over this robot at this game.
    [[nodiscard]] bool isFirstWin() const;
    /// Adds the buttons, and the cards that take the place of the pieces if there are any.
    void addTo(GameScene& scene, const Links& links) const;
    /// The button that begins the same start with the other side first, for a player who began in a
    /// trap.
    [[nodiscard]] Action otherStarter() const;

private:
    /// Offers the secret, the slip and an easier robot, each to a player who still needs it.
    void addNextSteps(GameScene& scene, const Links& links) const;
    /// Shows the robots with the new medal among them, and offers the next robot.
    void addFirstWin(GameScene& scene) const;

    /// A robot to try first, unless the player has beaten this one before.
    [[nodiscard]] std::optional<Level> easierRobot() const;
    /// The button that begins the same start against another robot.
    [[nodiscard]] Action gameAgainst(Level level) const;
    /// The player's games of this kind against a robot.
    [[nodiscard]] Tally tallyAgainst(std::optional<Level> level) const;

    PlayerSession& m_player;
    GameModel& m_model;
};

} // namespace lastpick
