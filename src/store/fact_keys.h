#pragma once

// Every key of every record. docs/stored-files.md describes the values.

#include <QStringList>

#include <array>

namespace lastpick {

/// Whether a stored value can give way to a later one.
enum class Lifetime { Replaceable, Permanent };

/// Who gets a fact besides the folder that it was written in.
enum class Sharing {
    None,   ///< It is left out of the file that a pupil hands in.
    HandIn, ///< It is in that file.
    Pair,   ///< It is in that file, and belongs to both players while two work together.
};

struct Key;

/// One kind of fact: all whose keys have one prefix.
struct Section {
    QLatin1String prefix;
    Sharing sharing = Sharing::None;
    Lifetime lifetime = Lifetime::Replaceable;

    /// The key with these further parts, as in keys::tries("big-piles", id).
    template <typename... Parts>
    [[nodiscard]] Key operator()(const Parts&... parts) const;
};

/// The key of a fact or, with its last parts left out, of a group of facts.
struct Key {
    Section section;
    QString path;
};

template <typename... Parts>
Key Section::operator()(const Parts&... parts) const
{
    return {*this, prefix + QStringList{parts...}.join(u'/')};
}

namespace keys {

using Prefix = QLatin1String;

// In any folder.
constexpr Section acceptedLoss{Prefix("damaged/")};
constexpr Section formatOne{Prefix("format-1/"), Sharing::HandIn};

// In a work log.
constexpr Section games{Prefix("games/"), Sharing::HandIn, Lifetime::Permanent};
constexpr Section givenUp{Prefix("given-up/"), Sharing::HandIn, Lifetime::Permanent};
constexpr Section earlierGames{Prefix("earlier/"), Sharing::HandIn, Lifetime::Permanent};
constexpr Section friendGames{Prefix("friends/"), Sharing::HandIn, Lifetime::Permanent};
constexpr Section resets{Prefix("resets/")};
constexpr Section seen{Prefix("seen/"), Sharing::HandIn};
constexpr Section passed{Prefix("lessons/"), Sharing::Pair, Lifetime::Permanent};
constexpr Section passedInPair{Prefix("shared/"), Sharing::Pair, Lifetime::Permanent};
constexpr Section revealed{Prefix("revealed/"), Sharing::Pair, Lifetime::Permanent};
constexpr Section tries{Prefix("tries/"), Sharing::Pair};
constexpr Section steps{Prefix("steps/"), Sharing::Pair};
constexpr Section solved{Prefix("solved/"), Sharing::Pair};
constexpr Section stars{Prefix("stars/"), Sharing::Pair};
constexpr Section traps{Prefix("traps/"), Sharing::Pair};
constexpr Section challenges{Prefix("challenges/"), Sharing::HandIn};
constexpr Section mistakes{Prefix("mistakes/"), Sharing::HandIn};
constexpr Section choices{Prefix("choices/"), Sharing::HandIn};
constexpr Section chart{Prefix("chart-"), Sharing::Pair};
constexpr Section apprentice{Prefix("apprentice-"), Sharing::Pair};
constexpr Section handedIn{Prefix("handed-in/"), Sharing::None, Lifetime::Permanent};

// In the list for a class, and in a work log for a file that its player opened.
constexpr Section setWork{Prefix("work/"), Sharing::HandIn};

/// The sections of a work log. A hand-in's other keys are dropped.
inline constexpr std::array ofWorkLog{
    formatOne,    games,    givenUp, earlierGames, friendGames, resets,     seen,     passed,
    passedInPair, revealed, tries,   steps,        solved,      challenges, mistakes, choices,
    apprentice,   handedIn, setWork, chart,        stars,       traps};

// In the list of players.
constexpr Section players{Prefix("players/")};
constexpr Section removed{Prefix("removed/")};
constexpr Section erased{Prefix("erased/")};
constexpr Section schoolIds{Prefix("school-ids/")};
constexpr Section owners{Prefix("owners/")};
constexpr Section partners{Prefix("partners/")};
constexpr Section sources{Prefix("sources/")};
constexpr Section aliases{Prefix("aliases/")};
constexpr Section classes{Prefix("classes/")};
constexpr Section archived{Prefix("archived/")};
constexpr Section classOf{Prefix("class-of/")};
constexpr Section teacher{Prefix("teacher/")};

} // namespace keys
} // namespace lastpick
