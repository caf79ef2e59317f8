#pragma once

#include "play/session.h"
#include "play/ui/game_scene.h"

namespace lastpick {

/// A game in a lesson, a Challenge or the Lab. The session does not watch its model, so it is
/// neither scored nor saved, and the player's own tables stay as they are.
class UnscoredGame {
    Q_DECLARE_TR_FUNCTIONS(UnscoredGame)

public:
    /// Seats an opponent, which must outlive the game, and moves only while the owner's table is
    /// in sight. Nothing happens before start().
    UnscoredGame(const GameController& owner, Session& session, Opponent& opponent, Seed seed);

    /// The model, for moves and for its signal.
    [[nodiscard]] GameModel& model() { return m_model; }
    /// The game and its players.
    [[nodiscard]] const Match& match() const { return m_model.match(); }
    /// The table as it stands.
    [[nodiscard]] Position position() const { return m_model.position(); }
    /// Begins a game. The player sits on side One.
    void start(const Position& position, Side first);
    /// Leaves the game, so that no reply follows.
    void stop();

    /// The player's name and picture.
    [[nodiscard]] SeatScene playersSeat() const;
    /// The table as it stands, with the opponent in that seat.
    [[nodiscard]] GameScene scene(const SeatScene& opponent) const;
    /// The board of a table without a game, which only answers End turn. Its subject chooses the
    /// felt.
    [[nodiscard]] static BoardScene noBoard(const Position& subject = sticks(0));

private:
    /// Lets the opponent move if the game is on, and the player is there to see it.
    void allowReplies();

    Session& m_session;
    GameModel m_model;
    Visibility m_visibility = Visibility::Shown;
    bool m_isOn = false;
};

} // namespace lastpick
