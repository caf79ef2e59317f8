#pragma once

namespace lastpick {

/// The whole numbers from `least` to `most`, both included.
struct Range {
    int least = 0;
    int most = 0;

    /// Whether the value lies between the ends, or on one.
    [[nodiscard]] constexpr bool contains(int value) const
    {
        return least <= value && value <= most;
    }
};

} // namespace lastpick
