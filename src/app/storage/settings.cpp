#include "app/storage/settings.h"

#include "app/formats/position_code.h"

#include <QStandardPaths>

namespace lastpick {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto lastFolderKey = "window/folder";
constexpr auto lastPlayerKey = "window/player";

} // namespace

Settings::Settings(DataFolder& folder, IniValues defaults)
    : m_folder(folder), m_defaults(std::move(defaults))
{}

Setup Settings::setup(GameKind kind) const
{
    const QString section = keyOf(kind);
    Setup setup;
    const Expected<Position> start = PositionCode::read(text(section + "/start"));
    setup.start = start && start->rules.kind == kind ? *start : classicStart(kind);
    Lineup& lineup = setup.lineup;
    lineup.two = moverFromKey(text(section + "/opponent")).value_or(lineup.two);
    if (lineup.two.isPerson())
        lineup.two.friendId = text(section + "/friend").toStdString();
    lineup.first = fromKey<Side>(text(section + "/first")).value_or(lineup.first);
    setup.starting = fromKey<Starting>(text(section + "/starting")).value_or(setup.starting);
    setup.hints = fromKey<Hints>(text(section + "/hints")).value_or(setup.hints);
    return setup;
}

void Settings::setSetup(const Setup& setup)
{
    const QString section = keyOf(setup.start.rules.kind);
    m_folder.setSettings({{section + "/start", PositionCode::write(setup.start)},
                          {section + "/opponent", keyOf(setup.lineup.two)},
                          {section + "/friend", QString::fromStdString(setup.lineup.two.friendId)},
                          {section + "/first", keyOf(setup.lineup.first)},
                          {section + "/starting", keyOf(setup.starting)},
                          {section + "/hints", keyOf(setup.hints)}});
}

QByteArray Settings::geometry() const
{
    return QByteArray::fromHex(text(geometryKey).toLatin1());
}

void Settings::setGeometry(const QByteArray& geometry)
{
    store(geometryKey, QString::fromLatin1(geometry.toHex()));
}

QString Settings::lastFolder() const
{
    const QString path = text(lastFolderKey);
    return QFileInfo(path).isDir()
               ? path
               : QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
}

void Settings::setLastFolder(const QString& path)
{
    store(lastFolderKey, path);
}

QString Settings::lastPlayer() const
{
    return text(lastPlayerKey);
}

void Settings::setLastPlayer(const QString& id)
{
    store(lastPlayerKey, id);
}

QString Settings::text(const QString& key) const
{
    return m_folder.contents().settings.value(key, m_defaults.value(key));
}

void Settings::store(const QString& key, const QString& value, const QString& fallback)
{
    if (!text(key).isEmpty() || value != fallback)
        m_folder.setSettings({{key, value}});
}

} // namespace lastpick
