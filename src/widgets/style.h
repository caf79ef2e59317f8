#pragma once

#include "widgets/theme.h"

#include <QProxyStyle>

#include <optional>

namespace lastpick {

/// The one style, on every system. It holds the Theme, and draws standard widgets by it.
/// A default button is gold, a checked one has the accent, and a flat one has no face.
class Style : public QProxyStyle {
    Q_OBJECT

public:
    /// Leaves to Fusion whatever it does not draw itself.
    Style() : QProxyStyle(QStringLiteral("fusion")) {}

    /// What theme() returns while this style is installed.
    [[nodiscard]] const Theme& current() const { return m_theme; }
    /// Whether focus marks are drawn, which they are while the person uses the keyboard.
    [[nodiscard]] bool showsFocus() const { return m_showsFocus; }
    /// Shows or hides the focus marks in every window.
    void setShowsFocus(bool isShown);
    /// Switches to a theme or, given none, follows the system's colours from now on.
    void choose(const std::optional<Theme>& theme);
    /// Resizes everything, the application's font included.
    void setUnit(int unit);

    using QProxyStyle::polish;
    /// Qt passes the system's palette through here whenever it changes, and uses what comes back.
    void polish(QPalette& palette) override;
    /// Keeps a passing wheel from giving a widget the focus, has drop-down boxes spoken, and lets a
    /// finger scroll every list.
    void polish(QWidget* widget) override;
    /// Margins, gaps and marks in proportion to the text.
    [[nodiscard]] int pixelMetric(PixelMetric metric, const QStyleOption* option,
                                  const QWidget* widget) const override;
    /// Makes buttons and fields big enough for a finger.
    [[nodiscard]] QSize sizeFromContents(ContentsType type, const QStyleOption* option,
                                         const QSize& contents,
                                         const QWidget* widget) const override;
    /// Keeps a field's text clear of its round corners.
    [[nodiscard]] QRect subElementRect(SubElement element, const QStyleOption* option,
                                       const QWidget* widget) const override;
    /// Leaves the icons off dialog buttons, since they are black in the dark too.
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* details) const override;
    /// Has no arrow for menus that do not fit: ours always do, and it would load the image plugins.
    [[nodiscard]] QIcon standardIcon(StandardPixmap icon, const QStyleOption* option,
                                     const QWidget* widget) const override;
    /// Draws fields, check boxes and the focus mark.
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    /// Draws buttons, table headings and the menu bar.
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    /// Draws a drop-down box like a field.
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                            QPainter* painter, const QWidget* widget) const override;

private:
    std::optional<Theme> m_chosen;
    Theme m_theme;
    bool m_showsFocus = false;
};

/// The application's style, or null in a program that has not installed one of ours.
[[nodiscard]] Style* installedStyle();

} // namespace lastpick
