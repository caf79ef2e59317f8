#include "school/lastpick_file.h"

#include "store/game_file.h"
#include "store/player_name.h"
#include "store/text_file.h"
#include "text/rules_text.h"
#include "text/typed_text.h"

#include <QDir>

namespace lastpick {
namespace {

/// What one kind's reader found, as any kind.
template <typename Kind>
Expected<LastpickFile::Content> asContent(const Expected<Kind>& found)
{
    return found ? Expected<LastpickFile::Content>(*found) : found.failure();
}

/// The first few bytes of a file, which say what kind it is even if it is too big to be read.
QByteArray beginningOf(const QString& path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(200)
                                                                      : QByteArray();
}

} // namespace

Expected<LastpickFile::Content> LastpickFile::read(const QByteArray& bytes)
{
    const Expected<QJsonObject> json = GameFile::parse(bytes, HandIn::formatVersion);
    const QString kind = json ? (*json)["kind"].toString().trimmed().toLower() : QString();
    if (kind == HandIn::fileKind)
        return asContent(HandIn::fromJson(*json));
    if (!json)
        return json.failure();
    if (bytes.size() > TextFile::sizeLimit)
        return TextFile::tooBig();
    // Only hand-ins have a second format.
    if (const Expected<QJsonObject> first = GameFile::parse(bytes); !first)
        return first.failure();
    if (kind == SetWork::fileKind)
        return asContent(SetWork::fromJson(*json));
    if (kind.isEmpty() || json->contains("position"))
        return asContent(GameFile::fromJson(*json));
    return Failure{[kind = excerpt(kind)] {
        return tr("This version of Last Pick knows no files of the kind “%1”.").arg(kind);
    }};
}

Expected<LastpickFile::Content> LastpickFile::open(const QString& path)
{
    const QByteArray beginning = beginningOf(path);
    const QString ending = QFileInfo(path).suffix().toLower();
    // Word's and Excel's files are ZIP archives too, but there is nothing in them to unpack.
    const bool isDocument = beginning.contains("[Content_Types]") || beginning.contains("mimetype");
    if (beginning.startsWith("PK\x03\x04") && !isDocument) {
        return Failure{
            [] { return tr("This is a ZIP archive. Unpack it, and then use what is in it."); }};
    }
    if (!beginning.isEmpty() && ending != u"lastpick"
        && !TextFile::decode(beginning).trimmed().startsWith(u'{')) {
        return Failure{[ending = excerpt(ending)] {
            const QString what = ending.isEmpty() ? tr("This is not a Last Pick file.")
                                                  : tr("This is a .%1 file.").arg(ending);
            return paragraph({what, tr("Ask for the file that “Hand in” writes.")});
        }};
    }
    const Expected<QByteArray> bytes = TextFile::read(path, HandIn::sizeLimit);
    return bytes ? read(*bytes) : bytes.failure();
}

Expected<HandIn> LastpickFile::openHandIn(const QString& path)
{
    const Expected<Content> content = open(path);
    if (!content)
        return content.failure();
    if (const auto* handIn = std::get_if<HandIn>(&*content))
        return *handIn;
    return Failure{[isGame = std::holds_alternative<Match>(*content)] {
        const QString what = isGame ? tr("This is a game, not work that was handed in.")
                                    : tr("This is set work, not work that was handed in.");
        return paragraph({what, tr("Ask for the file that “Hand in” writes.")});
    }};
}

QString LastpickFile::pathFor(const HandIn& handIn, const QString& folder)
{
    const QString name = handIn.name.isEmpty() ? HandIn::fileKind : handIn.name;
    const QString stem = QDir(folder).filePath(PlayerName::forFile(name));
    for (int number = 1;; ++number) {
        QString path = stem + (number > 1 ? u' ' + QString::number(number) : "") + ".lastpick";
        if (!QFileInfo::exists(path))
            return path;
        const Expected<HandIn> earlier = openHandIn(path);
        if (earlier && earlier->name == handIn.name && handIn.holdsWorkOf(*earlier))
            return path;
    }
}

} // namespace lastpick
