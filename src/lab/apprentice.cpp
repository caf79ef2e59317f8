#include "lab/apprentice.h"

#include <utility>

namespace lastpick {

std::optional<Token> Bout::thrownAway() const
{
    return outcome == Outcome::Lost && !drawn.empty() ? std::optional(drawn.back()) : std::nullopt;
}

void Experience::add(const Bout& bout)
{
    if (const std::optional<Token> token = bout.thrownAway())
        thrownAway.insert(*token);
    ++(bout.outcome == Outcome::Won ? won : lost);
    recent.push_back(bout.outcome.value_or(Outcome::Lost));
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
        m_bout.emptyCup = pile;
        return std::nullopt;
    }
    m_bout.drawn.push_back({pile, dice.pick(takes)});
    return Move{0, m_bout.drawn.back().take};
}

Bout Apprentice::learn(Outcome outcome)
{
    m_bout.outcome = outcome;
    m_experience.add(m_bout);
    return std::exchange(m_bout, {});
}

} // namespace lastpick
