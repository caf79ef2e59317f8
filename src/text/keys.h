#pragma once

// The words that stand for enums in files, flags and JSON. They never change with the language.

#include "nim/scores.h"
#include "nim/setup.h"
#include "nim/solver.h"
#include "text/language.h"

#include <QStringList>

#include <array>
#include <optional>
#include <utility>

namespace lastpick {

/// Each value of an enum, paired with its word. An enum gets words by specialising this.
template <typename Enum>
inline constexpr std::nullptr_t enumKeys{};

template <>
inline constexpr auto enumKeys<GameKind> = gameKeys;

template <>
inline constexpr auto enumKeys<Level> = [] {
    std::array<std::pair<Level, const char*>, levels.size()> keys{};
    std::ranges::transform(levels, keys.begin(), [](Level level) {
        return std::pair{level, robotAt(level).key};
    });
    return keys;
}();

template <>
inline constexpr auto enumKeys<Side> =
    std::array{std::pair{Side::One, "you"}, std::pair{Side::Two, "computer"}};

template <>
inline constexpr auto enumKeys<Verdict> =
    std::array{std::pair{Verdict::Kept, "kept"}, std::pair{Verdict::Mistake, "mistake"},
               std::pair{Verdict::NoWin, "no-win"}};

template <>
inline constexpr auto enumKeys<Outcome> =
    std::array{std::pair{Outcome::Won, "won"}, std::pair{Outcome::Lost, "lost"},
               std::pair{Outcome::GivenUp, "given-up"}};

template <>
inline constexpr auto enumKeys<Help> =
    std::array{std::pair{Help::None, "alone"}, std::pair{Help::Used, "helped"}};

template <>
inline constexpr auto enumKeys<Starting> =
    std::array{std::pair{Starting::Fixed, "fixed"}, std::pair{Starting::InTurns, "in-turns"}};

template <>
inline constexpr auto enumKeys<Hints> =
    std::array{std::pair{Hints::On, "on"}, std::pair{Hints::Off, "off"}};

template <>
inline constexpr auto enumKeys<Language> =
    std::array{std::pair{Language::System, "system"}, std::pair{Language::English, "en"},
               std::pair{Language::German, "de"},     std::pair{Language::Spanish, "es"},
               std::pair{Language::French, "fr"},     std::pair{Language::Chinese, "zh_cn"}};
static_assert(enumKeys<Language>.size() == languages.size() + 1, "Each language needs its word");

/// The word for a value.
template <typename Enum>
[[nodiscard]] QString keyOf(Enum value)
{
    for (const auto& [candidate, key] : enumKeys<Enum>) {
        if (candidate == value)
            return QString::fromLatin1(key);
    }
    return {};
}

/// A word as enumKeys has it, whatever its case, the width of its letters and the spaces around.
[[nodiscard]] inline QString plainWord(const QString& word)
{
    return word.normalized(QString::NormalizationForm_KC).trimmed().toLower();
}

/// The words of all of an enum's values.
template <typename Enum>
[[nodiscard]] QStringList allKeys()
{
    QStringList words;
    for (const auto& [value, key] : enumKeys<Enum>)
        words << QString::fromLatin1(key);
    return words;
}

/// The value that a word stands for.
template <typename Enum>
[[nodiscard]] std::optional<Enum> fromKey(const QString& word)
{
    const QString plain = plainWord(word);
    for (const auto& [value, key] : enumKeys<Enum>) {
        if (plain == QLatin1String(key))
            return value;
    }
    return std::nullopt;
}

/// "human", or the word for the computer's level.
[[nodiscard]] inline QString keyOf(const Mover& mover)
{
    return mover.level ? keyOf(*mover.level) : QStringLiteral("human");
}

/// The person or the level that a word stands for.
[[nodiscard]] inline std::optional<Mover> moverFromKey(const QString& word)
{
    if (const std::optional<Level> level = fromKey<Level>(word))
        return Mover{level};
    if (plainWord(word) == keyOf(Mover{}))
        return Mover{};
    return std::nullopt;
}

} // namespace lastpick
