#include "gui/learn/learn_controller.h"

#include "gui/table/match_scene.h"

namespace lastpick {

LearnController::LearnController(Session& session, Seed seed)
    : m_session(session), m_dice(seed), m_game(*this, session, m_perfect, seed)
{
    connect(&model(), &GameModel::changed, this, &TableController::sceneChanged);
    connect(&m_mending, &Mending::changed, this, &LearnController::redraw);
}

TableScene LearnController::scene()
{
    TableScene scene = stageScene();
    scene.leftActions = {{m_wayBack(), [this] { emit pathWanted(); }}};
    return scene;
}

SeatScene LearnController::playersSeat(const QString& detail) const
{
    SeatScene seat = m_game.playersSeat();
    seat.detail = detail;
    return seat;
}

Seed LearnController::rollSeed()
{
    return static_cast<Seed>(m_dice.roll({0, 1'000'000'000}));
}

void LearnController::redraw()
{
    emit tableCleared();
    emit sceneChanged();
}

void LearnController::sendToPerfect(const Position& start)
{
    m_session.player().model(start.rules.kind).start({.start = start});
    emit gameWanted(start.rules.kind);
}

TableScene LearnController::gameScene() const
{
    return m_game.scene(seatOf(Level::Perfect));
}

} // namespace lastpick
