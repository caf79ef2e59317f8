#include "pupil.h"

#include <algorithm>

namespace lastpick {
namespace {

constexpr int slipPercent = 5;

} // namespace

Answer Pupil::answer(const Question& question, Dice& dice) const
{
    if (question.ask != Ask::FirstOrSecond)
        return respond(question, dice);
    if (choosesSecond(question.table, dice))
        return GoSecond{};
    return respond({question.table, Ask::WinningMove}, dice);
}

bool Pupil::choosesSecond(const Position& table, Dice& dice) const
{
    if (mind == Mind::Knows)
        return isWinning(table) == dice.chance(slipPercent);
    const bool hasNoOpinion = (rule == WrongRule::MakeFour && !goesSecond(rule, table))
                              || (rule == WrongRule::EvenUpTwo && table.rowCount() == 1);
    return mind == Mind::Guesses || hasNoOpinion ? dice.chance(50) : goesSecond(rule, table);
}

Answer Pupil::respond(const Question& question, Dice& dice) const
{
    std::vector<Answer> answers;
    if (mind == Mind::Believes && question.wantsAMove()) {
        for (const Move& move : movesBy(rule, question))
            answers.emplace_back(move);
    } else if (mind == Mind::Knows) {
        const bool slips = dice.chance(slipPercent);
        answers = possibleAnswers(question);
        std::erase_if(answers,
                      [&](const Answer& each) { return isRight(question, each) == slips; });
    }
    return dice.pick(answers.empty() ? possibleAnswers(question) : answers);
}

std::vector<Pupil> allPupils()
{
    return {{"guesses", Mind::Guesses},
            {"copy", Mind::Believes, WrongRule::Copy},
            {"make-four", Mind::Believes, WrongRule::MakeFour},
            {"take-most", Mind::Believes, WrongRule::TakeMost},
            {"leave-even", Mind::Believes, WrongRule::LeaveEven},
            {"even-up-two", Mind::Believes, WrongRule::EvenUpTwo},
            {"ignore-misere", Mind::Believes, WrongRule::IgnoreMisere},
            {"knows", Mind::Knows}};
}

} // namespace lastpick
