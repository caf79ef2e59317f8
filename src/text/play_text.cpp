#include "text/play_text.h"

#include "text/game_words.h"
#include "text/rules_text.h"

#include <QLocale>

namespace lastpick {

QString PlayText::status(const Match& match, const Names& names)
{
    if (match.game.isOver())
        return winner(match.winner(), names.on(match.winningSide()));
    const Side side = match.lineup.sideAt(match.game.ply());
    return turn(match.lineup.actorOn(side), names.on(side));
}

QString PlayText::move(Actor actor, const Move& move, GameKind kind, const QString& name)
{
    const MoveWords words = wordsOf(kind).wordsFor(move);
    if (actor == Actor::You)
        return words.youTook(move);
    if (actor == Actor::Computer && name.isEmpty())
        return words.computerTook(move);
    return words.namedTook(move, shownName(name, actor));
}

QString PlayText::moveAt(const Match& match, int ply, const Names& names)
{
    return move(match.lineup.actorAt(ply), match.game.moveAt(ply), match.kind(),
                names.on(match.lineup.sideAt(ply)));
}

QString PlayText::lastMove(const Match& match, const Names& names)
{
    if (match.game.ply() == 0)
        return {};
    const Position left = match.game.position();
    const bool isStuck = left.isOver() && !left.isEmpty();
    return paragraph({moveAt(match, match.game.ply() - 1, names),
                      isStuck ? tr("No allowed move is left.") : QString()});
}

QString PlayText::shortMove(const Match& match, int ply, const Names& names)
{
    const Actor actor = match.lineup.actorAt(ply);
    const GameWords& words = wordsOf(match.kind());
    const QString amount = words.amount(match.game.moveAt(ply));
    if (actor == Actor::You)
        return words.youTookShort(-1, {amount});
    return words.namedTookShort(-1, {shownName(names.on(match.lineup.sideAt(ply)), actor), amount});
}

QString PlayText::describe(const Position& position)
{
    return position.isEmpty() ? tr("The table is empty.")
                              : wordsOf(position.rules.kind).describe(position);
}

QString PlayText::refusal(MoveError error, const Position& position, const Move& move)
{
    if (error == MoveError::GameOver)
        return tr("The game is over.");
    if (error == MoveError::OutOfTurn)
        return tr("Wait a moment: it is the computer's turn.");
    return wordsOf(position.rules.kind).refusal(error, position, move);
}

QString PlayText::verdict(const ReviewedMove& move)
{
    switch (move.verdict) {
    case Verdict::Kept: return tr("kept the win");
    case Verdict::Mistake: return tr("gave the win away");
    case Verdict::NoWin: break;
    }
    return tr("had no winning move");
}

QString PlayText::totals(int personWins, int computerWins, std::optional<double> percentage)
{
    if (!percentage)
        return tr("No games played yet");
    //: The wins of each side, and the person's winning percentage.
    return tr("You %L1 · Computer %L2 · %3 won")
        .arg(personWins)
        .arg(computerWins)
        .arg(RulesText::percentage(percentage));
}

QStringList PlayText::figures(const Tally& tally)
{
    const QLocale locale;
    return {locale.toString(tally.played()),
            locale.toString(tally.won),
            locale.toString(tally.lost),
            RulesText::percentage(tally.percentage()),
            locale.toString(tally.wonWithoutHelp),
            locale.toString(tally.streak),
            locale.toString(tally.bestStreak),
            locale.toString(tally.givenUp),
            RulesText::percentage(tally.accuracy.percentage())};
}

QString PlayText::whyNotScored(const Match& match)
{
    if (match.scoring == Scoring::Practice)
        return tr("This is practice. It does not change the score.");
    if (match.scoring == Scoring::Untouched)
        return tr("You had no turn, so this game does not count.");
    return {};
}

QString PlayText::turn(Actor actor, const QString& name)
{
    if (actor == Actor::You)
        return tr("Your turn");
    if (actor == Actor::Computer)
        return name.isEmpty() ? tr("Computer's turn") : tr("%1 is thinking…").arg(name);
    //: %1 is a name, or "Player 1".
    return tr("%1's turn").arg(shownName(name, actor));
}

QString PlayText::winner(Actor actor, const QString& name)
{
    if (actor == Actor::You)
        return tr("You win!");
    //: %1 is a level, or "Computer".
    return actor == Actor::Computer ? tr("%1 wins").arg(shownName(name, actor))
                                    //: %1 is a name, or "Player 1".
                                    : tr("%1 wins!").arg(shownName(name, actor));
}

} // namespace lastpick
