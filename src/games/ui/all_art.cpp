#include "games/games.h"
#include "play/ui/board/game_art.h"

#include <cstdlib>

namespace lastpick {

/// The one place in this layer that tells the games apart.
const GameArt& artOf(GameKind kind)
{
    switch (kind) {
    case GameKind::Sticks: return matchsticksArt();
    case GameKind::Candy: return candyTrailArt();
    case GameKind::Wythoff: return wythoffArt();
    case GameKind::Kayles: return kaylesArt();
    }
    std::abort();
}

} // namespace lastpick
