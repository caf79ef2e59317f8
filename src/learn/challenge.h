#pragma once

#include "learn/lesson.h"
#include "nim/match.h"

namespace lastpick {

/// How far a try at a Challenge has come.
struct ChallengeTry {
    std::vector<int> openCases; ///< The places, among the lesson's cases, of those not won yet.
    int casePlayed = 0;         ///< The present game's place among the open cases.
    std::optional<Match> game;  ///< The present game, once it has begun and until it has ended.
};

/// The end of a course: a whole game of each case against VariedPerfect, all won in a row.
class Challenge {
public:
    /// Deals the first start of a lesson whose goal is Goal::Challenge.
    Challenge(const Lesson& lesson, Seed seed);

    /// Where the present game begins. The player chooses who moves first.
    [[nodiscard]] const Position& start() const { return m_seen.back(); }
    /// How many games must be won.
    [[nodiscard]] int games() const { return static_cast<int>(m_cases.size()); }
    /// How many have been, since the latest loss.
    [[nodiscard]] int gamesWon() const { return games() - static_cast<int>(m_openCases.size()); }
    /// Whether all have been.
    [[nodiscard]] bool isWon() const { return m_openCases.empty(); }

    /// The try as it stands, without its game.
    [[nodiscard]] ChallengeTry standing() const { return {m_openCases, m_casePlayed}; }

    /// Goes on with an earlier try, and says so, unless that does not fit the lesson.
    bool resume(const ChallengeTry& earlier);
    /// Counts the present game, once. Anything but a win starts the count again.
    void count(Outcome outcome);
    /// Deals a start that has not been played. After the last win that begins another Challenge.
    void deal();

private:
    /// Begins the count again.
    void openAllCases();

    Dice m_dice;
    std::vector<Recipe> m_cases;
    std::vector<int> m_openCases;
    int m_casePlayed = 0; ///< The start's place among the open cases.
    std::vector<Position> m_seen;
};

} // namespace lastpick
