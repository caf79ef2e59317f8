#include "store/keeper.h"

#include "store/ids.h"

namespace lastpick {

Report Keeper::run(Errand errand)
{
    merge(m_known, errand.changes.facts);
    const std::optional<QStringList> names = namesIn(m_folder);
    if (!names)
        return {.found = {m_known}, .reading = Trouble::CannotRead};
    if (names->isEmpty() && !errand.landmark.isEmpty()
        && namesIn(errand.landmark).value_or(QStringList()).isEmpty())
        return {.found = {m_known}, .reading = Trouble::Gone};

    Report report{*names};
    keepFacts(errand, report);
    report.found.facts = m_known;
    // A game is stored as over only after its result, so that a kill in between loses neither.
    if (!holdsAll(m_records.facts(), m_known))
        errand.changes.games.clear();
    if (errand.purpose == Purpose::Open || !errand.changes.settings.isEmpty())
        m_plainFiles.keepSettings(errand, report);
    for (const GameKind kind : gameKinds) {
        if (errand.purpose == Purpose::Open || errand.changes.games.contains(kind))
            m_plainFiles.keepGame(kind, errand, report);
    }
    return report;
}

void Keeper::keepFacts(const Errand& errand, Report& report)
{
    Troubles troubles = m_records.load();
    merge(m_known, m_records.facts());
    const FormatOne old(m_folder, report.names, m_known);
    merge(m_known, old.facts());
    troubles.insert(old.troubles());
    const bool writes = errand.purpose == Purpose::Open || !errand.changes.isEmpty();
    for (const auto& [name, trouble] : troubles.asKeyValueRange()) {
        // A damaged record stays where it is, and so still counts if it was only half delivered.
        const QString told = "damaged/" + name;
        if (trouble == Trouble::Damaged && m_known.contains(told))
            continue;
        if (trouble == Trouble::Damaged && writes) {
            m_known.insert(told, {1, "told"});
            report.news = {[path = m_folder.path()] {
                return StorageText::aboutFolder(Trouble::Damaged, path);
            }};
        } else {
            report.reading = std::max(report.reading, trouble);
        }
    }
    if (writes && saveFacts(errand, old, report))
        report.saved.facts = errand.changes.facts;
}

bool Keeper::saveFacts(const Errand& errand, const FormatOne& old, const Report& report)
{
    QStringList erased = report.names;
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
    return report.reading == Trouble::None && m_records.save(m_known, Sweep::All) && old.destroy()
           && std::ranges::all_of(erased, [this](const QString& id) {
                  QDir folder(m_folder.filePath(id));
                  return folder.removeRecursively() && namesIn(folder) == QStringList();
              });
}

} // namespace lastpick
