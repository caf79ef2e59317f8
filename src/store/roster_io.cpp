#include "store/roster_io.h"

#include "store/format_two.h"
#include "store/roster_index.h"

#include <QThread>

namespace lastpick {
namespace {

/// The work logs among the names in the list's folder: each id, by its path in the data folder.
Values logFoldersIn(const QStringList& names)
{
    Values ids;
    for (const QString& name : names) {
        if (const QString id = idIn(name); !id.isEmpty() && !name.contains(".tmp"))
            ids.insert(RosterIo::folderName + u'/' + name, id);
    }
    return ids;
}

} // namespace

void RosterIo::syncFacts(const IoRequest& request, IoResult& result)
{
    const FormatOne oldFiles = loadFacts(result);
    result.logFolders = logFoldersIn(result.names);
    const std::optional<QStringList> names = namesIn(m_dataFolder);
    if (!names)
        result.reading = Trouble::CannotRead;
    FormatTwo firstPlayer(m_dataFolder, names.value_or(QStringList()), facts(), m_spareId);
    const bool isListKnown = result.reading <= Trouble::Damaged;
    if (isListKnown)
        merge(facts(), firstPlayer.rosterFacts());
    const bool mayWrite = m_access == Access::ReadWrite;
    // The files move only once the list says whose they are, and its old entry goes last. The
    // window opens them next, so a failure is tried again at once.
    for (int tries = 0; tries < 3 && mayWrite && isListKnown && firstPlayer.exists(); ++tries) {
        if (saveFacts(Sweep::Loaded))
            merge(facts(), firstPlayer.moveFiles());
        result.logFolders = logFoldersIn(namesIn(folder()).value_or(result.names));
        if (!firstPlayer.hasFiles())
            break;
    }
    if (firstPlayer.hasFiles())
        result.logFolders.insert({}, firstPlayer.id());
    if (mayWrite && saveAndErase(request, oldFiles, result))
        result.saved.facts = request.changes.facts;
}

bool RosterIo::saveAndErase(const IoRequest& request, const FormatOne& oldFiles, IoResult& result)
{
    QStringList erased;
    if (!factsUnder(facts(), keys::erased()).isEmpty())
        erased = RosterIndex(facts(), result.logFolders).erasedFolders();
    // A folder that has come back was copied in with an old list, which holds the name again.
    const bool hasNames = !factsUnder(request.changes.facts, keys::erased()).isEmpty()
                          || std::ranges::any_of(erased, [this](const QString& name) {
                                 return !m_undeleted.contains(name);
                             });
    if (hasNames) {
        // A file that cannot be read may hold an erased name, but also the only copy of others.
        if (result.reading != Trouble::None || !saveFacts(Sweep::All) || !oldFiles.destroy())
            return false;
    } else if (saveFacts(Sweep::Loaded)) {
        oldFiles.retire(facts());
    } else {
        return false;
    }
    for (const QString& name : std::as_const(erased))
        deleteLog(name, result);
    return true;
}

void RosterIo::deleteLog(const QString& name, IoResult& result)
{
    // Files that could not be migrated lie in the data folder itself, which must never go.
    QDir log(m_dataFolder.filePath(name));
    // Windows deletes no open file, and our other thread may still be reading this log.
    if (!name.isEmpty() && !m_undeleted.contains(name)) {
        for (int retries = 10; retries > 0 && !log.removeRecursively(); --retries)
            QThread::msleep(50);
    }
    if (!name.isEmpty() && log.removeRecursively() && !QFileInfo::exists(log.path())) {
        result.logFolders.remove(name);
        m_undeleted.removeAll(name);
        return;
    }
    result.undeleted << name;
    if (!m_undeleted.contains(name)) {
        m_undeleted << name;
        result.notices << [path = QDir::toNativeSeparators(log.path())] {
            return StorageText::tr(
                       "%1 holds erased work, and cannot be deleted. Please delete it by hand.")
                .arg(path);
        };
    }
}

} // namespace lastpick
