#include "lab/ui/proof_scene.h"

#include "play/ui/match_scene.h"

namespace lastpick {
namespace {

/// Has the proof judge who is to start, and stores what came of it.
void answerAndKeep(Proof& proof, Side first, Progress& progress, const std::string& key)
{
    proof.answer(first);
    progress.noteTry(key, {{proof.position(), Ask::WinOrTrap},
                           first == Side::One ? Standing::Win : Standing::Trap});
    if (proof.isComplete())
        progress.markDone(key);
}

/// The button that deals another table.
Action nextPuzzle(Proof& proof, GameController& controller)
{
    const auto askAgain = [&] {
        proof.askAgain();
        emit controller.sceneChanged();
    };
    return {ProofScene::tr("Next puzzle"), askAgain, Emphasis::Strong};
}

/// The right answers in a row so far.
Pips starsOf(const Proof& proof)
{
    return {proof.streak(), Proof::goal, Mark::Star,
            ProofScene::tr("%1 of %2 right in a row").arg(proof.streak()).arg(Proof::goal)};
}

} // namespace

GameScene ProofScene::around(Proof& proof, GameController& controller, Progress& progress,
                             const std::string& key) const
{
    const auto answer = [&, key](Side first) {
        answerAndKeep(proof, first, progress, key);
        emit controller.sceneChanged();
        if (proof.isComplete())
            emit controller.celebrationDue();
    };
    if (proof.isComplete()) {
        return {.headline = tr("You have found the pattern!"),
                .note = pattern,
                .tone = Tone::Done,
                .pips = starsOf(proof),
                .mainActions = {{back.text, back.run, Emphasis::Strong}}};
    }
    GameScene scene{.headline = question,
                    .note = task,
                    .tone = Tone::Teaching,
                    .pips = starsOf(proof),
                    .leftActions = {back},
                    .mainActions = firstOrSecond(answer)};
    if (proof.isAnswered()) {
        scene.headline = proof.streak() > 0 ? tr("Right!") : tr("Not quite");
        scene.note = reason;
        scene.tone = proof.streak() > 0 ? Tone::Right : Tone::Wrong;
        scene.mainActions = {nextPuzzle(proof, controller)};
    }
    return scene;
}

} // namespace lastpick
