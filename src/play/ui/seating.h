#pragma once

#include "play/session.h"
#include "play/ui/game_scene.h"

#include <QCoreApplication>

namespace lastpick {

/// Who sits at one of the player's own tables, and how they have done against each other.
class Seating {
    Q_DECLARE_TR_FUNCTIONS(Seating)

public:
    /// Looks names and figures up in that session.
    explicit Seating(Session& session) : m_session(session) {}

    /// The scene of a match, with both seats named and their wins filled in.
    [[nodiscard]] GameScene sceneOf(const Match& match) const;

private:
    /// The seat of one side, without figures.
    [[nodiscard]] SeatScene seatOn(Side side, const Lineup& lineup) const;
    /// Hands back the wins of both sides in all their games of this kind against each other.
    void countWins(const Match& match, int& winsOfOne, int& winsOfTwo) const;
    /// A seat's wins, and their share of all games.
    static QString figures(int wins, int games);

    Session& m_session;
};

} // namespace lastpick
