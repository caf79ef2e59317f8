#pragma once

#include "app/formats/keys.h"
#include "app/storage/data_folder.h"
#include "app/wording/language.h"
#include "core/setup.h"

namespace lastpick {

enum class ColourChoice { System, Light, Dark };
enum class Motion { On, Off };
enum class Paper { Usual, A4, Letter };

template <>
inline constexpr auto keyTable<ColourChoice> =
    std::array{std::pair{ColourChoice::System, "system"}, std::pair{ColourChoice::Light, "light"},
               std::pair{ColourChoice::Dark, "dark"}};

template <>
inline constexpr auto keyTable<Motion> =
    std::array{std::pair{Motion::On, "on"}, std::pair{Motion::Off, "off"}};

template <>
inline constexpr auto keyTable<Paper> =
    std::array{std::pair{Paper::Usual, "usual"}, std::pair{Paper::A4, "a4"},
               std::pair{Paper::Letter, "letter"}};

template <>
inline constexpr auto keyTable<Starting> =
    std::array{std::pair{Starting::Fixed, "fixed"}, std::pair{Starting::InTurns, "in-turns"}};

template <>
inline constexpr auto keyTable<Hints> =
    std::array{std::pair{Hints::On, "on"}, std::pair{Hints::Off, "off"}};

/// A setting whose value is one of an enum's: where it is stored, and what a bad value means.
template <typename Enum>
struct Choice {
    const char* key;
    Enum fallback;
};

namespace choices {
// The computer's.
constexpr Choice<ColourChoice> colours{"view/colours", ColourChoice::System};
constexpr Choice<Motion> motion{"view/motion", Motion::On};
constexpr Choice<Language> language{"view/language", Language::System};
constexpr Choice<Paper> paper{"print/paper", Paper::Usual};
// A player's.
constexpr Choice<GameKind> shownGame{"window/game", GameKind::Sticks};
} // namespace choices

/// The choices in one folder's settings.ini. Each bad value falls back to its own default.
class Settings {
public:
    /// Looks at a folder that has been opened. The defaults stand in for the keys that it lacks.
    explicit Settings(DataFolder& folder, IniValues defaults = {});

    /// The stored value of a choice.
    template <typename Enum>
    [[nodiscard]] Enum get(Choice<Enum> choice) const
    {
        return fromKey<Enum>(text(choice.key)).value_or(choice.fallback);
    }

    /// Stores the value of a choice.
    template <typename Enum>
    void set(Choice<Enum> choice, Enum value)
    {
        store(choice.key, keyOf(value), keyOf(choice.fallback));
    }

    /// The setup last chosen for a game.
    [[nodiscard]] Setup setup(GameKind kind) const;
    /// Stores a game's setup.
    void setSetup(const Setup& setup);
    /// Where the window was, as QWidget::saveGeometry() gave it.
    [[nodiscard]] QByteArray geometry() const;
    /// Stores where the window is.
    void setGeometry(const QByteArray& geometry);
    /// Where a file dialog should open: the folder last used if it still exists, or else Documents.
    [[nodiscard]] QString lastFolder() const;
    /// Stores the folder that a file dialog ended in.
    void setLastFolder(const QString& path);
    /// The id of the player last chosen at this computer, or an empty one.
    [[nodiscard]] QString lastPlayer() const;
    /// Stores who is playing at this computer.
    void setLastPlayer(const QString& id);

private:
    /// A stored value, or an empty one.
    [[nodiscard]] QString text(const QString& key) const;
    /// Writes a value, unless nothing was ever chosen and it is what that means anyway.
    void store(const QString& key, const QString& value, const QString& fallback = {});

    DataFolder& m_folder;
    IniValues m_defaults;
};

} // namespace lastpick
