#include "games/games.h"
#include "text/game_words.h"

#include <cstdlib>

namespace lastpick {

/// The one place in this layer that tells the games apart.
const GameWords& wordsOf(GameKind kind)
{
    switch (kind) {
    case GameKind::Sticks: return matchsticksWords();
    case GameKind::Candy: return candyTrailWords();
    case GameKind::Wythoff: return wythoffWords();
    case GameKind::Kayles: return kaylesWords();
    }
    std::abort();
}

} // namespace lastpick
