#pragma once

#include "lab/proof.h"
#include "learn/progress.h"
#include "play/ui/game_scene.h"

#include <QCoreApplication>

namespace lastpick {

/// What a table says around a proof, besides the words and buttons that every proof has.
struct ProofScene {
    Q_DECLARE_TR_FUNCTIONS(ProofScene)

public:
    QString question;
    QString task;
    QString reason;  ///< Why the table is a win or a trap, for after the answer.
    QString pattern; ///< All of the secret, for the end.
    Action back;

    /// The scene, whose buttons work on the proof, tell its controller, and keep each answer and
    /// the proof itself under that key.
    [[nodiscard]] GameScene around(Proof& proof, GameController& controller, Progress& progress,
                                   const std::string& key) const;
};

} // namespace lastpick
