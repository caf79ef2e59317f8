#pragma once

#include "store/data_folder.h"

namespace lastpick {

/// The games that each of two friends has won against the other, by their side of the table.
struct FriendTally {
    int one = 0;
    int two = 0;

    bool operator==(const FriendTally&) const = default;
};

/// The fact that stores a result: under "games/ID", or "given-up/ID", since one window may drop a
/// game that another still finishes.
[[nodiscard]] NamedFact factOf(const Result& result);
/// The figures of the games against the computer among some facts.
[[nodiscard]] Scores scoresFrom(const Facts& facts);
/// The tally against a named friend or, for an empty id, against guests, from side One.
[[nodiscard]] FriendTally friendTallyIn(const Facts& facts, GameKind kind, const std::string& id);

/// One player's results.
class Scoreboard : public QObject {
    Q_OBJECT

public:
    /// Follows the games in a player's folder.
    explicit Scoreboard(DataFolder& folder);

    /// The figures, with the results that are not saved yet counted in.
    [[nodiscard]] const Scores& scores() const { return m_scores; }
    /// Hands back one game's wins over all levels. There is no percentage before the first game.
    void totals(GameKind kind, int& personWins, int& computerWins,
                std::optional<double>& percentage) const;
    /// Whether some reset is in force.
    [[nodiscard]] bool canUndoReset() const;

    /// Counts a result, unless its game has ended before.
    void record(const Result& result);
    /// The same for a finished game against a friend, which no reset clears.
    void recordFriendGame(const Match& match);
    /// Clears the games that count now. Those that arrive later from elsewhere are spared.
    void reset();
    /// Counts the games of the latest reset again, beside those played since.
    void undoReset();

signals:
    /// The scores are different.
    void changed();

private:
    DataFolder& m_folder;
    Scores m_scores;
};

} // namespace lastpick
