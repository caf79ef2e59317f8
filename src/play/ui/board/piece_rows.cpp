#include "play/ui/board/piece_rows.h"

#include <algorithm>
#include <iterator>

namespace lastpick {
namespace {

using PieceRow = std::vector<PieceButton*>;

/// How many pieces a row has.
int sizeOf(const PieceRow& row)
{
    return static_cast<int>(row.size());
}

/// Takes a piece out of a row that has one: a taken piece if there is one, or else the last.
PieceButton* removeOne(PieceRow& row)
{
    auto leaving = std::ranges::find_if(row, &PieceButton::isTaken);
    if (leaving == row.end())
        --leaving;
    PieceButton* piece = *leaving;
    row.erase(leaving);
    return piece;
}

} // namespace

std::vector<PieceButton*> PieceRows::all() const
{
    std::vector<PieceButton*> pieces;
    for (const PieceRow& row : m_rows)
        pieces.insert(pieces.end(), row.begin(), row.end());
    return pieces;
}

PieceButton* PieceRows::at(Place place) const
{
    const bool exists = place.row >= 0 && place.row < std::ssize(m_rows) && place.index >= 0
                        && place.index < sizeOf(m_rows[place.row]);
    return exists ? m_rows[place.row][place.index] : nullptr;
}

std::optional<Place> PieceRows::placeOf(const PieceButton* piece) const
{
    for (int row = 0; row < std::ssize(m_rows); ++row) {
        if (const auto found = std::ranges::find(m_rows[row], piece); found != m_rows[row].end())
            return Place{row, static_cast<int>(found - m_rows[row].begin())};
    }
    return std::nullopt;
}

PieceButton* PieceRows::nearest(Place place) const
{
    for (int distance = 0; distance < std::ssize(m_rows) + place.row; ++distance) {
        for (const int row : {place.row + distance, place.row - distance}) {
            if (at({row, 0}) != nullptr)
                return at({row, std::min(place.index, sizeOf(m_rows[row]) - 1)});
        }
    }
    return nullptr;
}

Move PieceRows::hand() const
{
    Move move;
    for (const PieceButton* piece : all()) {
        if (piece->isTaken())
            move = move.with(piece->look().row);
    }
    return move;
}

std::vector<PieceButton*> PieceRows::match(const Position& position, const Maker& make)
{
    std::vector<PieceButton*> removed;
    if (position.rules.kind != m_kind || position.rows.size() != m_rows.size()) {
        removed = all();
        m_rows.assign(position.rows.size(), {});
        m_kind = position.rules.kind;
    }
    for (int row = 0; row < position.rowCount(); ++row) {
        PieceRow& pieces = m_rows[row];
        while (sizeOf(pieces) > position.piecesIn(row))
            removed.push_back(removeOne(pieces));
        for (int index = sizeOf(pieces); index < position.piecesIn(row); ++index)
            pieces.push_back(make(PieceLook::at(m_kind, row, index)));
    }
    return removed;
}

void PieceRows::emptyHand()
{
    for (const PieceRow& row : m_rows) {
        for (PieceButton* piece : row)
            piece->setState(PieceButton::State::Taken, false);
    }
}

void PieceRows::setTakenApart()
{
    for (PieceRow& row : m_rows) {
        PieceRow taken;
        std::ranges::copy_if(row, std::back_inserter(taken), &PieceButton::isTaken);
        std::erase_if(row, std::mem_fn(&PieceButton::isTaken));
        row.insert(row.end(), taken.begin(), taken.end());
    }
}

void PieceRows::mark(const Move& move) const
{
    const Move held = hand();
    for (int row = 0; row < std::ssize(m_rows); ++row) {
        const int missing = move.from(row) - held.from(row);
        int onTheTable = sizeOf(m_rows[row]) - held.from(row);
        for (PieceButton* piece : m_rows[row])
            piece->setState(PieceButton::State::Marked,
                            !piece->isTaken() && onTheTable-- <= missing);
    }
}

void PieceRows::rename()
{
    for (const PieceRow& row : m_rows) {
        for (int index = 0; index < sizeOf(row); ++index)
            row[index]->nameAs(index, sizeOf(row));
    }
}

} // namespace lastpick
