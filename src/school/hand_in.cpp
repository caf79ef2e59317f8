#include "school/hand_in.h"

#include "store/files.h"
#include "store/game_file.h"
#include "store/player_name.h"
#include "store/text_file.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <utility>

namespace lastpick {

Facts HandIn::workAmong(Facts facts)
{
    // The two sections that are left out tell a folder's keeper what to do with its files.
    static const QRegularExpression key(
        R"(^(?!erased/|damaged/)[a-z0-9-]{1,80}(?:/[a-z0-9-]{1,80}){1,5}\z)");
    static const QRegularExpression control("\\p{Cc}");
    // Work with the stamp that nothing replaces could never be changed again.
    facts.removeIf([](Facts::iterator fact) {
        return !fact.key().contains(key) || !fact->value.isValidUtf16()
               || fact->value.contains(control) || fact->stamp < 0
               || fact->stamp > Fact::forGood / 2;
    });
    return facts;
}

Expected<HandIn> HandIn::fromJson(const QJsonObject& json)
{
    const QString typedName = json["name"].toString();
    const Expected<QString> name = typedName.isEmpty() ? typedName : PlayerName::read(typedName);
    if (!name)
        return name.failure();
    const QJsonObject lines = json["facts"].toObject();
    Values texts;
    for (auto line = lines.begin(); line != lines.end(); ++line)
        texts.insert(line.key(), line->toString());
    HandIn handIn{*name, json["player"].toString(), json["origin"].toString(),
                  workAmong(factsFrom(texts))};
    if (json["checksum"].toString() != handIn.checksum())
        return Failure{
            [] { return tr("The work is damaged, or was changed after it was handed in."); }};
    return handIn;
}

QJsonObject HandIn::toJson() const
{
    QJsonObject lines;
    const Values texts = textsOf(facts);
    for (const auto& [key, text] : texts.asKeyValueRange())
        lines.insert(key, text);
    return {{"format", GameFile::formatVersion},
            {"kind", fileKind},
            {"name", name},
            {"player", playerId},
            {"origin", origin},
            {"facts", lines},
            {"checksum", checksum()}};
}

std::optional<Failure> HandIn::save(const QString& path) const
{
    const QByteArray bytes = QJsonDocument(toJson()).toJson();
    return bytes.size() > sizeLimit ? TextFile::tooBig(sizeLimit) : TextFile::write(path, bytes);
}

QString HandIn::checksum() const
{
    Values values = textsOf(facts);
    values.insert({{"name", name}, {"player", playerId}, {"origin", origin}});
    return checksumOf(values);
}

} // namespace lastpick
