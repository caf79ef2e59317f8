#include "widgets/typeface.h"

#include <QFontDatabase>
#include <QGuiApplication>
#include <QResource>

namespace lastpick {
namespace {

/// Hands one weight to Qt, and returns its id. Given the path, Qt would copy the file twice.
int loadWeight(const QString& path)
{
    return QFontDatabase::addApplicationFontFromData(QResource(path).uncompressedData());
}

/// Loads both weights, and returns their family followed by the system's.
QStringList loadFamilies()
{
    loadWeight(QStringLiteral(":/fonts/OpenSans-Bold.ttf"));
    const int id = loadWeight(QStringLiteral(":/fonts/OpenSans-Regular.ttf"));
    return QFontDatabase::applicationFontFamilies(id) << QGuiApplication::font().family();
}

} // namespace

QFont typeface()
{
    static const QStringList families = loadFamilies();
    QFont font = QGuiApplication::font();
    font.setFamilies(families);
#ifdef Q_OS_WIN
    // Or Qt turns to DirectWrite on a scaled screen. With that, a PDF gets outlines for its text,
    // and Wine loses one of our faces.
    font.setHintingPreference(QFont::PreferFullHinting);
#else
    // Fitting the letters to the pixels takes time at each size, and hardly shows.
    font.setHintingPreference(QFont::PreferNoHinting);
#endif
    return font;
}

} // namespace lastpick
