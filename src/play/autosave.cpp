#include "play/autosave.h"

namespace lastpick {
namespace {

/// Whether the setup could have dealt the match, and the match is still to be played.
bool isFreshDealOf(const Setup& setup, const Match& match)
{
    Lineup lineup = setup.lineup;
    if (setup.starting == Starting::InTurns)
        lineup.first = match.lineup.first;
    return !match.game.isOver() && match.game.start() == setup.start && match.lineup == lineup
           && match.hints == setup.hints;
}

} // namespace

Autosave::Autosave(GameModel& model, DataFolder& folder) : m_model(model), m_folder(folder)
{
    const QMap<GameKind, SavedGame>& tables = folder.contents().games;
    if (const auto table = tables.find(model.kind()); table != tables.end())
        resume(*table);
    // The model concludes a game before it reports the change. A kill in between brings the game
    // back one move short, and the scoreboard knows its id when it ends again.
    connect(&model, &GameModel::changed, this, &Autosave::save);
}

void Autosave::resume(SavedGame table)
{
    // Two windows that open on the same fresh deal go on to play two games, and both count.
    if (table.match.scoring == Scoring::Untouched)
        table.match.id = m_model.match().id;
    const bool goesOn = table.match.isUnfinished() || isFreshDealOf(m_model.setup(), table.match);
    const Match next = goesOn ? table.match : m_model.match();
    if (table.replaced)
        m_model.load(*table.replaced);
    m_model.load(next);
}

void Autosave::save()
{
    m_folder.add({.games = {{m_model.kind(), {m_model.match(), m_model.replaced()}}}});
}

} // namespace lastpick
