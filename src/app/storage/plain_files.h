#pragma once

#include "app/storage/files.h"
#include "app/storage/saved_game.h"

#include <QSet>

namespace lastpick {

/// A folder's settings and unfinished games, of which the last writer's stand. A damaged file is
/// set aside, and one that cannot be read or is from a newer version is never replaced.
class PlainFiles {
public:
    /// Reads nothing yet.
    explicit PlainFiles(const QString& path) : m_folder(path) {}

    /// Says which files the folder has now.
    void setNames(const QStringList& names) { m_names = names; }
    /// The settings that can be read.
    [[nodiscard]] IniValues loadSettings();
    /// The table that the last run left, if there is one.
    [[nodiscard]] std::optional<SavedTable> loadGame(GameKind kind);
    /// Stores some settings, and keeps the others. Says if there is no need to try again.
    [[nodiscard]] bool saveSettings(const IniValues& changes);
    /// Replaces a game's file. Says if there is no need to try again.
    [[nodiscard]] bool saveGame(const SavedTable& table);
    /// What the person has not been told yet.
    [[nodiscard]] QList<Wording> takeNews() { return std::exchange(m_news, {}); }

private:
    /// Hands back the stored settings, and what keeps the file from being replaced.
    void readSettings(IniValues& values, Trouble& obstacle);
    /// Hands back the stored table, and what keeps the file from being replaced.
    void readGame(GameKind kind, std::optional<SavedTable>& table, Trouble& obstacle);
    /// Sets a damaged file aside, has the person told once, and returns the trouble that is left.
    Trouble dealWith(const QString& name, Trouble trouble, const Wording& damage);

    QDir m_folder;
    QStringList m_names;
    /// Applied again at each save: QSettings misses a change within one tick of the disk's clock.
    IniValues m_chosen;
    QSet<QString> m_toldNames;
    QList<Wording> m_news;
};

} // namespace lastpick
