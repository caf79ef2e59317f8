#include "learn/ui/learn_controller.h"

#include "play/ui/match_scene.h"

namespace lastpick {

LearnController::LearnController(Session& session, Seed seed)
    : m_session(session), m_dice(seed), m_game(*this, session, m_perfect, seed)
{
    connect(&model(), &GameModel::changed, this, &GameController::sceneChanged);
    connect(&m_mending, &Mending::changed, this, &LearnController::redraw);
}

GameScene LearnController::scene()
{
    GameScene scene = stageScene();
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
    emit positionReplaced();
    emit sceneChanged();
}

void LearnController::sendToPerfect(const Position& start)
{
    m_session.player().model(start.rules.kind).start({.start = start});
    emit gameWanted(start.rules.kind);
}

GameScene LearnController::gameScene() const
{
    return m_game.scene(seatOf(Level::Perfect));
}

} // namespace lastpick
