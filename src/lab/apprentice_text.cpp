#include "lab/apprentice_text.h"

#include "nim/solver.h"

namespace lastpick {

QString ApprenticeText::name()
{
    //: The name of an opponent that learns by losing.
    return tr("Apprentice");
}

QString ApprenticeText::setup(const TrainingSetup& setup)
{
    const int count = setup.start.piecesLeft();
    return paragraph({setup.opener == Opener::Apprentice
                          ? tr("The Apprentice starts, with %n stick(s).", nullptr, count)
                          : tr("The Apprentice goes second, from %n stick(s).", nullptr, count),
                      RulesText::rules(setup.start.rules)});
}

Message ApprenticeText::greeting(const Experience& experience)
{
    return {experience.recent.empty() ? tr("I know nothing yet. Will you teach me?")
                                      : tr("I am still learning. Shall we go on?"),
            tr("I have a cup for each pile. I draw a token from it, and take that many sticks. "
               "When I lose, I throw away the token I drew last.")};
}

Message ApprenticeText::afterGame(const TrainingGame& game)
{
    if (game.outcome == Outcome::Won)
        return {tr("I won, so I keep all my tokens."), tr("I learn only when I lose.")};
    const std::optional<Token> token = game.thrownAway();
    const QString lesson =
        token ? tr("I will never take %1 from %2 again.").arg(token->take).arg(token->pile)
              : tr("I drew no token, so I have none to throw away.");
    if (game.emptyCup) {
        return {
            tr("Cup %1 is empty, so I give up.").arg(*game.emptyCup),
            paragraph({token ? tr("I throw away the token that led there.") : QString(), lesson})};
    }
    return {token ? tr("I lost, so I throw away the token I drew last.") : tr("I lost."), lesson};
}

Message ApprenticeText::afterTraining(const std::vector<TrainingGame>& games, Level level)
{
    const auto thrown = std::ranges::count_if(
        games, [](const TrainingGame& game) { return game.thrownAway().has_value(); });
    //: %1 is the name of a level, such as "Perfect".
    return {tr("I have played %n game(s) against %1.", nullptr, static_cast<int>(games.size()))
                .arg(RulesText::levelName(level)),
            tr("I threw away %n token(s).", nullptr, static_cast<int>(thrown))};
}

std::optional<Message> ApprenticeText::verdict(const Apprentice& apprentice,
                                               const TrainingSetup& setup)
{
    switch (masteryOf(apprentice, setup)) {
    case Mastery::Learning: return std::nullopt;
    case Mastery::Hopeless:
        return Message{tr("I cannot win this start."),
                       tr("Perfect play beats anybody in my seat. Try changing who starts.")};
    case Mastery::Unbeatable: break;
    }
    return Message{tr("Now nobody can beat me!"), trapsFound(apprentice, setup)};
}

QString ApprenticeText::trapsFound(const Apprentice& apprentice, const TrainingSetup& setup)
{
    QStringList found;
    QString others;
    for (const int pile : cupsOf(setup)) {
        if (apprentice.cup(pile).empty())
            found << QString::number(pile);
        else if (!isWinning({setup.start.rules, {pile}}))
            others = tr("I never get to a trap whose cup still has tokens.");
    }
    //: %1 is a list of one or more piles.
    const QString traps =
        tr("Look: every empty cup is a trap! At %1, I lost until no token was left.")
            .arg(RulesText::list(found));
    return paragraph(
        {found.isEmpty() ? tr("Every token that I can draw is a winning move.") : traps, others});
}

} // namespace lastpick
