#include "widgets/theme.h"

#include "widgets/style.h"

#include <QFontDatabase>
#include <QGuiApplication>
#include <QResource>

#include <cmath>
#include <cstdlib>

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

/// A copy of a colour that lets that share of what is behind it through.
QColor faded(QColor colour, float share)
{
    colour.setAlphaF(colour.alphaF() * (1 - share));
    return colour;
}

/// Gives every role for text a colour, and a paler one where a control is disabled.
void setTextColours(QPalette& palette, const QColor& text, const QColor& softText)
{
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faded(text, 0.6F));
    }
    palette.setColor(QPalette::PlaceholderText, softText);
}

/// How bright a colour looks, from 0 to 1.
qreal luminanceOf(const QColor& colour)
{
    const auto linear = [](qreal channel) {
        return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF())
           + 0.0722 * linear(colour.blueF());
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

QFont Theme::font(TextRole role) const
{
    const auto sized = [this](qreal units, QFont::Weight weight) {
        QFont font = typeface();
        font.setPixelSize(em(units));
        font.setWeight(weight);
        return font;
    };
    switch (role) {
    case TextRole::Small: return sized(0.87, QFont::Normal);
    case TextRole::Body: break;
    case TextRole::Strong: return sized(1, QFont::Bold);
    case TextRole::Title: return sized(1.3, QFont::Bold);
    case TextRole::Headline: return sized(1.9, QFont::Bold);
    }
    return sized(1, QFont::Normal);
}

Felt Theme::felt(const Felt& dye) const
{
    const auto dimmed = [this](const QColor& colour) {
        return QColor::fromHsvF(colour.hsvHueF(), colour.hsvSaturationF(),
                                feltLightness * colour.valueF());
    };
    return {dimmed(dye.centre), dimmed(dye.edge)};
}

QColor Theme::playerColour(int index)
{
    constexpr std::array<QRgb, 8> colours{0xd4402a, 0x2f6fdb, 0x8450d0, 0x0b8078,
                                          0xc92f7c, 0xad5f00, 0x4a7d14, 0x566a8c};
    return colours.at(static_cast<std::size_t>(index) % colours.size());
}

QPalette Theme::palette() const
{
    QPalette palette(card, bar);
    setTextColours(palette, text, softText);
    palette.setColor(QPalette::Base, card);
    palette.setColor(QPalette::ToolTipBase, card);
    palette.setColor(QPalette::AlternateBase, page);
    palette.setColor(QPalette::Mid, line);
    palette.setColor(QPalette::Link, warning);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, onAccent);
    return palette;
}

QPalette Theme::feltPalette() const
{
    QPalette onFelt; // The roles that it leaves unset follow the application's.
    setTextColours(onFelt, feltText, feltSoftText);
    onFelt.setColor(QPalette::Button, feltLight);
    onFelt.setColor(QPalette::Base, feltShade);
    onFelt.setColor(QPalette::AlternateBase, feltShade);
    onFelt.setColor(QPalette::Mid, feltLight);
    onFelt.setColor(QPalette::Link, gold.lighter(130));
    onFelt.setColor(QPalette::Highlight, win);
    onFelt.setColor(QPalette::HighlightedText, onGold);
    return onFelt;
}

Theme darkTheme()
{
    return {.bar = 0x1b1c24,
            .page = 0x121319,
            .card = 0x282a35,
            .line = 0x474a5a,
            .text = 0xf1f1f5,
            .softText = 0xb6b8c6,
            .accent = 0x6fd6a3,
            .onAccent = 0x0d2419,
            .warning = 0xffb877,
            .feltLightness = 0.78F};
}

Theme contrastTheme(const QPalette& system)
{
    const QColor paper = system.color(QPalette::Window);
    const QColor ink = system.color(QPalette::WindowText);
    return {.bar = paper,
            .page = paper,
            .card = paper,
            .line = ink,
            .text = ink,
            .softText = ink,
            .accent = ink,
            .onAccent = paper,
            .warning = ink,
            .feltLightness = 0,
            .feltSoftText = Qt::white,
            .feltShade = {255, 255, 255, 36},
            .feltLight = {255, 255, 255, 64}};
}

qreal contrastBetween(const QColor& one, const QColor& other)
{
    const qreal ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

const Theme& theme()
{
    static const Theme onPaper;
    const Style* style = installedStyle();
    return style ? style->current() : onPaper;
}

} // namespace lastpick
