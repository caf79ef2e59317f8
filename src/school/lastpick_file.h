#pragma once

#include "nim/match.h"
#include "school/hand_in.h"
#include "school/set_work.h"

#include <variant>

namespace lastpick {

/// A .lastpick file, of whichever kind it says that it is.
class LastpickFile {
    Q_DECLARE_TR_FUNCTIONS(LastpickFile)

public:
    using Content = std::variant<Match, SetWork, HandIn>;

    /// What a file's bytes hold.
    [[nodiscard]] static Expected<Content> read(const QByteArray& bytes);
    /// What a file holds.
    [[nodiscard]] static Expected<Content> open(const QString& path);
    /// The hand-in in a file. A file of any other kind is a failure.
    [[nodiscard]] static Expected<HandIn> openHandIn(const QString& path);
    /// Where in a folder to write a hand-in: under its player's name, with a number if a file of
    /// that name holds anything that would be lost.
    [[nodiscard]] static QString pathFor(const HandIn& handIn, const QString& folder);
};

} // namespace lastpick
