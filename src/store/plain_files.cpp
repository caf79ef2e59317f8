#include "store/plain_files.h"

#include "text/keys.h"
#include "text/rules_text.h"

#include <QDateTime>
#include <QRegularExpression>

namespace lastpick {
namespace {

/// What a failure to read a file means for that file.
Trouble troubleOf(const Failure& failure)
{
    if (failure.cause == Failure::Cause::Inaccessible)
        return Trouble::CannotRead;
    return failure.cause == Failure::Cause::NewerFormat ? Trouble::Newer : Trouble::Damaged;
}

} // namespace

void PlainFiles::keepSettings(const Errand& errand, Report& report)
{
    const QString name = "settings.ini";
    IniFile file = report.names.contains(name) ? readIni(m_folder.filePath(name), 1) : IniFile();
    // Garbage can make keys that QSettings could not write back.
    static const QRegularExpression plainKey("^[\\w-]+(/[\\w-]+)*\\z");
    file.values.removeIf([](Values::iterator each) { return !each.key().contains(plainKey); });
    if (errand.purpose == Purpose::Open)
        m_chosen.clear();
    // What can still be read of a damaged file is stored anew.
    if (file.trouble == Trouble::Damaged)
        m_chosen.insert(std::exchange(file.values, {}));
    m_chosen.insert(errand.changes.settings);
    Values& values = report.found.settings = file.values;
    values.insert(m_chosen);
    const bool isSame = values == file.values;
    values.insert("format", "1");
    const Trouble obstacle = dealWith(name, file.trouble, StorageText::settingsLost, report);
    const bool isStored =
        obstacle == Trouble::None && (isSame || writeIni(values, m_folder, {name}));
    if (isStored || obstacle == Trouble::Newer)
        report.saved.settings = errand.changes.settings;
}

void PlainFiles::keepGame(GameKind kind, const Errand& errand, Report& report)
{
    const QString name = QStringLiteral("saved-%1.json").arg(keyOf(kind));
    Trouble obstacle = Trouble::None;
    if (report.names.contains(name)) {
        if (const Expected<SavedGame> stored = readSavedGame(m_folder.filePath(name), kind))
            report.found.games.insert(kind, *stored);
        else
            obstacle =
                dealWith(name, troubleOf(stored.failure()), StorageText::savedGameLost, report);
    }
    const auto table = errand.changes.games.find(kind);
    if (table == errand.changes.games.end())
        return;
    const bool isStored = obstacle == Trouble::None && saveGame(m_folder.filePath(name), *table);
    if (isStored || obstacle == Trouble::Newer)
        report.saved.games.insert(kind, *table);
}

Trouble PlainFiles::dealWith(const QString& name, Trouble trouble, const LazyText& damage,
                             Report& report)
{
    if (trouble == Trouble::None)
        return trouble;
    const QString time = QDateTime::currentDateTime().toString(u"yyyyMMdd-HHmmss-zzz");
    const QString keptAs = QString(name).replace(u'.', ".damaged-" + time + u'.');
    if (trouble == Trouble::Damaged && m_folder.rename(name, keptAs)) {
        report.news << [=] { return paragraph({damage(), StorageText::keptAs(keptAs)}); };
        return Trouble::None;
    }
    if (!m_toldNames.contains(name)) {
        m_toldNames << name;
        report.news << [=] { return StorageText::aboutFile(trouble, name); };
    }
    return trouble;
}

} // namespace lastpick
