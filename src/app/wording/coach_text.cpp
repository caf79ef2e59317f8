#include "app/wording/coach_text.h"

#include "app/wording/game_words.h"
#include "app/wording/rules_text.h"

namespace lastpick {

QString CoachText::hint(const Hint& hint, const Position& position)
{
    const Move move = hint.move.value_or(Move{});
    const QString more = tr("Press Hint again for more.");
    const QString why = tr("Press Hint again to see why.");
    switch (hint.step) {
    case HintStep::WinExists: return paragraph({tr("You can win from here!"), more});
    case HintStep::WhereToLook:
        return paragraph({wordsOf(position.rules.kind).whereToLook(position, move), more});
    case HintStep::TheMove: return paragraph({take(move, position.rules.kind), why});
    case HintStep::WhyItWorks: return winningMove(position, move);
    case HintStep::NoWin:
        return paragraph(
            {tr("There is no winning move here. You can win only if the other player slips."),
             more});
    case HintStep::PlayForTime:
        if (position.legalMoves().size() == 1)
            return paragraph({tr("Only one move is allowed here."), why});
        return paragraph(
            {tr("Take as few as you may, and hope for a slip. Against Perfect, try Undo or a new game instead."),
             why});
    case HintStep::WhyNoWin: break;
    }
    return wordsOf(position.rules.kind).advice(position);
}

QString CoachText::take(const Move& move, GameKind kind)
{
    return wordsOf(kind).wordsFor(move).take(move);
}

QString CoachText::winningMove(const Position& position, const Move& move)
{
    return paragraph({take(move, position.rules.kind), whyItIsATrap(position.after(move))});
}

QString CoachText::keepBalance(const Position& position)
{
    return isWinning(position) ? tr("Leave it balanced to win.")
                               : tr("That is a trap: every move upsets the balance.");
}

QString CoachText::balanceAfterHand(const Position& left)
{
    return paragraph({balance(left), isWinning(left) ? QString() : tr("This is a winning move!")});
}

QString CoachText::balance(const Position& position)
{
    return position.isEmpty() ? QString() : wordsOf(position.rules.kind).balance(position);
}

QString CoachText::verdict(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Kept: return tr("That was a winning move.");
    case Verdict::Mistake: return tr("That gave the win away.");
    case Verdict::NoWin: break;
    }
    return tr("There was no winning move here, so it was not a mistake.");
}

QString CoachText::story(const Game& game, const Lineup& lineup)
{
    const int mistakes = static_cast<int>(peoplesMistakes(game, lineup).size());
    const Actor winner = lineup.actorAt(game.winnersPly());
    switch (storyOf(game, lineup)) {
    case Story::Flawless:
        if (winner == Actor::You)
            return tr("You never gave the win away.");
        return lineup.one.isPerson() ? tr("Nobody gave a win away. The start decided this game.")
                                     : QString();
    case Story::LostFromTheStart:
        return tr("This game was lost from the start: you never had a winning move. "
                  "Try changing who moves first.");
    case Story::Mistakes: break;
    }
    if (winner == Actor::Computer)
        return tr("You could have won this game!");
    return winner == Actor::You
               ? tr("On the way, %n move(s) of yours gave the win away.", nullptr, mistakes)
               : tr("On the way, %n move(s) gave a win away.", nullptr, mistakes);
}

QString CoachText::whyItIsATrap(const Position& left)
{
    const bool lastLoses = left.rules.lastPiece == LastPiece::Loses;
    if (left.isEmpty())
        return tr("Then you have taken the last one, and you win.");
    if (left.isOver())
        return tr("Then the other player has no allowed move, and you win.");
    if (lastLoses && left.piecesLeft() == 1)
        return tr("Then the other player must take the last one.");
    return wordsOf(left.rules.kind).whyItHolds(left);
}

} // namespace lastpick
