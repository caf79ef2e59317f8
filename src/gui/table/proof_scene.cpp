#include "gui/table/proof_scene.h"

#include "gui/table/match_scene.h"

namespace lastpick {

TableScene ProofScene::around(Proof& proof, TableController& controller) const
{
    const auto answer = [&](Side first) {
        proof.answer(first);
        emit controller.sceneChanged();
        if (proof.isComplete())
            emit controller.celebrationDue();
    };
    const auto askAgain = [&] {
        proof.askAgain();
        emit controller.sceneChanged();
    };
    const Pips stars{proof.streak(), Proof::goal, Mark::Star,
                     tr("%1 of %2 right in a row").arg(proof.streak()).arg(Proof::goal)};
    if (proof.isComplete()) {
        return {.headline = tr("You have found the pattern!"),
                .note = pattern,
                .tone = Tone::Done,
                .pips = stars,
                .mainActions = {{back.text, back.run, Emphasis::Strong}}};
    }
    TableScene scene{.headline = question,
                     .note = task,
                     .tone = Tone::Teaching,
                     .pips = stars,
                     .leftActions = {back},
                     .mainActions = firstOrSecond(answer)};
    if (proof.isAnswered()) {
        scene.headline = proof.streak() > 0 ? tr("Right!") : tr("Not quite");
        scene.note = reason;
        scene.tone = proof.streak() > 0 ? Tone::Right : Tone::Wrong;
        scene.mainActions = {{tr("Next puzzle"), askAgain, Emphasis::Strong}};
    }
    return scene;
}

} // namespace lastpick
