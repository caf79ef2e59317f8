#pragma once

#include "store/cached_folder.h"
#include "text/keys.h"

namespace lastpick {

enum class ColourChoice { System, Light, Dark };
enum class Motion { On, Off };
enum class Paper { Usual, A4, Letter };

template <>
inline constexpr auto enumKeys<ColourChoice> =
    std::array{std::pair{ColourChoice::System, "system"}, std::pair{ColourChoice::Light, "light"},
               std::pair{ColourChoice::Dark, "dark"}};

template <>
inline constexpr auto enumKeys<Motion> =
    std::array{std::pair{Motion::On, "on"}, std::pair{Motion::Off, "off"}};

template <>
inline constexpr auto enumKeys<Paper> =
    std::array{std::pair{Paper::Usual, "usual"}, std::pair{Paper::A4, "a4"},
               std::pair{Paper::Letter, "letter"}};

/// A setting whose value is one of an enum's: where it is stored, and what a bad value means.
template <typename Enum>
struct Choice {
    const char* key;
    Enum fallback;
};

/// A setting whose value is any text.
struct Memo {
    const char* key;
};

namespace choices {
// The computer's.
constexpr Choice<ColourChoice> colours{"view/colours", ColourChoice::System};
constexpr Choice<Motion> motion{"view/motion", Motion::On};
constexpr Choice<Language> language{"view/language", Language::System};
constexpr Choice<Paper> paper{"print/paper", Paper::Usual};
constexpr Memo geometry{"window/geometry"}; ///< What QWidget::saveGeometry() gave, in hexadecimal.
constexpr Memo lastFolder{"window/folder"}; ///< Where a file dialog ended.
constexpr Memo lastPlayer{"window/player"}; ///< The id of who was last chosen.
// A player's.
constexpr Choice<GameKind> shownGame{"window/game", GameKind::Sticks};
} // namespace choices

/// The choices in one folder's settings.ini. Each bad value falls back to its own default.
class Settings {
public:
    /// Looks at a folder that has been opened. The defaults stand in for the keys that it lacks.
    explicit Settings(CachedFolder& folder, Values defaults = {})
        : m_folder(folder), m_defaults(std::move(defaults))
    {}

    /// The stored value of a choice.
    template <typename Enum>
    [[nodiscard]] Enum get(Choice<Enum> choice) const
    {
        return fromKey<Enum>(get(Memo{choice.key})).value_or(choice.fallback);
    }

    /// Stores the value of a choice, unless nothing was ever chosen and it is the default anyway.
    template <typename Enum>
    void set(Choice<Enum> choice, Enum value)
    {
        if (value != choice.fallback || !get(Memo{choice.key}).isEmpty())
            set(Memo{choice.key}, keyOf(value));
    }

    /// The stored text of a memo, or an empty one.
    [[nodiscard]] QString get(Memo memo) const;
    /// Stores the text of a memo.
    void set(Memo memo, const QString& value) { m_folder.add({.settings = {{memo.key, value}}}); }
    /// The setup last chosen for a game.
    [[nodiscard]] Setup setup(GameKind kind) const;
    /// Stores a game's setup.
    void setSetup(const Setup& setup);

private:
    CachedFolder& m_folder;
    Values m_defaults;
};

} // namespace lastpick
