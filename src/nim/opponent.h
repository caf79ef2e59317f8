#pragma once

#include "nim/dice.h"
#include "nim/position.h"

#include <algorithm>
#include <array>

namespace lastpick {

/// The robots, by how well they play.
enum class Level { Random, Casual, Sharp, Perfect };

/// What the rest of the program needs to know of a robot.
struct Robot {
    Level level = Level::Random;
    const char* key = ""; ///< Its word in flags, files and JSON, which never changes.
    int strength = 0;     ///< About how many turns in a hundred it plays perfectly.
};

/// Every robot, in any order. Cards, menus, --help and errors are made from this list.
inline constexpr std::array robots{
    Robot{Level::Random, "random", 0},
    Robot{Level::Casual, "casual", 25},
    Robot{Level::Sharp, "sharp", 70},
    Robot{Level::Perfect, "perfect", 100},
};

/// The entry of a level in the list of robots.
[[nodiscard]] constexpr const Robot& robotAt(Level level)
{
    return *std::ranges::find(robots, level, &Robot::level);
}

/// Every level, from the weakest to the strongest.
inline constexpr auto levels = [] {
    std::array<Level, robots.size()> sorted{};
    std::ranges::transform(robots, sorted.begin(), &Robot::level);
    std::ranges::sort(sorted, {}, [](Level level) { return robotAt(level).strength; });
    return sorted;
}();

/// A level's index in levels, so that a stronger robot has a higher rank.
[[nodiscard]] constexpr int rankOf(Level level)
{
    return static_cast<int>(std::ranges::find(levels, level) - levels.begin());
}

/// The move that the robot of a level makes. The game must not be over.
[[nodiscard]] Move robotMove(Level level, const Position& position, Dice& dice);

} // namespace lastpick
