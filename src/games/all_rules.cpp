#include "games/games.h"
#include "nim/game_spec.h"

#include <cstdlib>

namespace lastpick {

/// The one place in this layer that tells the games apart.
const GameSpec& specOf(GameKind kind)
{
    switch (kind) {
    case GameKind::Sticks: return matchsticksSpec();
    case GameKind::Candy: return candyTrailSpec();
    case GameKind::Wythoff: return wythoffSpec();
    case GameKind::Kayles: return kaylesSpec();
    }
    std::abort();
}

} // namespace lastpick
