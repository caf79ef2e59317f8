#pragma once

#include <QColor>
#include <QFont>
#include <QPalette>

namespace lastpick {

/// The application's font in the typeface that comes with the program, so that text takes the same
/// room on every system. The system's fonts supply the scripts that it lacks.
[[nodiscard]] QFont typeface();

/// What a piece of text is for, which decides its size and weight.
enum class TextRole { Small, Body, Strong, Title, Headline };

/// The cloth that a game is played on, which is lit in the middle.
struct Felt {
    QColor centre;
    QColor edge;
};

/// Every colour, radius and size of the program. The defaults are the light theme.
struct Theme {
    QColor bar{0xfbf7ee};
    QColor page{0xf3ecdd};
    QColor card{0xffffff};
    QColor line{0xd8ccb4};
    QColor text{0x1f2d27};
    QColor softText{0x55625b};
    QColor accent{0x1b7350};
    QColor onAccent{0xffffff};
    QColor warning{0xa8400b};
    QColor gold{0xffc54d};
    QColor onGold{0x2b2100}; ///< Text on gold, and on the two colours of the chart.
    QColor scrim{0, 0, 0, 150};

    float feltLightness = 1; ///< The share of its colour that a game's felt keeps.
    QColor feltText{0xffffff};
    QColor feltSoftText{0xe0ece6};
    QColor feltShade{0, 0, 0, 56};       ///< Behind seats, rows and the history.
    QColor feltLight{255, 255, 255, 30}; ///< A plain button, or a piece under the pointer.
    QColor win{0xb9f0d0};
    QColor trap{0xffb3a3};

    /// The height of body text in pixels. It follows the window, and every size follows it.
    int unit = 15;

    /// A length given in units, in pixels.
    [[nodiscard]] int em(qreal units) const { return qRound(units * unit); }
    /// The corner of a card, a seat or a sheet.
    [[nodiscard]] qreal radius() const { return 1.1 * unit; }
    /// The width of an ordinary line. A focus mark is twice as wide.
    [[nodiscard]] qreal stroke() const { return std::max(1.0, unit / 11.0); }
    /// The height of a button or a field, with room for its focus mark.
    [[nodiscard]] int controlHeight() const { return em(3); }
    /// The application's typeface in a role's size and weight.
    [[nodiscard]] QFont font(TextRole role) const;
    /// A game's felt, as it looks in this theme.
    [[nodiscard]] Felt felt(const Felt& dye) const;
    /// One of the colours that players are known by. Any number from 0 up has one.
    [[nodiscard]] static QColor playerColour(int index);
    /// The colours for standard widgets. Link draws attention, and PlaceholderText is soft text.
    [[nodiscard]] QPalette palette() const;
    /// The colours for standard widgets that lie on the felt.
    [[nodiscard]] QPalette feltPalette() const;
};

/// The colours for the evening, with a dimmer felt.
[[nodiscard]] Theme darkTheme();
/// The colours of a system that is set to high contrast, with a plain black felt.
[[nodiscard]] Theme contrastTheme(const QPalette& system);
/// How well two colours can be told apart, from 1 to 21, as WCAG defines it.
[[nodiscard]] qreal contrastBetween(const QColor& one, const QColor& other);
/// The theme in force, which the installed Style holds.
[[nodiscard]] const Theme& theme();

} // namespace lastpick
