#include "learn/round_text.h"

#include "nim/hint.h"
#include "text/game_words.h"
#include "text/play_text.h"
#include "text/rules_text.h"

#include <cstdlib>

namespace lastpick {

QString RoundText::headline(const LessonRun& run)
{
    switch (run.stage()) {
    case Stage::Guessing: return tr("Where is the next trap?");
    case Stage::Bundling: return tr("Make bundles!");
    case Stage::Choosing: return tr("Who starts?");
    case Stage::PlayersTurn: return run.litMove() ? tr("Take these") : tr("Your turn");
    case Stage::RobotsTurn: return run.caged() ? tr("Trapped!") : tr("Perfect’s turn");
    case Stage::Slipped:
        return run.lastMove() ? tr("Perfect trapped you") : tr("You start in a trap");
    case Stage::Won: return tr("You win!");
    case Stage::Lost: return tr("Perfect wins");
    case Stage::Passed:
        return run.lesson().type == Lesson::Type::Challenge ? tr("Challenge won!")
                                                            : tr("Well done!");
    }
    std::abort();
}

QString RoundText::line(const LessonRun& run, const Move& hand)
{
    switch (run.stage()) {
    case Stage::Guessing: return tr("Put the cage there. Then play it.");
    case Stage::Bundling:
        return tr("Tie the sticks in bundles of %1.").arg(bundleSize(run.position().rules));
    case Stage::Choosing:
    case Stage::PlayersTurn: return advice(run, hand);
    case Stage::Won: return run.isForAStar() ? QString() : tr("Now win first try, for a star.");
    case Stage::Passed: return run.lesson().rule ? run.lesson().rule() : QString();
    default: return {};
    }
}

QString RoundText::robotSays(const LessonRun& run)
{
    if (run.stage() == Stage::Slipped)
        return tr("Got you!");
    if (run.caged() != Side::Two || run.stage() == Stage::Passed)
        return {};
    return run.stage() == Stage::Won ? tr("I give up!") : tr("Uh-oh.");
}

QString RoundText::button(Command command)
{
    switch (command) {
    case Command::Tie: return tr("Tie a bundle");
    //: Answers "Who starts?".
    case Command::PlayerStarts: return tr("Me");
    case Command::RobotStarts: return RulesText::levelName(Level::Perfect);
    case Command::Rewind: return tr("Rewind");
    case Command::PlayOn: return tr("Play on");
    case Command::NextRound: return tr("Next round");
    }
    std::abort();
}

QString RoundText::spoken(const LessonRun& run)
{
    const Position position = run.position();
    const Stage stage = run.stage();
    QStringList sentences{PlayText::lastMove(run.round())};
    if (run.caged() && stage != Stage::Passed)
        sentences << (run.caged() == Side::One ? tr("You are in the cage.")
                                               : tr("Perfect is in the cage."));
    const QString heading = headline(run);
    sentences << (heading.back().isPunct() ? heading : tr("%1.").arg(heading)) << robotSays(run);
    if (stage != Stage::Guessing && stage != Stage::Passed && !position.isEmpty())
        sentences << PlayText::describe(position);
    if (stage == Stage::Guessing || stage == Stage::Choosing || stage == Stage::PlayersTurn)
        sentences << spokenAids(run);
    if (stage != Stage::PlayersTurn && stage != Stage::RobotsTurn)
        sentences << line(run) << stars(run.stars(), run.lesson());
    if (const std::optional<Command> yellow = run.bestCommand())
        //: For screen readers. %1 is the text of the yellow button.
        sentences << tr("Enter: %1.").arg(button(*yellow));
    return paragraph(sentences);
}

QString RoundText::stars(int won, const Lesson& lesson)
{
    return tr("Stars: %1 of %2.").arg(won).arg(lesson.stars());
}

QString RoundText::advice(const LessonRun& run, const Move& hand)
{
    if (hand.takes().size() > 1 && run.position().errorIn(hand))
        return tr("Take the same number from both rows, or put back.");
    if (run.bestCommand() == Command::RobotStarts)
        return tr("This is a trap. Let Perfect start!");
    // A piece in the hand brings the rules back, since they say what may join it.
    const bool showsTip = run.lesson().tip && run.aidStrength() > 0 && hand.count() == 0;
    return showsTip ? run.lesson().tip() : briefRules(run.position().rules);
}

QString RoundText::briefRules(const Rules& rules)
{
    const QString turn = briefTurnRule(rules);
    if (!rules.takes.allows(1))
        return paragraph({turn, RulesText::winRule(rules)});
    // Not "the last one", which children take to be the one on the right.
    return paragraph({turn, rules.lastPiece == LastPiece::Wins
                                ? tr("Empty the table to win.")
                                : tr("Whoever empties the table loses!")});
}

QString RoundText::spokenAids(const LessonRun& run)
{
    const Position position = run.position();
    QStringList traps;
    for (const Position& trap : run.traps())
        traps << trapName(trap);
    QStringList sentences;
    if (run.aidStrength() > 0 && !traps.isEmpty())
        sentences << tr("Traps you have met: %1.").arg(RulesText::list(traps));
    if (run.aidStrength() > 0 && run.lesson().aid != Aid::None)
        sentences << wordsOf(position.rules.kind).explain(position);
    if (const std::optional<Move> move = run.litMove())
        sentences << wordsOf(position.rules.kind).wordsFor(*move).take(*move);
    return paragraph(sentences);
}

} // namespace lastpick
