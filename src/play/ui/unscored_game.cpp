#include "play/ui/unscored_game.h"

#include "play/ui/match_scene.h"

namespace lastpick {

UnscoredGame::UnscoredGame(const GameController& owner, Session& session, Opponent& opponent,
                           Seed seed)
    : m_session(session), m_model({}, session.replyDelay(), seed)
{
    m_model.useOpponent(opponent);
    QObject::connect(&session, &Session::paired, &owner, &GameController::sceneChanged);
    QObject::connect(&owner, &GameController::visibilityChanged, &m_model,
                     [this](Visibility sight) {
                         m_visibility = sight;
                         allowReplies();
                     });
}

void UnscoredGame::start(const Position& position, Side first)
{
    m_model.load({.game = Game(position), .lineup = {.first = first}});
    m_isOn = true;
    allowReplies();
}

void UnscoredGame::stop()
{
    m_isOn = false;
    allowReplies();
}

SeatScene UnscoredGame::playersSeat() const
{
    SeatScene seat = seatOf(m_session.who());
    if (const std::optional<PlayerInfo> partner = m_session.partner())
        //: Two players at one seat.
        seat.name = tr("%1 and %2").arg(seat.name, partner->name);
    return seat;
}

GameScene UnscoredGame::scene(const SeatScene& opponent) const
{
    GameScene scene = sceneOfMatch(match(), playersSeat(), opponent);
    // The ticks, the chart or the cups need the room.
    scene.history = {};
    return scene;
}

BoardScene UnscoredGame::noBoard(const Position& subject)
{
    return {subject, subject, tr("There is no game on the table now.")};
}

void UnscoredGame::allowReplies()
{
    m_model.setReplies(m_isOn && m_visibility == Visibility::Shown ? Replies::Automatic
                                                                   : Replies::Held);
}

} // namespace lastpick
