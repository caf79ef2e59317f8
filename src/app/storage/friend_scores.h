#pragma once

#include "app/storage/data_folder.h"
#include "core/match.h"

namespace lastpick {

/// The games that each of two friends has won against the other, by their side of the table.
struct FriendTally {
    int one = 0;
    int two = 0;

    bool operator==(const FriendTally&) const = default;
};

/// The games between two people in which the folder's player sat on side One.
class FriendScores {
public:
    /// Looks at a player's folder.
    explicit FriendScores(DataFolder& folder) : m_folder(folder) {}

    /// The tally against a named friend or, for an empty id, against guests.
    [[nodiscard]] FriendTally tally(GameKind kind, const std::string& friendId) const;
    /// Counts a finished game, unless it has ended before.
    void record(const Match& match);

private:
    DataFolder& m_folder;
};

} // namespace lastpick
