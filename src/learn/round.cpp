#include "learn/round.h"

#include "nim/solver.h"
#include "text/rules_text.h"

namespace lastpick {

bool Decision::isMiss() const
{
    if (const Move* move = std::get_if<Move>(&answer))
        return isWinning(position.after(*move));
    return isWinning(position) != (answer == Answer(Side::One));
}

std::vector<Answer> Decision::options() const
{
    if (std::holds_alternative<Side>(answer))
        return {Side::One, Side::Two};
    const std::vector<Move> moves = position.legalMoves();
    return {moves.begin(), moves.end()};
}

QString trapName(const Position& position)
{
    std::vector<int> heaps = position.sortedHeaps();
    std::erase(heaps, 0);
    return numerals(heaps).join(u'-');
}

std::optional<Match> Round::match() const
{
    if (!m_first)
        return std::nullopt;
    return Match{.game = m_game, .lineup = {.first = *m_first}};
}

std::optional<Side> Round::mover() const
{
    return m_first && !m_game.isOver() ? std::optional(sideAt(m_game.ply())) : std::nullopt;
}

std::optional<Side> Round::trapped() const
{
    return isWinning(m_game.position()) ? std::nullopt : mover();
}

std::optional<Side> Round::winner() const
{
    return m_first && m_game.isOver() ? std::optional(sideAt(m_game.winnersPly())) : std::nullopt;
}

std::optional<Move> Round::lastMove() const
{
    return m_game.ply() > 0 ? std::optional(m_game.moveAt(m_game.ply() - 1)) : std::nullopt;
}

std::vector<Decision> Round::decisions() const
{
    if (!m_first)
        return {};
    std::vector<Decision> all{{m_game.start(), *m_first}};
    for (int ply = m_first == Side::One ? 0 : 1; ply < m_game.ply(); ply += 2) {
        all.push_back({m_game.positionAt(ply), m_game.moveAt(ply),
                       ply > 0 ? std::optional(m_game.moveAt(ply - 1)) : std::nullopt});
    }
    return all;
}

void Round::rewind()
{
    const int ply = m_game.ply() - (sideAt(m_game.ply()) == Side::One ? 2 : 1);
    m_game.seek(ply);
    // No move could have saved a player who chose to start in a trap.
    if (ply < 0 || !isWinning(m_game.position()))
        m_first.reset();
}

Side Round::sideAt(int ply) const
{
    return Lineup{.first = m_first.value_or(Side::One)}.sideAt(ply);
}

} // namespace lastpick
