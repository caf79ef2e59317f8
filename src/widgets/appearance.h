#pragma once

#include "store/settings.h"
#include "text/language.h"

#include <QFont>

namespace lastpick {

class Style;

/// Whether the program takes its time, or was started with --no-delay.
enum class Pace { Relaxed, Instant };

/// The colours, size, motion and language in force, and the person's choices behind them.
class Appearance {
    Q_DISABLE_COPY_MOVE(Appearance)

public:
    /// Installs the style, and applies the stored colours and language. A language given here
    /// wins, for this run only.
    Appearance(Settings& settings, Translator& translator, Pace pace,
               std::optional<Language> language);
    /// Gives the application the system's font back.
    ~Appearance();

    /// What the View menu has ticked under Colours.
    [[nodiscard]] ColourChoice colours() const { return m_settings.get(choices::colours); }
    /// What the View menu has ticked under Language.
    [[nodiscard]] Language language() const { return m_translator.choice(); }
    /// The motion chosen, whatever the system says.
    [[nodiscard]] Motion chosenMotion() const { return m_settings.get(choices::motion); }
    /// Whether things may move now: the person, the system and the pace must all agree.
    [[nodiscard]] Motion motion() const;
    /// Whether the computer pauses and things are animated.
    [[nodiscard]] Pace pace() const { return m_pace; }
    /// The size that a window opens at, which grows with the system's font.
    [[nodiscard]] QSize usualWindowSize() const;

    /// Switches to light, dark or the system's choice, and remembers it.
    void setColours(ColourChoice colours);
    /// Switches the language, and remembers it.
    void setLanguage(Language language);
    /// Turns motion on or off, and remembers it.
    void setMotion(Motion motion);
    /// Sizes everything for a window: in proportion to it, but no smaller than the system's font
    /// as long as the pages still fit.
    void scaleTo(QSize window);

private:
    /// Puts a choice into force for the whole application.
    void applyColours(ColourChoice colours);

    Settings& m_settings;
    Translator& m_translator;
    Pace m_pace;
    QFont m_systemFont;
    int m_systemUnit;
    bool m_styleWasStill; ///< Some desktops say only through their own style that they want no
                          ///< motion.
    Style* m_style;
};

} // namespace lastpick
