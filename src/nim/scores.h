#pragma once

#include "nim/opponent.h"

#include <deque>
#include <map>
#include <string>

namespace lastpick {

/// How a game ended for the person.
enum class Outcome { Won, Lost, GivenUp };

/// Whether the person used Undo, a hint or the secret.
enum class Help { None, Used };

/// How many turns had a winning move, and on how many of those the person chose one.
struct Accuracy {
    int winnable = 0;
    int kept = 0; ///< The turns on which the person kept the win.

    /// The share kept, from 0 to 100, or nothing if no turn was winnable.
    [[nodiscard]] std::optional<double> percentage() const;

    bool operator==(const Accuracy&) const = default;
};

/// One game against the computer, as the scoreboard counts it.
struct Result {
    std::string gameId;
    GameKind kind = GameKind::Sticks;
    Level level = Level::Perfect;
    Outcome outcome = Outcome::Won;
    Help help = Help::None;
    Accuracy accuracy;

    bool operator==(const Result&) const = default;
};

/// The counters for one line of the statistics.
struct Tally {
    /// Two counts within this range can be added without overflow.
    static constexpr Range counts{0, 1'000'000'000};

    int won = 0;
    int lost = 0;
    int wonWithoutHelp = 0;
    int givenUp = 0;
    int streak = 0;
    int bestStreak = 0;
    Accuracy accuracy;

    /// Finished games. Those given up stay outside.
    [[nodiscard]] int played() const { return won + lost; }
    /// The share won, from 0 to 100, or nothing before the first finished game.
    [[nodiscard]] std::optional<double> percentage() const;
    /// Counts one more result in the tally.
    void add(const Result& result);
    /// Counts games of which only the tally is known.
    void add(const Tally& more);

    bool operator==(const Tally&) const = default;
};

/// Adds two of Tally::counts, and stays within that range.
[[nodiscard]] int sumOfCounts(int one, int other);

/// Which results a tally covers. A field left empty means all of them.
struct Scope {
    std::optional<GameKind> kind;
    std::optional<Level> level;

    /// Whether the result belongs to this scope.
    [[nodiscard]] bool covers(const Result& result) const;

    /// Any fixed order, so that scopes can be the keys of a map.
    bool operator<(const Scope& other) const;

    bool operator==(const Scope&) const = default;
};

/// The lines of the statistics: each game and then its levels, and last the total.
[[nodiscard]] std::vector<Scope> allScopes();

/// The figures of the scoreboard.
struct Scores {
    static constexpr std::size_t recentLimit = 200;

    std::map<Scope, Tally> tallies; ///< Totals are kept, not summed: streaks do not add up.
    std::deque<Result> recent;      ///< Oldest first.

    /// The counters of a scope. For one level over all games, the streaks mean nothing.
    [[nodiscard]] Tally tally(Scope scope) const;
    /// The recent finished games of a scope, oldest first.
    [[nodiscard]] std::vector<Result> recentGames(Scope scope) const;
    /// Counts one more result.
    void add(const Result& result);

    bool operator==(const Scores&) const = default;
};

} // namespace lastpick
