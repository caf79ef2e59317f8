#include "play/ui/match_scene.h"

#include "learn/puzzle_text.h"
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
    seat.spotlight = isLit ? Spotlight::On : Spotlight::Off;
    if (isOver)
        seat.avatar.mood = isLit ? Mood::Won : Mood::Lost;
    else
        seat.avatar.mood = isLit ? Mood::Thinking : Mood::Calm;
    return seat;
}

/// The start, and then who took what and what that left.
TrailScene trailOf(const Match& match, const SeatScene& one, const SeatScene& two)
{
    Position position = match.game.start();
    TrailScene trail{{{.text = sizesOf(position),
                       .spoken = PlayText::describe(position),
                       .brief = sizesOf(position)}}};
    for (int ply = 0; ply < match.game.ply(); ++ply) {
        const Move move = match.game.moveAt(ply);
        position = position.after(move);
        trail.steps.push_back(
            {(match.lineup.sideAt(ply) == Side::One ? one : two).avatar,
             QStringLiteral("−%1 → %2").arg(wordsOf(match.kind()).amount(move), sizesOf(position)),
             paragraph({PlayText::moveAt(match, ply, {one.name, two.name}),
                        PlayText::describe(position)}),
             Mark::None, sizesOf(position)});
    }
    return trail;
}

/// The pieces, locked unless it is a person's turn.
BoardScene boardOfMatch(const Match& match, const Names& names)
{
    BoardScene board{.position = match.game.position(), .fullTable = match.game.start()};
    const bool isOver = match.game.isOver();
    if (!match.isPersonsTurn())
        board.whyLocked = PlayText::refusal(isOver ? MoveError::GameOver : MoveError::OutOfTurn,
                                            board.position, {});
    if (isOver)
        board.emblem =
            match.lineup.moverOn(match.winningSide()).isPerson() ? Emblem::Cup : Emblem::Robot;
    // A child who looked away must still be able to see what the other player did.
    if (const int last = match.game.ply() - 1; last >= 0 && (isOver || match.isPersonsTurn())) {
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
            .avatar = {characterOf(level)}};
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
                    .trail = trailOf(match, one, two)};
    const SeatScene& lit = scene.leftSeat.spotlight == Spotlight::On ? one : two;
    scene.board.robot = lit.avatar.robot.value_or(scene.board.robot);
    return scene;
}

std::vector<Action> firstOrSecond(const std::function<void(Side)>& choose)
{
    return {{PuzzleText::starter(Side::One), [choose] { choose(Side::One); }, Emphasis::Strong},
            {PuzzleText::starter(Side::Two), [choose] { choose(Side::Two); }, Emphasis::Strong}};
}

} // namespace lastpick
