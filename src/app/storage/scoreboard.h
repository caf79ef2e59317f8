#pragma once

#include "app/storage/data_folder.h"
#include "core/scores.h"

namespace lastpick {

/// One player's games against the computer.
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
