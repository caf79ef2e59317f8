#include "store/folder_io.h"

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

/// The notice that some settings could not be read.
QString settingsLostText()
{
    return StorageText::tr("The settings were damaged, so some are back to their defaults.");
}

/// Why a file of settings or a saved game is left as it is.
QString leftAloneText(Trouble trouble, const QString& fileName)
{
    if (trouble != Trouble::Newer)
        return StorageText::tr("%1 cannot be read.").arg(fileName);
    return StorageText::tr("%1 is from a newer version of Last Pick. It is left as it is, "
                           "so changes to it are not being saved.")
        .arg(fileName);
}

/// Whether a folder that shows no files is on a drive that is away. Windows reports a share that
/// cannot be reached as "not found".
bool isDriveAway(const IoRequest& request)
{
    if (!request.knownPath.isEmpty())
        return namesIn(request.knownPath).value_or(QStringList()).isEmpty();
    return !request.parentPath.isEmpty() && !QFileInfo::exists(request.parentPath);
}

} // namespace

IoResult FolderIo::run(IoRequest request)
{
    merge(m_facts, request.changes.facts);
    const std::optional<QStringList> names = namesIn(m_folder);
    if (!names || (names->isEmpty() && isDriveAway(request)))
        return {.found = {m_facts}, .reading = names ? Trouble::Gone : Trouble::CannotRead};

    IoResult result{*names};
    if (request.files == Files::Records || !request.changes.isEmpty())
        syncFacts(request, result);
    result.found.facts = m_facts;
    // A game is stored as over only after its result, so that a kill in between loses neither.
    if (!request.changes.games.isEmpty() && !holdsAll(m_records.facts(), m_facts))
        request.changes.games.clear();
    const bool readsAll = request.files == Files::SettingsAndGames;
    if (readsAll || !request.changes.settings.isEmpty())
        syncSettings(request, result);
    for (const GameKind kind : gameKinds) {
        if (readsAll || request.changes.games.contains(kind))
            syncGame(kind, request, result);
    }
    return result;
}

void FolderIo::syncFacts(const IoRequest& request, IoResult& result)
{
    const FormatOne oldFiles = loadFacts(result);
    if (!request.changes.isEmpty() && saveFacts(Sweep::Loaded)) {
        result.saved.facts = request.changes.facts;
        oldFiles.retire(m_facts);
    }
}

FormatOne FolderIo::loadFacts(IoResult& result)
{
    Troubles troubles = m_records.load();
    merge(m_facts, m_records.facts());
    FormatOne oldFiles(m_folder, result.names, m_facts);
    merge(m_facts, oldFiles.facts());
    troubles.insert(oldFiles.troubles());
    Trouble worst = Trouble::None;
    for (const auto& [name, trouble] : troubles.asKeyValueRange()) {
        // A damaged record stays where it is, and so still counts if it was only half delivered.
        if (trouble == Trouble::Damaged && m_facts.contains(keys::acceptedLoss(name).path))
            continue;
        if (trouble == Trouble::Damaged)
            result.damagedRecords << name;
        worst = std::max(worst, trouble);
    }
    result.reading = worst;
    return oldFiles;
}

bool FolderIo::saveFacts(Sweep sweep)
{
    return (sweep == Sweep::Loaded && holdsAll(m_records.facts(), m_facts))
           || m_records.save(m_facts, sweep);
}

void FolderIo::syncSettings(const IoRequest& request, IoResult& result)
{
    const QString name = "settings.ini";
    IniFile file = result.names.contains(name) ? readIni(m_folder.filePath(name), 1) : IniFile();
    // Garbage can make keys that QSettings could not write back.
    static const QRegularExpression plainKey("^[\\w-]+(/[\\w-]+)*\\z");
    file.values.removeIf([](Values::iterator each) { return !each.key().contains(plainKey); });
    if (request.files == Files::SettingsAndGames)
        m_chosenSettings.clear();
    // What can still be read of a damaged file is stored anew.
    if (file.trouble == Trouble::Damaged)
        m_chosenSettings.insert(std::exchange(file.values, {}));
    m_chosenSettings.insert(request.changes.settings);
    Values& values = result.found.settings = file.values;
    values.insert(m_chosenSettings);
    const bool isSame = values == file.values;
    values.insert("format", "1");
    const Trouble obstacle = setAside(name, file.trouble, settingsLostText, result);
    const bool isStored =
        obstacle == Trouble::None && (isSame || writeIni(values, m_folder, {name}));
    if (isStored || obstacle == Trouble::Newer)
        result.saved.settings = request.changes.settings;
}

void FolderIo::syncGame(GameKind kind, const IoRequest& request, IoResult& result)
{
    const QString name = QStringLiteral("saved-%1.json").arg(keyOf(kind));
    Trouble obstacle = Trouble::None;
    if (result.names.contains(name)) {
        const auto loss = [] {
            return StorageText::tr("A saved game was damaged, so a new game was dealt.");
        };
        const Expected<QJsonObject> json = GameFile::jsonIn(m_folder.filePath(name));
        if (const auto stored = json ? SavedGame::fromJson(*json, kind) : std::nullopt)
            result.found.games.insert(kind, *stored);
        else
            obstacle =
                setAside(name, json ? Trouble::Damaged : troubleOf(json.failure()), loss, result);
    }
    const auto game = request.changes.games.find(kind);
    if (game == request.changes.games.end())
        return;
    const bool isStored = obstacle == Trouble::None && game->save(m_folder.filePath(name));
    if (isStored || obstacle == Trouble::Newer)
        result.saved.games.insert(kind, *game);
}

Trouble FolderIo::setAside(const QString& name, Trouble trouble, const LazyText& loss,
                           IoResult& result)
{
    if (trouble == Trouble::None)
        return trouble;
    const QString time = QDateTime::currentDateTime().toString(u"yyyyMMdd-HHmmss-zzz");
    const QString keptAs = QString(name).replace(u'.', ".damaged-" + time + u'.');
    if (trouble == Trouble::Damaged && m_folder.rename(name, keptAs)) {
        result.notices << [=] {
            return paragraph(
                {loss(), StorageText::tr("The damaged file is kept as %1.").arg(keptAs)});
        };
        return Trouble::None;
    }
    if (!m_reportedFiles.contains(name)) {
        m_reportedFiles << name;
        result.notices << [=] { return leftAloneText(trouble, name); };
    }
    return trouble;
}

} // namespace lastpick
