#pragma once

#include "nim/dice.h"
#include "nim/position.h"

#include <array>
#include <memory>

namespace lastpick {

/// Anything that can play the computer's side.
class Opponent {
public:
    /// Lets an opponent be owned through this interface.
    virtual ~Opponent() = default;
    /// A legal move, or nothing to resign. The game must not be over.
    [[nodiscard]] virtual std::optional<Move> choose(const Position& position, Dice& dice) = 0;
};

/// The key under which an opponent is chosen, stored and scored.
enum class Level { Random, Casual, Sharp, Perfect };
inline constexpr std::array levels{Level::Random, Level::Casual, Level::Sharp, Level::Perfect};

/// The opponent that a level stands for. None of them resigns.
[[nodiscard]] std::unique_ptr<Opponent> opponentAt(Level level);

/// Wins whenever a win exists. Without one all moves are equally good, and the dice choose, so
/// that no recipe can beat it.
class VariedPerfect : public Opponent {
public:
    /// The best move while there is a win to keep.
    [[nodiscard]] std::optional<Move> choose(const Position& position, Dice& dice) override;
};

} // namespace lastpick
