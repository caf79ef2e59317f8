#pragma once

#include "store/folder_io.h"

namespace lastpick {

/// Whether a run may change the data folder of its own accord, by migrating and erasing.
enum class Access { ReadOnly, ReadWrite };

/// Reads and writes the list of players, whose folder also holds the work logs. It finds those,
/// migrates what format 2 stored differently, and deletes what has been erased.
class RosterIo : public FolderIo {
public:
    /// The list's folder within the data folder.
    static constexpr QLatin1String folderName{"players"};

    /// Reads nothing yet.
    RosterIo(const QDir& dataFolder, Access access)
        : FolderIo(dataFolder.filePath(folderName)), m_dataFolder(dataFolder), m_access(access)
    {}

protected:
    /// Loads the list and finds the work logs. With write access it also saves and tidies up.
    void syncFacts(const IoRequest& request, IoResult& result) override;

private:
    /// Saves the list, and deletes all that belongs to erased players. Says if the list is saved.
    bool saveAndErase(const IoRequest& request, const FormatOne& oldFiles, IoResult& result);
    /// Deletes the folder of an erased work log, or has the person told once that it cannot.
    void deleteLog(const QString& name, IoResult& result);

    QDir m_dataFolder;
    Access m_access;
    QString m_spareId = randomId();
    QStringList m_undeleted;
};

} // namespace lastpick
