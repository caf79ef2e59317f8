#pragma once

// What passes between the thread that draws and the threads that wait for the disk.

#include "store/files.h"
#include "store/saved_game.h"

namespace lastpick {

/// What a folder holds, or some changes to that.
struct Contents {
    Facts facts;
    Values settings;
    QMap<GameKind, SavedGame> games;

    /// Whether there is nothing in it.
    [[nodiscard]] bool isEmpty() const { return *this == Contents{}; }

    bool operator==(const Contents&) const = default;
};

/// Why a folder is read.
enum class Purpose {
    Look, ///< For its facts. That writes nothing.
    Open, ///< To play in it: for its settings and games too, and to put right what is wrong.
};

/// What is to be done in a folder.
struct Errand {
    Contents changes;
    Purpose purpose = Purpose::Look;
    QString landmark; ///< A folder that had files. If it has none now, the drive has gone.
};

/// What came of an errand.
struct Report {
    QStringList names; ///< What was in the folder.
    Contents found; ///< Every fact known so far. The rest is whole only if the folder was opened.
    Contents saved; ///< Those of the changes that need no other try.
    Trouble reading = Trouble::None;
    QList<LazyText> news; ///< What the person is to be told once.
};

} // namespace lastpick
