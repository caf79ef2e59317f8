#pragma once

#include "nim/match.h"
#include "store/player_work.h"

namespace lastpick {

/// The games that each of two friends has won against the other, by their side.
struct FriendTally {
    int one = 0;
    int two = 0;

    bool operator==(const FriendTally&) const = default;
};

/// The figures of the games against the computer among some facts.
[[nodiscard]] Scores scoresFrom(const Facts& facts);
/// The tally among some facts against a friend or, for an empty id, against guests, from side One.
[[nodiscard]] FriendTally friendTallyIn(const Facts& facts, GameKind kind, const QString& friendId,
                                        const RosterIndex& index);

/// One player's results. Each is stored under its game's id, and the totals are counted from
/// those, so that merging copies of a folder never counts a game twice.
class Scoreboard : public QObject {
    Q_OBJECT

public:
    /// Follows the games in a player's work.
    explicit Scoreboard(PlayerWork& work);

    /// The figures, with the results that are not on disk yet counted in.
    [[nodiscard]] const Scores& scores() const { return m_scores; }
    /// Hands back one game's wins over all levels. There is no percentage before the first game.
    void totals(GameKind kind, int& personWins, int& computerWins,
                std::optional<double>& percentage) const;
    /// Whether some reset is in force.
    [[nodiscard]] bool canUndoReset() const;

    /// Counts and saves a result, once for each game id. A finished game replaces a given-up one.
    void record(const Result& result);
    /// Saves a finished game against a friend, once for each game id. No reset clears it.
    void recordFriendGame(const Match& match);
    /// Clears the games that count now. Those that arrive later from elsewhere are spared.
    void reset();
    /// Counts the games of the latest reset again, beside those played since.
    void undoReset();

signals:
    /// The scores are different.
    void changed();

private:
    /// Counts all stored games anew.
    void recount();

    PlayerWork& m_work;
    Scores m_scores;
};

} // namespace lastpick
