#include "app/storage/keeper.h"

#include "app/storage/roster.h"
#include "app/wording/storage_text.h"

#include <algorithm>

namespace lastpick {
namespace {

/// The start of the key that says that the person has been told of a record's damage. The record
/// stays where it is, and so still counts if it was only half delivered.
constexpr QLatin1String damagedPrefix("damaged/");

/// Deletes a folder with all that is in it, and says if it is gone.
bool removeFolder(QDir folder)
{
    return folder.removeRecursively() && namesIn(folder) == QStringList();
}

} // namespace

Keeper::Keeper(const QString& path)
    : m_folder(path), m_records(m_folder.filePath("records")), m_plainFiles(path)
{}

Report Keeper::run(const Errand& errand)
{
    Report report;
    merge(m_known, errand.changes.facts);
    const std::optional<QStringList> names = namesIn(m_folder);
    if (!names) {
        report.reading = Trouble::CannotRead;
    } else if (names->isEmpty() && !errand.landmark.isEmpty()
               && namesIn(errand.landmark).value_or(QStringList()).isEmpty()) {
        report.reading = Trouble::Gone;
    } else {
        keepFacts(errand, *names, report);
        m_plainFiles.setNames(*names);
        keepPlainFiles(errand, report);
        report.hasFiles = !names->isEmpty() || !report.saved.isEmpty();
    }
    report.found.facts = m_known;
    return report;
}

void Keeper::keepFacts(const Errand& errand, const QStringList& names, Report& report)
{
    const Loading loading = m_records.load();
    merge(m_known, m_records.facts());
    const FormatOne old(m_folder, names, m_known);
    merge(m_known, old.facts());
    report.reading = std::max(loading.trouble, old.loading().trouble);

    QStringList untold = loading.damaged + old.loading().damaged;
    untold.removeIf([this](const QString& name) { return m_known.contains(damagedPrefix + name); });
    if (errand.purpose == Purpose::Look && errand.changes.isEmpty()) {
        report.reading =
            std::max(report.reading, untold.empty() ? Trouble::None : Trouble::Damaged);
        return;
    }
    for (const QString& name : std::as_const(untold))
        m_known.insert(damagedPrefix + name, {1, "told"});
    if (!untold.isEmpty())
        report.news <<
            [path = m_folder.path()] { return StorageText::aboutFolder(Trouble::Damaged, path); };
    if (saveFacts(errand, old, names, report.reading))
        report.saved.facts = errand.changes.facts;
}

bool Keeper::saveFacts(const Errand& errand, const FormatOne& old, const QStringList& names,
                       Trouble reading)
{
    QStringList erased = names;
    erased.removeIf([this](const QString& name) {
        return !isPlayerId(name) || !m_known.contains(erasedPrefix + name);
    });
    if (erased.isEmpty() && factsUnder(errand.changes.facts, erasedPrefix).isEmpty()) {
        if (!holdsAll(m_records.facts(), m_known) && !m_records.save(m_known, Sweep::Loaded))
            return false;
        old.retire(m_records.facts());
        return true;
    }
    // A file that cannot be read may hold the erased name, but also the only copy of others.
    return reading == Trouble::None && m_records.save(m_known, Sweep::All) && old.destroy()
           && std::ranges::all_of(
               erased, [this](const QString& id) { return removeFolder(m_folder.filePath(id)); });
}

void Keeper::keepPlainFiles(const Errand& errand, Report& report)
{
    if (errand.purpose == Purpose::Open) {
        report.found.settings = m_plainFiles.loadSettings();
        for (const GameKind kind : gameKinds) {
            if (const std::optional<SavedTable> table = m_plainFiles.loadGame(kind))
                report.found.games.insert(kind, *table);
        }
    }
    const Contents& changes = errand.changes;
    if (!changes.settings.isEmpty() && m_plainFiles.saveSettings(changes.settings))
        report.saved.settings = changes.settings;
    // A game is stored as over only after its result, so that a kill in between loses neither.
    const bool areFactsStored = holdsAll(m_records.facts(), m_known);
    for (const SavedTable& table : changes.games) {
        if (areFactsStored && m_plainFiles.saveGame(table))
            report.saved.games.insert(table.match.kind(), table);
    }
    report.news << m_plainFiles.takeNews();
}

} // namespace lastpick
