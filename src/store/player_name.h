#pragma once

#include "text/failure.h"

#include <QCoreApplication>

namespace lastpick {

/// The rules for a player's name, which is any short text in any script.
class PlayerName {
    Q_DECLARE_TR_FUNCTIONS(PlayerName)

public:
    /// The longest name, in characters.
    static constexpr int lengthLimit = 40;

    /// The name as it is kept: on one line, singly spaced, and without control characters.
    [[nodiscard]] static Expected<QString> read(const QString& typed);
    /// What names have in common if they differ only in letter case, spacing or Unicode form.
    /// The ids of old hand-ins are made from it, so it must never change.
    [[nodiscard]] static QString spelling(const QString& name);
    /// What makes two names one player: the spelling, with all kinds of apostrophe as one, and
    /// likewise quotes and dashes.
    [[nodiscard]] static QString key(const QString& name);
    /// The name in the letters of any keyboard, by which it is typed, found and sorted.
    [[nodiscard]] static QString searchForm(const QString& name);
    /// The order of names: by their search forms, with Pupil 2 before Pupil 10.
    [[nodiscard]] static bool isBefore(const QString& one, const QString& other);
    /// The name, made safe as a file's name on every system.
    [[nodiscard]] static QString forFile(const QString& name);
};

} // namespace lastpick
