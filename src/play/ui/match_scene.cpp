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

/// The seat of the person on side Two: one of the listed players, or a guest.
SeatScene friendsSeat(const Mover& mover, Session& session)
{
    if (const auto known = session.roster().info(QString::fromStdString(mover.friendId)))
        return seatOf(*known);
    const PlayerInfo player = session.who();
    SeatScene guest = seatOf(PlayerInfo{.colour = player.colour + 1}, Actor::PlayerTwo);
    if (!player.name.isEmpty())
        guest.name = QCoreApplication::translate("Seating", "Guest");
    return guest;
}

/// The wins of a match's two sides in all their games of this kind against each other.
FriendTally winsOfBoth(const Match& match, PlayerSession& player)
{
    const Mover& opponent = match.lineup.two;
    if (opponent.isPerson())
        return player.friendTally(match.kind(), opponent.friendId);
    const Tally tally = player.scoreboard().scores().tally({match.kind(), opponent.level});
    return match.lineup.isAgainstComputer() ? FriendTally{tally.won, tally.lost} : FriendTally{};
}

/// A seat with its wins and their share of all. Until there are any, a robot's keeps its motto.
SeatScene withWins(SeatScene seat, int wins, FriendTally all)
{
    const int games = all.one + all.two;
    if (games > 0 || !seat.avatar.robot)
        seat.detail = QCoreApplication::translate("Seating", "%Ln win(s)", nullptr, wins);
    if (games > 0)
        seat.detail +=
            QStringLiteral(" · ") + RulesText::percentage(std::round(100.0 * wins / games));
    return seat;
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
            .detail = RulesText::robot(level).motto,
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

GameScene sceneOfMatch(const Match& match, Session& session)
{
    const Lineup& lineup = match.lineup;
    const SeatScene one = lineup.one.level ? seatOf(*lineup.one.level) : seatOf(session.who());
    const SeatScene two =
        lineup.two.level ? seatOf(*lineup.two.level) : friendsSeat(lineup.two, session);
    const FriendTally wins = winsOfBoth(match, session.player());
    return sceneOfMatch(match, withWins(one, wins.one, wins), withWins(two, wins.two, wins));
}

} // namespace lastpick
