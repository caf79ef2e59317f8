#include "nim/secret.h"

#include "nim/game_spec.h"

#include <algorithm>
#include <cstdlib>
#include <functional>

namespace lastpick {

std::vector<Group> Secret::leftOvers() const
{
    std::vector<Group> found = groups;
    std::erase_if(found, [](const Group& group) { return group.role != GroupRole::LeftOver; });
    std::ranges::sort(found, std::greater{}, &Group::size);
    return found;
}

int Secret::groupsOfSize(int size) const
{
    return static_cast<int>(std::ranges::count(groups, size, &Group::size));
}

int bundleSize(const Rules& rules)
{
    return rules.takes.most() + 1;
}

Secret secretOf(const Position& position)
{
    return specOf(position.rules.kind).secretOf(position);
}

} // namespace lastpick
