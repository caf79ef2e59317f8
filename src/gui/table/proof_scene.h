#pragma once

#include "core/coach/proof.h"
#include "gui/table/table_controller.h"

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

    /// The scene, whose buttons work on the proof and tell its controller.
    [[nodiscard]] TableScene around(Proof& proof, TableController& controller) const;
};

} // namespace lastpick
