#include "play/ui/seating.h"

#include "play/ui/match_scene.h"
#include "text/rules_text.h"

namespace lastpick {

GameScene Seating::sceneOf(const Match& match) const
{
    SeatScene one = seatOn(Side::One, match.lineup);
    SeatScene two = seatOn(Side::Two, match.lineup);
    int winsOfOne = 0;
    int winsOfTwo = 0;
    countWins(match, winsOfOne, winsOfTwo);
    // Until there are figures, a robot's seat keeps its line on how it plays.
    const int games = winsOfOne + winsOfTwo;
    if (games > 0 || !one.avatar.robot)
        one.detail = figures(winsOfOne, games);
    if (games > 0 || !two.avatar.robot)
        two.detail = figures(winsOfTwo, games);
    return sceneOfMatch(match, one, two);
}

SeatScene Seating::seatOn(Side side, const Lineup& lineup) const
{
    const Mover& mover = lineup.moverOn(side);
    if (mover.level)
        return seatOf(*mover.level);
    const PlayerInfo player = m_session.who();
    if (side == Side::One)
        return seatOf(player);
    // Only the first player can be without a name, and is Player 1 on either side.
    if (const auto known = m_session.roster().info(QString::fromStdString(mover.friendId)))
        return seatOf(*known);
    SeatScene guest = seatOf(PlayerInfo{.colour = player.colour + 1}, Actor::PlayerTwo);
    if (!player.name.isEmpty())
        guest.name = tr("Guest");
    return guest;
}

void Seating::countWins(const Match& match, int& winsOfOne, int& winsOfTwo) const
{
    const Mover& opponent = match.lineup.two;
    if (opponent.isPerson()) {
        const FriendTally tally = m_session.player().friendTally(match.kind(), opponent.friendId);
        winsOfOne = tally.one;
        winsOfTwo = tally.two;
    } else if (match.lineup.isAgainstComputer()) {
        const Tally tally =
            m_session.player().scoreboard().scores().tally({match.kind(), opponent.level});
        winsOfOne = tally.won;
        winsOfTwo = tally.lost;
    }
}

QString Seating::figures(int wins, int games)
{
    const QString count = tr("%Ln win(s)", nullptr, wins);
    return games == 0 ? count
                      : count + QStringLiteral(" · ")
                            + RulesText::percentage(std::round(100.0 * wins / games));
}

} // namespace lastpick
