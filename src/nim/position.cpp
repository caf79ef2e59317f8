#include "nim/position.h"

#include "nim/game_spec.h"

#include <algorithm>
#include <numeric>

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

int Position::rowCount() const
{
    return static_cast<int>(rows.size());
}

int Position::piecesIn(int row) const
{
    return rows.at(static_cast<std::size_t>(row));
}

int Position::piecesLeft() const
{
    return std::accumulate(rows.begin(), rows.end(), 0);
}

bool Position::isEmpty() const
{
    return piecesLeft() == 0;
}

bool Position::isOver() const
{
    return specOf(rules.kind).isOver(*this);
}

bool Position::isWonByLastMover() const
{
    return isOver() && rules.lastPiece == LastPiece::Wins;
}

std::vector<int> Position::heaps() const
{
    return specOf(rules.kind).heaps(*this);
}

std::vector<int> Position::sortedHeaps() const
{
    std::vector<int> sizes = heaps();
    std::ranges::sort(sizes);
    return sizes;
}

bool Position::mayHold(const Move& hand) const
{
    return std::ranges::any_of(legalMoves(), [&](const Move& move) { return move.contains(hand); });
}

std::optional<MoveError> Position::errorIn(const Move& move) const
{
    const std::vector<Move> legal = legalMoves();
    if (legal.empty())
        return MoveError::GameOver;
    if (std::ranges::count(legal, move) > 0)
        return std::nullopt;
    for (const auto [row, count] : move.takes()) {
        if (row < 0 || row >= rowCount())
            return MoveError::NoSuchRow;
        if (count < 1)
            return MoveError::NothingTaken;
        // Name the tighter bound, so that the person's next try can succeed.
        if (count > piecesIn(row) && piecesIn(row) <= rules.takes.most())
            return MoveError::NotEnough;
    }
    return move.takes().empty() ? MoveError::NothingTaken : MoveError::NotAllowed;
}

std::vector<Move> Position::legalMoves() const
{
    return specOf(rules.kind).legalMoves(*this);
}

Position Position::after(const Move& move) const
{
    Position next = *this;
    for (const Take take : move.takes())
        next.rows.at(static_cast<std::size_t>(take.row)) -= take.count;
    return next;
}

Position Position::before(const Move& move) const
{
    Position earlier = *this;
    for (const Take take : move.takes())
        earlier.rows.at(static_cast<std::size_t>(take.row)) += take.count;
    return earlier;
}

Position sticks(int count, int takeLimit, LastPiece lastPiece)
{
    return sticks(count, TakeSet::upTo(takeLimit), lastPiece);
}

Position sticks(int count, TakeSet takes, LastPiece lastPiece)
{
    return {{GameKind::Sticks, takes, lastPiece}, {count}};
}

Position candy(std::vector<int> rows, LastPiece lastPiece)
{
    return {{GameKind::Candy, TakeSet::upTo(limits::rowSize.most), lastPiece}, std::move(rows)};
}

} // namespace lastpick
