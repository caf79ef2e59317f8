#include "nim/game.h"

#include <algorithm>
#include <utility>

namespace lastpick {

Game::Game(Position start) : m_start(std::move(start)) {}

Position Game::positionAt(int ply) const
{
    Position position = m_start;
    for (int played = 0; played < ply; ++played)
        position = position.after(moveAt(played));
    return position;
}

const Move& Game::moveAt(int ply) const
{
    return m_moves.at(static_cast<std::size_t>(ply));
}

int Game::winnersPly() const
{
    return position().isWonByLastMover() ? m_ply - 1 : m_ply;
}

std::optional<MoveError> Game::play(const Move& move)
{
    if (const std::optional<MoveError> error = position().check(move))
        return error;
    m_moves.resize(static_cast<std::size_t>(m_ply));
    m_moves.push_back(move);
    ++m_ply;
    return std::nullopt;
}

void Game::seek(int ply)
{
    m_ply = std::clamp(ply, 0, length());
}

} // namespace lastpick
