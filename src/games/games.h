#pragma once

// Each game is a folder with three parts. all_rules.cpp, all_words.cpp and ui/all_art.cpp find them
// by their GameKind.

namespace lastpick {

class GameArt;
class GameSpec;
class GameWords;

/// The rules of Matchsticks.
[[nodiscard]] const GameSpec& matchsticksSpec();
/// The sentences and codes of Matchsticks.
[[nodiscard]] const GameWords& matchsticksWords();
/// The pictures of Matchsticks.
[[nodiscard]] const GameArt& matchsticksArt();

/// The rules of Candy Trail.
[[nodiscard]] const GameSpec& candyTrailSpec();
/// The sentences and codes of Candy Trail.
[[nodiscard]] const GameWords& candyTrailWords();
/// The pictures of Candy Trail.
[[nodiscard]] const GameArt& candyTrailArt();

/// The rules of Twin Shores.
[[nodiscard]] const GameSpec& wythoffSpec();
/// The sentences and codes of Twin Shores.
[[nodiscard]] const GameWords& wythoffWords();
/// The pictures of Twin Shores.
[[nodiscard]] const GameArt& wythoffArt();

/// The rules of Ninepins.
[[nodiscard]] const GameSpec& kaylesSpec();
/// The sentences and codes of Ninepins.
[[nodiscard]] const GameWords& kaylesWords();
/// The pictures of Ninepins.
[[nodiscard]] const GameArt& kaylesArt();

} // namespace lastpick
