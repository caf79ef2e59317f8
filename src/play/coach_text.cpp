#include "play/coach_text.h"

#include "text/game_words.h"
#include "text/rules_text.h"

namespace lastpick {

Message CoachText::hint(const Hint& hint, const Position& position)
{
    const GameKind kind = position.rules.kind;
    const Move move = hint.move.value_or(Move{});
    const QString more = tr("Press Hint again for more.");
    const QString why = tr("Press Hint again to see why.");
    switch (hint.step) {
    case HintStep::WinExists: return {tr("You can win from here!"), more};
    case HintStep::WhereToLook: return {wordsOf(kind).whereToLook(position, move), more};
    case HintStep::TheMove: return {take(move, kind), why};
    case HintStep::WhyItWorks: {
        const Position left = position.after(move);
        return {paragraph({take(move, kind), left.isOver() ? QString() : tr("That sets a trap.")}),
                whyItIsATrap(left)};
    }
    case HintStep::NoWin: return {tr("No move here wins for sure. That is called a trap."), more};
    case HintStep::PlayForTime:
        return {position.legalMoves().size() == 1
                    ? tr("Only one move is allowed here.")
                    : tr("Take as few as you may, and hope for a slip."),
                why};
    case HintStep::WhyNoWin: break;
    }
    return secret(position);
}

QString CoachText::take(const Move& move, GameKind kind)
{
    return wordsOf(kind).wordsFor(move).take(move);
}

QString CoachText::winningMove(const Position& position, const Move& move)
{
    return paragraph({take(move, position.rules.kind), whyItIsATrap(position.after(move))});
}

Message CoachText::secret(const Position& position)
{
    return {explain(position),
            paragraph({isWinning(position) ? tr("Leave a trap to win.")
                                           : tr("No move from here leaves another trap."),
                       wordsOf(position.rules.kind).legend(position)})};
}

QString CoachText::explainAfterHand(const Position& left)
{
    return paragraph({explain(left), isWinning(left) ? QString() : tr("This is a winning move!")});
}

QString CoachText::explain(const Position& position)
{
    return position.isEmpty() ? QString() : wordsOf(position.rules.kind).explain(position);
}

QString CoachText::verdict(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Kept: return tr("That was a winning move.");
    case Verdict::Mistake: return tr("That gave the win away.");
    case Verdict::NoWin: break;
    }
    return tr("No move could win there: a trap.");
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
        return tr("The start was a trap for you. Change who moves first.");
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
    return wordsOf(left.rules.kind).whyTrapHolds(left);
}

} // namespace lastpick
