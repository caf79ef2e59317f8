#pragma once

#include "play/session.h"
#include "play/ui/game_scene.h"
#include "store/roster.h"
#include "text/play_text.h"

namespace lastpick {

/// A player's picture.
[[nodiscard]] Avatar avatarOf(const PlayerInfo& player);
/// A player's seat. One who has no name is called what sentences would call the actor.
[[nodiscard]] SeatScene seatOf(const PlayerInfo& player, Actor actor = Actor::PlayerOne);
/// The seat of the computer at a level.
[[nodiscard]] SeatScene seatOf(Level level);
/// What sentences call the two seats of a scene.
[[nodiscard]] Names namesIn(const GameScene& scene);
/// A match as it stands, without buttons: the turn or the winner, the rule, the faces, the pieces
/// with the opponent's last take, the last move in words, and the history. Side One sits on the
/// left.
[[nodiscard]] GameScene sceneOfMatch(const Match& match, const SeatScene& one,
                                     const SeatScene& two);
/// The scene of one of the current player's matches, with both seats named and their wins filled
/// in.
[[nodiscard]] GameScene sceneOfMatch(const Match& match, Session& session);

} // namespace lastpick
