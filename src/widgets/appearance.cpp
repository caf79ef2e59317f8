#include "widgets/appearance.h"

#include "widgets/style.h"

#include <QApplication>
#include <QScreen>
#include <QStyleHints>

#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
#include <QAccessibilityHints>
#endif

namespace lastpick {
namespace {

// The window in units: as the pages are designed, and the least that they still fit.
constexpr QSize roomyWindow(66, 42);
constexpr QSize crampedWindow(54, 33);

/// The biggest unit at which so many units fit a window.
int unitToFit(QSize units, QSize window)
{
    return std::min(window.width() / units.width(), window.height() / units.height());
}

/// A font's height on the screen. QFontInfo would load the font, which is never drawn.
int pixelSizeOf(const QFont& font)
{
    const qreal pixelsPerPoint = QGuiApplication::primaryScreen()->logicalDotsPerInchY() / 72;
    return font.pixelSize() > 0 ? font.pixelSize() : qRound(font.pointSizeF() * pixelsPerPoint);
}

} // namespace

Appearance::Appearance(Settings& settings, Translator& translator, Pace pace,
                       std::optional<Language> language)
    : m_settings(settings), m_translator(translator), m_pace(pace),
      m_systemFont(QApplication::font()), m_systemUnit(pixelSizeOf(m_systemFont)),
      m_styleWasStill(QApplication::style()->styleHint(QStyle::SH_Widget_Animation_Duration) == 0),
      m_style(new Style)
{
    QApplication::setStyle(m_style);
    applyColours(colours());
    if (const Language wanted = language.value_or(settings.get(choices::language));
        wanted != translator.choice())
        translator.use(wanted);
}

Appearance::~Appearance()
{
    QApplication::setFont(m_systemFont);
}

Motion Appearance::motion() const
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
    if (QGuiApplication::styleHints()->accessibility()->motionPreference()
        == Qt::MotionPreference::ReducedMotion)
        return Motion::Off;
#endif
    return m_pace == Pace::Instant || m_styleWasStill ? Motion::Off : chosenMotion();
}

QSize Appearance::usualWindowSize() const
{
    return roomyWindow * std::max(Theme{}.unit, m_systemUnit);
}

void Appearance::setColours(ColourChoice colours)
{
    m_settings.set(choices::colours, colours);
    applyColours(colours);
}

void Appearance::setLanguage(Language language)
{
    m_settings.set(choices::language, language);
    m_translator.use(language);
}

void Appearance::setMotion(Motion motion)
{
    m_settings.set(choices::motion, motion);
}

void Appearance::scaleTo(QSize window)
{
    const int unit = std::max(unitToFit(roomyWindow, window),
                              std::min(m_systemUnit, unitToFit(crampedWindow, window)));
    if (unit != theme().unit || QApplication::font() != theme().font(TextRole::Body))
        m_style->setUnit(unit);
}

void Appearance::applyColours(ColourChoice colours)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    // This reaches the title bar and the system's own dialogs too.
    constexpr std::array schemes{Qt::ColorScheme::Unknown, Qt::ColorScheme::Light,
                                 Qt::ColorScheme::Dark};
    QGuiApplication::styleHints()->setColorScheme(schemes.at(static_cast<std::size_t>(colours)));
#endif
    switch (colours) {
    case ColourChoice::System: m_style->choose(std::nullopt); break;
    case ColourChoice::Light: m_style->choose(Theme{}); break;
    case ColourChoice::Dark: m_style->choose(darkTheme()); break;
    }
}

} // namespace lastpick
