#include "learn/ui/set_table_controller.h"

#include "learn/ui/question_scenes.h"
#include "nim/review.h"
#include "play/ui/match_scene.h"

#include <utility>

namespace lastpick {

SetTableController::SetTableController(Position table, Session& session, Seed seed)
    : LearnController(session, seed), m_table(std::move(table))
{
    connect(&model(), &GameModel::changed, this, &SetTableController::follow);
}

void SetTableController::open()
{
    m_isChoosing = m_isChoosing || model().match().game.isOver();
    redraw();
}

void SetTableController::play(const Move& move)
{
    if (m_isChoosing)
        choose(Side::One);
    model().play(move);
}

GameScene SetTableController::stageScene()
{
    if (m_isChoosing) {
        GameScene scene = QuestionScenes::asking({m_table}, Aid::None);
        scene.leftSeat = playersSeat({});
        scene.rightSeat = seatOf(Level::Perfect);
        scene.note = tr("Choose who starts, and then beat Perfect.");
        scene.mainActions = firstOrSecond([this](Side first) { choose(first); });
        return scene;
    }
    GameScene scene = gameScene();
    const Match& match = model().match();
    if (!match.game.isOver())
        return scene;
    if (match.winner() == Actor::You) {
        scene.mainActions = {{tr("Go on"), [this] { emit pathWanted(); }, Emphasis::Strong}};
        return scene;
    }
    scene.note = peoplesMistakes(match.game, match.lineup).empty()
                     ? tr("This game was lost when you chose who starts.")
                     : tr("You chose well who starts, but then a move gave the win away.");
    scene.mainActions = {{tr("Try again"), [this] { open(); }, Emphasis::Strong}};
    return scene;
}

void SetTableController::choose(Side first)
{
    m_isChoosing = false;
    beginGame(m_table, first);
    redraw();
}

void SetTableController::follow()
{
    const Match& match = model().match();
    if (m_isChoosing || !match.game.isOver())
        return;
    const std::string key = taskKey({.kind = Task::Kind::Table, .table = m_table});
    progress().noteTry(key, decidingTry(match));
    if (match.winner() != Actor::You)
        return;
    progress().markDone(key);
    emit celebrationDue();
}

} // namespace lastpick
