#pragma once

#include "store/errand.h"

namespace lastpick {

/// A folder's settings and unfinished games, of which the last writer's stand. A damaged file is
/// set aside, and one that cannot be read or is from a newer version is never replaced.
class PlainFiles {
public:
    /// Reads nothing yet.
    explicit PlainFiles(const QString& path) : m_folder(path) {}

    /// Reads the settings, and stores the errand's among them.
    void keepSettings(const Errand& errand, Report& report);
    /// Reads a game's table, and replaces it if the errand has another.
    void keepGame(GameKind kind, const Errand& errand, Report& report);

private:
    /// Sets a damaged file aside, has the person told once, and returns the trouble that is left.
    Trouble dealWith(const QString& name, Trouble trouble, const LazyText& damage, Report& report);

    QDir m_folder;
    /// Applied again at each save: QSettings misses a change within one tick of the disk's clock.
    Values m_chosen;
    QStringList m_toldNames;
};

} // namespace lastpick
