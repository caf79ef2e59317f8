#include "nim/move.h"

#include <algorithm>

namespace lastpick {

int Move::count() const
{
    int pieces = 0;
    for (const Take take : m_takes)
        pieces += take.count;
    return pieces;
}

int Move::from(int row) const
{
    const auto take = std::ranges::find(m_takes, row, &Take::row);
    return take == m_takes.end() ? 0 : take->count;
}

bool Move::contains(const Move& part) const
{
    return std::ranges::all_of(part.m_takes,
                               [this](Take take) { return take.count <= from(take.row); });
}

Move Move::with(int row, int count) const
{
    Move more = *this;
    const auto place = std::ranges::lower_bound(more.m_takes, row, {}, &Take::row);
    if (place != more.m_takes.end() && place->row == row)
        place->count += count;
    else
        more.m_takes.insert(place, {row, count});
    return more;
}

} // namespace lastpick
