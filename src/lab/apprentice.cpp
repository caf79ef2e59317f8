#include "lab/apprentice.h"

#include <utility>

namespace lastpick {

std::optional<Token> TrainingGame::thrownAway() const
{
    return outcome == Outcome::Lost && !drawn.empty() ? std::optional(drawn.back()) : std::nullopt;
}

void Experience::add(const TrainingGame& game)
{
    if (const std::optional<Token> token = game.thrownAway())
        thrownAway.insert(*token);
    ++(game.outcome == Outcome::Won ? won : lost);
    recent.push_back(game.outcome.value_or(Outcome::Lost));
    if (recent.size() > recentLimit)
        recent.erase(recent.begin());
}

Apprentice::Apprentice(const Rules& rules, Experience experience)
    : m_rules(rules), m_experience(std::move(experience))
{}

std::vector<int> Apprentice::cup(int pile) const
{
    std::vector<int> takes = m_rules.takes.amounts();
    std::erase_if(takes, [&](int take) {
        return take > pile || m_experience.thrownAway.contains({pile, take});
    });
    return takes;
}

std::optional<Move> Apprentice::choose(const Position& position, Dice& dice)
{
    const int pile = position.piecesLeft();
    const std::vector<int> takes = cup(pile);
    if (takes.empty()) {
        m_game.emptyCup = pile;
        return std::nullopt;
    }
    m_game.drawn.push_back({pile, dice.pick(takes)});
    return Move{0, m_game.drawn.back().take};
}

TrainingGame Apprentice::learn(Outcome outcome)
{
    m_game.outcome = outcome;
    m_experience.add(m_game);
    return std::exchange(m_game, {});
}

} // namespace lastpick
