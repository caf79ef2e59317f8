#include "nim/rules.h"

namespace lastpick {

TakeSet::TakeSet(std::initializer_list<int> amounts)
{
    for (const int amount : amounts)
        add(amount);
}

TakeSet TakeSet::upTo(int limit)
{
    TakeSet takes;
    for (int amount = 1; amount <= limit; ++amount)
        takes.add(amount);
    return takes;
}

bool TakeSet::allows(int amount) const
{
    return possible.contains(amount) && m_allowed.test(static_cast<std::size_t>(amount));
}

std::vector<int> TakeSet::amounts() const
{
    std::vector<int> allowed;
    allowed.reserve(m_allowed.count());
    for (int amount = possible.least; std::ssize(allowed) < size(); ++amount) {
        if (allows(amount))
            allowed.push_back(amount);
    }
    return allowed;
}

std::optional<int> TakeSet::limit() const
{
    return *this == upTo(size()) ? std::optional(size()) : std::nullopt;
}

} // namespace lastpick
