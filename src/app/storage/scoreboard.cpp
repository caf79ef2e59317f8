#include "app/storage/scoreboard.h"

#include "app/storage/score_facts.h"

#include <utility>

namespace lastpick {

Scoreboard::Scoreboard(DataFolder& folder) : m_folder(folder), m_scores(scoresFrom(folder.facts()))
{
    connect(&folder, &DataFolder::changed, this, [this] {
        const Scores before = std::exchange(m_scores, scoresFrom(m_folder.facts()));
        if (m_scores != before)
            emit changed();
    });
}

void Scoreboard::totals(GameKind kind, int& personWins, int& computerWins,
                        std::optional<double>& percentage) const
{
    const Tally tally = m_scores.tally({kind, std::nullopt});
    personWins = tally.won;
    computerWins = tally.lost;
    percentage = tally.percentage();
}

bool Scoreboard::canUndoReset() const
{
    return !factsUnder(m_folder.facts(), resetPrefix).isEmpty();
}

void Scoreboard::record(const Result& result)
{
    if (const QString key = factKeyOf(result); !m_folder.facts().contains(key))
        m_folder.set({{key, factValueOf(result)}});
}

void Scoreboard::reset()
{
    QStringList keys;
    for (const NamedFact& game : countedGames(m_folder.facts()))
        keys << game.name;
    m_folder.set({{resetPrefix + uniqueName(), keys.join(u' ')}});
}

void Scoreboard::undoReset()
{
    if (const QList<NamedFact> resets = factsUnder(m_folder.facts(), resetPrefix); !resets.empty())
        m_folder.set({{resetPrefix + resets.last().name, {}}});
}

} // namespace lastpick
