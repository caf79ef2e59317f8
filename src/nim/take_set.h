#pragma once

#include "nim/range.h"

#include <bit>
#include <bitset>
#include <initializer_list>
#include <limits>
#include <optional>
#include <vector>

namespace lastpick {

/// The amounts that one turn may take, such as 1, 3 and 4.
class TakeSet {
public:
    static constexpr Range possible{1, 20};

    /// Allows exactly these amounts, which must be possible ones.
    TakeSet(std::initializer_list<int> amounts = {});
    /// Allows every amount from 1 to the limit.
    [[nodiscard]] static TakeSet upTo(int limit);

    /// Whether a turn may take that many. Any number may be asked about.
    [[nodiscard]] bool allows(int amount) const;
    /// The allowed amounts in rising order.
    [[nodiscard]] std::vector<int> amounts() const;
    /// How many different amounts are allowed.
    [[nodiscard]] int size() const { return static_cast<int>(m_allowed.count()); }
    /// Whether there are enough for a game: with one amount, nobody has a choice.
    [[nodiscard]] bool offersAChoice() const { return size() > 1; }
    /// The smallest take. The set must not be empty.
    [[nodiscard]] int least() const { return std::countr_zero(m_allowed.to_ulong()); }
    /// The biggest take. The set must not be empty.
    [[nodiscard]] int most() const
    {
        return std::numeric_limits<unsigned long>::digits - 1
               - std::countl_zero(m_allowed.to_ulong());
    }
    /// The k of a set that runs from 1 to k without a gap. Only such sets are won by bundles.
    [[nodiscard]] std::optional<int> limit() const;

    /// Allows one more of the possible amounts.
    void add(int amount) { m_allowed.set(static_cast<std::size_t>(amount)); }

    bool operator==(const TakeSet&) const = default;

private:
    std::bitset<possible.most + 1> m_allowed;
};

} // namespace lastpick
