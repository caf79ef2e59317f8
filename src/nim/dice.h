#pragma once

#include "nim/rules.h"

#include <cstdint>
#include <random>

namespace lastpick {

using Seed = std::uint64_t;

/// The source of all chance. One seed gives the same rolls on every system.
class Dice {
public:
    /// Starts the sequence that belongs to the seed.
    explicit Dice(Seed seed) : m_engine(seed) {}

    /// Any number of the range.
    [[nodiscard]] int roll(Range range)
    {
        // The standard fixes the engine's output, but not that of its distributions.
        const int sides = range.most - range.least + 1;
        return range.least + static_cast<int>(m_engine() % static_cast<Seed>(sides));
    }

    /// True that many times in a hundred.
    [[nodiscard]] bool chance(int percent) { return roll({1, 100}) <= percent; }

    /// Any one of the choices, of which there must be at least one.
    template <typename Choice>
    [[nodiscard]] Choice pick(const std::vector<Choice>& choices)
    {
        return choices.at(m_engine() % choices.size());
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace lastpick
