#pragma once

#include "learn/ui/learn_controller.h"

namespace lastpick {

/// A table that a teacher has set: the player chooses who starts, and has to beat Perfect.
class SetTableController : public LearnController {
    Q_OBJECT

public:
    /// Works for the session's present player.
    SetTableController(Position table, Session& session, Seed seed);

    /// Asks who is to start, unless a game is under way.
    void open() override;
    /// Plays the player's move. Before the choice, that is a choice to go first.
    void play(const Move& move) override;

protected:
    /// The choice, the game, or how it ended.
    [[nodiscard]] GameScene stageScene() override;

private:
    /// Begins the game.
    void choose(Side first);
    /// Notes how a game ended.
    void follow();

    Position m_table;
    bool m_isChoosing = true;
};

} // namespace lastpick
