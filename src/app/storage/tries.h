#pragma once

#include "app/formats/keys.h"
#include "app/storage/facts.h"
#include "core/coach/struggle.h"

#include <string>

namespace lastpick {

template <>
inline constexpr auto keyTable<WrongRule> =
    std::array{std::pair{WrongRule::Copy, "copy"},
               std::pair{WrongRule::MakeFour, "make-four"},
               std::pair{WrongRule::TakeMost, "take-most"},
               std::pair{WrongRule::LeaveEven, "leave-even"},
               std::pair{WrongRule::EvenUpTwo, "even-up-two"},
               std::pair{WrongRule::IgnoreMisere, "ignore-misere"}};
static_assert(keyTable<WrongRule>.size() == wrongRules.size(), "Each rule needs its word");

constexpr QLatin1String tryPrefix("tries/");

/// The key under which the Lab's proof for some rules is kept like a lesson, such as "lab-134".
[[nodiscard]] std::string labKey(const Rules& rules);
/// The rules of such a key, if it is one.
[[nodiscard]] std::optional<Rules> rulesOfLabKey(const QString& key);
/// The same for a game's "Find the secret", such as "kayles-secret".
[[nodiscard]] std::string secretKey(GameKind kind);

/// The value that stores a try.
[[nodiscard]] QString tryLine(const Try& attempt);
/// The key for another try at a lesson: a free one of its ten, or else that of the oldest try. So
/// the facts do not grow, however many copies are merged.
[[nodiscard]] QString keyForTry(const Facts& facts, const QString& lesson);
/// The latest tries at a lesson, oldest first. What makes no sense is left out.
[[nodiscard]] std::vector<Try> triesIn(const Facts& facts, const std::string& lesson);

} // namespace lastpick
