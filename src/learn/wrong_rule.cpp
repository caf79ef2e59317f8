#include "learn/wrong_rule.h"

#include "nim/game_spec.h"
#include "nim/puzzle.h"

#include <algorithm>
#include <cstdlib>

namespace lastpick {
namespace {

/// Whether a rule has anything to say in a position.
bool appliesTo(WrongRule rule, const Position& position)
{
    const Rules& rules = position.rules;
    switch (rule) {
    case WrongRule::MakeFour: return specOf(rules.kind).takes == Takes::Chosen;
    case WrongRule::EvenUpTwo: return rules.kind == GameKind::Candy && position.rowCount() > 1;
    case WrongRule::OldRule:
        return rules.takes != classicStart(GameKind::Sticks).rules.takes
               && rules.kind != GameKind::Candy;
    default: return true;
    }
}

/// Whether somebody who believes a rule takes a position for a trap.
bool looksLikeATrap(WrongRule rule, Position position)
{
    switch (rule) {
    case WrongRule::GoSecond:
    case WrongRule::Copy:
    case WrongRule::MakeFour: return true;
    case WrongRule::TakeMost: return false;
    case WrongRule::LeaveEven: return position.piecesLeft() % 2 == 0;
    case WrongRule::EvenUpTwo: return !hasDifferentRows(position);
    case WrongRule::IgnoreMisere:
        position.rules.lastPiece = LastPiece::Wins;
        return !isWinning(position);
    case WrongRule::OldRule:
        return !isWinning(position.rules.kind == GameKind::Sticks ? sticks(position.piecesLeft())
                                                                  : candy(position.heaps()));
    }
    std::abort();
}

/// Whether a rule allows one of a decision's options.
bool allows(WrongRule rule, const Decision& decision, const Answer& option, int biggestTake)
{
    const Position& position = decision.position;
    const Move* move = std::get_if<Move>(&option);
    if (!move)
        return looksLikeATrap(rule, position) == (option == Answer(Side::Two));
    const int lastTake = decision.lastMove.value_or(Move{}).count();
    if (rule == WrongRule::Copy)
        return move->count() == lastTake;
    if (rule == WrongRule::MakeFour)
        return move->count() + lastTake == bundleSize(position.rules);
    if (rule == WrongRule::TakeMost)
        return move->count() == biggestTake;
    return rule != WrongRule::GoSecond && looksLikeATrap(rule, position.after(*move));
}

} // namespace

std::vector<Answer> answersBy(WrongRule rule, const Decision& decision)
{
    if (!appliesTo(rule, decision.position))
        return {};
    std::vector<Answer> answers = decision.options();
    int biggestTake = 0;
    for (const Answer& option : answers) {
        if (const Move* move = std::get_if<Move>(&option))
            biggestTake = std::max(biggestTake, move->count());
    }
    std::erase_if(answers, [&](const Answer& option) {
        return !allows(rule, decision, option, biggestTake);
    });
    return answers;
}

} // namespace lastpick
