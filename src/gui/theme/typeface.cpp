#include "gui/theme/typeface.h"

#include <QFontDatabase>
#include <QGuiApplication>

namespace lastpick {
namespace {

/// Hands both weights to Qt, and returns their family followed by the system's.
QStringList loadFamilies()
{
    QFontDatabase::addApplicationFont(QStringLiteral(":/fonts/OpenSans-Bold.ttf"));
    const int id =
        QFontDatabase::addApplicationFont(QStringLiteral(":/fonts/OpenSans-Regular.ttf"));
    return QFontDatabase::applicationFontFamilies(id) << QGuiApplication::font().family();
}

} // namespace

QFont typeface()
{
    static const QStringList families = loadFamilies();
    QFont font = QGuiApplication::font();
    font.setFamilies(families);
    return font;
}

} // namespace lastpick
