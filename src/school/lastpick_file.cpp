#include "school/lastpick_file.h"

#include "store/game_file.h"
#include "store/player_name.h"
#include "store/text_file.h"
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

} // namespace

Expected<LastpickFile::Content> LastpickFile::read(const QByteArray& bytes)
{
    const Expected<QJsonObject> json = GameFile::parse(bytes);
    const QString kind = json ? (*json)["kind"].toString().trimmed().toLower() : QString();
    if (kind == HandIn::fileKind)
        return asContent(HandIn::fromJson(*json));
    if (!json)
        return json.failure();
    if (bytes.size() > TextFile::sizeLimit)
        return TextFile::tooBig();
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
        return isGame ? tr("This is a game, not work that was handed in.")
                      : tr("This is set work, not work that was handed in.");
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
        if (earlier && earlier->name == handIn.name && holdsAll(handIn.facts, earlier->facts))
            return path;
    }
}

} // namespace lastpick
