#include "play/ui/match_scene.h"

#include "text/game_words.h"
#include "text/rules_text.h"

namespace lastpick {
namespace {

/// A seat with the ring and the face that go with the moment.
SeatScene seatIn(const Match& match, Side side, SeatScene seat)
{
    const bool isOver = match.game.isOver();
    const bool isLit =
        side == (isOver ? match.winningSide() : match.lineup.sideAt(match.game.ply()));
    seat.highlight = isLit ? Highlight::On : Highlight::Off;
    if (isOver)
        seat.avatar.mood = isLit ? Mood::Won : Mood::Lost;
    else
        seat.avatar.mood = isLit ? Mood::Thinking : Mood::Calm;
    return seat;
}

/// The start, and then who took what and what that left.
HistoryScene historyOf(const Match& match, const SeatScene& one, const SeatScene& two)
{
    Position position = match.game.start();
    HistoryScene history{{{.text = sizesOf(position),
                           .spoken = PlayText::describe(position),
                           .brief = sizesOf(position)}}};
    const GameWords& words = wordsOf(match.kind());
    for (int ply = 0; ply < match.game.ply(); ++ply) {
        const Move move = match.game.moveAt(ply);
        position = position.after(move);
        history.steps.push_back({(match.lineup.sideAt(ply) == Side::One ? one : two).avatar,
                                 words.tookAndLeft(-1, {words.amount(move), sizesOf(position)}),
                                 paragraph({PlayText::moveAt(match, ply, {one.name, two.name}),
                                            PlayText::describe(position)}),
                                 Mark::None, sizesOf(position)});
    }
    return history;
}

/// The pieces, locked unless it is a person's turn.
BoardScene boardOfMatch(const Match& match, const Names& names)
{
    BoardScene board{.position = match.game.position(), .start = match.game.start()};
    const bool isOver = match.game.isOver();
    if (!match.isPersonsTurn())
        board.whyLocked = PlayText::refusal(isOver ? MoveError::GameOver : MoveError::OutOfTurn,
                                            board.position, {});
    if (isOver)
        board.emblem =
            match.lineup.moverOn(match.winningSide()).isPerson() ? Emblem::Cup : Emblem::Robot;
    // A child who looked away must still be able to see what was just taken.
    if (const int last = match.game.ply() - 1; last >= 0) {
        board.gone = match.game.moveAt(last);
        board.caption = PlayText::shortMove(match, last, names);
    }
    return board;
}

} // namespace

Avatar avatarOf(const PlayerInfo& player)
{
    return {.name = player.name, .colour = player.colour};
}

SeatScene seatOf(const PlayerInfo& player, Actor actor)
{
    return {.name = shownName(player.name, actor), .avatar = avatarOf(player)};
}

SeatScene seatOf(Level level)
{
    return {.name = RulesText::levelName(level),
            .detail = RulesText::levelMotto(level),
            .avatar = {faceOf(level)}};
}

Names namesIn(const GameScene& scene)
{
    return {scene.leftSeat.name, scene.rightSeat.name};
}

GameScene sceneOfMatch(const Match& match, const SeatScene& one, const SeatScene& two)
{
    const Names names{one.name, two.name};
    GameScene scene{.headline = PlayText::status(match, names),
                    .subline = RulesText::rules(match.game.start().rules),
                    .leftSeat = seatIn(match, Side::One, one),
                    .rightSeat = seatIn(match, Side::Two, two),
                    .board = boardOfMatch(match, names),
                    .note = PlayText::lastMove(match, names),
                    .history = historyOf(match, one, two)};
    const SeatScene& lit = scene.leftSeat.highlight == Highlight::On ? one : two;
    scene.board.robot = lit.avatar.robot.value_or(scene.board.robot);
    return scene;
}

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
